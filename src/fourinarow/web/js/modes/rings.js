/** An aid for those who cannot read a hint: a ring on any hole where somebody is about to make four. */

import { cellsIn, kernel } from "../engine/position.js";
import { t } from "../platform/messages.js";
import { showsRings } from "../profile/settings.js";

/** @import { Position } from "../engine/position.js" */

/** None while the aid is off. @param {Position} position @returns {import("../screen/board.js").Mark[]} */
export const ringsOn = ({ key, isOver }) =>
  showsRings.get() && !isOver
    ? cellsIn(kernel.word("winning_holes", key)).map((cell) => ({ ...cell, kind: "key" }))
    : [];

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
