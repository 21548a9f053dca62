import assert from "node:assert/strict";
import { test } from "node:test";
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

const UNREADABLE = ["{not json", "null", '{"version":1,"data":{"moves":9}}', '{"version":2}'];

for (const text of UNREADABLE) {
  test(`a record that reads ${text} is set aside`, async (t) => {
    const device = new Device(t);
    const names = ["two-players:current", "setting:opponent", `game:easy:${library.seed}`];
    for (const name of [...names, "result:easy:1"]) device.storage[`fourinarow:${name}`] = text;
    for (const [opponent, discs] of Object.entries({ human: 1, easy: 2 })) {
      const page = await device.start(`play/?opponent=${opponent}`);
      await page.move(4);
      assert.equal((await page.reload()).moves.length, discs);
    }
    assert.equal(Object.values(device.storage).filter((each) => each === text).length, 4);
  });
}

test("a record is dated after the one it replaces, whatever the clock says", async (t) => {
  const device = new Device(t);
  const future = Date.now() + 1e9;
  device.keep({ "count:one": 1 }, future);
  const counts = new (await device.import("platform/storage.js")).RecordStore("count", Boolean);
  counts.write("one", 2);
  assert.equal(counts.entry("one").at, future + 1);
});

test("only an installed game asks for lasting storage, since a tab may prompt", async (t) => {
  for (const isInstalled of [false, true]) {
    const persist = t.mock.fn(async () => true);
    const matchMedia = (query) => ({ matches: isInstalled && query.includes("standalone") });
    const globals = { matchMedia, navigator: { storage: { persist } } };
    await new Device(t).start("play/", { globals });
    assert.equal(persist.mock.callCount(), Number(isInstalled));
  }
});
