/**
 * What a profile has tried and solved. Each try is a record of its own, and the rating is worked
 * out from them all, so two devices lose nothing when they merge.
 */

import { kernel } from "../engine/position.js";
import { data } from "../generated/puzzles.js";
import { randomId } from "../platform/codes.js";
import { today } from "./daily.js";
import { puzzleTries, solvedPuzzles } from "./progress.js";
import { ladderRating } from "./summary.js";

/** @import { Colour } from "../engine/colours.js" */
/** @import { Goal } from "../generated/puzzles.js" */
/**
 * @typedef {object} Puzzle
 * @property {string} moves
 * @property {Goal} goal
 * @property {number} length The moves to win in or, in a save, those within which a wrong try loses.
 * @property {string} [idea]
 * @property {number} [rating] Only the collection's own have one.
 * @property {Colour[]} [colours] Those of the game that it came from.
 */

/** Oldest first, in the same order on every device. */
export const allTries = () =>
  puzzleTries.entries().map(({ id, order, data }) => ({ ...data, order, moves: id.split(":")[0] }));

/** The moves of each. */
export const triedPuzzles = () => new Set(allTries().map(({ moves }) => moves));

const ratedTries = () => allTries().filter(({ rating }) => rating !== undefined);

/** It follows the player's games until their first rated try, which holds it from then on. */
function startingRating() {
  const [first] = ratedTries();
  if (first) return first.start ?? data.firstRating;
  return kernel.number("first_rating", ladderRating());
}

/**
 * @param {Pick<Puzzle, "moves" | "rating">} puzzle Without a rating, the try is not rated.
 * @param {"miss" | "hint"} [by] What kept it from being clean.
 */
export function noteTry({ moves, rating }, by) {
  const start = rating === undefined || ratedTries().length ? undefined : startingRating();
  return puzzleTries.write(`${moves}:${randomId(4)}`, {
    clean: !by,
    day: today(),
    rating,
    start,
    by,
  });
}

/** From this day on, on any device. @param {Puzzle} puzzle @param {number} since */
export function effortOn(puzzle, since) {
  const tries = allTries().filter(({ moves, day }) => moves === puzzle.moves && day >= since);
  const count = (/** @type {string} */ kind) => tries.filter(({ by }) => by === kind).length;
  return { misses: count("miss"), hints: count("hint") };
}

/** Only the first try at each puzzle counts. */
export function ownRating() {
  const counted = new Set();
  let own = startingRating();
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
