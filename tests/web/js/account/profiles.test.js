import assert from "node:assert/strict";
import { test } from "node:test";
import { library } from "../support/data.js";
import { Device } from "../support/device.js";
import { addPlayer, choosers, keepWin, switchTo, win } from "../support/person.js";

test("removing a player asks first, and then asks who is playing", async (t) => {
  const device = new Device(t);
  await win(device, "easy", 1);
  await addPlayer(device, "Two");
  await win(device, "normal", 2);
  const page = await device.visit("account/");
  assert.match(page.text("#points"), /^30 points/);
  await page.tap("#remove-profile");
  assert.match(page.question.question, /will be lost/);
  await page.answer("Remove");
  assert.match(device.page.text("#why-asking"), /removed from this device/);
  assert.deepEqual(device.page.items("#profiles").filter(Boolean), ["Fox"]);
  assert.equal(device.page.text("#points"), "Win points.");

  await switchTo(device, "Fox");
  assert.equal(device.page.text("#points"), "You have 10 points.");
  assert.deepEqual(await choosers(device), ["Fox"]);
  assert.ok(device.disk.values("records").every(({ person }) => person === device.playing.id));
});

test("a guest who has played nothing leaves no profile behind", async (t) => {
  const device = new Device(t);
  await device.visit("play/?opponent=easy");
  await addPlayer(device, "One");
  assert.deepEqual(await choosers(device), ["One"]);
});

test("a player who cannot be stored is not added, and nobody is switched", async (t) => {
  const device = new Device(t);
  for (const name of ["One", "Two"]) await addPlayer(device, name);
  device.fillStorage();
  await addPlayer(device, "Three");
  assert.match(device.page.notice.text, /nothing has changed/);
  assert.equal((await device.visit("./")).text("#who bdi"), "Two");
});

test("a tab does not go on as the child before", async (t) => {
  const device = new Device(t);
  await addPlayer(device, "One");
  const tab = await device.start("play/?opponent=easy");
  const { addPerson, setPlaying, changing } = await device.import(
    "account/people.js",
    "records/held.js",
  );
  await changing(async (tx) => setPlaying(tx, (await addPerson(tx, { name: "Two" })).id));
  await device.settle();
  assert.notEqual(device.page, tab);
  assert.equal(device.page.scene.seats[0].name, "Two");
});

test("two tabs each keep their finished game", async (t) => {
  const [device, tabs] = [new Device(t), []];
  for (device.seed of [0, 1]) tabs.push(await device.start("play/?opponent=easy"));
  for (const [seed, tab] of tabs.entries()) await tab.playOut(library.results.easy[seed].moves);
  assert.equal((await device.visit("./")).text("#points"), "You have 20 points.");
});

test("an export keeps points, offers no sign-in, and calls no server", async (t) => {
  const device = new Device(t);
  await keepWin(device, "easy", 1);
  const page = await device.visit("account/");
  assert.equal(page.text("#points"), "10 points on this device");
  assert.deepEqual([page.find("#sign-in"), page.find("#sign-up")], [null, null]);
  assert.doesNotMatch(device.requests.join(), /\/api\//);
});
