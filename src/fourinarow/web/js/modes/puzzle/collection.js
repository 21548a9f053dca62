/** Which puzzles there are, which is today's, and which have been solved on this device. */

import { data as puzzles } from "../../generated/puzzles.js";
import { RecordStore } from "../../platform/storage.js";

/** @import { Puzzle } from "../../generated/puzzles.js" */

export { puzzles };

/** @type {Record<string, string>} */
const IDEA_TITLES = {
  four: "Four in a row",
  double: "Double threat",
  stacked: "Stacked threats",
  forcing: "Forcing sequence",
  prevent: "Stop a double threat",
  odd: "Odd threat",
  even: "Even threat",
};

/** By the puzzle's moves, so that progress outlives a new set. @type {RecordStore<{solved_at: number}>} */
const progress = new RecordStore("puzzle", (record) => Number.isFinite(record.solved_at));

/** @param {Puzzle} puzzle */
export const gradeTitle = ({ grade }) => (grade ? `Win in ${grade}` : "Find the only save");

/** @param {Puzzle} puzzle */
export const ideaTitle = ({ idea }) => IDEA_TITLES[idea] ?? "Looking ahead";

/** @param {Puzzle} puzzle */
export const isSolved = (puzzle) => progress.read(puzzle.moves) !== null;

/** @param {Puzzle} puzzle */
export const markSolved = (puzzle) => progress.write(puzzle.moves, { solved_at: Date.now() });

/** The same for everybody on the same calendar day, and neither trivial nor the hardest. */
export function dailyPuzzle() {
  const now = new Date();
  const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / 86_400_000;
  const fair = puzzles.filter(({ grade }) => grade !== 1 && grade < 5);
  return fair[day % fair.length];
}

/** The next unsolved puzzle of a set, going round. @param {Puzzle[]} set @param {Puzzle} [after] */
export function nextIn(set, after) {
  const start = after ? set.indexOf(after) + 1 : 0;
  const round = [...set.slice(start), ...set.slice(0, start)];
  return round.find((puzzle) => !isSolved(puzzle)) ?? round[0];
}

/** The sets that the puzzles fall into, by title. @param {(puzzle: Puzzle) => string} titleOf */
export function setsBy(titleOf) {
  const easyFirst = [...puzzles].sort((a, b) => (a.grade || Infinity) - (b.grade || Infinity) || 0);
  /** @type {Map<string, Puzzle[]>} */
  const sets = new Map(easyFirst.map((puzzle) => [titleOf(puzzle), []]));
  for (const puzzle of easyFirst) sets.get(titleOf(puzzle))?.push(puzzle);
  return sets;
}
