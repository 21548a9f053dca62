/** The kernel's reports on moves, put into the catalogue's words (see coach.py, their twin). */

import { colourName } from "../engine/colours.js";
import { COLUMNS, cellsIn, kernel } from "../engine/position.js";
import { report } from "../engine/solver.js";
import { data as coach } from "../generated/coach.js";
import { formatList, sentences, translate } from "../platform/messages.js";

/** @import { Colour } from "../engine/colours.js" */
/** @import { Position } from "../engine/position.js" */
/** @import { Mark } from "../screen/board.js" */

/**
 * @typedef {object} Report
 * @property {number} column
 * @property {number} score
 * @property {number[]} bestColumns
 * @property {string} verdict
 * @property {number} clarity How readily a person could have seen that the move was wrong.
 * @property {Mark[]} marks
 * @property {number[]} line From the position before the move.
 * @property {string} text
 * @property {string} nudge What to look for, without saying where.
 * @property {string} advice The column to play, and why.
 * @property {Mark} landing Where that disc would land.
 */

/** @param {number} score */
const outcomeName = (score) => (score > 0 ? "win" : score < 0 ? "loss" : "draw");

/** The winner's moves from here. @param {Position} position @param {number} score The mover's. */
export const movesToWin = (position, score) =>
  kernel.number("moves_to_win", position.discs.length, score);

/** @param {BigInt64Array} words @param {Position} position @param {Colour[]} colours @returns {Report} */
function read(words, position, colours) {
  const { fields, verdicts, moods, ideas } = coach;
  const { reasons, outcomes, nudges, advice } = coach.sentences;
  const word = Object.fromEntries(fields.map((name, index) => [name, Number(words[index])]));
  const after = position.play(word.column);
  const bestColumns = COLUMNS.filter((column) => (word.best_columns >> column) & 1);
  const values = {
    mover: colourName(colours[position.turn]),
    other: colourName(colours[after.turn]),
    column: word.column + 1,
    idea_column: word.idea_column + 1,
    better: formatList(
      bestColumns.map((column) => column + 1),
      "disjunction",
    ),
    count: movesToWin(after, -word.score),
  };
  const say = (/** @type {string | string[]} */ message = "") => translate(message, values);
  const outcome = after.isOver
    ? "over"
    : `${outcomeName(word.best_score)} ${outcomeName(word.score)}`;
  const reason = reasons[`${moods[word.mood]} ${ideas[word.idea]}`];
  const text = sentences(say(reason), say(outcomes[outcome]));
  return {
    column: word.column,
    score: word.score,
    bestColumns,
    verdict: verdicts[word.verdict],
    clarity: word.clarity,
    marks: cellsIn(BigInt(word.cells)).map((cell) => ({ ...cell, kind: "key" })),
    line: [...words.slice(fields.length, fields.length + word.length)].map(Number),
    text,
    nudge: say(nudges[ideas[word.idea]]),
    advice: sentences(say(advice), text),
    landing: { column: word.column, row: position.landingRow(word.column), kind: "advised" },
  };
}

/** @param {Position} position @param {number} column @param {Colour[]} colours @param {AbortSignal} signal */
export const judgeMove = async (position, column, colours, signal) =>
  read(await report("judge_move", position, [column], signal), position, colours);

/** A report on the best move. @param {Position} position @param {Colour[]} colours @param {AbortSignal} signal */
export const hintFor = async (position, colours, signal) =>
  read(await report("hint", position, [], signal), position, colours);
