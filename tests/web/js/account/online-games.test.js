import assert from "node:assert/strict";
import { test } from "node:test";
import { Device } from "../support/device.js";

const WON = { moves: "1212121", result: { winner: 0, by: "four" } };

const room = (fields) => ({
  ...{ code: "ROOM", version: 2, game: 1, starter: 0, moves: "", result: null, rematch: null },
  ...{ accepted: true, names: ["Me", "Zebedee"], aliases: [null, null], people: ["a1", "b2"] },
  ...{ size: "7x6", opening: "free", opening_discs: 0, choice: null },
  ...fields,
});

async function start(t) {
  const device = new Device(t);
  const modules = await device.import(
    "account/online-games.js",
    "account/places.js",
    "records/seats.js",
  );
  await modules.places.load();
  return { device, ...modules };
}

const versions = (device) =>
  device.rows().flatMap(({ key, at }) => (key.startsWith("game:") ? [[key, at]] : []));

test("a game has its record from the first disc, and a late state never undoes its end", async (t) => {
  const { device, rememberRoom } = await start(t);
  await rememberRoom(room(), 0);
  assert.deepEqual(versions(device), []);
  await rememberRoom(room({ version: 3, moves: "1" }), 0);
  assert.deepEqual(versions(device), [["game:online:ROOM:1", 1]]);
  await rememberRoom(room({ version: 9, ...WON }), 0);
  await rememberRoom(room({ version: 4, moves: "12" }), 0);
  await rememberRoom(room({ version: 5, moves: "121" }), 0);
  assert.deepEqual(versions(device), [["game:online:ROOM:1", 1007]]);
  assert.deepEqual(device.games()[0].seats, [{ is: "me" }, { is: "person", id: "b2" }]);
  assert.doesNotMatch(JSON.stringify(device.rows()), /Zebedee/);
});

test("a swap's record takes the sides that were chosen, though no disc has been added", async (t) => {
  const { device, rememberRoom } = await start(t);
  const placed = { size: "8x8", opening: "swap", moves: "818", opening_discs: 3 };
  await rememberRoom(room(placed), 0);
  await rememberRoom(room({ ...placed, version: 3, starter: 1, choice: "first" }), 0);
  const [{ size, opening, start: discs, seats }] = device.games();
  assert.deepEqual([size, opening, discs, seats[1]], ["8x8", "swap", "818", { is: "me" }]);
});

test("a dealt game has no record until somebody moves", async (t) => {
  const { device, rememberRoom } = await start(t);
  const dealt = { opening: "dealt", moves: "1234", opening_discs: 4 };
  await rememberRoom(room(dealt), 0);
  assert.deepEqual(device.games(), []);
  await rememberRoom(room({ ...dealt, version: 3, moves: "12344" }), 0);
  assert.equal(device.games()[0].start, "1234");
});

test("an expired room's game is aborted, below any end that another device saw", async (t) => {
  const { device, rememberRoom, forgetRoom } = await start(t);
  await rememberRoom(room({ moves: "12" }), 1);
  await forgetRoom("ROOM");
  assert.deepEqual(versions(device), [["game:online:ROOM:1", 1001]]);
  assert.deepEqual([device.games(), device.records("seat")], [[], {}]);
});

test("a game that was called off stays on Home for whoever did not call it off", async (t) => {
  const { rememberRoom, seatsInPlay } = await start(t);
  const off = { version: 3, result: { winner: null, by: "aborted" } };
  for (const [code, called_off_by] of Object.entries({ MINE: 0, THEIRS: 1, TIMER: null })) {
    await rememberRoom(room({ code }), 0);
    await rememberRoom(room({ code, called_off_by, ...off }), 0);
  }
  assert.deepEqual(
    seatsInPlay().map(({ code }) => code),
    ["TIMER", "THEIRS"],
  );
});

test("only the latest ten finished rooms keep their seats, and no game goes with them", async (t) => {
  const { device, rememberRoom } = await start(t);
  await rememberRoom(room({ code: "SLOW" }), 0);
  for (let count = 0; count < 13; count++)
    await rememberRoom(room({ code: `R${count}`, ...WON }), 0);
  assert.deepEqual(Object.keys(device.records("seat")).slice(0, 2), ["SLOW", "R3"]);
  assert.equal(device.games().length, 13);
});
