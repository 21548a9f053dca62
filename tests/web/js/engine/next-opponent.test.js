import assert from "node:assert/strict";
import { test } from "node:test";
import { library } from "../support/data.js";
import { Device } from "../support/device.js";

test("the next opponent is the library's", async (t) => {
  const { NEWCOMER, standingAfter, opponentFor } = await new Device(t).import(
    "engine/next-opponent.js",
  );
  const after = (standing, game) => standingAfter(standing, game.level, game.outcome, game.helped);
  for (const { games, next } of library.careers)
    assert.equal(opponentFor(games.reduce(after, NEWCOMER)), next);
});

test("after a win with help over a chosen level, neither Next nor Play is easier", async (t) => {
  const device = new Device(t);
  const page = await device.start("play/?opponent=duckling");
  await page.press("Rings");
  await page.playOut(library.wins["duckling first"]);
  assert.equal(page.scene.status, "You win!");
  assert.ok(!page.scene.actions.some(({ id }) => id === "onward"));
  assert.equal((await device.visit("play/?opponent=next")).scene.title, "Duckling");
});
