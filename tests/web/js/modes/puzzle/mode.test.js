import assert from "node:assert/strict";
import { test } from "node:test";
import { library, textOf } from "../../support/data.js";
import { Device } from "../../support/device.js";
import { localWin } from "../../support/person.js";

const NEVER = new AbortController().signal;
const visit = (device, query = "", options = {}) => device.visit(`puzzles/${query}`, options);
const ratingOn = (page) => Number(page.scene.caption.match(/rating: ([\d,]+)/)[1].replace(",", ""));
const withDefender = (text, moves) => text.replace("{name}", moves.length % 2 ? "Red" : "Amber");

async function solve(page) {
  const { bestColumn } = await page.import("modes/puzzle/judge.js");
  while (page.scene.status !== "Solved!") {
    await page.move((await bestColumn(page.scene.position, NEVER)) + 1);
    assert.match(page.scene.status, /Right|Solved/);
  }
}

/** The rating of each puzzle in the collection, by its moves. */
async function ratings(page) {
  const { IDEAS, puzzlesOf } = await page.import("modes/puzzle/collection.js");
  const parts = await Promise.all(Object.keys(IDEAS).map((idea) => puzzlesOf(idea, NEVER)));
  return new Map(parts.flat().map(({ moves, rating }) => [moves, rating]));
}

for (const { idea, moves, right, title, lesson, clue } of library.puzzles) {
  test(`a puzzle of "${title}" explains a wrong try, and then its solution`, async (t) => {
    const page = await visit(new Device(t), `?idea=${idea}&pos=${moves}`);
    assert.equal(page.scene.title, title);
    const isWrong = (column) => !right.includes(column) && page.scene.position.canPlay(column);
    const wrong = [0, 1, 2, 3, 4, 5, 6].find(isWrong) + 1;
    await page.move(wrong);
    assert.match(page.scene.text, new RegExp(`^Not that one.*olumn ${wrong}`));
    assert.equal(page.moves, moves);
    const lowered = ratingOn(page);
    assert.ok(lowered < 300);
    await solve(page);
    assert.ok(page.scene.text.includes(withDefender(lesson, moves)), page.scene.text);
    assert.equal(ratingOn(page), lowered);
  });

  if (!["under", "odd"].includes(idea)) continue;
  test(`a hint for "${title}" keeps to its idea, and then gives a right column`, async (t) => {
    const page = await visit(new Device(t), `?idea=${idea}&pos=${moves}`);
    await page.press("Hint");
    assert.ok(page.scene.text.includes(withDefender(clue, moves)), page.scene.text);
    await page.press("Hint");
    await page.move(page.scene.text.match(/Try column (\d)/)[1]);
    assert.equal(page.scene.status, "Solved!");
  });
}

test("a newcomer starts easy, and clean solving brings harder puzzles", async (t) => {
  let dice = 1;
  t.mock.method(Math, "random", () => (dice++ * 0.618) % 1);
  const page = await visit(new Device(t), "?set=all");
  const [rated, met] = [await ratings(page), []];
  while (met.length < 6) {
    met.push(rated.get(page.moves));
    const before = ratingOn(page);
    await solve(page);
    assert.ok(ratingOn(page) > before);
    await page.press("Next puzzle");
  }
  assert.ok(met[0] < 600 && met.at(-1) > met[0], String(met));
  const again = await page.reload();
  assert.equal(again.moves, page.moves);
  await again.press("Hint");
  assert.match(again.scene.caption, /down/);
  assert.ok(ratingOn(again) < ratingOn(page));
});

test("tries from two devices merge into one rating", async (t) => {
  const pages = [
    await visit(new Device(t), "?idea=four"),
    await visit(new Device(t), "?idea=block"),
  ];
  for (const page of pages) await solve(page);
  const [one, other] = pages.map(({ device }) => device);
  const best = Math.max(...pages.map(ratingOn));
  await one.keep(Object.fromEntries(other.rows().map(({ key, data }) => [key, data])));
  assert.ok(ratingOn(await visit(one, "?set=all")) > best);
});

for (const [grade, goal] of [
  [0, "Save the game"],
  [3, "Win in 3 moves"],
]) {
  test(`a "${goal}" of the first set still opens, and still counts`, async (t) => {
    const { moves } = JSON.parse(textOf("fixtures/puzzles-1.json")).find(
      (each) => each.grade === grade,
    );
    const device = new Device(t);
    await device.keep({ [`puzzle:${moves}`]: { solved_at: 5 } });
    const page = await visit(device, `?pos=${moves}`);
    assert.ok(page.scene.status.includes(goal) && page.scene.caption.includes("✓"));
    await solve(page);
    await page.press("Choose");
    assert.equal(page.text("#puzzle-totals"), "You have solved 1 puzzle.");
  });
}

test("a link that is no puzzle says so, and gives another", async (t) => {
  for (const moves of ["4444444", "1212121", "hello"]) {
    const page = await visit(new Device(t), `?pos=${moves}`);
    assert.match(page.notice.text, /not a puzzle/);
    assert.ok((await ratings(page)).has(page.moves));
  }
});

test("a part that fails to load can be asked for again", async (t) => {
  const device = new Device(t);
  const mend = device.route("puzzles/four.json");
  const page = await visit(device, "?idea=four");
  assert.match(page.notice.text, /did not load/);
  mend();
  page.notice.retry();
  await device.settle();
  assert.match(page.scene.status, /Win in 1 move/);
});

test("the daily puzzle changes with the day", async (t) => {
  const [device, seen] = [new Device(t), []];
  for (const moment of ["2027-03-01T08:00", "2027-03-01T20:00", "2027-03-02T08:00"]) {
    device.setTime(moment);
    const page = await visit(device);
    assert.equal(page.scene.title, "Today’s puzzle");
    seen.push(page.moves);
    await solve(page);
  }
  assert.equal(seen[0], seen[1]);
  assert.notEqual(seen[1], seen[2]);
});

test("the daily puzzle keeps a streak, and has a result to share", async (t) => {
  const [device, writeText] = [new Device(t), t.mock.fn()];
  device.setTime("2027-03-01T08:00");
  await device.keep({ "daily:2027-02-28": { misses: 0, hints: 0 } });
  const page = await visit(device, "", { globals: { navigator: { clipboard: { writeText } } } });
  await solve(page);
  await page.press("Share");
  assert.match(page.scene.text, /^Copied/);
  assert.match(writeText.mock.calls[0].arguments[0], /March 1, 2027. 🟩 🔥 2 days in a row./);
  for (const [day, words] of [
    [2, "2 days in a row."],
    [3, "A new one every day."],
  ]) {
    device.setTime(`2027-03-0${day}T08:00`);
    assert.equal((await device.visit("./")).text("#daily small"), words);
  }
});

test("a player's own mistakes come back in their colours until they are learnt", async (t) => {
  const device = new Device(t);
  const mistakes = () => visit(device, "?set=mistakes");
  device.setTime("2027-03-01T08:00");
  assert.equal((await mistakes()).scene.status, "No mistakes to fix!");
  const seats = [{ is: "level", level: "tadpole" }, { is: "me" }];
  const game = localWin({ mode: "computer", seats, moves: "1212171", colours: "green-orange" });
  await device.keep({ "game:lost": game, "game:shared": localWin({ moves: "2323272" }) });
  const [link] = (await visit(device)).scene.note;
  assert.match(link.textContent, /^Your mistakes: 1 to fix$/);
  for (const [day, then] of [
    ["01", /1 day\./],
    ["02", /3 days/],
    ["05", /7 days/],
    ["12", /not come back/],
  ]) {
    device.setTime(`2027-03-${day}T09:00`);
    const page = await mistakes();
    assert.deepEqual([page.moves, page.scene.status], ["12121", "You are orange. Save the game!"]);
    await page.move(1);
    assert.match(page.scene.text, then);
    await page.press("Next puzzle");
    assert.match(page.scene.status, day === "12" ? /No mistakes/ : /All done for today!/);
  }
  assert.deepEqual(device.records("puzzle"), {});
  await device.keep({ "game:again": game });
  assert.equal((await mistakes()).moves, "12121");
});
