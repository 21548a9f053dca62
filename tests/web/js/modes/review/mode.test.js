import assert from "node:assert/strict";
import { test } from "node:test";
import { library } from "../../support/data.js";
import { Device } from "../../support/device.js";

const review = (device, query) => device.start(`review/?pos=${query}`);

const shown = ({ caption, status, text, tone, marks }) => {
  const cell = (each) => (each ? ` ${each.column} ${each.row}` : "");
  return [
    caption,
    status,
    text,
    tone,
    marks.map((mark) => mark.kind + cell(mark) + cell(mark.to)).sort(),
  ];
};

for (const { query, opening, cards, accuracy } of library.reviews) {
  test(`the review of ${query} opens, speaks and marks as Python does`, async (t) => {
    const page = await review(new Device(t), query);
    assert.equal(page.moves.length, opening + 1);
    for (const [index, card] of cards.entries()) {
      page.scene.walk.go(index + 1);
      assert.deepEqual(shown(page.scene), card);
    }
    await page.press("Accuracy");
    assert.match(page.items("#accuracy")[0], new RegExp(`${accuracy.join(" of ")} big`));
  });
}

for (const [query, discs, status, words] of [
  ["444414771475236516&side=first", 17, "A missed block", "You needed to block column 6"],
  ["444346354433635552215&side=second", 19, "Two threats at once", "You made no mistake."],
  ["3744562&side=first", 5, "Your best move", "You made two threats at once."],
  ["3744562&opponent=owl&computer=first", 4, "double threat", "Now Owl can play"],
  ["37445&side=second&resigned=second", 4, "double threat", "You gave up."],
  ["37445&side=second&resigned=second&by=time", 4, "double threat", "You ran out of time."],
  ["44&side=first&resigned=first", 2, "The end", "plenty to play for"],
  ["4343&side=second&resigned=second", 4, "The end", "plenty to play for"],
]) {
  test(`the story of ${query} is "${words}"`, async (t) => {
    const { moves, scene } = await review(new Device(t), query);
    assert.equal(moves.length, discs);
    assert.ok(scene.status.includes(status), scene.status);
    assert.ok(scene.text.includes(words), scene.text);
  });
}

test("a review has the players' names from the record, and its address has none", async (t) => {
  const device = new Device(t);
  const match = {
    id: "m",
    names: ["Left", "Right"],
    colours: "classic",
    next: "turns",
    starter: 0,
  };
  await device.keep({ "match:current": match });
  const game = await device.visit("play/?opponent=guests");
  await game.drop(3744562);
  const { href } = game.button("Review");
  assert.doesNotMatch(href, /Left|Right/);
  assert.match((await device.visit(href)).scene.text, /Now Left can play/);
});

test("a line can be played out, and a deeper mistake is offered second", async (t) => {
  const page = await review(new Device(t), "3744562&side=second");
  await page.press("Show me");
  assert.deepEqual([page.scene.status, page.scene.isImagined], ["What really happened", false]);
  while (!page.button("Next move").disabled) await page.press("Next move");
  assert.equal(page.moves, "3744562");
  await page.press("Back to the review");
  await page.press("It started earlier");
  assert.deepEqual([page.moves, page.scene.status], ["37", "It started earlier"]);
});

test("a line that was never played is on a board of its own", async (t) => {
  const page = await review(new Device(t), "255524644417642224163253351&side=second");
  await page.press("Show me");
  assert.deepEqual(
    [page.scene.caption, page.scene.isImagined],
    ["This is not the real game", true],
  );
  await page.press("Back to the review");
  assert.ok(!page.scene.isImagined);
});

test("Try again says what is wrong, gives a hint, and leads on to a game like any other", async (t) => {
  const device = new Device(t);
  const page = await review(device, "15133426&side=first&opponent=hop-easy");
  await page.press("Try again");
  await page.move(1);
  assert.equal(page.scene.text, "Hop has to block that, but then the trap is still there.");
  await page.press("Try again");
  await page.move(7);
  assert.equal(page.scene.status, "Not that one");
  await page.press("Hint");
  assert.deepEqual([page.marks("line").length, page.marks("play").length], [1, 0]);
  await page.press("Hint");
  await page.move(page.marks("play")[0].column + 1);
  assert.match(page.scene.text, /^Now the double threat cannot be played. Hop can still win/);

  const game = await device.visit(page.button("Play on").href);
  await device.wait(1000);
  await game.move(4);
  const { moves } = game;
  assert.match(moves, /^15132.4.$/);
  assert.ok(!game.button("Hint").disabled && !game.button("Undo").disabled);
  assert.equal((await game.reload()).moves, moves);
});

test("the review of a practice game leaves out the moves from before it began", async (t) => {
  const device = new Device(t);
  const game = await device.start("play/?opponent=expert&side=second&from=44556");
  await game.move(3);
  const page = await device.visit(game.button("Why?").href);
  assert.match(page.scene.text, /already lost at the start/);
  page.scene.walk.go(4);
  assert.deepEqual([page.scene.status, page.scene.isSlip], ["Part of the start", false]);
  await page.press("Accuracy");
  assert.match(page.items("#accuracy")[0], /no big choices/);
});

test("the summary shows a trend, and leads to practice", async (t) => {
  const device = new Device(t);
  for (const right of [1, 2, 3, 4]) {
    device.keep({
      [`review:first:${right}`]: { right, choices: 4, faults: ["block"], finished_at: right },
    });
  }
  const page = await review(device, "3744562&side=second");
  await page.press("Accuracy");
  assert.match(page.text("#trend p"), /getting better: from 38% to 88%/);
  assert.equal(page.text("#practice p"), "A missed block (4 times)");
  assert.match(page.find("#its-lesson").href, /name=threats/);
  assert.match(page.find("#its-puzzles").href, /idea=block/);
});

test("a position too deep to solve still has its mistake, and a second try that mends it", async (t) => {
  const page = await review(new Device(t), "5566473&size=9x9&side=second");
  assert.deepEqual([page.moves, page.scene.isSlip], ["5566", true]);
  await page.press("Try again");
  await page.move(9);
  assert.equal(page.scene.tone, "bad");
  await page.press("Try again");
  await page.move(4);
  assert.equal(page.scene.tone, "good");
  assert.doesNotMatch(page.scene.text, /still|longer/i);
  assert.match(page.button("Play on").href, /from=5564&size=9x9/);
});
