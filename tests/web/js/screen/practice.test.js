import assert from "node:assert/strict";
import { test } from "node:test";
import { library } from "../support/data.js";
import { Device } from "../support/device.js";

const PUZZLES = { id: "aa", kind: "puzzles", subject: "four", count: 2 };
const LESSON = { id: "bb", kind: "lesson", subject: "centre" };
const OPPONENT = { id: "cc", kind: "opponent", subject: "easy", count: 1 };

/** Whoever is playing is a pupil, whose class has this practice open. */
async function setPractice(device, ...practice) {
  const { changing, me } = await device.import("records/held.js");
  await changing((tx) => {
    tx.people.put({ ...me(), account: { id: "1", name: "Amy", classId: "2" } });
    tx.device.put({ id: "2", code: "X", name: "Year 4", pupils: [], practice }, "class:2");
  });
  await device.settle();
}

async function toDo(device) {
  const { practiceToDo, PRACTICE_NEEDS } = await device.import("records/practice.js");
  await Promise.all(PRACTICE_NEEDS.map((need) => need.load()));
  return practiceToDo().map(({ title, done }) => `${title} ${done}`);
}

const work = (device) => Object.values(device.records("work"));
const primary = (page) => page.scene.actions.find((action) => action.primary);

function tryColumn(page, wins) {
  const { position } = page.scene;
  const suits = (at) => position.canPlay(at) && position.play(at).isOver === wins;
  return page.move(position.columns.find(suits) + 1);
}

test("a puzzle counts once it is set, once only, and as helped after a miss", async (t) => {
  const device = new Device(t);
  let page = await device.visit("puzzles/?idea=four");
  const { moves } = page;
  await tryColumn(page, true);
  await setPractice(device, PUZZLES, OPPONENT);
  const again = () => device.visit(`puzzles/?part=four&pos=${moves}`);

  page = await again();
  assert.equal(page.scene.caption, "Amy’s practice: 0 of 2");
  await tryColumn(page, false);
  const missed = page.scene.position.moves.slice(0, moves.length + 1);
  for (let times = 0; times < 2; times++) await tryColumn(await again(), true);
  assert.deepEqual(work(device), [
    { outcome: "miss", moves: missed },
    { outcome: "right", moves, helped: true },
  ]);
  assert.deepEqual(await toDo(device), ["Puzzles: Four in a row 1", "Beat Computer · Easy 0"]);

  page = await device.visit("puzzles/?idea=four");
  await tryColumn(page, true);
  assert.deepEqual([page.scene.status, work(device)[2].helped], ["Practice done!", false]);
  assert.match(primary(page).href, /opponent=easy/);
  await page.press("Next puzzle");
  assert.match(page.scene.caption, /rating/);
});

test("a lesson that is set part of the way through is done at its end", async (t) => {
  const device = new Device(t);
  const { steps } = (await device.import("generated/lessons.js")).data.centre;
  const page = await device.visit("lesson/?name=centre");
  for (const step of steps) {
    const isLast = step === steps.at(-1);
    if (isLast) await setPractice(device, { ...LESSON, count: steps.length });
    await page.drop(step.tries.find(({ view }) => view.tone === "good").columns[0] + 1);
    if (!isLast) await (step.hasReply ? device.wait(1200) : page.press("Next"));
  }
  assert.deepEqual([page.scene.status, primary(page).label], ["Practice done!", "Home"]);
  assert.deepEqual(await toDo(device), []);
});

test("an opponent who keeps winning waits behind the other practice, until beaten", async (t) => {
  const device = new Device(t);
  await setPractice(device, OPPONENT, PUZZLES);
  const seed = Object.keys(library.results.easy)[0];
  for (let games = 0; games < 2; games++) {
    device.seed = Number(seed);
    const page = await device.visit("play/?opponent=easy&side=first");
    while (!page.scene.ending) await tryColumn(page, false);
    assert.equal(primary(page).label, "Play again");
  }
  assert.deepEqual(
    work(device).map(({ outcome }) => outcome),
    ["begun", "miss", "miss"],
  );
  assert.deepEqual(await toDo(device), ["Puzzles: Four in a row 0", "Beat Computer · Easy 0"]);
  const page = await device.visit("play/?opponent=easy&side=first");
  await page.playOut(library.results.easy[seed].moves);
  assert.equal(primary(page).label, "Next practice");
});

test("a game of somebody who is no pupil fetches none of this", async (t) => {
  const device = new Device(t);
  await (await device.visit("play/?opponent=easy")).move(4);
  assert.deepEqual(
    device.requests.filter((each) => /practice|slips|vote/.test(each)),
    [],
  );
});
