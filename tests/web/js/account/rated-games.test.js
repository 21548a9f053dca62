import assert from "node:assert/strict";
import { test } from "node:test";
import { Device } from "../support/device.js";

const LIVE = "121276";
const NO_HELP = /rated game/;

/** A device with another tab, in which a rated game goes on. */
async function inRatedGame(t) {
  const device = new Device(t);
  const { rememberRoom, places } = await device.import(
    "account/online-games.js",
    "account/places.js",
  );
  await places.load();
  let version = 0;
  const hear = async (fields) => {
    const room = {
      ...{ code: "ROOM", version: ++version, game: 1, starter: 0, moves: LIVE, result: null },
      ...{ names: [], aliases: [], people: [], rated: true, kind: "quick" },
      clock: { left: [60_000, 60_000], increment: 2 },
    };
    await rememberRoom({ ...room, ...fields }, 0);
    await device.wait(1000);
  };
  await hear();
  return { device, hear, end: () => hear({ result: { winner: 1, by: "resignation" } }) };
}

const isScored = ({ scene }) => scene.columnNotes.some(({ text }) => text);

test("Analysis scores neither the game, its mirror image, a transposition nor a neighbour", async (t) => {
  const { device } = await inRatedGame(t);
  for (const moves of [LIVE, "767612", "761212", `${LIVE}1`, "12127"]) {
    const page = await device.start(`analysis/?pos=${moves}`);
    assert.match(page.scene.text, NO_HELP, moves);
    assert.deepEqual([isScored(page), page.button("Play from here").disabled], [false, true]);
  }
  assert.ok(isScored(await device.start("analysis/?pos=4455")));
});

test("an open Analysis follows the game to its board, and to its end", async (t) => {
  const { device, hear, end } = await inRatedGame(t);
  const page = await device.start(`analysis/?pos=${LIVE}76`);
  assert.ok(isScored(page));
  await hear({ moves: `${LIVE}76` });
  assert.ok(!isScored(page));
  await end();
  assert.ok(isScored(page));
});

test("Review, a puzzle, a hint and the computer wait for the game's end", async (t) => {
  const { device, end } = await inRatedGame(t);
  const review = await device.start(`review/?pos=${LIVE}171`);
  const practice = await device.start(`play/?opponent=easy&side=second&from=${LIVE}`);
  const puzzle = await device.start(`puzzles/?pos=${LIVE}`);
  const local = await device.start("play/?opponent=guests");
  await local.drop(LIVE);
  await device.wait(1000);
  for (const page of [review, practice, puzzle, local]) assert.match(page.scene.text, NO_HELP);
  assert.deepEqual([review.scene.actions, practice.moves], [[], LIVE]);
  assert.ok(local.button("Hint").disabled);
  await end();
  await device.wait(1000);
  assert.ok(!review.button("Accuracy").disabled && !local.button("Hint").disabled);
  assert.equal(practice.moves.length, LIVE.length + 1);
});

test("a game that is never heard of again bars nothing once its clocks must have run out", async (t) => {
  const { device } = await inRatedGame(t);
  await device.wait(120_000 + 36 * 2000);
  assert.ok(isScored(await device.start(`analysis/?pos=${LIVE}`)));
});

test("My progress reviews no game that passes through it, until it has ended", async (t) => {
  const { device, end } = await inRatedGame(t);
  const seats = [{ is: "me" }, { is: "level", level: "easy" }];
  const result = { winner: "first", by: "four" };
  await device.keep({
    "game:past": { mode: "computer", moves: `${LIVE}171`, seats, result, played_at: 1 },
  });
  await device.start("me/");
  await device.wait(1000);
  assert.deepEqual(device.records("review"), {});
  await end();
  await device.wait(1000);
  assert.equal(Object.keys(device.records("review")).length, 1);
});
