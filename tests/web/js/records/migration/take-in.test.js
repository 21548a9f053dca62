/** What earlier releases stored in a browser opens whole, and once. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as nextTurn } from "node:timers/promises";
import { textOf } from "../../support/data.js";
import { Device } from "../../support/device.js";
import { gameIds, leave, load, oldKeys } from "../../support/old-formats.js";

const FORMAT_2 = "browser-storage-2.json";
const NOON = Date.parse("2026-12-25T12:00Z");
const WIN = { level: "easy", side: "first", moves: "474151362", outcome: "win" };
const ELDER = { id: "e1", name: "Elder", points: 0 };

const profile = (id, fields) => ({
  [`profile:${id}`]: {
    id,
    name: "",
    picture: "fox",
    created_at: id.length,
    account: null,
    ...fields,
  },
});
const result = (seed, fields) => ({
  [`result:easy:${seed}`]: { ...WIN, revision: 1, seed, finished_at: NOON, ...fields },
});
const played = (prefix = "") => ({
  [`${prefix}played:easy:${NOON}`]: { ...WIN, mode: "computer", finished_at: NOON },
  [`${prefix}star:easy:win`]: true,
});

/** A device of format 2, once a page has opened on it. */
async function opened(t, ...records) {
  const device = leave(new Device(t), Object.assign({}, ...records), NOON);
  await device.import();
  return device;
}

/** All that is stored, without the random ids of people. */
const contents = (device) =>
  device.people.map(({ id, ...person }) => ({
    ...person,
    isPlaying: id === device.playing.id,
    rows: device.rows({ id }).map(({ key, at, order, data }) => ({ key, at, order, data })),
  }));

test("a guest's records of format 1 open whole", async (t) => {
  const device = load(new Device(t), "browser-storage-1.json");
  assert.equal((await device.visit("./")).text("#points"), "You have 10 points.");
  const game = await device.visit("play/?opponent=expert&side=first");
  assert.equal(game.moves, "44");
  assert.equal((await game.import("records/settings.js")).muted.get(), true);
  const { moves, scene } = await device.visit("play/?opponent=human");
  assert.deepEqual([moves, scene.status], ["445", "Left’s turn (green)"]);
  assert.deepEqual(
    scene.seats.map(({ detail }) => detail),
    ["2 wins", "1 win"],
  );
  assert.deepEqual([device.people.length, oldKeys(device)], [1, []]);
});

test("each name of format 1 gets a profile, and the guest's games another", async (t) => {
  const device = load(new Device(t), "browser-storage-1-signed-in.json");
  await device.import();
  const held = device.people.map((each) => [
    each.account && [each.account.id, each.account.name, each.account.points],
    gameIds(device, each),
  ]);
  assert.deepEqual(held, [
    [
      [null, "Early", 40],
      ["easy:1", "normal:2", "expert:5"],
    ],
    [[null, "Second", 10], ["easy:3"]],
    [null, ["easy:4", "normal:5"]],
  ]);
  assert.equal(device.playing.account.name, "Early");
  assert.equal(device.records("seat").ABCDEFGH.secret, "0123456789abcdef0123456789abcdef");
});

test("records of format 2 open whole", async (t) => {
  const device = load(new Device(t), FORMAT_2);
  const home = await device.visit("./");
  const shown = ["#who bdi", "#points", "#star-count"].map((each) => home.text(each));
  assert.deepEqual(shown, ["Younger", "You have 30 points.", "2 stars"]);
  assert.equal((await device.visit("play/?opponent=human")).moves, "45");
  const [elder, younger] = device.people;
  assert.deepEqual(elder.account, { id: "9153355ad871fbdc0dc7", name: "Elder", points: 10 });
  assert.deepEqual(gameIds(device, elder), ["easy:1798228760465", "easy:7"]);
  assert.ok(device.rows(elder).every(({ key, unsent }) => unsent || key.startsWith("setting:")));
  assert.deepEqual(gameIds(device, younger), ["normal:1798228765738", "local:1798228766554"]);
  const kinds = ["choice", "daily", "lesson", "puzzle", "star"];
  assert.deepEqual(
    kinds.map((kind) => Object.keys(device.records(kind, younger))),
    [["picture"], ["2026-12-25"], ["forks"], ["4455"], []],
  );
  assert.deepEqual([device.disk.get("device", "aside"), oldKeys(device)], [undefined, []]);
});

test("a device gives old games the keys that the server does", async (t) => {
  const old = JSON.parse(textOf("fixtures/old-games.json"));
  const device = leave(new Device(t), profile("first", { account: ELDER }));
  for (const [key, { at, data }] of Object.entries(old.played)) leave(device, { [key]: data }, at);
  for (const each of old.results) {
    const own = { ...each, profile: "first", player: "Elder" };
    leave(device, { [`result:${each.level}:${each.seed}`]: own });
  }
  await device.import();
  // An online game is a version behind the server's copy, which may know the opponent.
  const games = device
    .rows()
    .map(({ key, at, data }) => ({ key, at: at + Number(data.mode === "online"), data }));
  assert.equal(JSON.stringify(games), JSON.stringify(old.games));
  assert.deepEqual(
    device.rows().flatMap(({ local }) => local?.names ?? []),
    ["Left", "Right"],
  );
});

test("the device's own records come too, and no other player's name does", async (t) => {
  const seat = { code: "ABCDEFGH", secret: "s", used_at: NOON, pending: null };
  const device = await opened(t, profile("first", { account: { ...ELDER, renamed: true } }), {
    "setting:language": "ar",
    "signing-out:e2": "e2",
    "device:proof": "proved",
    "review:first:4455": { right: 1, choices: 2, faults: ["block"], finished_at: NOON },
    "try:4455:1": { clean: true, day: 20_000 },
    "tournament:CUP": { code: "CUP", secret: "t", name: "Cup", used_at: NOON, over: false },
    "seat:ABCDEFGH": {
      ...seat,
      last: { room: { names: ["Rival"], ratings: [] } },
      game: { opponent: "Rival" },
    },
    "leaderboard:points:all": { rows: ["Rival"] },
  });
  assert.deepEqual(
    device.rows().map(({ key }) => key),
    ["choice:language", "review:first:4455", "seat:ABCDEFGH", "tournament:CUP", "try:4455:1"],
  );
  assert.deepEqual(device.playing.news, [{ about: "renamed" }]);
  const own = ["signing-out", "proof"].map((key) => device.disk.get("device", key));
  assert.deepEqual(own, [["e2"], undefined]);
  const all = ["records", "device"].map((table) => device.disk.values(table));
  assert.doesNotMatch(JSON.stringify(all), /Rival/);
});

test("Home offers an online game that was under way, and not one that was over", async (t) => {
  const room = { accepted: true, starter: 0, moves: "44", rematch: null, ratings: [null, null] };
  const seat = (code, result) => ({
    [`seat:${code}`]: {
      code,
      secret: "s",
      used_at: NOON,
      last: { room: { ...room, code, result }, seat: 0 },
    },
  });
  const device = await opened(t, seat("GOING", null), seat("OVER", { winner: 0, by: "time" }));
  const { seats, seatsInPlay } = await device.import("records/seats.js");
  await seats.load();
  assert.deepEqual(
    seatsInPlay().map(({ code }) => code),
    ["GOING"],
  );
});

test("a game that was undone after its end is one unfinished record", async (t) => {
  const hop = { level: "hop-easy", side: "first" };
  const match = { names: ["", ""], colours: "classic", next: "turns", wins: [0, 0], starter: 0 };
  const device = await opened(t, {
    "played:hop-easy:5": { ...hop, mode: "computer", moves: "1212121", finished_at: NOON },
    "game:hop-easy:5": { ...hop, revision: 1, seed: 5, moves: "121212", saved_at: 1 },
    "played:local:3": { mode: "local", moves: "1212121", finished_at: NOON },
    "two-players:current": { ...match, moves: "121212", began_at: 3, saved_at: 2 },
  });
  const games = device.rows().filter(({ key }) => key.startsWith("game:"));
  assert.deepEqual(
    games.map(({ key, at, data }) => [key, at > NOON, data.moves, data.result]),
    [
      ["game:hop-easy:5", true, "121212", null],
      ["game:local:3", true, "121212", null],
    ],
  );
});

test("a finished game on Two players' board counts once, for who won it", async (t) => {
  const ended = { moves: "1212121", colours: "classic", names: ["A", "B"] };
  const device = await opened(t, {
    "played:local:3": { ...ended, mode: "local", colours: "red-amber", finished_at: NOON },
    "two-players:current": { ...ended, next: "turns", wins: [2, 0], starter: 1, began_at: 3 },
  });
  const { scene } = await device.visit("play/?opponent=human");
  assert.deepEqual(
    [gameIds(device), ...scene.seats.map(({ detail }) => detail)],
    [["local:3"], "2 wins", "1 win"],
  );
});

test("a star is kept only if no game gives it", async (t) => {
  const stars = { "star:easy:second": true, "star:owl:win": true };
  const device = await opened(t, played(), stars);
  assert.deepEqual(Object.keys(device.records("star")), ["easy:second", "owl:win"]);
});

for (const [what, fields] of Object.entries({
  unclaimed: { profile: "elder" },
  declined: { declined_by: ["e1"] },
})) {
  test(`a guest's ${what} win waits with nobody in particular, and its stars too`, async (t) => {
    const people = [profile("first", { name: "Other" }), profile("elder", { account: ELDER })];
    const device = await opened(t, ...people, played("of:elder:"), result(1, fields));
    assert.deepEqual(
      device.people.map((each) => [each.name, gameIds(device, each), device.records("star", each)]),
      [
        ["Other", [], {}],
        ["", [], {}],
        ["", ["easy:1"], {}],
      ],
    );
    // Or the account's own copy would come back.
    assert.equal(device.records("game", device.people[1])[`easy:${NOON}`].result.by, "aborted");
  });
}

test("a win that was claimed is no longer the guest's as well", async (t) => {
  const people = [profile("first"), profile("second", { account: ELDER })];
  const claimed = result(1, { profile: "second", player: "Elder" });
  const device = await opened(t, ...people, played(), claimed);
  assert.deepEqual(
    device.people.map((each) => device.rows(each).map(({ key }) => key)),
    [[], ["game:easy:1"]],
  );
});

test("a refused win is kept, and earns nothing", async (t) => {
  const refused = { code: "result_removed", values: {} };
  const own = { profile: "first", player: "Elder", refused };
  const device = await opened(t, profile("first", { account: ELDER }), result(1, own));
  assert.deepEqual([device.rows()[0].uncounted, device.playing.account.points], [refused, 0]);
});

test("what cannot be read is kept aside as it was found, and the rest opens", async (t) => {
  const bad = {
    "fourinarow:aside:1:setting:muted": "{",
    "fourinarow:lesson:torn": '{"version":1,"da',
    "fourinarow:lesson:newer": '{"version":2,"data":true}',
    ...Object.fromEntries(
      [
        "played:1",
        "result:easy:9",
        "game:owl:1",
        "two-players:current",
        "profile:x",
        "new:kind",
      ].map((key) => [`fourinarow:${key}`, '{"version":1,"data":{"moves":"1111111"}}']),
    ),
  };
  const device = leave(new Device(t), { "lesson:forks": true });
  Object.assign(device.storage, bad, { "another-game": "stays" });
  await device.import();
  const aside = device.disk.get("device", "aside").map(({ key, text }) => [key, text]);
  assert.deepEqual(Object.fromEntries(aside), bad);
  assert.deepEqual(device.records("lesson"), { forks: true });
  assert.deepEqual([oldKeys(device), device.storage["another-game"]], [[], "stays"]);
});

test("a page that is closed at any moment leaves the next to finish", async (t) => {
  const whole = load(new Device(t), FORMAT_2);
  await whole.import();
  for (let turns = 0, isDone = false; !isDone; turns++) {
    const device = load(new Device(t), FORMAT_2);
    const page = await device.open();
    const { takeIn, loadKernel } = await page.import(
      "records/migration/take-in.js",
      "engine/position.js",
    );
    await loadKernel();
    takeIn();
    for (let turn = 0; turn < turns; turn++) await nextTurn();
    isDone = oldKeys(device).length === 0;
    page.close();
    await device.import();
    assert.deepEqual([contents(device), oldKeys(device)], [contents(whole), []]);
  }
});

test("keys that outlive their taking in, in any part, are not taken in again", async (t) => {
  const device = load(new Device(t), FORMAT_2);
  const keys = Object.entries({ ...device.storage });
  const { takeIn, changing, removePerson } = await device.import(
    ...["records/migration/take-in.js", "records/held.js", "account/people.js"],
  );
  await changing((tx) => removePerson(tx, device.people[0].id));
  const before = contents(device);
  for (const removed of keys.keys()) {
    Object.assign(device.storage, Object.fromEntries(keys.slice(removed)));
    await takeIn();
    assert.deepEqual([contents(device), oldKeys(device)], [before, []]);
  }
});

test("two tabs at once take everything in once", async (t) => {
  const [alone, device] = [1, 2].map(() => load(new Device(t), FORMAT_2));
  await Promise.all([alone.import(), device.import(), device.import()]);
  assert.deepEqual(contents(device), contents(alone));
});

test("with no room nothing is removed, and all comes once there is", async (t) => {
  const device = load(new Device(t), FORMAT_2);
  const keys = oldKeys(device);
  device.fillStorage();
  const page = await device.visit("./");
  assert.match(page.notice.text, /no room/);
  assert.deepEqual([oldKeys(device), device.people], [keys, []]);
  device.disk.isFull = false;
  page.notice.retry();
  await device.settle();
  assert.equal(page.text("#points"), "You have 30 points.");
});

test("with the database blocked, the keys stay and play goes on", async (t) => {
  const device = load(new Device(t), FORMAT_2);
  const keys = oldKeys(device);
  device.disk.isBlocked = true;
  assert.equal((await device.visit("play/?opponent=human")).moves, "");
  assert.deepEqual(oldKeys(device), keys);
});

test("a game that an old page finishes afterwards completes its own record", async (t) => {
  const saved = { ...WIN, revision: 1, seed: 1, saved_at: NOON - 1 };
  const begun = { "of:kim:game:easy:1": { ...saved, moves: "47" } };
  const device = await opened(t, profile("kim", { name: "Kim" }), begun);
  const ended = { "of:kim:game:easy:1": saved, ...result(1, { profile: "kim" }) };
  // A result is written first, so a page may open between the two.
  for (const records of [ended, played("of:kim:")]) {
    await leave(device, records, NOON + 1).import();
    const games = device.games(device.people[0]);
    assert.deepEqual(
      games.map(({ moves, result }) => [moves, result.by]),
      [[WIN.moves, "four"]],
    );
  }
});

test("an old page that starts afresh does not play as the first child", async (t) => {
  const device = await opened(t, profile("first", { name: "Kim" }));
  const again = profile("first", { created_at: NOON });
  await leave(device, { ...again, ...played(), ...result(1, { profile: "first" }) }, NOON).import();
  assert.deepEqual(
    device.people.map((each) => [each.name, gameIds(device, each)]),
    [
      ["Kim", []],
      ["", [`easy:${NOON}`]],
    ],
  );
  assert.equal(device.playing.name, "Kim");
});
