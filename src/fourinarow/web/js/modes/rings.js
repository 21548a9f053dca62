/** An aid for those who cannot read a hint: it marks the fours that are about to be made. */

import { isInRatedGame } from "../account/rated-games.js";
import { t } from "../platform/messages.js";
import { showsRings } from "../records/settings.js";

/** @import { Position } from "../engine/position.js" */
/** @import { Mark } from "../screen/board.js" */

/**
 * For the person to move. A hint's marks show where the aid has none, or is off.
 * @param {{position: Position, open: boolean}} board @param {Mark[]} [hinted]
 */
export function ringsOn({ position, open }, hinted = [], isOn = showsRings.get()) {
  if (!open || !isOn || isInRatedGame(position)) return hinted;
  /** @param {string} name @param {"play" | "danger"} kind */
  const marks = (name, kind) => position.cells(name).map((cell) => ({ ...cell, kind }));
  const own = [...marks("ringed_holes", "play"), ...marks("dangerous_holes", "danger")];
  return own.length ? own : hinted;
}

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
  showsRings.get() && discs.length < 2
    ? t("A ring shows where to play. A triangle means danger.")
    : "";
