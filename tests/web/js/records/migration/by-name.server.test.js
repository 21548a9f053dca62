/** Format 1 knew an account by its name alone. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { library } from "../../support/data.js";
import { Device } from "../../support/device.js";
import { gameIds, leave, load } from "../../support/old-formats.js";
import { call, newName, PASSWORD, signIn, signUp } from "../../support/person.js";

const LONG_AGO = "2020-01-01";

/** The fixture under names that are free. By default its games are later than any account. */
function loadSignedIn(device, early, when = Date.now() + 3_600_000) {
  device.route("v1/seats"); // This server never had the room, and would say that it has expired.
  return load(device, "browser-storage-1-signed-in.json", (text) =>
    text
      .replaceAll("Early", early)
      .replaceAll("Second", newName())
      .replace(/2026-12-25T[^Z]+Z/g, new Date(when).toISOString()),
  );
}

/** With the cookie of format 1, and the fixture's first win. */
async function withAccount(t, name) {
  const device = new Device(t);
  await call(device, "POST", "accounts", { name, password: PASSWORD });
  assert.ok((await call(device, "POST", "results", library.results.easy[1])).ok);
  return device;
}

async function serverPoints(device) {
  const header = { "Fourinarow-Account": device.playing.account.id };
  return (await (await call(device, "GET", "session", undefined, header)).json()).points;
}

const sortedIds = (device, person) => gameIds(device, person).sort();
const guestOf = (device) => device.people.find(({ name, account }) => !name && !account);

for (const cookie of ["live", "expired"]) {
  test(`an account's games go on to it, its cookie ${cookie}`, async (t) => {
    const name = newName();
    const device = loadSignedIn(await withAccount(t, name), name);
    if (cookie === "expired") device.cookies.clear();
    const page = await device.visit("account/");
    assert.equal(page.find("#expired").hidden, cookie === "live");
    assert.match(page.text("#points"), /^40 points/);
    if (cookie === "expired") await signIn(device, name);
    assert.deepEqual([await serverPoints(device), device.people.length], [40, 3]);
    assert.deepEqual(sortedIds(device), ["easy:1", "expert:5", "normal:2"]);
    assert.ok(device.rows().every(({ unsent }) => !unsent));
  });
}

test("a waiting win that is older than the account becomes a guest's", async (t) => {
  const name = newName();
  const device = loadSignedIn(await withAccount(t, name), name, LONG_AGO);
  await device.visit("account/");
  assert.equal(await serverPoints(device), 10);
  assert.deepEqual(sortedIds(device), ["easy:1", "expert:5"]);
  assert.deepEqual(sortedIds(device, guestOf(device)), ["easy:4", "normal:2", "normal:5"]);
});

test("a win that a deleted namesake had is not sent for the account", async (t) => {
  const [device, name] = [new Device(t), newName()];
  await call(device, "POST", "accounts", { name, password: PASSWORD });
  await loadSignedIn(device, name, LONG_AGO).visit("account/");
  assert.equal(await serverPoints(device), 0);
});

test("a new account gets nothing from a namesake, who goes on as a guest", async (t) => {
  const [device, name] = [new Device(t), newName()];
  await signUp(loadSignedIn(device, name), name);
  assert.deepEqual([await serverPoints(device), gameIds(device)], [0, []]);
  const [namesake] = device.people;
  assert.deepEqual([namesake.name, namesake.account], [name, null]);
  assert.deepEqual(sortedIds(device, namesake), ["easy:1", "expert:5"]);
  assert.ok(gameIds(device, guestOf(device)).includes("normal:2"));
});

test("a sign-out that the server had yet to hear of is finished", async (t) => {
  const name = newName();
  const device = loadSignedIn(await withAccount(t, name), name);
  await leave(device, { "setting:identity": false, "setting:signing-out": true }).visit("./");
  assert.deepEqual([...device.cookies.keys(), device.playing.account], ["fourinarow-device", null]);
  assert.ok(device.people.every(({ account }) => !account?.id));
});
