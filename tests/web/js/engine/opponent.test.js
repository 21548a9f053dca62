import assert from "node:assert/strict";
import { test } from "node:test";
import { library } from "../support/data.js";
import { Device } from "../support/device.js";

const NEVER = new AbortController().signal;

async function engineOn(device) {
  const engine = await device.import("engine/opponent.js", "engine/ladder.js");
  const ask = (level, moves, seed, signal = NEVER) =>
    engine.chooseMove(
      engine.Position.from(moves),
      engine.LEVELS[level].strategies.at(-1),
      seed,
      signal,
    );
  return ask;
}

test("Perfect moves as the library does, on both sides of the book's end", async (t) => {
  const ask = await engineOn(new Device(t));
  for (const { moves, seed, move } of library.positions) {
    assert.equal(await ask("perfect", moves, seed), move, moves);
  }
});

for (const { level, seed, moves } of library.gamesAgainstItself) {
  test(`${level} plays the library's game with the shorter book`, async (t) => {
    const ask = await engineOn(new Device(t));
    let played = "";
    while (played.length < moves.length) played += (await ask(level, played, seed)) + 1;
    assert.equal(played, moves);
  });
}

test("a move that is aborted, before or after it is asked for, rejects with the reason", async (t) => {
  const ask = await engineOn(new Device(t));
  for (const level of ["easy", "perfect"]) {
    const asker = new AbortController();
    const move = ask(level, "", 1, asker.signal);
    asker.abort("stale");
    await assert.rejects(move, /^stale$/);
    await assert.rejects(ask(level, "", 1, asker.signal), /^stale$/);
  }
});

test("a script that did not load asks for a reload", async (t) => {
  const device = new Device(t);
  device.route("engine/solver.js");
  await assert.rejects((await engineOn(device))("perfect", "", 1), { cause: "module" });
});
