/** What a position asks of its solver, and what becomes of each try. */

import { COLUMNS, cellsIn, kernel } from "../../engine/position.js";
import { scoreOf, search } from "../../engine/solver.js";
import { t, tn } from "../../platform/messages.js";

/** @import { Position } from "../../engine/position.js" */
/** @import { Mark } from "../../screen/board.js" */
/** @import { Puzzle } from "./collection.js" */

/** More moves than either side has. */
const EVER = 22;
/** A position that is not in the collection is a puzzle only if a person could see to its end. */
const LONGEST_WIN = 6;

/** The winner's moves from here. @param {Position} position @param {number} score The mover's. */
const lengthOf = (position, score) => kernel.number("moves_to_win", position.discs.length, score);

/** @param {Position} position @param {number} column @returns {Mark} */
const ringAt = (position, column) => ({ column, row: position.landingRow(column), kind: "key" });

/** The holes where the side to move makes four. @param {Position} position */
const winningHoles = (position) =>
  COLUMNS.filter((column) => position.canPlay(column) && position.play(column).winner !== null).map(
    (column) => ringAt(position, column),
  );

/** The holes that the side to move must stay out from under. @param {Position} position */
export const holesAbove = (position) =>
  COLUMNS.flatMap((column) =>
    position.canPlay(column) ? winningHoles(position.play(column)) : [],
  );

/** A person blocks even when it is hopeless. @param {Position} position @param {AbortSignal} signal */
export async function bestColumn(position, signal) {
  const [urgent] = [
    ...winningHoles(position),
    ...cellsIn(kernel.word("open_threats", position.key)),
  ];
  return urgent?.column ?? Math.log2(await search("best_columns", position, [1], signal));
}

/** The columns of best play, to the end of the game. @param {Position} position @param {AbortSignal} signal */
export async function bestLine(position, signal) {
  let end = position;
  while (!end.isOver) end = end.play(await bestColumn(end, signal));
  return end.discs.slice(position.discs.length);
}

/**
 * Any position as a puzzle: a short win, or a game that only some columns save.
 * @param {Position} position @param {AbortSignal} signal @returns {Promise<Puzzle | null>}
 */
export async function puzzleAt(position, signal) {
  const { moves } = position;
  if (position.isOver) return null;
  if (winningHoles(position).length) return { moves, goal: "win", length: 1, idea: "four" };
  const best = await scoreOf(position, signal);
  const length = lengthOf(position, best);
  if (best > 0 && length <= LONGEST_WIN) return { moves, goal: "win", length };
  let saves = 0;
  for (const column of COLUMNS.filter((column) => position.canPlay(column))) {
    if ((await scoreOf(position.play(column), signal)) <= 0) saves++;
  }
  return saves === 1 ? { moves, goal: "save", length: EVER } : null;
}

/**
 * What is wrong with a try, if anything is. It shows the other side's answer, not the solution.
 * @param {Position} before
 * @param {number} column
 * @param {Pick<Puzzle, "goal" | "length">} puzzle With the moves that are left.
 * @param {string} name The other side's.
 * @param {AbortSignal} signal
 * @returns {Promise<{text: string, marks?: Mark[]} | null>}
 */
export async function faultIn(before, column, { goal, length }, name, signal) {
  const after = before.play(column);
  if (after.winner !== null) return null;
  const values = { name, column: column + 1 };
  if (goal === "win" && length === 1) {
    return {
      text: t("Column {column} does not make four. Look across, up and slantwise.", values),
    };
  }
  const marks = winningHoles(after);
  if (marks.length) {
    const text = marks.every((hole) => hole.column === column)
      ? t("After column {column}, {name} wins right on top of your disc.", values)
      : t("After column {column}, {name} makes four in a ringed hole.", values);
    return { text, marks };
  }
  if (length === 1) return null; // with no search, as a mistake may come from the opening

  const score = -(await scoreOf(after, signal));
  const facts = [before.discs.length, score, goal === "plan" ? EVER : length];
  if (kernel.number("meets_goal", ...facts, Number(goal === "save"))) return null;
  const count = lengthOf(before, score);
  if (score > 0) {
    const text = tn(
      "Column {column} wins too, but it takes {count} move. There is a quicker way!",
      "Column {column} wins too, but it takes {count} moves. There is a quicker way!",
      { ...values, count },
    );
    return { text };
  }
  if (after.isOver) return { text: t("Column {column} fills the board, and nobody wins.", values) };
  const answer = await bestColumn(after, signal);
  let text = t("After column {column}, {name} plays in the ring, and your win is gone.", values);
  if (score < 0 && count === 2) {
    text = t("After column {column}, {name} plays in the ring, and you are trapped.", values);
  } else if (goal === "save") {
    text = t("After column {column}, {name} plays in the ring and goes on to win.", values);
  } else if (after.isThreatened) {
    text = t(
      "After column {column}, {name} just blocks in the ring, and your win is gone.",
      values,
    );
  }
  return { text, marks: [ringAt(after, answer)] };
}
