import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateSync, inflateSync } from "node:zlib";
import { library } from "../support/data.js";
import { Device } from "../support/device.js";

async function solverOn(device) {
  const { scoreOf, Position } = await device.import("engine/solver.js");
  return (moves, signal = new AbortController().signal) => scoreOf(Position.from(moves), signal);
}

const changeBook = (device, change) =>
  device.route("book.bin", async (send) => new Response(change(await (await send()).bytes())));

test("scores are the library's, on both sides of the book's end", async (t) => {
  const scoreOf = await solverOn(new Device(t));
  for (const { moves, score } of library.positions)
    assert.equal(await scoreOf(moves), score, moves);
});

test("an aborted search stops, and spares the others", async (t) => {
  const [device, asker, late] = [new Device(t), new AbortController(), library.positions.at(-1)];
  // With no book the empty board takes many slices, and the worker reports after each.
  changeBook(device, (book) => deflateSync(inflateSync(book).fill(0)));
  let slices = 0;
  device.onWorkerMessage = ({ searching }) => searching && ++slices && asker.abort("stale");
  const scoreOf = await solverOn(device);
  const answers = [scoreOf("", asker.signal).catch((reason) => reason), scoreOf(late.moves)];
  assert.deepEqual(await Promise.all(answers), ["stale", late.score]);
  assert.ok(slices <= 2, `${slices} slices`);
});

for (const [damage, change] of Object.entries({
  "cut off": (book) => book.slice(0, -3),
  "at odds with its checksum": (book) => book.with(-1, book.at(-1) ^ 1),
  "another file": () => deflateSync(Buffer.alloc(64)),
  "a web page": () => "<html>",
  empty: () => "",
})) {
  test(`a book that is ${damage} is not used, and asking again retries`, async (t) => {
    const device = new Device(t);
    const mend = changeBook(device, change);
    const scoreOf = await solverOn(device);
    await assert.rejects(scoreOf(""), Error);
    mend();
    assert.equal(await scoreOf(""), 1);
  });
}
