import assert from "node:assert/strict";
import { test } from "node:test";
import { library, textOf } from "../../support/data.js";
import { Device } from "../../support/device.js";
import { localWin } from "../../support/person.js";

const NEVER = new AbortController().signal;
const visit = (device, query = "", options = {}) => device.visit(`puzzles/${query}`, options);
const ratingOn = (page) =>
  Number(page.scene.caption.match(/rating: ([\d,]+)/)[1].replaceAll(",", ""));
const BEFORE_MIDNIGHT = "2027-03-01T23:58";
const MINUTE_MS = 60_000;
const CLEAN = { misses: 0, hints: 0 };

async function bestColumn(page) {
  const { report, data } = await page.import("engine/solver.js", "generated/review.js");
  const hint = await report("hint", page.scene.position, [], NEVER);
  return Number(hint[data.report.fields.indexOf("column")]) + 1;
}

async function solve(page) {
  if (page.scene.isSlip) await page.press("Try again");
  while (page.scene.status !== "Solved!") {
    await page.move(await bestColumn(page));
    assert.match(page.scene.status, /Right|Solved/);
  }
}

/** Play a worst column. */
async function miss(page) {
  const { scoreOf } = await page.import("engine/solver.js");
  const { position } = page.scene;
  const columns = [0, 1, 2, 3, 4, 5, 6].filter((column) => position.canPlay(column));
  const replies = await Promise.all(columns.map((each) => scoreOf(position.play(each), NEVER)));
  await page.move(columns[replies.indexOf(Math.max(...replies))] + 1);
  assert.ok(page.scene.isSlip);
}

function wake(page, moment) {
  page.device.setTime(moment);
  page.document.dispatchEvent(new Event("visibilitychange"));
  return page.device.settle();
}

/** The rating of each puzzle in the collection, by its moves. */
async function ratings(page) {
  const { IDEAS, puzzlesOf } = await page.import("modes/puzzle-collection.js");
  const parts = await Promise.all(Object.keys(IDEAS).map((idea) => puzzlesOf(idea, NEVER)));
  return new Map(parts.flat().map(({ moves, rating }) => [moves, rating]));
}

function assertShows(page, moves, card) {
  const { status, text, isSlip } = page.scene;
  const cell = ({ column, row }) => [column, row];
  const marks = {
    play: page.marks("play").map(cell).sort(),
    danger: page.marks("danger").map(cell).sort(),
    line: page
      .marks("line")
      .map((mark) => [cell(mark), cell(mark.to)])
      .sort(),
  };
  const shown = { status, text, isSlip, marks, line: page.moves.slice(moves.length) };
  assert.deepEqual(shown, { ...card, status: card.status || status });
}

test("the page says and marks what Python does, for each idea", async (t) => {
  for (const { idea, moves, title, question, wrong, nudge, answer, right } of library.puzzles) {
    const page = await visit(new Device(t), `?idea=${idea}&pos=${moves}`);
    assert.equal(page.scene.title, title);
    assertShows(page, moves, question);
    await page.move(wrong.line);
    assertShows(page, moves, wrong);
    const lowered = ratingOn(page);
    assert.ok(lowered < 300);
    await page.drop(1);
    assertShows(page, moves, question);
    for (const hint of [
      { ...nudge, text: `${nudge.text} Tap Hint again to see the hole.` },
      answer,
    ]) {
      await page.press("Hint");
      assertShows(page, moves, hint);
    }
    await page.move(right.line[0]);
    assertShows(page, moves, right);
    await solve(page);
    assert.equal(ratingOn(page), lowered);
  }
});

test("a reload does not undo a miss, for the rating", async (t) => {
  const page = await visit(new Device(t), "?idea=four");
  await miss(page);
  const again = await page.reload();
  assert.equal(again.moves, page.moves.slice(0, -1));
  await solve(again);
  assert.equal(ratingOn(again), ratingOn(page));
});

/** With no help. */
const winOver = (level) =>
  localWin({ mode: "computer", seats: [{ is: "me" }, { is: "level", level }] });

test("a rating starts from the player's games, and then only puzzles move it", async (t) => {
  const [device, other] = [new Device(t), new Device(t)];
  await device.keep({ "game:first": winOver("hop-medium") });
  const page = await visit(device, "?set=all");
  assert.equal(ratingOn(page), 1310);
  await solve(page);
  assert.ok(ratingOn(page) > 1310);
  await device.keep({ "game:later": winOver("owl") });
  await other.keep(Object.fromEntries(device.rows().map(({ key, data }) => [key, data])));
  for (const each of [device, other])
    assert.equal(ratingOn(await visit(each, "?set=all")), ratingOn(page));
});

test("a rating whose first try holds no start began at 300, whatever the games", async (t) => {
  const device = new Device(t);
  const tried = { clean: true, day: 1, rating: 300 };
  await device.keep({ "game:won": winOver("owl"), "try:4455:a": tried });
  assert.equal(ratingOn(await visit(device, "?set=all")), 420);
});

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

test("the daily puzzle stays solved, can be tried again, and changes with the day", async (t) => {
  const [device, seen] = [new Device(t), []];
  for (const moment of ["2027-03-01T08:00", "2027-03-01T20:00", "2027-03-02T08:00"]) {
    device.setTime(moment);
    const page = await visit(device);
    assert.equal(page.scene.title, "Today’s puzzle");
    seen.push(page.moves);
    assert.equal(page.scene.status === "You solved today’s puzzle!", seen.length === 2);
    if (seen.length === 2) await page.drop(1);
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
  assert.match(writeText.mock.calls[0].arguments[0], /March 1, 2027. 🟩 2 days in a row./);
  for (const [day, words] of [
    [2, "2 days in a row."],
    [3, ""],
  ]) {
    device.setTime(`2027-03-0${day}T08:00`);
    assert.equal((await device.visit("./")).text("#daily small"), words);
  }
});

test("the day's misses and hints outlast a reload", async (t) => {
  const device = new Device(t);
  device.setTime("2027-03-01T08:00");
  const page = await visit(device);
  await page.press("Hint");
  await miss(page);
  await page.press("Try again");
  await miss(page);
  const again = await page.reload();
  await solve(again);
  await again.press("Share");
  assert.match(again.scene.text, /💡🟥🟥🟩/);
  assert.deepEqual(device.records("daily"), { "2027-03-01": { misses: 2, hints: 1 } });
});

test("an open page moves on to the new day's puzzle, after a few minutes or on waking", async (t) => {
  const device = new Device(t);
  device.setTime(BEFORE_MIDNIGHT);
  const page = await visit(device);
  const seen = [page.moves];
  await device.wait(3 * MINUTE_MS);
  assert.deepEqual([page.moves, page.scene.title], [seen[0], "Yesterday’s puzzle"]);
  await device.wait(5 * MINUTE_MS);
  assert.equal(page.scene.title, "Today’s puzzle");
  seen.push(page.moves);
  await solve(page);
  await wake(page, "2027-03-03T08:00");
  assert.deepEqual([page.scene.title, page.scene.open], ["Today’s puzzle", true]);
  assert.equal(new Set([...seen, page.moves]).size, 3);
});

test("a puzzle in mid-solve stays overnight, and solving it keeps up both days", async (t) => {
  const device = new Device(t);
  device.setTime(BEFORE_MIDNIGHT);
  await device.keep({ "daily:2027-02-28": CLEAN });
  const page = await visit(device);
  await miss(page);
  await wake(page, "2027-03-02T08:00");
  assert.deepEqual([page.scene.title, page.scene.isSlip], ["Yesterday’s puzzle", true]);
  await solve(page);
  assert.match(page.scene.caption, /3 days in a row/);
  await page.press("Today’s puzzle");
  assert.deepEqual([page.scene.title, page.button("Share")], ["Today’s puzzle", undefined]);
  device.closePages();
  device.setTime("2027-03-03T08:00");
  assert.equal((await device.visit("./")).text("#daily small"), "3 days in a row.");
});

test("Home's streak follows the day", async (t) => {
  const device = new Device(t);
  device.setTime(BEFORE_MIDNIGHT);
  await device.keep({ "daily:2027-03-01": CLEAN });
  const home = await device.visit("./");
  assert.equal(home.text("#daily small"), "Solved! 1 day in a row.");
  await device.wait(3 * MINUTE_MS);
  assert.equal(home.text("#daily small"), "1 day in a row.");
  await wake(home, "2027-03-03T08:00");
  assert.equal(home.text("#daily small"), "");
});

test("a mistake that is missed starts again the next day, in spite of a reload", async (t) => {
  const device = new Device(t);
  device.setTime("2027-03-01T08:00");
  const seats = [{ is: "level", level: "tadpole" }, { is: "me" }];
  await device.keep({ "game:lost": localWin({ mode: "computer", seats, moves: "1212171" }) });
  await solve(await visit(device, "?set=mistakes"));
  device.closePages();
  device.setTime("2027-03-02T08:00");
  const page = await visit(device, "?set=mistakes");
  await page.move(7);
  const again = await page.reload();
  assert.match(again.scene.text, /Come back in 1 day/);
  await wake(again, "2027-03-03T08:00");
  await again.move(1);
  assert.match(again.scene.text, /again in 1 day\./);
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
    assert.deepEqual([page.moves, page.scene.status], ["12121", "You are orange. Block the four!"]);
    await page.move(1);
    assert.match(page.scene.text, then);
    await page.press("Next puzzle");
    assert.match(page.scene.status, day === "12" ? /No mistakes/ : /All done for today!/);
  }
  assert.deepEqual(device.records("puzzle"), {});
  await device.keep({ "game:again": game });
  assert.equal((await mistakes()).moves, "12121");
});
