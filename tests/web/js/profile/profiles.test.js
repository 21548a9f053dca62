import assert from "node:assert/strict";
import { test } from "node:test";
import { library } from "../support/data.js";
import { Device } from "../support/device.js";
import { addPlayer, keepResult, win } from "../support/person.js";

test("removing a player asks first, and leaves the others", async (t) => {
  const device = new Device(t);
  await win(device, "easy", 1);
  await addPlayer(device, "Two");
  await win(device, "normal", 2);
  const page = await device.visit("account/");
  assert.match(page.text("#points"), /^30 points/);
  await page.tap("#remove-profile");
  assert.match(page.question.question, /will be lost/);
  await page.answer("Remove");
  assert.match(device.page.text("#done"), /removed from this device/);
  assert.match(device.page.text("#points"), /^10 points/);
  assert.deepEqual([device.records("of"), Object.keys(device.records("result"))], [{}, ["easy:1"]]);
});

test("two tabs each keep their finished game", async (t) => {
  const [device, tabs] = [new Device(t), []];
  for (device.seed of [0, 1]) tabs.push(await device.start("play/?opponent=easy"));
  for (const [seed, tab] of tabs.entries()) await tab.playOut(library.results.easy[seed].moves);
  assert.equal((await device.visit("./")).text("#points"), "You have 20 points.");
});

test("an export keeps points, offers no sign-in, and calls no server", async (t) => {
  const device = new Device(t);
  keepResult(device, "easy", 1);
  const page = await device.visit("account/");
  assert.equal(page.text("#points"), "10 points on this device");
  assert.deepEqual([page.find("#sign-in"), page.find("#sign-up")], [null, null]);
  assert.doesNotMatch(device.requests.join(), /\/api\//);
});
