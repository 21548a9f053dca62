/** What the whiteboard can ask: a lesson's step, a puzzle, or any position. The coach has the answers. */

import { CLASSIC, colourWord } from "../../engine/colours.js";
import { Position } from "../../engine/position.js";
import { CLASSIC_SIZE, sizeField } from "../../engine/sizes.js";
import { data as lessons } from "../../generated/lessons.js";
import { data as review } from "../../generated/review.js";
import { sentences, t } from "../../platform/messages.js";
import { cardFrom, loadCoach, reportOn } from "../coach.js";
import { PuzzleCards, puzzleAt } from "../puzzle-cards.js";
import { IDEAS, isIdea, puzzlesOf } from "../puzzle-collection.js";

/** @import { Scene } from "../../screen/scene.js" */
/** @typedef {Pick<Scene, "position" | "status" | "text" | "marks" | "tone" | "isSlip">} View */
/** @typedef {View & {right: number[]}} Answer With every column that is as good. */
/** @typedef {Record<string, string | undefined>} Address */
/**
 * @typedef {object} Question
 * @property {string} title
 * @property {View} view It gives nothing away.
 * @property {(signal: AbortSignal) => Promise<Answer>} answer
 * @property {(column: number, signal: AbortSignal) => Promise<View | null>} judge Null if there is nothing clear to say.
 * @property {Address} address
 * @property {Address} [previous]
 * @property {Address} [next]
 */

const BEST_COLUMNS = review.report.fields.indexOf("best_columns");

/** @param {Position} position */
const whoIn = ({ turn }) => ({ colours: CLASSIC, viewer: turn });

/** @param {Position} position */
const whereToPlay = ({ turn }) =>
  t("You are {colour}. Where would you play?", { colour: colourWord(CLASSIC[turn]) });

/** @param {PuzzleCards} cards @param {Position} before @param {number} column @param {AbortSignal} signal */
async function verdictOf(cards, before, column, signal) {
  const { shown, line } = await cards.answer(before, column, signal);
  return { ...shown, position: line.reduce((reached, each) => reached.play(each), before) };
}

/** @param {Position} position One that is not over. @returns {Question} */
export const positionQuestion = (position) => ({
  title: t("Whiteboard"),
  view: { position, status: whereToPlay(position) },
  address: { pos: position.moves, ...sizeField(position.size) },
  async answer(signal) {
    const found = await reportOn("hint", position, [], signal);
    const { text, marks } = cardFrom("hint_card", [found, 1], whoIn(position)).shown;
    // The coach rings a hole only if it is sure, and there is hope.
    const best = marks.some(({ kind }) => kind === "play") ? Number(found[BEST_COLUMNS]) : 0;
    const right = position.columns.filter((column) => (best >> column) & 1);
    return { position, status: text, marks, right };
  },
  async judge(column, signal) {
    const puzzle = position.size === CLASSIC_SIZE && (await puzzleAt(position, signal));
    if (!puzzle) return null;
    return verdictOf(new PuzzleCards(puzzle, "all", whoIn(position)), position, column, signal);
  },
});

/** @param {string} lesson @param {number} index @returns {Question} */
function lessonQuestion(lesson, index) {
  const { title, steps } = lessons[lesson];
  const { moves, asks, tries } = steps[index];
  const [task, clue, solution] = asks;
  const position = Position.from(moves) ?? new Position();
  const good = tries.filter(({ view }) => view.tone === "good");
  const isRing = (/** @type {{kind: string}} */ { kind }) => kind === "play";
  const following = Object.keys(lessons)[Object.keys(lessons).indexOf(lesson) + 1];
  const stepAt = (/** @type {number} */ at) => steps[at] && { lesson, step: String(at + 1) };
  /** @param {string} words */
  const said = (words) => words && t(words);
  return {
    title: [t(title), t("Step {step} of {steps}", { step: index + 1, steps: steps.length })].join(
      " · ",
    ),
    view: {
      position,
      status: whereToPlay(position),
      ...(!task.marks.some(isRing) && { text: t(task.text), marks: task.marks }),
    },
    address: stepAt(index),
    previous: stepAt(index - 1),
    next: stepAt(index + 1) ?? (following ? { lesson: following } : undefined),
    async answer() {
      const [{ column }] = solution.marks.filter(isRing);
      return {
        position,
        status: t("Play column {column}.", { column: column + 1 }),
        text: said(good[0].view.text || clue.text),
        marks: solution.marks,
        right: good.flatMap(({ columns }) => columns),
      };
    },
    async judge(column) {
      const [{ view }] = tries.filter(({ columns }) => columns.includes(column));
      const { status, text } = view;
      return { ...view, position: position.play(column), status: t(status), text: said(text) };
    },
  };
}

/**
 * An idea's puzzles go from easy to hard. A class starts somewhere in the easier third, so that
 * each week's differ.
 * @param {string} idea @param {Position | null} wanted @param {AbortSignal} signal
 * @returns {Promise<Question>}
 */
async function puzzleQuestion(idea, wanted, signal) {
  const [puzzles] = await Promise.all([puzzlesOf(idea, signal), loadCoach()]);
  puzzles.sort((one, other) => one.rating - other.rating);
  const index = wanted
    ? puzzles.findIndex(({ moves }) => moves === wanted.moves)
    : Math.floor((Math.random() * puzzles.length) / 3);
  if (wanted && index < 0) return { ...positionQuestion(wanted), next: { idea } };
  const position = Position.from(puzzles[index].moves) ?? new Position();
  const cards = new PuzzleCards(puzzles[index], idea, whoIn(position));
  const puzzleNumber = (/** @type {number} */ at) =>
    puzzles[at] && { idea, pos: puzzles[at].moves };
  return {
    title: t(IDEAS[idea].title),
    view: { ...cards.question(position).shown, position },
    address: puzzleNumber(index),
    previous: puzzleNumber(index - 1),
    next: puzzleNumber(index + 1),
    async answer(signal) {
      const [, { text, marks }] = await cards.hint(position, signal);
      const right = [];
      for (const column of position.columns.filter((each) => position.canPlay(each))) {
        if (!(await cards.answer(position, column, signal)).shown.isSlip) right.push(column);
      }
      return { position, status: text, marks, right };
    },
    judge: (column, signal) => verdictOf(cards, position, column, signal),
  };
}

/** @param {Address} address @param {AbortSignal} signal @returns {Promise<Question | null>} Null if it names none. */
export async function questionAt({ lesson = "", step, idea = "", pos, size }, signal) {
  const game = Position.from(pos, size);
  const position = game?.isOver ? game.after(game.discs.length - 1) : game;
  if (position && position.size !== CLASSIC_SIZE) return positionQuestion(position);
  if (isIdea(idea)) return puzzleQuestion(idea, position, signal);
  if (!Object.hasOwn(lessons, lesson)) return position && positionQuestion(position);
  const { steps } = lessons[lesson];
  if (!position) return lessonQuestion(lesson, steps[Number(step) - 1] ? Number(step) - 1 : 0);
  const index = steps.findIndex(({ moves }) => moves === position.moves);
  if (index < 0) return { ...positionQuestion(position), next: { lesson } };
  return lessonQuestion(lesson, index);
}

/**
 * What was wrong with a move, and where to play instead, for the board with that move on it.
 * @param {Address} address @param {number} column @param {AbortSignal} signal
 */
export async function explainMiss(address, column, signal) {
  const question = await questionAt(address, signal);
  if (!question) return {};
  const { position, status, marks = [] } = await question.answer(signal);
  const verdict = await question.judge(column, signal);
  // Words about a line that is played out would not fit that board.
  const fits = verdict?.tone === "bad" && verdict.position.moves === position.play(column).moves;
  if (!fits) return { text: status, marks };
  const ring = marks.filter(({ kind }) => kind === "play");
  return { text: sentences(verdict.text, status), marks: [...(verdict.marks ?? []), ...ring] };
}
