import assert from "node:assert/strict";
import { test } from "node:test";
import { textOf } from "../../support/data.js";
import { Device } from "../../support/device.js";

const [STARTER_WINS, OTHER_WINS] = ["1212121", "71212121"];

/** `dialogs` holds what the players will answer in each. */
async function setUp(t, choices, dialogs = {}) {
  const standIn = {
    askWhoPlays: async (_, change) => {
      change(choices);
      return dialogs.wantsReset ? "reset" : "";
    },
    askWhichPlayer: async (_, players) =>
      String(players.findIndex(({ name }) => name === dialogs.starter)),
  };
  const device = new Device(t);
  const match = { id: "", names: ["Left", "Right"], colours: "classic", next: "turns", starter: 0 };
  await device.keep({ "match:current": match });
  const standIns = { "modes/local/players-dialog.js": standIn };
  const page = await device.start("play/?opponent=guests", { standIns });
  await page.press("Players");
  return page;
}

const wins = (page) => page.scene.seats.map(({ detail }) => detail);

async function statusAfter(page, game) {
  await page.drop(game);
  await page.press("Play again");
  return page.scene.status;
}

test("every recorded game ends as recorded", async (t) => {
  for (const { moves, result, winning_cells } of JSON.parse(textOf("cases/rules.json"))) {
    const page = await new Device(t).start("play/?opponent=guests");
    await page.drop(moves);
    assert.match(page.scene.status, { draw: /draw/, unfinished: /turn/ }[result] ?? /wins/);
    assert.deepEqual(
      [page.moves, page.scene.position.winningCells.length],
      [moves, winning_cells.length],
    );
  }
});

test("players take turns to start, and keep their colours, in the review too", async (t) => {
  const page = await setUp(t);
  assert.equal(await statusAfter(page, STARTER_WINS), "Right’s turn (amber)");
  const again = await page.reload();
  assert.deepEqual(wins(again), ["1 win", "0 wins"]);
  await again.drop(STARTER_WINS);
  const review = await again.device.start(
    again.button("Review").href.replace(/^.*?review/, "review"),
  );
  assert.deepEqual(review.scene.colours, ["amber", "red"]);
});

test("Undo goes back from a win to the start, and takes the win off", async (t) => {
  const page = await setUp(t);
  await page.drop(STARTER_WINS);
  assert.equal(page.scene.status, "Left wins!");
  for (let discs = 6; discs >= 0; discs--) {
    await page.press("Undo");
    assert.equal(page.moves, STARTER_WINS.slice(0, discs));
    assert.match(page.scene.status, discs % 2 ? /Right’s turn/ : /Left’s turn/);
  }
  assert.deepEqual(wins(page), ["0 wins", "0 wins"]);
});

test("the loser starts, and keeps a pond colour", async (t) => {
  const page = await setUp(t, { next: "loser", colours: "pond" });
  assert.equal(await statusAfter(page, OTHER_WINS), "Left’s turn (green)");
  assert.equal(await statusAfter(page, STARTER_WINS), "Right’s turn (orange)");
});

for (const starters of [
  ["Left", "Left"],
  ["Right", "Right"],
  ["Right", "Left"],
]) {
  test(`a coin toss can give the first game and the next to ${starters.join(" and ")}`, async (t) => {
    const tosses = starters.map((name) => (name === "Left" ? 0.1 : 0.9));
    t.mock.method(Math, "random", () => tosses.shift());
    const page = await setUp(t, { next: "coin" });
    const [first, next] = starters.map((name) => (name === "Left" ? "red" : "amber"));
    assert.equal(page.scene.text, `The coin says that ${starters[0]} starts, as ${first}.`);
    assert.equal(page.scene.status, `${starters[0]}’s turn (${first})`);
    assert.equal(await statusAfter(page, STARTER_WINS), `${starters[1]}’s turn (${next})`);
  });
}

test("players can choose who starts", async (t) => {
  const dialogs = { starter: "Right" };
  const page = await setUp(t, { next: "choose" }, dialogs);
  assert.equal(page.scene.status, "Right’s turn (amber)");
  assert.equal(await statusAfter(page, OTHER_WINS), "Right’s turn (amber)");
  dialogs.starter = "Left";
  assert.equal(await statusAfter(page, OTHER_WINS), "Left’s turn (red)");
});

async function resetTally(page, dialogs, answer) {
  dialogs.wantsReset = true;
  await page.press("Players");
  await page.answer(answer);
}

test("Reset tally asks first, and leaves the game in progress", async (t) => {
  const dialogs = {};
  const page = await setUp(t, {}, dialogs);
  await statusAfter(page, STARTER_WINS);
  await page.drop(44);
  await resetTally(page, dialogs, "Keep the wins");
  assert.deepEqual(wins(page), ["1 win", "0 wins"]);
  await resetTally(page, dialogs, "Back to 0");
  const again = await page.reload();
  assert.deepEqual([again.moves, ...wins(again)], ["44", "0 wins", "0 wins"]);
});

test("Reset tally after a game lets the other player start", async (t) => {
  const dialogs = {};
  const page = await setUp(t, {}, dialogs);
  await page.drop(STARTER_WINS);
  await resetTally(page, dialogs, "Back to 0");
  assert.deepEqual([page.moves, page.scene.status], ["", "Right’s turn (amber)"]);
  assert.deepEqual(wins(page), ["0 wins", "0 wins"]);
});

const sides = (page) => page.scene.seats.map(({ side }) => side);

test("in a swap one player places three discs, and the other then takes either side", async (t) => {
  for (const [colour, taken, status] of [
    ["Red", [1, 0], "Player 1’s turn (amber)"],
    ["Amber", [0, 1], "Player 2’s turn (amber)"],
  ]) {
    let page = await new Device(t).start("play/?opponent=guests&size=8x8&opening=swap");
    await page.drop(88);
    assert.equal(page.scene.status, "Player 1 drops disc 3 of 3");
    await page.drop(71);
    page = await page.reload();
    assert.deepEqual([page.moves, page.scene.status], ["887", "Player 2, pick your colour"]);
    await page.press(colour);
    page = await page.reload();
    assert.deepEqual([sides(page), page.scene.status], [taken, status]);
  }
});

test("after a swap the win is the holder's, and the other player places next", async (t) => {
  const page = await new Device(t).start("play/?opponent=guests&opening=swap");
  await page.drop(121);
  await page.press("Amber");
  await page.press("Undo");
  await page.press("Red");
  await page.drop(2121);
  assert.deepEqual([page.scene.status, ...wins(page)], ["Player 2 wins!", "0 wins", "1 win"]);
  assert.match(page.button("Review").href, /pos=1212121&from=121&/);
  await page.press("Play again");
  assert.equal(page.scene.status, "Player 2 drops disc 1 of 3");
});

test("a dealt opening cannot be undone, and is played from each side before the next", async (t) => {
  const draws = [0, 0.5];
  const globals = { Math: Object.create(Math, { random: { value: () => draws.shift() } }) };
  const page = await new Device(t).start("play/?opponent=guests&size=6x5&opening=dealt", {
    globals,
  });
  const games = [];
  for (let game = 0; game < 3; game++) {
    assert.ok(page.moves.length > 0 && !page.button("Undo"));
    games.push([page.moves, sides(page)[0]]);
    while (!page.scene.ending) {
      const { position } = page.scene;
      await page.drop(position.columns.find((column) => position.canPlay(column)) + 1);
    }
    await page.press("Play again");
  }
  assert.deepEqual(games[1], [games[0][0], 1]);
  assert.notEqual(games[2][0], games[0][0]);
});

test("a game waits on its own board while another is played", async (t) => {
  const device = new Device(t);
  await (await device.start("play/?opponent=guests&size=9x9")).drop(98);
  const classic = await device.visit("play/?opponent=guests");
  await classic.drop(4);
  assert.deepEqual([classic.moves, classic.scene.position.size], ["4", "7x6"]);
  assert.match((await device.visit("")).text("#latest-games"), /Two players · Giant/);
  assert.equal((await device.visit("play/?opponent=guests&size=9x9")).moves, "98");
});
