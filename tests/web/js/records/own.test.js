import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as nextTurn } from "node:timers/promises";
import { library } from "../support/data.js";
import { Device } from "../support/device.js";

for (const [fault, cause] of Object.entries({ blocked: "blockStorage", full: "fillStorage" })) {
  test(`play goes on, and says that nothing is saved, when storage is ${fault}`, async (t) => {
    const device = new Device(t);
    device[cause]();
    const page = await device.start("play/?opponent=easy");
    assert.match(page.notice.text, /not saving/);
    await page.playOut(library.wins["easy first"]);
    assert.equal(page.scene.seats[0].detail, "10 points");
  });
}

test("a game that could not be stored is kept once there is room", async (t) => {
  const device = new Device(t);
  const page = await device.start("play/?opponent=easy");
  device.fillStorage();
  await page.playOut(library.wins["easy first"]);
  await page.press("Play again");
  assert.deepEqual(device.games(), []);
  device.disk.isFull = false;
  await page.drop(4);
  assert.equal(page.notice, null);
  assert.equal(page.scene.seats[0].detail, "10 points");
  assert.deepEqual(
    device.games().map(({ moves }) => moves),
    [library.wins["easy first"], "4"],
  );
});

test("a finished game is stored before its result appears", async (t) => {
  const device = new Device(t);
  const page = await device.start("play/?opponent=guests");
  await page.drop(121212);
  const dropping = page.drop(1);
  while (!page.scene.ending) await nextTurn();
  assert.equal(device.games()[0].result.winner, "first");
  await dropping;
});

for (const [browser, vendor, isInstalled, asks] of [
  ["Chrome", "Google Inc.", false, 1],
  ["Safari", "Apple Computer, Inc.", false, 1],
  ["Firefox, which would prompt,", "", false, 0],
  ["an installed game", "", true, 1],
]) {
  test(`${browser} is ${asks ? "" : "not "}asked for lasting storage`, async (t) => {
    const persist = t.mock.fn(async () => true);
    const matchMedia = (query) => ({ matches: isInstalled && query.includes("standalone") });
    const globals = { matchMedia, navigator: { vendor, storage: { persist } } };
    await new Device(t).start("play/", { globals });
    assert.equal(persist.mock.callCount(), asks);
  });
}
