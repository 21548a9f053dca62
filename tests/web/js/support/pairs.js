/** Two children at one screen. */

import { Device } from "./device.js";
import { addPlayer } from "./person.js";

export const [STARTER_WINS, OTHER_WINS] = ["1212121", "71212121"];

/** A device with Bo's profile, and Ann's, which is open. */
export async function family(context) {
  const device = new Device(context);
  for (const name of ["Bo", "Ann"]) await addPlayer(device, name);
  return device;
}

export const profileOf = (device, name) => device.people.find((each) => each.name === name);

/** Tap the button with these words in a dialog's box, as its form would close it. */
export async function choose(page, dialog, box, words) {
  const button = page.find(box).children.find((each) => each.textContent.startsWith(words));
  Object.assign(page.find(dialog), { returnValue: button.attributes.value, open: false }).onclose();
  await page.device.settle();
}

/** Open Two players, and tap a face. */
export async function playWith(device, name, query = "") {
  const page = await device.visit(`play/?opponent=human${query}`);
  await choose(page, "#players-dialog", "#faces", name);
  return page;
}

export const seated = ({ scene }) => scene.seats.map(({ name, detail }) => `${name}: ${detail}`);
