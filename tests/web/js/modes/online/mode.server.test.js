import assert from "node:assert/strict";
import { test } from "node:test";
import { Device } from "../../support/device.js";

const CODE = "ROOM2345";
const CLOCK = { seconds: 60, increment: 0, left: [56_000, 60_000], running: 0 };
const RATINGS = [{ rating: 1000, uncertain: true, change: null }, null];
const RATED = { kind: "quick", rated: true, ratings: RATINGS, clock: CLOCK };
const CALLED_OFF = { winner: null, by: "aborted" };
const ROOM = {
  ...{ code: CODE, game: 1, starter: 0, moves: "44", result: null, rematch: null, accepted: true },
  ...{ names: ["Me", "Bo"], aliases: [null, null], people: ["a1", "b2"], wins: [0, 0] },
  ...{ kind: "friends", tournament: null, rated: false, ratings: [null, null], clock: null },
  ...{ abort_in: null, waiting: false, called_off_by: null },
  ...{ size: "7x6", opening: "free", opening_discs: 0, choice: null },
  awaited: { seat: 0, to: "move" },
};

/** The host's page, with the test at the other end of its socket. Its steady clock never moves. */
async function seated(t, first) {
  const [device, sent] = [new Device(t), []];
  let [socket, version] = [null, 0];
  class WebSocket {
    constructor() {
      socket = this;
    }
    send = (text) => sent.push(JSON.parse(text));
    close() {}
  }
  await device.keep({ [`seat:${CODE}`]: { code: CODE, secret: "s".repeat(22), used_at: 0 } });
  const globals = { WebSocket, window: {}, performance: { now: () => 0, mark() {} } };
  const page = await device.start(`online/?room=${CODE}`, { globals });
  const hear = ({ present = [true, true], ...fields }) => {
    const room = { ...ROOM, version: ++version, ...fields };
    socket.onmessage({
      data: JSON.stringify({ type: "state", room, present, seat: 0, claim_in: null }),
    });
    return device.settle();
  };
  const setHidden = (hidden) => {
    page.document.hidden = hidden;
    page.document.dispatchEvent(new Event("visibilitychange"));
  };
  await hear(first);
  return { device, page, sent, hear, setHidden };
}

test("a clock counts the time that the device slept, and then takes the server's word", async (t) => {
  const { device, page, sent, hear } = await seated(t, { clock: CLOCK });
  device.setTime(new Date(Date.now() + 8_800).toISOString());
  await device.wait(200);
  assert.equal(page.scene.seats[0].clock.text, "0:47");
  assert.deepEqual(sent, [{ type: "away", away: false }]);
  await hear({ clock: { ...CLOCK, left: [50_000, 60_000] } });
  assert.equal(page.scene.seats[0].clock.text, "0:50");
});

test("a table's clock stops while it is cut off, and the table says when time is up", async (t) => {
  const [device, sent] = [new Device(t), []];
  let [socket, now] = [null, 0];
  class WebSocket {
    constructor() {
      socket = this;
    }
    send = (text) => sent.push(JSON.parse(text));
    close() {}
  }
  const globals = { WebSocket, window: {}, performance: { now: () => now, mark() {} } };
  const { storeTable } = await device.import("records/table.js");
  await storeTable({ code: "CLUB2345", secret: "s".repeat(22), number: 1, room: CODE });
  const page = await device.start(`online/?room=${CODE}`, { globals });
  const hear = (fields) => {
    const room = { ...ROOM, clock: { ...CLOCK, left: [5_000, 2_000] }, ...fields };
    const state = { type: "state", room, present: [true, true], seat: 0, at_table: true };
    socket.onmessage({ data: JSON.stringify(state) });
    return device.settle();
  };
  const pass = async (seconds) => {
    for (let count = 0; count < seconds; count++) {
      now += 1000;
      await device.wait(200);
    }
  };
  await hear({});
  await pass(2);
  socket.onclose();
  await device.settle();
  await pass(10);
  assert.equal(page.scene.text, "No connection, reconnecting… The clocks have stopped.");
  await page.drop("4");
  await hear({});
  assert.deepEqual(sent.at(-1), { type: "move", game: 1, number: 3, column: 4, took: 2_000 });
  await hear({ moves: "444", clock: { ...CLOCK, left: [3_000, 2_000], running: 1 } });
  await pass(4);
  const flags = sent.filter(({ type }) => type === "out_of_time");
  assert.deepEqual(flags, [{ type: "out_of_time", game: 1, seat: 1 }]);
});

test("a friend's clock waits for a tab that is out of sight, and says whom it waits for", async (t) => {
  const waiting = { moves: "", waiting: true, clock: { ...CLOCK, running: null } };
  const { page, sent, setHidden } = await seated(t, { ...waiting, present: [true, false] });
  assert.match(page.scene.text, /^Bo is not here/);
  setHidden(true);
  setHidden(false);
  assert.deepEqual(
    sent.map(({ away }) => away),
    [true, false],
  );
});

test("a chooser is told how to pick, then to hurry, and has no colour until they have", async (t) => {
  const placed = { opening: "swap", starter: 1, moves: "444", opening_discs: 3, clock: CLOCK };
  const choosing = { ...placed, awaited: { seat: 0, to: "choose" } };
  const { page, sent, hear } = await seated(t, { ...choosing, abort_in: 30_000 });
  assert.match(page.scene.text, /Amber moves next/);
  assert.deepEqual([page.scene.open, page.scene.seats[0].side], [false, undefined]);
  await hear({ ...choosing, abort_in: 10_000 });
  assert.match(page.scene.text, /^Pick a colour within 10 seconds/);
  await page.press("Amber");
  assert.deepEqual(sent.at(-1), { type: "choose", game: 1, side: "second" });
  assert.ok(page.button("Red").disabled);
  assert.deepEqual(page.device.records("seat")[CODE].pending, sent.at(-1));
  await hear({ ...placed, choice: "second" });
  assert.deepEqual([page.scene.open, page.scene.seats[0].side], [true, 1]);
});

test("a game is put away only while the friend is gone, and after a question", async (t) => {
  const { page, sent, hear } = await seated(t, {});
  assert.ok(!page.button("Put away"));
  await hear({ present: [true, false] });
  await page.press("Put away");
  assert.deepEqual(sent, []);
  await page.answer("Put away");
  assert.deepEqual(sent, [{ type: "call_off", game: 1 }]);
});

test("whoever comes back is told who put the game away, and can carry on", async (t) => {
  const { device, page, sent } = await seated(t, { result: CALLED_OFF, called_off_by: 1 });
  assert.equal(page.scene.status, "Bo put this game away.");
  assert.equal(device.records("seat")[CODE].untold, false);
  await page.press("Carry on");
  assert.deepEqual(sent, [{ type: "carry_on", game: 1 }]);
});

test("a rematch request that is withdrawn says so", async (t) => {
  const result = { winner: 0, by: "resignation" };
  const { page, hear } = await seated(t, { result, rematch: 1 });
  await hear({ result, present: [true, false] });
  assert.equal(page.scene.text, "Bo has left, so there is no rematch.");
});

test("a rated game is called off, not resigned, until both have moved", async (t) => {
  const { page, hear } = await seated(t, { ...RATED, moves: "4" });
  assert.deepEqual(
    page.scene.actions.map(({ label }) => label),
    ["Call off"],
  );
  await hear({ ...RATED, moves: "4", rated: false, result: CALLED_OFF, called_off_by: 0 });
  assert.deepEqual(
    [page.scene.title, page.scene.status],
    ["Online game", "This game was called off."],
  );
});

test("Analysis learns from the server that a rated game has ended, once its tab is closed", async (t) => {
  const { device } = await seated(t, RATED);
  let room = { ...ROOM, ...RATED, version: 1, ratings: [null, null] };
  device.route(`rooms/${CODE}`, () => Response.json(room));
  const page = await device.visit("analysis/?pos=44");
  assert.match(page.scene.text, /rated game/);
  room = { ...room, version: 2, result: { winner: 1, by: "time" } };
  await device.wait(2_000);
  assert.doesNotMatch(page.scene.text, /rated game/);
});

test("a friend is a rival, one tap from their room, and a stranger is not", async (t) => {
  const { device } = await seated(t, { result: { winner: 0, by: "resignation" } });
  let person = { name: "Bo" };
  device.route("v1/seats", () => new Response("", { status: 503 })); // The server has no such room.
  device.route("v1/names", () => Response.json({ names: { b2: person } }));
  const rivalries = (await device.visit("me/")).find("#rivalries");
  assert.match(rivalries.textContent, /Bo You lead 1 to 0/);
  assert.match(rivalries.children[1].children[0].attributes.href, new RegExp(`room=${CODE}$`));
  person = { name: "Panda 27", alias: { picture: "panda", number: 27 } };
  assert.equal((await device.visit("me/")).text("#rivalries"), "");
});

test("with strangers off, a quick game's end offers nobody new", async (t) => {
  const { device, page } = await seated(t, { ...RATED, result: { winner: 0, by: "time" } });
  assert.ok(page.button("Someone new"));
  await device.keep({ "choice:strangers": "off" });
  assert.ok(!page.button("Someone new"));
});

/** A tablet that is table 3, with the test at the other end of its socket. */
async function atTable(t) {
  const [device, sent] = [new Device(t), []];
  let socket;
  class WebSocket {
    constructor() {
      socket = this;
    }
    send = (text) => sent.push(JSON.parse(text));
    close() {}
  }
  const { storeTable } = await device.import("records/table.js");
  await storeTable({ code: "SWISS234", secret: "t".repeat(22), number: 3, room: CODE });
  const globals = { WebSocket, window: {}, performance: { now: () => 0, mark() {} } };
  const page = await device.start(`online/?room=${CODE}`, { globals });
  const hear = (fields) => {
    const room = { ...ROOM, names: ["Amy", "Ben"], tournament: "SWISS234", ...fields };
    const state = { type: "state", room, present: [true, true], at_table: true, claim_in: null };
    socket.onmessage({ data: JSON.stringify({ ...state, seat: room.awaited?.seat ?? 0 }) });
    return device.settle();
  };
  socket.onopen();
  await hear({});
  return { device, page, sent, hear };
}

test("a table plays for both, by name, and stores nothing for whoever is signed in", async (t) => {
  const { device, page, sent, hear } = await atTable(t);
  assert.deepEqual(sent, [{ type: "hello", secret: "t".repeat(22), account: "none" }]);
  assert.equal(page.scene.status, "Amy’s turn");
  await page.drop(1);
  await hear({ moves: "441", awaited: { seat: 1, to: "move" } });
  assert.deepEqual([page.scene.status, page.scene.open], ["Ben’s turn", true]);
  assert.deepEqual(
    page.scene.seats.map(({ name }) => name),
    ["Amy", "Ben"],
  );
  await page.press("Resign");
  await page.answer("Ben");
  assert.deepEqual(sent.at(-1), { type: "resign", game: 1, seat: 1 });
  await hear({ moves: "441", awaited: null, result: { winner: 0, by: "resignation" } });
  assert.equal(page.scene.status, "Ben resigned. Amy wins.");
  assert.deepEqual(
    page.scene.actions.map(({ label }) => label),
    ["Next pair"],
  );
  assert.deepEqual([device.records("game"), device.records("seat")], [{}, {}]);
});
