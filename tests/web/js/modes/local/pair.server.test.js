import assert from "node:assert/strict";
import { test } from "node:test";
import { Device } from "../../support/device.js";
import { playWith, STARTER_WINS, seated } from "../../support/pairs.js";
import { addPlayer, newName, signIn, signUp } from "../../support/person.js";

test("a game goes to each child's account, and their score is the same on another device", async (t) => {
  const [tablet, laptop, ann, bo] = [new Device(t), new Device(t), newName(), newName()];
  await signUp(tablet, bo);
  await addPlayer(tablet);
  await signUp(tablet, ann);
  await (await playWith(tablet, bo)).drop(STARTER_WINS);

  await signIn(laptop, ann);
  assert.deepEqual(laptop.games(), tablet.games());
  await addPlayer(laptop);
  await signIn(laptop, bo);
  assert.deepEqual(seated(await playWith(laptop, ann)), [`${bo}: 0 wins`, `${ann}: 1 win`]);
});

test("a child who signs up after playing keeps the score with the other", async (t) => {
  const [device, ann] = [new Device(t), newName()];
  for (const name of ["Bo", "Ann"]) await addPlayer(device, name);
  await (await playWith(device, "Bo")).drop(STARTER_WINS);
  await signUp(device, ann, true);
  const bo = device.people.find(({ name }) => name === "Bo");
  assert.equal(device.games(bo)[0].seats[0].id, device.playing.account.id);
});
