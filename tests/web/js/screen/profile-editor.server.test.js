import assert from "node:assert/strict";
import { test } from "node:test";
import { Device } from "../support/device.js";
import { choosers } from "../support/person.js";

/** Tap the parents' switch in the editor, give any answer, and save. */
async function tapTheSwitch(device, answer) {
  await choosers(device);
  const { page } = device;
  page.find("#profile-dialog form").elements = { namedItem: () => ({}) };
  await page.tap("#edit-profile");
  const box = page.find("[name=no-strangers]");
  box.checked = !box.checked;
  box.onchange();
  if (answer) await page.answer(answer);
  await page.submit("#profile-dialog form");
}

const lobby = (device, query = "") => device.visit(`online/${query}`, { globals: { window: {} } });
const isOffered = async (device) => !(await lobby(device)).find("#find").hidden;

test("with strangers off none is offered, an address says why, and one tap does not undo it", async (t) => {
  const device = new Device(t);
  await tapTheSwitch(device);
  assert.equal(await isOffered(device), false);
  assert.equal((await lobby(device)).find("#no-strangers").hidden, false);
  const page = await lobby(device, "?find=1");
  assert.match(page.text("#lobby-message"), /^A parent has turned off/);
  await tapTheSwitch(device, "No strangers");
  assert.equal(await isOffered(device), false);
  await tapTheSwitch(device, "Allow them");
  assert.equal(await isOffered(device), true);
});
