/** Speak and sound what has changed on the board, in every mode. */

import { find, make } from "../platform/dom.js";
import { t, tn } from "../platform/messages.js";
import { nameOf } from "./scene.js";
import { playSound } from "./sounds.js";

/** @import { Disc } from "../engine/position.js" */
/** @import { Scene } from "./scene.js" */

const KEPT_LINES = 4;

/** @param {string} text */
function say(text) {
  const log = find("#log");
  log.append(make("p", {}, text));
  if (log.childElementCount > KEPT_LINES) log.firstElementChild?.remove();
}

/** @param {Scene} scene @param {Disc} disc */
function describe(scene, { side, column, row }) {
  const values = { name: nameOf(scene, side), column: column + 1, row: row + 1 };
  return side === scene.viewer
    ? t("You played column {column}, row {row}.", values)
    : t("{name} played column {column}, row {row}.", values);
}

/** @param {string} before Moves. @param {Scene} scene */
function announceDiscs(before, scene) {
  const { moves, discs } = scene.position;
  const change = moves.length - before.length;
  if (moves.startsWith(before) && change <= 2) {
    for (const disc of discs.slice(before.length)) say(describe(scene, disc));
    playSound("drop");
  } else if (!moves) say(t("The board is empty."));
  else if (before.startsWith(moves) && change >= -2) say(t("Move taken back."));
  else
    say(tn("The board has {count} disc.", "The board has {count} discs.", { count: moves.length }));
}

/** @param {Scene} before @param {Scene} scene */
export function announce(before, scene) {
  if (before.position.moves !== scene.position.moves) announceDiscs(before.position.moves, scene);
  const { ending, viewer } = scene;
  if (!ending || before.ending) return;
  if (ending.winner === null) playSound("draw");
  else if (viewer === undefined || viewer === ending.winner) {
    playSound("win");
    import("./celebration.js").then(({ celebrate }) => celebrate(), console.warn);
  } else playSound("loss");
}
