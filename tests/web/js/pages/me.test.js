import assert from "node:assert/strict";
import { test } from "node:test";
import { Device } from "../support/device.js";
import { localWin } from "../support/person.js";

/** The first player passes up a four, and loses. */
const LOST = "12121272";
const SETTLE_MS = 1000;

const against = (level, winner, moves = "1212121", more = {}) => ({
  ...{ mode: "computer", moves, played_at: 1, result: { winner, by: "four" }, ...more },
  seats: [{ is: "me" }, { is: "level", level }],
});

async function withGames(t, ...games) {
  const device = new Device(t);
  await device.keep(Object.fromEntries(games.map((game, at) => [`game:${at}`, game])));
  return device;
}

const nextOn = async (device) => (await device.visit("me/")).find("#next-step").href;

test("a new player is offered a game, and sees no zeros", async (t) => {
  const page = await new Device(t).visit("me/");
  assert.match(page.find("#next-step").href, /opponent=tadpole/);
  for (const part of ["#totals", "#accuracy", "#strength-chart", "#game-filter"])
    assert.ok(page.find(part).hidden, part);
});

test("mistakes lead, then the weakest idea, the day's puzzle, a lesson and a game", async (t) => {
  const device = await withGames(t, against("tadpole", "second", LOST));
  const review = { right: 1, choices: 3, faults: ["under", "block", "under"], finished_at: 1 };
  await device.keep({ [`review:first:${LOST}`]: review });
  assert.match(await nextOn(device), /set=mistakes/);
  const { today, dateOf } = await device.import("records/daily.js");
  await device.keep({ "try:121212:a": { clean: true, day: today() } });
  assert.match(await nextOn(device), /idea=under/);
  await device.keep({ "puzzle:4": { solved_at: Date.now(), idea: "under" } });
  assert.match(await nextOn(device), /puzzles\/(index.html)?$/);
  assert.match(device.page.text("#other-steps"), /Under a winning hole \(2 times\)/);
  await device.keep({ [`daily:${dateOf(today())}`]: { misses: 0, hints: 0 } });
  assert.match(await nextOn(device), /lesson\//);
  await device.keep({ "game:won": against("tadpole", "first") });
  assert.match(await nextOn(device), /play\//);
});

test("strength is told only once there are enough close games", async (t) => {
  const device = await withGames(t, against("hop-easy", "first"));
  assert.match((await device.visit("me/")).text("#strength-words"), /too few/);
  const draw = against("hop-easy", null);
  await device.keep(Object.fromEntries([..."abcdefghijkl"].map((id) => [`game:${id}`, draw])));
  const page = await device.visit("me/");
  assert.equal(page.text("#strength-words"), "You are about as strong as Hop · Easy.");
});

test("the filter finds games that are far down the list", async (t) => {
  const wins = Array(30).fill(against("easy", "first"));
  const device = await withGames(t, against("owl", "second", LOST), localWin(), ...wins);
  const page = await device.visit("me/");
  async function filtered(opponent, outcome) {
    [page.find("#by-opponent").value, page.find("#by-outcome").value] = [opponent, outcome];
    page.find("#game-filter").onchange();
    await device.settle();
    return page.items("#games");
  }
  assert.match((await filtered("", "loss")).join("\n"), /^Lost to Owl.*$/);
  assert.equal((await filtered("local", "")).length, 1);
  assert.deepEqual([await filtered("owl", "win"), page.find("#no-such-games").hidden], [[], false]);
});

test("a missing review is worked out, and is the one that opening the review keeps", async (t) => {
  const game = against("easy", "second", LOST);
  const others = [
    against("easy", "first", "1111111"),
    { ...game, moves: "23232373", helped: true },
  ];
  const [quiet, opened] = [await withGames(t, game, ...others), await withGames(t, game)];
  const page = await quiet.visit("me/");
  await quiet.wait(SETTLE_MS);
  await opened.visit(`review/?pos=${LOST}&side=first&game=0`);
  assert.deepEqual(Object.keys(quiet.records("review")), [`first:${LOST}`]);
  assert.deepEqual(quiet.records("review"), opened.records("review"));
  assert.match(page.text("#accuracy-now"), /^\d+%$/);
  assert.equal(page.text("#reviewing"), "");
});

test("nothing is reviewed while the page is out of sight", async (t) => {
  const device = await withGames(t, against("easy", "second", LOST));
  const { document } = await device.visit("me/");
  document.hidden = true;
  document.dispatchEvent(new Event("visibilitychange"));
  await device.wait(SETTLE_MS);
  assert.deepEqual(device.records("review"), {});
});
