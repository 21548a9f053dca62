import assert from "node:assert/strict";
import { test } from "node:test";
import { deviceWith } from "../support/stored.js";

test("a database of format 3 opens whole", async (t) => {
  const device = await deviceWith(t, "fixtures/browser-records-3.json");
  const home = await device.visit("./");
  const shown = ["#who bdi", "#points", "#star-count"].map((each) => home.text(each));
  assert.deepEqual(shown, ["Younger", "You have 30 points.", "3 stars"]);
  assert.equal((await device.visit("me/")).items("#games").length, 2);
  assert.equal((await device.visit("play/?opponent=hop-easy&side=first")).moves, "44");
  const { moves, scene } = await device.visit("play/?opponent=human");
  assert.deepEqual([moves, scene.seats[0].name, scene.seats[0].detail], ["45", "Left", "1 win"]);

  const { switchTo } = await device.import();
  await switchTo(device.people.find(({ number }) => number === 1).id);
  assert.equal((await device.visit("./")).text("#points"), "You have 10 points.");
});
