import assert from "node:assert/strict";
import { test } from "node:test";
import { library, textOf } from "../support/data.js";
import { Device } from "../support/device.js";
import { gameIds, load } from "../support/old-formats.js";
import { win } from "../support/person.js";
import { restore, save } from "../support/progress-file.js";

const [FORMAT_1, FORMAT_2] = [1, 2].map((version) => textOf(`fixtures/progress-${version}.json`));
const ADDED = "The file’s progress is added to yours.";
const NOTHING_NEW = "There is nothing new for you in that file.";

const changed = (text, fields) => JSON.stringify({ ...JSON.parse(text), ...fields });
const fileOf = (records) => changed(FORMAT_2, { records });
const stored = (device) => ["people", "records"].map((table) => device.disk.values(table));
const pointsOn = async (device) => (await device.visit("./")).text("#points");

function wonGame(seed, fields) {
  const { level, revision, moves } = library.results.easy[seed];
  const seats = [{ is: "me" }, { is: "level", level, revision, seed }];
  const result = { winner: "first", by: "four" };
  return { mode: "computer", moves, seats, result, played_at: 1, ...fields };
}

test("a file restores all that its owner had, and saves as the same file", async (t) => {
  const device = new Device(t);
  assert.equal(await restore(device, FORMAT_2), ADDED);
  assert.deepEqual(JSON.parse(await save(device)), JSON.parse(FORMAT_2));
  assert.deepEqual([device.people.length, device.page.text("#who bdi")], [1, "Younger"]);
  assert.equal(device.storage["fourinarow-language"], "en");
  assert.equal(await pointsOn(device), "You have 30 points.");
  assert.equal((await device.visit("play/?opponent=hop-easy&side=first")).moves, "44");
  const { moves, scene } = await device.visit("play/?opponent=human");
  assert.deepEqual([moves, scene.seats.map(({ name }) => name)], ["45", ["Left", "Right"]]);
});

test("a guest's file has their seat, and not the other player's name", async (t) => {
  const device = new Device(t);
  const seat = { code: "ABCDEFGH", secret: "s", used_at: 1, pending: null };
  await device.keep({ "seat:ABCDEFGH": { ...seat, last: { room: { names: ["Rival"] } } } });
  assert.deepEqual(JSON.parse(await save(device)).records["seat:ABCDEFGH"].data, seat);
});

for (const [name, points, ids] of [
  ["progress-1", 30, ["normal:1798228765738"]],
  ["account-data-1", 0, ["easy:1798597416000:444434526"]],
  ["account-data-2", 0, ["easy:1798597438607", "local:1798597439072", "online:QDJTGW9X:1"]],
]) {
  test(`${name}.json restores each game once, and again changes nothing`, async (t) => {
    const [device, text] = [new Device(t), textOf(`fixtures/${name}.json`)];
    assert.equal(await restore(device, text), ADDED);
    assert.deepEqual([gameIds(device), device.playing.name], [ids, JSON.parse(text).name]);
    const before = stored(device);
    assert.equal(await restore(device, text), NOTHING_NEW);
    assert.deepEqual(stored(device), before);
    assert.equal(device.disk.get("summaries", device.playing.id).points, points);
  });
}

test("an old file adds nothing to the browser that saved it", async (t) => {
  assert.equal(await restore(load(new Device(t), "browser-storage-2.json"), FORMAT_1), NOTHING_NEW);
});

test("a download's game with no seed is matched by its moves, one to one", async (t) => {
  const device = new Device(t);
  await device.keep({ "game:mine": wonGame(1) });
  const games = [1, 2].map((day) => ({
    ...{ ...library.results.easy[1], seed: undefined },
    finished_at: `2026-12-0${day}T00:00:00Z`,
  }));
  const download = (games) => changed(textOf("fixtures/account-data-1.json"), { games });
  assert.equal(await restore(device, download(games.slice(1))), NOTHING_NEW);
  assert.equal(await restore(device, download(games), "Add it"), ADDED);
  assert.equal(await restore(device, download(games)), NOTHING_NEW);
  assert.deepEqual([gameIds(device).length, await pointsOn(device)], [2, "You have 10 points."]);
});

test("a file is mixed with a guest's games only on a yes", async (t) => {
  const device = new Device(t);
  await win(device, "easy", 1);
  const before = stored(device);
  assert.equal(await restore(device, FORMAT_1, "Cancel"), "Nothing was changed.");
  assert.deepEqual(stored(device), before);
  assert.equal(await restore(device, FORMAT_2, "Add it"), ADDED);
  assert.equal(await pointsOn(device), "You have 40 points.");
  assert.deepEqual([device.people, device.records("choice")], [before[0], { language: "en" }]);
});

test("a file can be restored as a new player, beside whoever is here", async (t) => {
  const device = new Device(t);
  await win(device, "easy", 1);
  assert.equal(await restore(device, FORMAT_1, "Restore it as a new player"), ADDED);
  assert.deepEqual(
    [device.playing.name, await pointsOn(device)],
    ["Younger", "You have 30 points."],
  );
  assert.deepEqual(
    device.people.map((each) => device.games(each).length),
    [1, 1],
  );
});

test("a finished game completes its unfinished copy, and nothing else is replaced", async (t) => {
  const device = new Device(t);
  const begun = (seed) => wonGame(seed, { moves: wonGame(seed).moves.slice(0, 2), result: null });
  const daily = { misses: 0, hints: 0 };
  await device.keep({
    "game:a": begun(0),
    "game:b": wonGame(1),
    "game:c": begun(2),
    "daily:d": daily,
  });
  const file = fileOf({
    "game:a": { at: 1002, data: wonGame(0) },
    "game:b": { at: 5000, data: begun(1) },
    "game:c": { at: 0, data: wonGame(2) }, // which Undo has since reopened
    "daily:d": { at: 5000, data: { misses: 9, hints: 9 } },
  });
  assert.equal(await restore(device, file, "Add it"), ADDED);
  assert.deepEqual(device.records("game"), { a: wonGame(0), b: wonGame(1), c: begun(2) });
  assert.deepEqual(device.records("daily"), { d: daily });
});

test("records that are not sound or not true are counted, and the rest are taken", async (t) => {
  const withLevel = (fields) => ({ seats: [{ is: "me" }, { ...wonGame(1).seats[1], ...fields }] });
  const faults = [
    { moves: "1111111" },
    { moves: "44" },
    { moves: "1212121" }, // A true four, but Easy would not have played so.
    { result: { winner: "second", by: "four" } },
    { result: null },
    { moves: "44", result: { winner: "first", by: "resignation" } },
    { played_at: "noon" },
    { mode: "online" },
    { start: "7" },
    { names: ["Rival"] },
    withLevel({ level: "constructor" }),
    withLevel({ revision: 99 }),
  ];
  const bad = {
    ...Object.fromEntries(
      faults.map((fault, n) => [`game:${n}`, { at: 1, data: wonGame(1, fault) }]),
    ),
    "star:owl:win": null,
    "lesson:undated": { at: -1, data: true },
    "lesson:<b>": { at: 1, data: true },
    "toString:kind": { at: 1, data: true },
    "seat:A": { at: 1, data: 7 },
    "match:current": { at: 1, data: { names: null } },
  };
  const device = new Device(t);
  const records = { ...bad, "game:good": { at: 1, data: wonGame(1) } };
  const said = await restore(
    device,
    changed(FORMAT_2, { records, name: 7, picture: "constructor" }),
  );
  assert.equal(said, `${ADDED} 18 records in it could not be read.`);
  assert.deepEqual(
    [device.rows().map(({ key }) => key), device.playing.picture],
    [["game:good"], "fox"],
  );
});

test("a false win in a file of format 1 is left out", async (t) => {
  const [result] = JSON.parse(FORMAT_1).results;
  const results = [{ ...result, moves: "1212121" }, null];
  const said = await restore(new Device(t), changed(FORMAT_1, { records: {}, results }));
  assert.equal(said, `${NOTHING_NEW} 2 records in it could not be read.`);
});

test("a bad file is refused with its reason, and changes nothing", async (t) => {
  const device = new Device(t);
  await device.visit("account/");
  const before = stored(device);
  const damaged = [
    ...["", "null", "[]", "{}", "\x89PNG", FORMAT_2.slice(0, -20)],
    ...[{ records: [] }, { version: null }, { format: "other" }].map((each) =>
      changed(FORMAT_2, each),
    ),
    changed(FORMAT_1, { results: null }),
  ];
  for (const content of damaged)
    assert.match(await restore(device, content), /not saved progress, or it is damaged/);
  assert.match(await restore(device, changed(FORMAT_2, { version: 3 })), /newer version/);
  assert.match(await restore(device, new Uint8Array(50_000_001)), /over 50 MB/);
  assert.deepEqual(stored(device), before);
});

test("a device with no room says so, and takes none of the file", async (t) => {
  const device = new Device(t);
  await device.visit("account/");
  device.fillStorage();
  assert.match(await restore(device, FORMAT_2), /no room.*Nothing was changed/);
  assert.deepEqual(device.rows(), []);
});
