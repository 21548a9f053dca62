import assert from "node:assert/strict";
import { test } from "node:test";
import { Device } from "../support/device.js";
import { keepResult, newName, serverPoints, signOut, signUp } from "../support/person.js";

function afterAGuestWon(t, ...levels) {
  const device = new Device(t);
  for (const level of levels) keepResult(device, level, 1, { profile: "first" });
  return [device, newName()];
}

test("wins are claimed one by one, and Not me is not final", async (t) => {
  const [device, name] = afterAGuestWon(t, "normal", "easy");
  let page = await signUp(device, name, false);
  await page.tap("#offered", "Not me");
  assert.match(page.text("#done"), /set aside/);
  await page.tap("#offered", "That was me");
  assert.equal(page.text("#done"), "10 points are now yours.");
  assert.equal(await serverPoints(device, name), 10);

  page = await page.reload();
  assert.deepEqual(page.items("#offered"), []);
  await page.tap("#declined", "That was me");
  assert.ok(page.find("#offer").hidden && page.find("#outbox").hidden);
  assert.equal(page.items("#games").length, 2);
  assert.equal(await serverPoints(device, name), 40);
});

test("a claimed win shows as waiting while an earlier request hangs", async (t) => {
  const [device, name] = afterAGuestWon(t, "easy");
  await signUp(device, name, false);
  device.route("v1/session", () => null);
  const page = await device.visit("account/");
  await page.tap("#offered", "That was me");
  assert.match(page.text("#outbox"), /^1 game waiting to be sent./);
});

test("a win that one child disowns is there for the other", async (t) => {
  const [device, name] = afterAGuestWon(t, "easy");
  await (await signUp(device, newName(), true)).tap("#offered", "Not me");
  await signOut(device);
  await (await signUp(device, name, false)).tap("#offered", "That was me");
  assert.equal(await serverPoints(device, name), 10);
});
