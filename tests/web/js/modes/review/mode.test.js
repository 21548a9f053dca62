import assert from "node:assert/strict";
import { test } from "node:test";
import { library } from "../../support/data.js";
import { Device } from "../../support/device.js";

const review = (device, query) => device.start(`review/?pos=${query}`);

test("the review opens on Python's deciding move, and says what Python says", async (t) => {
  const { moves, texts, deciding, accuracy } = library.reviewed;
  const page = await review(new Device(t), moves);
  assert.equal(page.moves.length, deciding + 1);
  for (const [index, text] of texts.entries()) {
    page.scene.walk.go(index + 1);
    if (index !== deciding) assert.equal(page.scene.text, text);
  }
  await page.press("Accuracy");
  assert.match(page.items("#accuracy")[0], new RegExp(`${accuracy.join(" of ")} big`));
});

for (const [query, discs, status, words] of [
  ["444414771475236516&side=first", 17, "A missed block", "You needed to block column 6"],
  ["444346354433635552215&side=second", 17, "How Red won", "You made no mistake."],
  ["3744562&side=first", 5, "Your best move", "You made two threats at once."],
  ["3744562&opponent=owl&computer=first", 4, "double threat", "Now Owl can play"],
  ["37445&side=second&resigned=second", 4, "double threat", "You gave up."],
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
  const game = await device.visit("play/?opponent=human");
  await game.drop(3744562);
  const { href } = game.button("Review");
  assert.doesNotMatch(href, /Left|Right/);
  assert.match((await device.visit(href)).scene.text, /Now Left can play/);
});

test("a line can be played out, and a deeper mistake is offered second", async (t) => {
  const page = await review(new Device(t), "3744562&side=second");
  await page.press("Show me");
  while (!page.button("Next move").disabled) await page.press("Next move");
  assert.equal(page.moves, "3744526");
  await page.press("Back to the review");
  await page.press("Earlier");
  assert.deepEqual([page.moves, page.scene.status], ["37", "It started earlier"]);
});

test("Try again says what is wrong, gives a hint, and then only praises", async (t) => {
  const page = await review(new Device(t), "3744562&side=second");
  await page.press("Try again");
  await page.press("Hint");
  assert.equal(page.marks("key").length, 2);
  await page.move(1);
  assert.equal(page.scene.status, "Not that one");
  assert.match(page.scene.text, /Now Red can play column/);
  await page.press("Hint");
  assert.equal(page.marks("advised").length, 1);
  await page.move(5);
  await page.device.wait(500);
  assert.equal(page.scene.status, "That’s better! Play on.");
  assert.equal(page.scene.text, "Now the double threat cannot be played.");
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
