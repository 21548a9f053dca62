/**
 * What a profile has tried and solved. Each try is a record of its own, and the rating is worked
 * out from them all, so two devices lose nothing when they merge.
 */

import { kernel } from "../../engine/position.js";
import { data } from "../../generated/puzzles.js";
import { randomId } from "../../platform/codes.js";
import { today } from "../../records/daily.js";
import { puzzleTries, solvedPuzzles } from "../../records/progress.js";

/** @import { Puzzle } from "./collection.js" */

/** Oldest first, in the same order on every device. */
export const allTries = () =>
  puzzleTries.entries().map(({ id, order, data }) => ({ ...data, order, moves: id.split(":")[0] }));

/** The moves of each. */
export const triedPuzzles = () => new Set(allTries().map(({ moves }) => moves));

/** @param {Puzzle} puzzle @param {boolean} clean Solved with no miss and no hint. */
export function noteTry({ moves, rating }, clean) {
  return puzzleTries.write(`${moves}:${randomId(4)}`, { clean, day: today(), rating });
}

/** Only the first try at each puzzle counts. */
export function ownRating() {
  const counted = new Set();
  let own = data.firstRating;
  for (const { moves, rating, clean } of allTries()) {
    if (rating === undefined || counted.has(moves)) continue;
    own = kernel.number("rating_after", own, counted.size, rating, Number(clean));
    counted.add(moves);
  }
  return own;
}

/** @param {Puzzle} puzzle */
export const isSolved = ({ moves }) => solvedPuzzles.read(moves) !== null;

/** @param {Puzzle} puzzle */
export function noteSolved({ moves, idea, rating }) {
  const known = rating === undefined ? {} : { idea };
  return solvedPuzzles.write(moves, {
    solved_at: Date.now(),
    ...solvedPuzzles.read(moves),
    ...known,
  });
}
