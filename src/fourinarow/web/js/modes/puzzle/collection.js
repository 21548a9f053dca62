/** Which puzzles there are, the sets that they fall into, and which is today's. */

import { data as puzzles } from "../../generated/puzzles.js";
import { t } from "../../platform/messages.js";
import { today } from "../../profile/daily.js";
import { solvedPuzzles } from "../../profile/progress.js";

/** @import { Puzzle } from "../../generated/puzzles.js" */
/** @typedef {{title: string, puzzles: Puzzle[]}} PuzzleSet */

export { puzzles };

/** @type {Record<string, string>} */
const IDEA_TITLES = {
  four: t("Four in a row"),
  double: t("Double threat"),
  stacked: t("Stacked threats"),
  forcing: t("Forcing sequence"),
  prevent: t("Stop a double threat"),
  odd: t("Odd threat"),
  even: t("Even threat"),
};

/** @param {Puzzle} puzzle */
const gradeTitle = ({ grade }) =>
  grade ? t("Win in {count}", { count: grade }) : t("Find the only save");

/** @param {Puzzle} puzzle */
export const ideaTitle = ({ idea }) => IDEA_TITLES[idea] ?? t("Looking ahead");

/** @param {Puzzle} puzzle */
export const isSolved = (puzzle) => solvedPuzzles.read(puzzle.moves) !== null;

/** The same for everybody on the same calendar day, and neither trivial nor the hardest. */
export function dailyPuzzle(day = today()) {
  const fair = puzzles.filter(({ grade }) => grade !== 1 && grade < 5);
  return fair[day % fair.length];
}

/** The next unsolved puzzle of a set, going round. @param {PuzzleSet} set @param {Puzzle} [after] */
export function nextIn({ puzzles }, after) {
  const start = after ? puzzles.indexOf(after) + 1 : 0;
  const round = [...puzzles.slice(start), ...puzzles.slice(0, start)];
  return round.find((puzzle) => !isSolved(puzzle)) ?? round[0];
}

/** @param {"grade" | "idea"} field @param {(puzzle: Puzzle) => string} titleOf @returns {PuzzleSet[]} */
function setsBy(field, titleOf) {
  const easyFirst = puzzles.toSorted((a, b) => (a.grade || Infinity) - (b.grade || Infinity) || 0);
  return [...new Set(easyFirst.map((puzzle) => puzzle[field]))].map((value) => {
    const members = easyFirst.filter((puzzle) => puzzle[field] === value);
    return { title: titleOf(members[0]), puzzles: members };
  });
}

export const GRADES = setsBy("grade", gradeTitle);
export const IDEAS = setsBy("idea", ideaTitle);

/** @param {Puzzle} puzzle */
export const gradeOf = (puzzle) => GRADES.find((set) => set.puzzles.includes(puzzle)) ?? GRADES[0];

/** @param {PuzzleSet} set */
export const tallyOf = ({ puzzles }) => ({
  solved: puzzles.filter(isSolved).length,
  total: puzzles.length,
});
