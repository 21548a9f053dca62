import assert from "node:assert/strict";
import { test } from "node:test";
import { Device } from "../support/device.js";
import { admin, backUp, restore } from "../support/host.js";
import {
  addPlayer,
  call,
  choosers,
  everythingOn,
  newName,
  PASSWORD,
  serverPoints,
  sessionOf,
  signIn,
  signOut,
  signUp,
  switchTo,
  win,
} from "../support/person.js";

test("points come back after a restore, though another device has written since", async (t) => {
  const [laptop, phone, name] = [new Device(t), new Device(t), newName()];
  await signUp(laptop, name);
  await signIn(phone, name);
  await backUp();
  await win(laptop, "normal", 1);
  laptop.closePages();
  await restore();
  for (const seed of [0, 1, 2]) await win(phone, "easy", seed);
  assert.equal(await serverPoints(phone, name), 30);

  for (const device of [laptop, phone])
    assert.equal((await device.visit("./")).text("#points"), "You have 60 points.");
  assert.equal(await serverPoints(phone, name), 60);
});

test("an account that a restore has lost is told so, and its games go to a new one", async (t) => {
  const [device, name] = [new Device(t), newName()];
  await backUp();
  await signUp(device, name);
  await win(device, "normal", 1);
  await restore();
  assert.match((await device.visit("./")).notice.text, /lost your account/);
  await signUp(device, name, true);
  assert.equal((await choosers(device)).length, 1);
  assert.equal(await serverPoints(device, name), 30);
});

test("a rude name goes though its owner is signed out, and they are told the new one", async (t) => {
  const [tablet, phone, rude, polite] = [new Device(t), new Device(t), newName(), newName()];
  await addPlayer(tablet, rude);
  await signUp(tablet, rude);
  await signOut(tablet);
  admin("rename", rude, polite);

  await tablet.visit("./");
  assert.ok(!everythingOn(tablet).includes(rude));
  await switchTo(tablet, polite);
  for (const page of [tablet.page, await signIn(phone, rude)])
    assert.ok(page.notice.text.includes(`changed your name to ${polite}`));
});

test("a removed result takes its points and stars, and its player is told once", async (t) => {
  const [device, office, name, moderator] = [new Device(t), new Device(t), newName(), newName()];
  await signUp(device, name);
  await win(device, "easy", 1);
  const credentials = { name: moderator, password: PASSWORD };
  await call(office, "POST", "accounts", credentials);
  admin("promote", moderator);
  const { proof } = await (await call(office, "POST", "moderation/proof", credentials)).json();
  const moderate = (method, route) =>
    call(office, method, `moderation/${route}`, undefined, { Authorization: `Bearer ${proof}` });
  const player = `players/${(await sessionOf(device, name)).id}`;
  const { entries } = await (await moderate("GET", player)).json();
  await moderate("DELETE", `${player}/results/${entries[0].id}`);

  const page = await device.visit("./");
  assert.match(page.notice.text, /does not count.*moderator/);
  assert.deepEqual([page.text("#points"), page.text("#star-count")], ["Win points.", ""]);
  assert.equal((await page.reload()).notice, null);
});
