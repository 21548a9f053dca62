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
