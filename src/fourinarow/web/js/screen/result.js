/** When two players have finished, the panel by the board is the result card (css/game/result.css). */

import { fillIfChanged, find, makeFace, setText } from "../platform/dom.js";
import { t } from "../platform/messages.js";
import { faceOn } from "./seats.js";

/** @import { Scene } from "./scene.js" */

/** For the people at this screen. Empty while there is no result. @param {Scene} scene */
function outcomeOf({ ending, seats, viewer }) {
  if (!ending || !seats) return "";
  if (ending.winner === null) return "draw";
  return viewer === undefined || viewer === ending.winner ? "win" : "loss";
}

/** On the card, the next step comes first. @param {Scene} scene */
export const actionsInOrder = (scene) =>
  outcomeOf(scene)
    ? [...scene.actions].sort((one, other) => Number(!one.primary) - Number(!other.primary))
    : scene.actions;

/** @param {Scene} scene */
export function showResult(scene) {
  const [{ ending, seats = [], character }, outcome] = [scene, outcomeOf(scene)];
  const card = find(".below");
  card.classList.toggle("result", Boolean(outcome));
  card.classList.toggle("noted", Boolean(scene.note?.length));
  card.dataset.outcome = outcome;
  // A character is on the card already.
  const faces = seats
    .filter(({ side }) => outcome === "draw" || (outcome && side === ending?.winner))
    .filter(({ side }) => !character || side !== character.side)
    .map(faceOn);
  fillIfChanged(find("#winner"), faces, () => faces.map(makeFace));
  if (outcome !== "loss" || character) return;
  // Translators: Said to a player who has lost.
  setText(find("#remark"), t("Good try!"));
  find("#remark").hidden = false;
}
