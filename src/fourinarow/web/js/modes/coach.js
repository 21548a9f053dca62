/** The kernel's reports on moves, put into the catalogue's words (see coach.py, their twin). */

import { COLUMNS, cellsIn, kernel, otherSide } from "../engine/position.js";
import { report } from "../engine/solver.js";
import { data as coach } from "../generated/coach.js";
import { sentences, t, translate } from "../platform/messages.js";
import { nameOf } from "../screen/scene.js";

/** @import { Colour } from "../engine/colours.js" */
/** @import { Cell, Position, Side } from "../engine/position.js" */
/** @import { Mark } from "../screen/board.js" */
/** @import { Who } from "../screen/scene.js" */

/**
 * @typedef {object} Report See kernel/coach/report.py.
 * @property {number} column
 * @property {number} score
 * @property {string} verdict
 * @property {string} label
 * @property {string} reason Its mood and idea, as "missed block".
 * @property {string[]} traits
 * @property {number} better
 * @property {number[]} mends
 * @property {number} needed
 * @property {number[]} line From the position before the move.
 * @property {string} text
 * @property {Mark[]} marks For the position after the move.
 * @property {Mark[]} holes A ring on each of the idea's cells, even one that the move has filled.
 */
/**
 * @typedef {object} Hint
 * @property {number} column
 * @property {{text: string, marks: Mark[]}} nudge What to look for, without saying where to play.
 * @property {{text: string, marks: Mark[]}} advice The column, and what it will do.
 */

const { reasons, outcomes, hints, play, win_ahead, announced } = coach.sentences;

/** The winner's moves from here. @param {Position} position @param {number} score The mover's. */
export const movesToWin = (position, score) =>
  kernel.number("moves_to_win", position.discs.length, score);

/** @param {Cell} one @param {Cell} other */
export const isSameCell = (one, other) => one.column === other.column && one.row === other.row;

/** @param {Position} position @param {number} column @returns {Cell} */
export const landing = (position, column) => ({ column, row: position.landingRow(column) });

/**
 * A dot on each hole that a line fills, in the colour of the side that gets it.
 * @param {Position} position @param {number[]} line @param {Colour[]} colours @returns {Mark[]}
 */
export const fateMarks = (position, line, colours) =>
  line
    .reduce((so, column) => so.play(column), position)
    .discs.slice(position.discs.length)
    .map(({ column, row, side }) => ({ column, row, kind: "fate", colour: colours[side] }));

/** The same with each disc numbered, for a line whose order is the point. @type {typeof fateMarks} */
export const stepMarks = (position, line, colours) =>
  fateMarks(position, line, colours).map((mark, index) => ({
    ...mark,
    kind: "step",
    number: index + 1,
  }));

/** @param {BigInt64Array} words @param {Position} position @param {Who} who */
function read(words, position, who) {
  const word = Object.fromEntries(coach.fields.map((name, index) => [name, Number(words[index])]));
  const [mood, idea] = [coach.moods[word.mood], coach.ideas[word.idea]];
  const [mover, other] = [position.turn, otherSide(position.turn)];
  const isTheirs =
    ["allowed", "hopeless"].includes(mood) || ["block", "under", "avoid", "prevent"].includes(idea);
  return {
    word,
    mood,
    idea,
    colour: who.colours[isTheirs ? other : mover],
    line: [...words.slice(coach.fields.length, coach.fields.length + word.length)].map(Number),
    values: {
      mover: nameOf(who, mover),
      other: nameOf(who, other),
      column: word.column + 1,
      idea_column: word.idea_column + 1,
      better: word.better + 1,
      count: movesToWin(position, word.score),
    },
  };
}

/**
 * Rings on an idea's holes, and dotted rings on the discs that make them matter.
 * @param {ReturnType<typeof read>} facts @param {Position} before @param {Position} shown @param {Who} who
 * @returns {Mark[]}
 */
function marksOf({ word, mood, idea, colour, line }, before, shown, who) {
  const isEmpty = (/** @type {Cell} */ cell) => cell.row >= shown.landingRow(cell.column);
  if (
    shown !== before &&
    mood !== "missed" &&
    mood !== "hopeless" &&
    ["stacked", "forcing"].includes(idea)
  ) {
    const steps = stepMarks(shown, line.slice(1), who.colours);
    return [...steps, ...steps.slice(-1).map(({ column, row }) => ({ column, row, kind: "key" }))];
  }
  const cells = cellsIn(BigInt(word.cells));
  const holes = cells.filter(isEmpty);
  const support = [...cellsIn(BigInt(word.support)), ...cells.filter((cell) => !isEmpty(cell))];
  const fates = ["odd", "even"].includes(idea)
    ? fateMarks(before, line.slice(0, -1), who.colours)
    : [];
  // The disc that would make the threats is not on the board yet.
  const isToCome = mood !== "hopeless" && ["double", "stacked", "forcing"].includes(idea);
  const from = mood === "allowed" ? shown : before;
  const maker = isToCome ? [landing(from, word.idea_column)].filter(isEmpty) : [];
  return [
    ...fates.filter(isEmpty),
    ...support.filter((cell) => !isEmpty(cell)).map((cell) => ({ ...cell, kind: "part" })),
    ...maker.map((cell) => ({ ...cell, kind: "next", colour })),
    ...holes
      .filter((hole) => !maker.some((cell) => isSameCell(cell, hole)))
      .map((cell) => ({
        ...cell,
        kind: ["centre", "buildup", "spoil", "room", "forcing"].includes(idea)
          ? "key plain"
          : "key",
      })),
  ];
}

/**
 * @param {Position} position @param {number} column @param {Who} who @param {AbortSignal} signal
 * @param {number} [reply] The column that was played next.
 * @returns {Promise<Report>}
 */
export async function judgeMove(position, column, who, signal, reply = -1) {
  const facts = read(await report("judge_move", position, [column, reply], signal), position, who);
  const { word, mood, idea, line, values } = facts;
  const [verdict, reason] = [coach.verdicts[word.verdict], `${mood} ${idea}`];
  const outcome = verdict !== "mistake" ? "kept" : word.score < 0 ? "lost" : "let slip";
  const voices = reasons[reason] ?? outcomes[outcome];
  const voice =
    who.viewer === undefined ? "named" : who.viewer === position.turn ? "mover" : "other";
  const after = position.play(column);
  return {
    column,
    verdict,
    reason,
    line,
    score: word.score,
    label: coach.labels[word.label],
    traits: coach.traits.filter((_, bit) => (word.traits >> bit) & 1),
    better: word.better,
    mends: COLUMNS.filter((each) => (word.mends >> each) & 1),
    needed: word.needed,
    text: t(voices[voice] || voices.named, values),
    holes: cellsIn(BigInt(word.cells)).map((cell) => ({ ...cell, kind: "key" })),
    marks: after.isOver ? [] : marksOf(facts, position, after, who),
  };
}

/** Whether another move puts right what is wrong with one. @param {Report} played @param {Report} tried */
export const isMendedBy = (played, tried) =>
  played.mends.includes(tried.column) || tried.score >= played.needed;

/** @param {Position} position @param {Who} who @param {AbortSignal} signal @returns {Promise<Hint>} */
export async function hintFor(position, who, signal) {
  const facts = read(await report("hint", position, [], signal), position, who);
  const { word, mood, idea, values } = facts;
  const { nudge, why } = hints[`${mood} ${idea}`];
  const isNear = word.score > 0 && values.count >= announced[0] && values.count <= announced[1];
  const target = landing(position, word.column);
  const marks = marksOf(facts, position, position, who);
  const elsewhere = marks.filter((mark) => !isSameCell(mark, target));
  // Where several holes are the danger, ringing them all gives nothing away.
  const isShownWhole = mood === "hopeless" || idea === "prevent";
  return {
    column: word.column,
    nudge: {
      text: sentences(isNear && translate(win_ahead, values), t(nudge, values)),
      marks: isShownWhole ? marks : elsewhere.filter(({ kind }) => kind !== "fate"),
    },
    advice: {
      text: sentences(t(play, values), t(why, values)),
      marks: [...elsewhere, { ...target, kind: "advised", colour: who.colours[position.turn] }],
    },
  };
}

/**
 * The index of one of kernel/coach/story.py's moments, or null.
 * @param {Report[]} reports @param {string} moment @param {Side | null} loser @param {Side} [viewer]
 */
export function momentIn(reports, moment, loser, viewer) {
  const sets = coach.traitsRead.map((trait) =>
    reports.reduce((set, { traits }, index) => set + (traits.includes(trait) ? 2 ** index : 0), 0),
  );
  const question = [coach.moments.indexOf(moment), reports.length, loser ?? -1, viewer ?? -1];
  const index = kernel.number("story_moment", ...question, ...sets);
  return index < 0 ? null : index;
}
