import assert from "node:assert/strict";
import { test } from "node:test";
import { library } from "../support/data.js";
import { Device } from "../support/device.js";

test("a look is worn only while its stars are there", async (t) => {
  const device = new Device(t);
  const worn = async () => {
    const { lookOf, summary } = await device.import("screen/looks.js", "records/summary.js");
    await summary.load();
    return ["discs", "board"].map(lookOf);
  };
  await device.keep({ "choice:discs": "shiny", "choice:board": "constructor" });
  assert.deepEqual(await worn(), ["plain", "plain"]);
  await device.keep({ "star:owl:win": true, "star:easy:win": true });
  assert.deepEqual(await worn(), ["shiny", "plain"]);
});

test("the win that earns a look says so, and the next win does not", async (t) => {
  const page = await new Device(t).start("play/?opponent=tadpole");
  const notes = () => page.scene.note.map(({ text }) => text.replace(/[\u2068\u2069]/g, ""));
  await page.playOut(library.wins["tadpole first"]);
  assert.deepEqual(notes(), ["2 new stars!", "New look: Shiny!"]);
  await page.press("Play again");
  await page.playOut(library.wins["tadpole second"]);
  assert.deepEqual(notes(), ["1 new star!"]);
});
