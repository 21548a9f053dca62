import assert from "node:assert/strict";
import { test } from "node:test";
import { Device } from "../support/device.js";

async function hintAfter(device, moves) {
  const page = await device.start("play/?opponent=guests");
  await page.drop(moves);
  await page.press("Hint");
  return page;
}

test("a hint says what to look for, then the column, and goes with the next disc", async (t) => {
  const page = await hintAfter(new Device(t), 12121);
  assert.equal(
    page.scene.text,
    "Player 1 is about to make four. Where? Tap Hint again to see the hole.",
  );
  assert.deepEqual(
    page.scene.marks.map(({ kind }) => kind),
    ["line"],
  );
  await page.press("Hint");
  assert.equal(page.scene.text, "Play column 1. It blocks Player 1’s four.");
  await page.drop(1);
  assert.equal(page.scene.text, "");
});

test("a hint marks both of two threats as dangers", async (t) => {
  const page = await hintAfter(new Device(t), 44553);
  assert.match(page.scene.text, /two ways to make four/);
  assert.equal(page.marks("danger").length, 2);
});

test("the error of a hint goes once asking again has worked", async (t) => {
  const device = new Device(t);
  const mend = device.route("workers/solver.js");
  const page = await hintAfter(device, 12121);
  assert.match(page.notice.text, /did not load/);
  mend();
  await page.press("Hint");
  assert.match(page.scene.text, /is about to make four/);
  assert.equal(page.notice, null);
});

test("a hint does not take away the ring that Rings shows", async (t) => {
  const page = await hintAfter(new Device(t), 12121);
  await page.press("Rings");
  assert.deepEqual(page.scene.marks, [{ column: 0, row: 3, kind: "play" }]);
});
