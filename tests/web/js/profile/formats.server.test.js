/** What earlier releases stored opens whole. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { library, textOf } from "../support/data.js";
import { Device } from "../support/device.js";
import {
  call,
  newName,
  PASSWORD,
  serverPoints,
  signIn,
  signOut,
  signUp,
  switchTo,
  tally,
} from "../support/person.js";

function load(device, file, change = (text) => text) {
  for (const [key, record] of Object.entries(JSON.parse(change(textOf(`fixtures/${file}`))))) {
    device.storage[key] = JSON.stringify(record);
  }
  return device;
}

/** The fixture under names that are free. By default its games are later than any account. */
const loadSignedIn = (device, early, second, when = Date.now() + 3_600_000) =>
  load(device, "browser-storage-1-signed-in.json", (text) =>
    text
      .replaceAll("Early", early)
      .replaceAll("Second", second)
      .replace(/2026-12-25T[^Z]+Z/g, new Date(when).toISOString()),
  );

const makeAccount = (device, name) =>
  call(device, "POST", "accounts", { name, password: PASSWORD });

async function assertGameAndSettingKept(device) {
  const page = await device.visit("play/?opponent=expert&side=first");
  assert.equal(page.moves, "44");
  assert.equal((await page.import("profile/settings.js")).muted.get(), true);
}

test("a guest's records of the first format open whole", async (t) => {
  const device = load(new Device(t), "browser-storage-1.json");
  assert.equal(tally(await device.visit("account/"), "Easy"), "100");
  assert.equal((await device.visit("./")).text("#points"), "You have 10 points.");
  await assertGameAndSettingKept(device);
  const { moves, scene } = await device.visit("play/?opponent=human");
  assert.deepEqual([moves, scene.status], ["445", "Left’s turn (green)"]);
  assert.deepEqual(
    scene.seats.map(({ detail }) => detail),
    ["2 wins", "1 win"],
  );
});

test("a guest of the first format keeps their history on signing up", async (t) => {
  const page = await signUp(load(new Device(t), "browser-storage-1.json"), newName(), true);
  assert.deepEqual([page.items("#games").length, page.items("#offered").length], [1, 1]);
});

for (const cookie of ["live", "expired"]) {
  test(`an account's records of the first format open whole, its cookie ${cookie}`, async (t) => {
    const [device, early, second] = [new Device(t), newName(), newName()];
    await makeAccount(device, early);
    assert.ok((await call(device, "POST", "results", library.results.easy[1])).ok);
    await makeAccount(new Device(t), second);
    if (cookie === "expired") device.cookies.clear();
    device.route("v1/seats"); // This server never had the room, and would say that it has expired.

    let page = await loadSignedIn(device, early, second).visit("account/");
    assert.equal(page.find("#expired").hidden, cookie === "live");
    assert.match(page.text("#points"), /^40 points/);
    if (cookie === "expired") page = await signIn(device, early);
    assert.equal(page.text("#outbox"), "Another player has 1 game waiting to be sent.");
    assert.equal(await serverPoints(device, early), 40);
    assert.match(page.text("#points"), /^40 points/);
    assert.deepEqual([page.items("#games").length, page.items("#declined").length], [2, 1]);
    assert.deepEqual(Object.keys(device.records("seat")), ["ABCDEFGH"]);
    await assertGameAndSettingKept(device);

    page = await signOut(device);
    assert.deepEqual([tally(page, "Easy"), tally(page, "Normal")], ["100", "001"]);
    await (await signIn(device, second)).tap("#offered", "That was me");
    assert.equal(await serverPoints(device, second), 20);
  });
}

test("a new account gets nothing from a namesake of the first format", async (t) => {
  const [device, name] = [new Device(t), newName()];
  const page = await signUp(loadSignedIn(device, name, newName()), name, false);
  assert.deepEqual([page.items("#games").length, page.items("#offered").length], [0, 1]);
  assert.equal(await serverPoints(device, name), 0);
  assert.equal((await device.visit("play/?opponent=expert&side=first")).moves, "");
});

test("a game of the first format that is older than its account must be claimed", async (t) => {
  const [device, name] = [new Device(t), newName()];
  await makeAccount(device, name);
  const page = await loadSignedIn(device, name, newName(), "2020-01-01").visit("account/");
  assert.match(page.text("#offered"), /\+30/);
  assert.equal(await serverPoints(device, name), 0);
});

test("records of the second format open whole", async (t) => {
  const device = load(new Device(t), "browser-storage-2.json");
  const home = await device.visit("./");
  const shown = ["#who bdi", "#points", "#star-count"].map((each) => home.text(each));
  assert.deepEqual(shown, ["Younger", "You have 30 points.", "★ 2"]);
  assert.equal((await device.visit("play/?opponent=human")).moves, "45");
  await switchTo(device, "Elder");
  assert.equal((await device.visit("./")).text("#points"), "You have 10 points.");
  const game = await device.visit("play/?opponent=easy&side=first");
  await device.wait(500);
  assert.equal(game.moves.length, 2);
  const page = await device.visit("account/");
  assert.ok(!page.find("#expired").hidden);
  assert.deepEqual([tally(page, "Easy"), tally(page, "Normal")], ["100", "000"]);
});
