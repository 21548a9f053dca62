import assert from "node:assert/strict";
import { test } from "node:test";
import { library } from "../support/data.js";
import { Device } from "../support/device.js";
import { keepWin, localWin, many, win } from "../support/person.js";

const TADPOLE = [{ is: "me" }, { is: "level", level: "tadpole" }];
const starsOf = (device) => device.disk.get("summaries", device.playing.id).stars;

test("Play starts with the tadpole, and moves up after wins", async (t) => {
  const device = new Device(t);
  assert.equal((await device.visit("./")).text("#next-name"), "Tadpole");
  await device.keep(many(4, "game:", localWin({ mode: "computer", seats: TADPOLE })));
  const next = (await device.visit("./")).text("#next-name");
  assert.notEqual(next, "Tadpole");
  assert.equal((await device.visit("play/?opponent=next")).scene.title, next);
});

test("a win earns stars, and an undo costs the third", async (t) => {
  const device = new Device(t);
  const page = await device.start("play/?opponent=tadpole");
  const stars = () => [
    page.scene.note[0].text,
    ...starsOf(device).map((star) => star.split(":")[1]),
  ];
  await page.drop(1);
  await page.press("Undo");
  await page.playOut(library.wins["tadpole first"]);
  assert.deepEqual(stars(), ["1 new star!", "win"]);
  await page.press("Play again");
  await page.playOut(library.wins["tadpole second"]);
  assert.deepEqual(stars(), ["2 new stars!", "win", "second", "unaided"]);
});

test("a win with Rings does not earn the unaided star", async (t) => {
  const page = await new Device(t).start("play/?opponent=tadpole");
  await page.press("Rings");
  await page.playOut(library.wins["tadpole first"]);
  assert.deepEqual(starsOf(page.device), ["tadpole:win"]);
});

test("Undo reopens the one record, and takes back its win and its stars", async (t) => {
  const device = new Device(t);
  const page = await device.start("play/?opponent=tadpole");
  await page.playOut(library.wins["tadpole first"]);
  const ids = Object.keys(device.records("game"));
  await page.press("Undo");
  assert.deepEqual([Object.keys(device.records("game")), starsOf(device)], [ids, []]);
  assert.deepEqual((await device.visit("me/")).items("#games"), []);
  const home = await device.visit("./");
  assert.deepEqual(
    ["#play-word", "#next-name"].map((each) => home.text(each)),
    ["Continue", "Tadpole"],
  );
  assert.deepEqual(home.items("#latest-games"), []);
});

test("games are in the order played, whatever the clock says", async (t) => {
  const device = new Device(t);
  for (const [level, moment] of Object.entries({ normal: "2031-01-01", easy: "1999-01-01" })) {
    device.setTime(moment);
    await win(device, level, 1);
  }
  const titles = (await device.visit("me/")).items("#games");
  assert.deepEqual(
    titles.map((title) => title.match(/\+\d\d/)[0]),
    ["+10", "+30"],
  );
});

test("a summary that is missing or another release's is made again", async (t) => {
  const device = new Device(t);
  await keepWin(device, "normal", 1);
  const stored = device.disk.get("summaries", device.playing.id);
  for (const spoil of [
    () => Object.assign(stored, { release: "other", points: 1 }),
    () => device.disk.tables.summaries.clear(),
  ]) {
    spoil();
    assert.equal((await device.visit("./")).text("#points"), "You have 30 points.");
  }
});

test("no game is dropped, and no page reads more for there being many", async (t) => {
  const read = [];
  for (const count of [30, 1100]) {
    const device = new Device(t);
    await device.keep(many(count, "game:", localWin()));
    device.disk.recordsRead = 0;
    await win(device, "easy", 1);
    for (const address of ["./", "account/"]) await device.visit(address);
    read.push(device.disk.recordsRead);
    assert.equal(device.games().length, count + 1);
  }
  assert.equal(read[1], read[0]);
});
