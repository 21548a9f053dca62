/** The buttons and words that games of every kind share. */

import { confirmLoss } from "../platform/confirm.js";
import { t } from "../platform/messages.js";
import { reviewUrl } from "../profile/played.js";

/** @import { Outcome } from "../profile/results.js" */
/** @import { Position, Side } from "../engine/position.js" */
/** @import { Action } from "../screen/scene.js" */

/** @param {Side | null} winner @param {Side} side @returns {Outcome} */
export const outcomeFor = (winner, side) =>
  winner === null ? "draw" : winner === side ? "win" : "loss";

export const drawStatus = () => t("It’s a draw. The board is full.");

/** @param {Parameters<typeof reviewUrl>[0]} game @returns {Action} */
export const reviewAction = (game) => ({
  id: "review",
  label: t("Review"),
  icon: "review",
  href: reviewUrl(game),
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
