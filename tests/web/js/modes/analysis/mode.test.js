import assert from "node:assert/strict";
import { test } from "node:test";
import { Device } from "../../support/device.js";

const GAME = "4453361";

async function go(page, discs) {
  page.scene.walk.go(discs);
  await page.device.settle();
}

/** With the scores hidden, which saves the search. */
async function open(t, query = "") {
  const device = new Device(t);
  await device.keep({ "setting:scores": false });
  return device.start(`analysis/${query}`);
}

/** Each line's first move and columns, indented as in "All moves". */
async function lines(page) {
  await page.tap("#all-moves");
  const read = ({ children: [button, list] }, indent) => [
    indent +
      button.children[0].textContent.replace(/\D/g, "") +
      `:${button.children[2].textContent}`,
    ...(list.children ?? []).flatMap((each) => read(each, `${indent} `)),
  ];
  return read(page.find("#lines").children[0], "");
}

async function load(page, text) {
  page.find("#game-text").value = text;
  await page.submit("#game-form");
}

async function withThreeTries(t) {
  const page = await open(t, `?pos=${GAME}`);
  for (const [discs, columns] of [
    [2, "112"],
    [4, "77"],
    [1, "6"],
  ]) {
    await go(page, discs);
    await page.drop(columns);
  }
  return page;
}
const TREE = [`:${GAME}`, " 2:6", " 3:112", "  5:77"];

test("every try is kept as a tree, through a reload and in the link", async (t) => {
  const page = await withThreeTries(t);
  assert.deepEqual(await lines(page), TREE);
  const again = await page.reload();
  assert.deepEqual([again.moves, await lines(again)], ["46", TREE]);
  assert.deepEqual(await lines(await open(t, again.location.search)), TREE);
});

test("a try is reached from the list or by its moves, and grows at its end", async (t) => {
  const page = await withThreeTries(t);
  await page.tap("#all-moves");
  await page.tap("#lines", "Your try from move 5");
  assert.equal(page.moves, "441177");
  await go(page, 4);
  await page.drop("25");
  assert.deepEqual(await lines(page), TREE.with(2, " 3:1125"));
  await page.press("Back to the game");
  assert.deepEqual([page.moves, page.scene.walk.game.moves], ["44", GAME]);
});

test("loading the same game again keeps its tries, and another game has none", async (t) => {
  const page = await withThreeTries(t);
  await load(page, GAME);
  assert.deepEqual([page.moves, await lines(page)], [GAME, TREE]);
  await load(page, "12");
  assert.deepEqual(await lines(page), [":12"]);
});

test("a damaged try in a link is left out, and the rest are kept", async (t) => {
  const page = await open(t, "?pos=44&tries=1-9_x_9-1_2-44444_1-4_1-2_1-23_0-");
  assert.deepEqual([page.moves, await lines(page)], ["44", [":44", " 2:23"]]);
});

test("a game that was begun on this board still grows after a reload", async (t) => {
  const page = await open(t);
  await page.drop("445");
  const again = await page.reload();
  await again.drop("6");
  assert.deepEqual([again.location.search, await lines(again)], ["?pos=4456", [":4456"]]);
});

test("a game that came from elsewhere does not grow, even after a reload", async (t) => {
  const page = await open(t);
  await load(page, "445");
  const again = await page.reload();
  await again.drop("6");
  assert.deepEqual(await lines(again), [":445", " 4:6"]);
});

test("each column has one signed number, and full words for a screen reader", async (t) => {
  const { scene } = await new Device(t).start("analysis/?pos=121212");
  const notes = scene.columnNotes.map(({ text, spoken, isBest }) => [text, spoken, isBest]);
  assert.deepEqual(notes[0], ["+1", "Wins in 1 move.", true]);
  assert.deepEqual(notes[6], ["−1", "Loses in 1 move.", false]);
  assert.match(scene.text, /^\+3 wins in 3 moves, −3 loses/);
});

test("hidden scores give nothing away, and stay hidden", async (t) => {
  const page = await new Device(t).start("analysis/?pos=121212");
  await page.press("Hide the scores");
  const again = await page.reload();
  for (const { scene } of [page, again]) {
    assert.deepEqual([scene.status, scene.text], ["Red to move.", ""]);
    assert.ok(scene.columnNotes.every(({ text, spoken, isBest }) => !(text || spoken || isBest)));
  }
  await again.press("Show the scores");
  assert.equal(again.scene.columnNotes[0].text, "+1");
});

test("a pasted link brings its board, and a column that is too deep gets no guess", async (t) => {
  const page = await new Device(t).start("analysis/?pos=1212121");
  await load(page, "https://example.org/review/?pos=5566&size=9x9");
  const notes = page.scene.columnNotes;
  assert.equal(notes.map(({ text }) => text).join(" "), "? ? ? +2 ? ? +2 ? ?");
  assert.ok(notes.every(({ isBest }) => !isBest));
  assert.equal(page.scene.status, "Red to move. Red can force a win.");
  assert.match(page.location.href, /size=9x9/);
});
