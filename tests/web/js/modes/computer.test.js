import assert from "node:assert/strict";
import { test } from "node:test";
import { library } from "../support/data.js";
import { Device } from "../support/device.js";
import { PAUSE_MS } from "../support/page.js";

const against = (device, level, side = "first") =>
  device.start(`play/?opponent=${level}&side=${side}`);

test("a ranked win as amber earns points, and is kept with what the server checks", async (t) => {
  const [device, moves] = [new Device(t), library.wins["easy second"]];
  const page = await against(device, "easy", "second");
  await page.playOut(moves);
  assert.equal(page.scene.status, "You win! +10 points");
  const [game, ...others] = device.games();
  const seats = [{ is: "level", level: "easy", revision: 1, seed: library.seed }, { is: "me" }];
  const result = { winner: "second", by: "four" };
  assert.deepEqual([game.moves, game.seats, game.result, others], [moves, seats, result, []]);
});

test("the computer waits until the person's disc has landed", async (t) => {
  const page = await against(new Device(t), "easy");
  await page.drop(11);
  await page.device.wait(PAUSE_MS - 1);
  assert.equal(page.moves, "1");
  await page.device.wait(1);
  assert.equal(page.moves.length, 2);
});

test("nothing takes back a ranked move", async (t) => {
  const device = new Device(t);
  const first = await against(device, "expert");
  await first.drop(1);
  const page = await first.reload();
  await device.wait(PAUSE_MS);
  assert.match(page.moves, /^1.$/);
  for (const help of ["Undo", "Hint", "Rings"]) assert.equal(page.button(help), undefined);

  const otherTab = await against(device, "expert");
  assert.equal(otherTab.moves, page.moves);
  await otherTab.move(2);
  assert.deepEqual([page.moves.length, page.moves], [4, otherTab.moves]);
});

test("a ranked game that was given up in another tab cannot go on", async (t) => {
  const device = new Device(t);
  const page = await against(device, "expert");
  await page.move(1);
  device.seed = 1;
  const otherTab = await against(device, "expert");
  await otherTab.press("New game");
  await otherTab.answer("Give up");
  assert.equal(page.moves, "");
});

test("a stale move never lands", async (t) => {
  const page = await against(new Device(t), "hop-hard");
  for (const [button, answer] of [["New game", "Give up"], ["Undo"]]) {
    await page.drop(1);
    await page.press(button);
    if (answer) await page.answer(answer);
    await page.device.wait(60_000);
    assert.deepEqual([page.moves, page.scene.status], ["", "Your turn"]);
  }
});

test("Undo against Hop always leaves the turn with the person", async (t) => {
  const page = await against(new Device(t), "hop-easy", "second");
  await page.device.wait(PAUSE_MS);
  for (const column of [1, 1]) await page.move(column);
  for (const discs of [3, 1]) {
    await page.press("Undo");
    assert.deepEqual([page.moves.length, page.scene.status], [discs, "Your turn"]);
  }
  assert.ok(page.button("Undo").disabled);
});

test("after its win Hop moves first, and keeps its colour", async (t) => {
  const page = await against(new Device(t), "hop-hard");
  await page.playOut(library.lossToHop);
  assert.equal(page.scene.status, "Hop wins.");
  await page.press("Play again");
  await page.device.wait(PAUSE_MS);
  assert.deepEqual([page.moves, page.scene.colours[0]], [library.openings["hop-hard"], "orange"]);
});

test("opening another of Hop's levels keeps the swap of who starts", async (t) => {
  const device = new Device(t);
  await (await against(device, "hop-easy")).move(1);
  await (await against(device, "hop-hard")).playOut(library.lossToHop);
  assert.equal((await device.visit("play/?opponent=hop-easy")).moves.length, 2);
  const page = await device.visit("play/?opponent=hop-medium");
  await device.wait(PAUSE_MS);
  assert.equal(page.moves, library.openings["hop-medium"]);
});

for (const [way, retry] of Object.entries({
  Retry: (page) => page.notice.retry(),
  "a tap on the board": (page) => page.drop(1),
})) {
  test(`a worker that fails to load says so, until ${way} has worked`, async (t) => {
    const device = new Device(t);
    const mend = device.route("workers/opponent.js");
    const page = await against(device, "normal", "second");
    assert.match(page.notice.text, /did not load/);
    assert.match(page.scene.status, /could not move/);
    mend();
    await retry(page);
    await device.wait(PAUSE_MS);
    assert.deepEqual([page.moves.length, page.notice], [1, null]);
  });
}

test("Perfect says when it cannot move, and carries on after a retry", async (t) => {
  const device = new Device(t);
  const mend = device.route("book.bin");
  const page = await against(device, "perfect", "second");
  assert.doesNotMatch(page.notice.text, /book/);
  mend();
  page.notice.retry();
  await device.wait(PAUSE_MS);
  assert.deepEqual([page.moves, page.notice], ["4", null]);
  await page.move(1);
  await page.press("Undo");
  assert.equal(page.moves, "4");
});

test("a kernel that fails to load says so, and can be retried", async (t) => {
  const device = new Device(t);
  const mend = device.route("kernel.wasm");
  const page = await against(device, "easy");
  assert.match(page.notice.text, /did not load/);
  mend();
  page.notice.retry();
  await device.settle();
  assert.equal(page.scene.status, "Your turn");
});

for (const [opponent, agree] of [
  ["expert", "Give up"],
  ["hop-easy", "Give up"],
  ["guests", "Start again"],
]) {
  test(`against ${opponent} New game asks first, and Keep playing loses nothing`, async (t) => {
    const page = await against(new Device(t), opponent);
    await page.move(1);
    const before = [page.moves, page.device.rows()];
    await page.press("New game");
    await page.answer("Keep playing");
    assert.deepEqual([page.moves, page.device.rows()], before);
    await page.press("New game");
    await page.answer(agree);
    assert.equal(page.moves, "");
  });
}

test("rings mark a win and a danger for the person to move, but never in a ranked game", async (t) => {
  const device = new Device(t);
  const page = await against(device, "guests");
  await page.drop(121212);
  assert.deepEqual(page.scene.marks, []);
  await page.press("Rings");
  assert.deepEqual(page.scene.marks, [
    { column: 0, row: 3, kind: "play" },
    { column: 1, row: 3, kind: "danger" },
  ]);
  const ranked = await against(device, "easy");
  await ranked.playOut(library.wins["easy first"].slice(0, -1));
  assert.deepEqual([ranked.scene.marks, ranked.button("Rings")], [[], undefined]);
});

test("rings show nothing while the computer is to move", async (t) => {
  const page = await against(new Device(t), "tadpole");
  await page.press("Rings");
  const moves = library.wins["tadpole first"];
  while (page.moves.length < moves.length - 1) {
    await page.drop(moves[page.moves.length]);
    assert.deepEqual(page.scene.marks, []);
    await page.device.wait(PAUSE_MS);
  }
  assert.ok(page.marks("play").some(({ column }) => column === moves.at(-1) - 1));
});

test("a win on another board earns no points or stars, and may have help", async (t) => {
  const device = new Device(t);
  const page = await device.start("play/?opponent=easy&side=first&size=8x8");
  assert.ok(page.button("Hint"));
  await page.playOut(library.bigWin);
  assert.equal(page.scene.status, "You win!");
  const { summary } = await page.import("records/summary.js");
  assert.deepEqual([summary.value.points, summary.value.stars], [0, []]);
});

test("a level that cannot play a board, or a board that there is not, is explained", async (t) => {
  const page = await new Device(t).start("play/?opponent=owl&size=9x9");
  assert.match(
    page.notice.text,
    /Owl would think for too long on this board, so here is Hop · Hard/,
  );
  const other = await new Device(t).start("play/?opponent=easy&size=10x10");
  assert.deepEqual(
    [other.scene.position.size, /from 4 to 9/.test(other.notice.text)],
    ["7x6", true],
  );
});

test("Classic fetches nothing for the other boards", async (t) => {
  const device = new Device(t);
  for (const file of ["wide.wasm", "shapes.json", "openings.json"]) device.route(file);
  const page = await device.start("play/?opponent=hop-easy&side=first");
  await page.move(4);
  assert.deepEqual([page.moves.length, page.notice], [2, null]);
});
