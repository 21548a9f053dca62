/** The kernel's reports on moves, put into the catalogue's words (see coach.py, their twin). */

import { config } from "../platform/config.js";
import { count } from "../platform/dom.js";
import { data as catalogue } from "../generated/coach.js";
import { cellsIn, kernel } from "../engine/position.js";
import { report } from "../engine/solver.js";

/** @import { Colour, Mark } from "../screen/board.js" */
/** @import { Position } from "../engine/position.js" */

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

/** @param {Colour} colour */
export const colourName = (colour) => colour[0].toUpperCase() + colour.slice(1);

/** @param {number} score */
export const outcomeName = (score) => (score > 0 ? "win" : score < 0 ? "loss" : "draw");

/** A lost game has no mistakes left in it, but a missed block should not be called good. @param {Report} report */
export const verdictName = ({ verdict, score }) =>
  verdict === "good" && score < 0 ? "loses sooner" : verdict;

/** The winner's moves from here. @param {Position} position @param {number} score The mover's. */
export const movesToWin = (position, score) =>
  kernel.number("moves_to_win", position.discs.length, score);

/** @param {BigInt64Array} words @param {Position} position @param {Colour[]} colours @returns {Report} */
function read(words, position, colours) {
  const { fields, verdicts, moods, ideas, sentences } = catalogue;
  const word = Object.fromEntries(fields.map((name, index) => [name, Number(words[index])]));
  const after = position.play(word.column);
  const bestColumns = [...Array(config.grid.columns).keys()].filter(
    (c) => (word.best_columns >> c) & 1,
  );
  /** @type {Record<string, unknown>} */
  const blanks = {
    mover: colourName(colours[position.turn]),
    other: colourName(colours[after.turn]),
    column: word.column + 1,
    idea_column: word.idea_column + 1,
    better: bestColumns.map((column) => column + 1).join(" or "),
    moves: count(movesToWin(after, -word.score), "move"),
  };
  const fill = (sentence = "") => sentence.replace(/{(\w+)}/g, (_, name) => String(blanks[name]));
  const reason = sentences.reasons[`${moods[word.mood]} ${ideas[word.idea]}`];
  const outcome = after.isOver
    ? "over"
    : `${outcomeName(word.best_score)} ${outcomeName(word.score)}`;
  const text = `${fill(reason)} ${fill(sentences.outcomes[outcome])}`.trim();
  return {
    column: word.column,
    score: word.score,
    bestColumns,
    verdict: verdicts[word.verdict],
    clarity: word.clarity,
    marks: cellsIn(BigInt(word.cells)).map((cell) => ({ ...cell, kind: "key" })),
    line: [...words.slice(fields.length, fields.length + word.length)].map(Number),
    text,
    nudge: fill(sentences.nudges[ideas[word.idea]]),
    advice: `${fill(sentences.advice)} ${text}`,
    landing: { column: word.column, row: position.landingRow(word.column), kind: "advised" },
  };
}

/** @param {Position} position @param {number} column @param {Colour[]} colours */
export const judgeMove = async (position, column, colours) =>
  read(await report("judge_move", position, column), position, colours);

/** A report on the best move. @param {Position} position @param {Colour[]} colours */
export const hintFor = async (position, colours) =>
  read(await report("hint", position), position, colours);
