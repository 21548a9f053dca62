import assert from "node:assert/strict";
import { test } from "node:test";
import { textOf } from "../../support/data.js";
import { Device } from "../../support/device.js";
import { family, playWith, profileOf, STARTER_WINS, seated } from "../../support/pairs.js";
import { everythingOn, switchTo } from "../../support/person.js";

const isAsking = (page) => Boolean(page.find("#players-dialog").open);
const rivals = async (device) => (await device.visit("me/")).text("#rivalries");

test("a guest is one tap, and a reload or an unfinished game does not ask again", async (t) => {
  const device = new Device(t);
  assert.ok(isAsking(await device.visit("play/?opponent=human")));
  let page = await (await playWith(device, "Guest")).reload();
  assert.equal(isAsking(page), false);
  await page.drop(12);
  page = await device.visit("play/?opponent=human");
  assert.deepEqual([isAsking(page), page.moves], [false, "12"]);
  await page.drop(12121);
  assert.deepEqual(seated(page), ["Fox: 1 win", "Guest: 0 wins"]);
  assert.ok(isAsking(await device.visit("play/?opponent=human")));
  assert.ok(isAsking(await device.visit("play/?opponent=human&with=nobody")));
});

test("a game is in both histories, from each side, with one score whoever is playing", async (t) => {
  const device = await family(t);
  const [ann, bo] = ["Ann", "Bo"].map((name) => profileOf(device, name));
  await (await playWith(device, "Bo")).drop(STARTER_WINS);
  const [hers, his] = [ann, bo].map((each) => device.records("game", each));
  assert.deepEqual(Object.keys(hers), Object.keys(his));
  assert.deepEqual(
    [hers, his].map((games) => Object.values(games)[0].seats),
    [
      [{ is: "me" }, { is: "person", id: bo.id }],
      [{ is: "person", id: ann.id }, { is: "me" }],
    ],
  );
  assert.match(await rivals(device), /Bo You lead 1 to 0/);

  await switchTo(device, "Bo");
  assert.match(await rivals(device), /Ann They lead 1 to 0/);
  assert.equal((await device.visit("puzzles/?set=mistakes")).moves, "12121");
  const page = await playWith(device, "Ann");
  assert.deepEqual(seated(page), ["Bo: 0 wins", "Ann: 1 win"]);
  assert.equal(page.scene.status, "Bo’s turn (red)");
  assert.equal(Object.values(hers)[0].colours, "amber-red"); // so each has kept a colour
  await page.drop(1212);

  await switchTo(device, "Ann");
  const resumed = await device.visit("play/?opponent=human");
  await resumed.drop(121);
  assert.deepEqual(seated(resumed), ["Ann: 1 win", "Bo: 1 win"]);
  await resumed.press("Undo");
  assert.deepEqual(
    device.games(bo).map(({ result }) => Boolean(result)),
    [true, false],
  );
});

test("a rivalry counts draws", async (t) => {
  const device = await family(t);
  const { moves } = JSON.parse(textOf("cases/rules.json")).find(({ result }) => result === "draw");
  const page = await playWith(device, "Bo");
  for (const game of [STARTER_WINS, STARTER_WINS, moves]) {
    await page.drop(game);
    await page.press("Play again");
  }
  await page.drop(44);
  await page.press("New game");
  await page.answer("Start again");
  assert.match(await rivals(device), /Bo 1 win each · 1 draw Play/);
});

test("removing one child leaves the other's games whole, and no name", async (t) => {
  const device = await family(t);
  const page = await playWith(device, "Bo");
  await page.drop(STARTER_WINS);
  await page.press("Play again");
  await page.drop(44);
  const games = device.games(profileOf(device, "Bo"));
  await (await device.import("account/session.js")).removeMe("removed");
  await switchTo(device, "Bo");
  assert.deepEqual(device.games(), games);
  assert.doesNotMatch(everythingOn(device), /Ann/);
  assert.equal(await rivals(device), "");
});

test("a child who is restored from a file has the same score with the other again", async (t) => {
  const device = await family(t);
  await (await playWith(device, "Bo")).drop(STARTER_WINS);
  const rows = device.rows();
  await (await device.import("account/session.js")).removeMe("removed");
  const { restoreAsOwner } = await device.import("account/file-restoring.js");
  await restoreAsOwner({ owner: { name: "Ann" }, rows, unreadable: 0 });
  await switchTo(device, "Bo");
  assert.match(await rivals(device), /Ann They lead 1 to 0/);
});
