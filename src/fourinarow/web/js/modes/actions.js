/** The buttons and words that games of every kind share. */

import { confirmLoss } from "../platform/confirm.js";
import { t } from "../platform/messages.js";

/** @import { Position } from "../engine/position.js" */
/** @import { Action } from "../screen/scene.js" */

export const drawStatus = () => t("It’s a draw. The board is full.");

/** @param {string} href @param {boolean} [hasLost] @returns {Action} */
export const reviewAction = (href, hasLost) => ({
  id: "review",
  // Translators: A button after a lost game. It opens the review, which says why it was lost.
  label: hasLost ? t("Why?") : t("Review"),
  icon: "review",
  href,
});

/** @param {boolean} canUndo @param {() => void} run @returns {Action} */
export const undoAction = (canUndo, run) => ({
  id: "undo",
  label: t("Undo"),
  icon: "undo",
  disabled: !canUndo,
  run,
});

export const confirmGivingUp = () =>
  confirmLoss({
    question: t("Give up this game?"),
    no: t("Keep playing"),
    yes: t("Give up"),
    icons: ["play", "new"],
  });

/**
 * @param {Position} position
 * @param {boolean} hasMoved Whether a person has a disc on the board, and so something to lose.
 * @param {() => void} begin
 * @param {() => Promise<boolean>} [confirm]
 * @returns {Action}
 */
export const newGameAction = ({ isOver }, hasMoved, begin, confirm = confirmGivingUp) => ({
  id: "again",
  label: isOver ? t("Play again") : t("New game"),
  icon: isOver ? "play" : "new",
  primary: isOver,
  run: async () => (isOver || !hasMoved || (await confirm())) && begin(),
});
