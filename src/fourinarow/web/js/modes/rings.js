/** An aid for those who cannot read a hint: a ring on any hole where somebody is about to make four. */

import { isInRatedGame } from "../account/rated-games.js";
import { cellsIn, kernel, otherSide } from "../engine/position.js";
import { t } from "../platform/messages.js";
import { showsRings } from "../records/settings.js";

/** @import { Position } from "../engine/position.js" */

/**
 * Each holds a faint disc of whoever would win there.
 * @param {Position} position @param {import("../engine/colours.js").Colour[]} colours
 * @returns {import("../screen/board.js").Mark[]}
 */
export function winningHoles(position, colours) {
  if (position.isOver) return [];
  return cellsIn(kernel.word("winning_holes", position.key)).map((cell) => {
    const side = position.play(cell.column).winner ?? otherSide(position.turn);
    return { ...cell, kind: "key", colour: colours[side] };
  });
}

/** None while the aid is off. @type {typeof winningHoles} */
export const ringsOn = (position, colours) =>
  showsRings.get() && !isInRatedGame(position) ? winningHoles(position, colours) : [];

/** @param {() => void} onChange @returns {import("../screen/scene.js").Action} */
export const ringsAction = (onChange) => ({
  id: "rings",
  label: t("Rings"),
  icon: "ring",
  pressed: showsRings.get(),
  run: () => {
    showsRings.set(!showsRings.get());
    onChange();
  },
});

/** What the aid does, until the first discs are down. @param {Position} position */
export const ringsText = ({ discs }) =>
  showsRings.get() && discs.length < 2 ? t("A ring shows where somebody can make four.") : "";
