import assert from "node:assert/strict";
import { test } from "node:test";
import { Device } from "../support/device.js";
import {
  addPlayer,
  choosers,
  keepOffered,
  keepWin,
  newName,
  serverPoints,
  signIn,
  signOut,
  signUp,
  win,
} from "../support/person.js";

async function afterAGuestWon(t, ...levels) {
  const device = new Device(t);
  for (const level of levels) await keepWin(device, level, 1);
  return [device, newName()];
}

test("each child keeps their own games with their stars, and the rest stay on offer", async (t) => {
  const [[device, one], other] = [await afterAGuestWon(t, "normal", "easy"), newName()];
  const page = await signUp(device, one);
  await keepOffered(page, (words) => words.includes("+10"));
  assert.match(page.text("#done"), /10 points are now yours. The rest will wait/);
  assert.equal(await serverPoints(device, one), 10);
  assert.match((await signOut(device)).text("#points"), /^30 points/);
  assert.equal((await device.visit("./")).text("#star-count"), "2 stars");

  await (await signUp(device, other)).tap("#hide-code");
  assert.equal(device.page.items("#offered").length, 1);
  await keepOffered(device.page, () => true);
  assert.equal(await serverPoints(device, other), 30);
  assert.equal((await choosers(device)).length, 2);
  assert.equal(device.page.text("#star-count"), "2 stars");
});

test("the question waits for the recovery code, can be put off, and comes at every sign-in", async (t) => {
  const [device, name] = await afterAGuestWon(t, "easy");
  assert.ok(!(await signUp(device, name)).find("#offer-dialog").open);
  await device.page.tap("#hide-code");
  assert.ok(device.page.find("#offer-dialog").open);
  assert.match((await device.visit("./")).text("#outbox"), /Did you play here before/);
  const page = await device.visit("account/");
  assert.ok(!page.find("#offer-dialog").open);
  await page.tap("#offer button");
  await keepOffered(page, () => false);
  assert.ok((await device.visit("./")).find("#outbox").hidden);

  await signOut(device);
  await signIn(device, name, true);
  assert.equal(await serverPoints(device, name), 10);
});

test("a named guest who keeps everything becomes the account, with their picture", async (t) => {
  const device = new Device(t);
  await addPlayer(device, "One");
  const [before] = await choosers(device);
  const { moves } = await win(device, "normal", 1, 1);
  await device.keep({ "lesson:forks": true });
  await signUp(device, newName(), true);
  assert.deepEqual(await choosers(device), [before]);
  assert.deepEqual(device.records("lesson"), { forks: true });
  assert.equal((await device.visit("play/?opponent=normal")).moves, moves);
});

test("a child who never picked a picture has the same one everywhere", async (t) => {
  const [[tablet, name], phone] = [await afterAGuestWon(t, "easy"), new Device(t)];
  const { picture } = tablet.playing;
  await signUp(tablet, name, true);
  await addPlayer(phone, "Other");
  await signIn(phone, name);
  assert.deepEqual([tablet.playing.picture, phone.playing.picture], [picture, picture]);
});

test("a game that is left goes to no named child who did not play it", async (t) => {
  const [device, name] = await afterAGuestWon(t, "easy");
  await addPlayer(device, "Bystander");
  await signUp(new Device(t), name);
  await signIn(device, name, false);
  const owners = device.people.filter((person) => device.games(person).length);
  assert.deepEqual(
    owners.map((person) => [person.name, person.account]),
    [["", null]],
  );
});

test("removing an account's profile leaves a guest's games", async (t) => {
  const [device, name] = await afterAGuestWon(t, "easy");
  const page = await signUp(device, name, false);
  await page.tap("#remove-profile");
  assert.match(page.question.question, /The account keeps/);
  await page.answer("Remove");
  await signIn(device, name, true);
  assert.equal(await serverPoints(device, name), 10);
});

test("a kept win shows as waiting while an earlier request hangs", async (t) => {
  const [device, name] = await afterAGuestWon(t, "easy");
  await signUp(device, name);
  device.route("v1/session", () => null);
  const page = await device.visit("account/");
  await page.tap("#offer button");
  await keepOffered(page, () => true);
  assert.match(page.text("#outbox"), /^1 game waiting to be sent./);
});
