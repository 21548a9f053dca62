/** Who played the game in the address. The address holds no name: the game's record leads to those. */

import { knownNames, learnNames, namesIn } from "../../account/names.js";
import { coloursNamed } from "../../engine/colours.js";
import { characterOf, isLevel } from "../../engine/ladder.js";
import { otherSide, sideNamed } from "../../engine/position.js";
import { parameter } from "../../platform/address.js";
import { asApiError } from "../../platform/api.js";
import { t } from "../../platform/messages.js";
import { readGame } from "../../records/games.js";

/** How long a review waits for a name, before it uses the last that it knew. */
const PATIENCE_MS = 1500;

/** @type {import("../../records/game.js").Game | undefined} */
let record;

export const gameReviewed = {
  async load() {
    [record] = await Promise.all([readGame(parameter("game") ?? ""), knownNames.load()]);
    if (record?.moves !== parameter("pos")) record = undefined;
    const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
    await Promise.race([learnNames(record ? [record] : []).catch(asApiError), late]);
  },
  /** If it is one of the person's own. */
  get value() {
    return record;
  },
};

/** @param {string} name */
export const sideInAddress = (name) =>
  parameter(name) === null ? null : sideNamed(parameter(name));

/** @returns {import("../../screen/scene.js").Who} */
export function whoInAddress() {
  const [viewer, opponent] = [sideInAddress("side") ?? undefined, parameter("opponent")];
  const computer = viewer === undefined ? sideInAddress("computer") : otherSide(viewer);
  const names = record ? namesIn(record) : ["", ""];
  // Two players change colours from game to game, so a colour does not say who it was.
  record?.seats.forEach((seat, side) => {
    if (seat.is === "guest") names[side] ||= t("Player {number}", { number: seat.number + 1 });
  });
  if (computer !== null && isLevel(opponent)) names[computer] = t(characterOf(opponent).name);
  return { colours: coloursNamed(parameter("colours")), viewer, names };
}
