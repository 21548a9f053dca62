import assert from "node:assert/strict";
import { test } from "node:test";
import { choose, family, playWith, STARTER_WINS } from "../../support/pairs.js";
import { switchTo } from "../../support/person.js";

/** Ann starts, against Bo. */
async function helping(t, name, query) {
  const page = await playWith(await family(t), "Bo", query);
  await page.press("Make it fair");
  await choose(page, "#which-dialog", "#which-faces", name);
  return page;
}

const badges = ({ scene }) => scene.seats.map(({ badge }) => badge?.step);
const aids = (page) => [
  page.marks("play").length,
  page.button("Hint").disabled,
  page.button("Rings"),
];

test("only the helped child has rings and hints", async (t) => {
  const page = await helping(t, "Bo");
  assert.equal(page.scene.text, "Bo gets rings, warnings and 2 hints.");
  assert.deepEqual(badges(page), [undefined, 3]);
  await page.drop(12121);
  assert.deepEqual(aids(page), [1, false, undefined]);
  await page.press("Hint");
  assert.deepEqual(
    [page.scene.text, page.button("Hint").count],
    ["The ring shows where to play.", 2],
  );
  await page.drop(1);
  assert.deepEqual(aids(page), [0, true, undefined]);
  await page.drop(7);
  assert.deepEqual(aids(page), [0, false, undefined]);
});

test("one press of Hint rings a hole, and hints run out, reload or not", async (t) => {
  let page = await helping(t, "Ann");
  for (const left of [1, 0]) {
    await page.press("Hint");
    page = await page.reload();
    await page.press("Hint");
    assert.equal(page.button("Hint").count, left);
    await page.drop(`${page.marks("play")[0].column + 1}1`);
  }
  assert.ok(page.button("Hint").disabled);
});

test("a move that loses at once is shown and not made, until it is played anyway", async (t) => {
  const page = await helping(t, "Bo");
  await page.drop(121217);
  assert.deepEqual(page.marks("danger"), [{ column: 0, row: 3, kind: "danger" }]);
  assert.deepEqual([page.moves, page.device.games()[0].moves], ["121217", "12121"]);
  await page.drop(4);
  assert.deepEqual([page.moves, page.scene.open], ["12121", true]);
  await page.drop(7);
  await page.press("Play it anyway");
  assert.equal(page.device.games()[0].moves, "121217");
});

test("after a warning, a tap on the column that saves them plays it", async (t) => {
  const page = await helping(t, "Bo");
  await page.drop(121217);
  await page.drop(1);
  assert.equal(page.device.games()[0].moves, "121211");
});

test("help goes down after a win and up after a loss, whoever's profile is open", async (t) => {
  let page = await helping(t, "Ann");
  await page.drop(STARTER_WINS);
  assert.equal(page.scene.text, "Ann gets less help next game.");
  await switchTo(page.device, "Bo");
  page = await playWith(page.device, "Ann");
  assert.deepEqual(badges(page), [undefined, 2]);
  await page.drop(121212);
  await page.press("Play it anyway");
  await page.drop(1);
  assert.equal(page.scene.text, "Ann gets more help next game.");
  await page.press("Play again");
  assert.deepEqual(badges(await page.reload()), [undefined, 3]);
});

test("in a swap, help stays with its child", async (t) => {
  const page = await helping(t, "Bo", "&size=8x8&opening=swap");
  await page.drop(121);
  await page.press("Red");
  assert.deepEqual([badges(page), page.scene.seats[1].side], [[undefined, 3], 0]);
});

test("a position of a rated game has no ring, hint or warning", async (t) => {
  const page = await helping(t, "Bo");
  await page.drop(12121);
  const { noteIfRated } = await page.import("account/rated-games.js");
  const clock = { left: [60_000, 60_000] };
  await noteIfRated({ code: "A", version: 1, moves: "12121", rated: true, kind: "quick", clock });
  assert.deepEqual(aids(page), [0, true, undefined]);
  await page.drop(7);
  assert.equal(page.device.games()[0].moves, "121217");
});
