import assert from "node:assert/strict";
import { test } from "node:test";
import { library } from "../support/data.js";
import { Device } from "../support/device.js";

test("Play starts with the tadpole, and moves up after wins", async (t) => {
  const device = new Device(t);
  assert.equal((await device.visit("./")).text("#next-name"), "Next up: Tadpole");
  const win = {
    mode: "computer",
    level: "tadpole",
    side: "first",
    outcome: "win",
    moves: "1212121",
  };
  for (const n of [0, 1, 2, 3]) device.keep({ [`played:${n}`]: { ...win, finished_at: n } });
  const next = (await device.visit("./")).find("#next-portrait img").alt;
  assert.notEqual(next, "Tadpole");
  assert.equal(device.page.text("#next-name"), `Next up: ${next}`);
  assert.equal((await device.visit("play/?opponent=next")).scene.title, next);
});

test("a win earns stars, and an undo costs the third", async (t) => {
  const device = new Device(t);
  const page = await device.start("play/?opponent=tadpole");
  const stars = () => [page.scene.note[0].text, ...Object.keys(device.records("star:tadpole"))];
  await page.drop(1);
  await page.press("Undo");
  await page.playOut(library.wins["tadpole first"]);
  assert.deepEqual(stars(), ["1 new star!", "win"]);
  await page.press("Play again");
  await page.playOut(library.wins["tadpole second"]);
  assert.deepEqual(stars(), ["2 new stars!", "win", "second", "unaided"]);
});
