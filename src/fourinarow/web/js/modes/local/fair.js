/** "Make it fair": what the helped player is given. content/fairness.py has the steps. */

import { isInRatedGame } from "../../account/rated-games.js";
import { SIDE_NAMES } from "../../engine/position.js";
import { data as ladder } from "../../generated/ladder.js";
import { t, tn } from "../../platform/messages.js";
import { stepAfter } from "../../records/rivalries.js";
import { ringsOn } from "../rings.js";

/** @import { Position, Side } from "../../engine/position.js" */
/** @import { Game, Help } from "../../records/game.js" */
/** @import { Action, Scene } from "../../screen/scene.js" */

const { steps, first } = ladder.help;

/** @param {Side} side @param {number | null} step Null for somebody who has never had any. @returns {Help} */
export const helpFor = (side, step) => ({
  side: SIDE_NAMES[side],
  step: step ?? first,
  hinted: [],
});

/** @param {Help} help */
const hintsLeft = ({ step, hinted }) => Math.max(steps[step].hints - hinted.length, 0);

/** @param {Help} help @param {Position} position */
const isTheirTurn = ({ side }, { turn, isOver }) => !isOver && SIDE_NAMES[turn] === side;

/** A hint that is asked for again, as after a reload, is not charged twice. @param {Help} help @param {Position} position @returns {Help} */
export const withHintOn = (help, { discs }) => ({
  ...help,
  hinted: [...new Set([...help.hinted, discs.length])],
});

/** @param {Help | undefined} help @param {Position} position @param {number} column */
export function isWarnedOf(help, position, column) {
  if (!help || !steps[help.step].warns || !isTheirTurn(help, position)) return false;
  const isLosing = position.cells("warned_holes").some((hole) => hole.column === column);
  return isLosing && ![position, position.play(column)].some(isInRatedGame);
}

/** For the helped player's seat. @param {Help} help */
export function badgeOf(help) {
  const values = { step: help.step, most: steps.length - 1 };
  // Translators: Read out for the seat of a player who is being helped. A higher step is more help.
  return { ...values, icon: "fair", words: t("Gets help: step {step} of {most}", values) };
}

/** @param {number} step @param {string} name */
function describe(step, name) {
  const { rings, warns, hints: count } = steps[step];
  if (count)
    return tn(
      "{name} gets rings, warnings and {count} hint.",
      "{name} gets rings, warnings and {count} hints.",
      { name, count },
    );
  if (warns) return t("{name} gets rings and warnings.", { name });
  return rings ? t("{name} gets rings.", { name }) : t("{name} needs no help now.", { name });
}

/** What they have, as a game begins, and any change as it ends. @param {Help} help @param {Game} game @param {string} name */
export function helpText(help, { moves, start = "", result }, name) {
  if (!result) return moves.length < start.length + 2 ? describe(help.step, name) : "";
  const change = stepAfter(help, result) - help.step;
  if (change > 0) return t("{name} gets more help next game.", { name });
  return change < 0 ? t("{name} gets less help next game.", { name }) : "";
}

/**
 * The marks and the Hint button, which the other player goes without.
 * @param {Help} help @param {{position: Position, open: boolean}} board
 * @param {{action: Action, shown: Pick<Scene, "text" | "marks">}} hint
 * @param {() => void} pointAtRing Stands in, free, for a hint that could only repeat a ring.
 */
export function aidsFor(help, board, hint, pointAtRing) {
  const { position } = board;
  if (!isTheirTurn(help, position))
    return { action: { ...hint.action, disabled: true }, shown: { marks: [] } };
  const rings = ringsOn(board, [], steps[help.step].rings);
  const marks = hint.shown.marks ?? rings;
  const isPaid = help.hinted.includes(position.discs.length);
  const isRinged = marks.some(({ kind }) => kind === "play");
  const disabled = hint.action.disabled || !(isRinged || isPaid || hintsLeft(help) > 0);
  const run = isRinged ? pointAtRing : hint.action.run;
  const count = steps[help.step].hints ? hintsLeft(help) : undefined;
  return {
    action: { ...hint.action, disabled, primary: !disabled && !isRinged, count, run },
    shown: { ...hint.shown, marks },
  };
}

/**
 * The move is shown and not yet made. A tap on the board answers too, so none need read.
 * @param {Position} after @param {string} name The other player's.
 * @param {{again(): void, keep(): void}} answers
 * @returns {Partial<Scene>}
 */
export const warningView = (after, name, { again, keep }) => ({
  position: after,
  open: false,
  isSlip: true,
  tone: "bad",
  status: t("Careful!"),
  text: t("{name} would make four at the triangle.", { name }),
  marks: after.cells("ringed_holes").map((hole) => ({ ...hole, kind: "danger" })),
  actions: [
    { id: "undo", label: t("Choose again"), icon: "undo", primary: true, run: again },
    { id: "keep", label: t("Play it anyway"), icon: "danger", run: keep },
  ],
});
