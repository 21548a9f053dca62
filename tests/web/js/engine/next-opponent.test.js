import assert from "node:assert/strict";
import { test } from "node:test";
import { library } from "../support/data.js";
import { Device } from "../support/device.js";

test("the next opponent is the library's", async (t) => {
  const { nextOpponent } = await new Device(t).import("engine/next-opponent.js");
  for (const { games, next } of library.careers) assert.equal(nextOpponent(games), next);
});
