/** The puzzles that come with the game, fetched an idea at a time, and which to set next. */

import { kernel } from "../engine/position.js";
import { data } from "../generated/puzzles.js";
import { assetUrl } from "../platform/config.js";
import { isSolved, ownRating, triedPuzzles } from "../records/tries.js";
import { Practising } from "../screen/practice.js";

/** @import { Puzzle } from "../records/tries.js" */

export const IDEAS = data.ideas;
/** Neither trivial nor the hardest. */
const DAILY_IDEAS = ["double", "forcing", "prevent", "stacked"];
const LONGEST_DAILY = 4;

/** @param {string | null} name @returns {name is string} */
export const isIdea = (name) => name !== null && Object.hasOwn(IDEAS, name);

/** @param {string} idea @param {AbortSignal} signal @returns {Promise<Required<Omit<Puzzle, "colours">>[]>} */
export async function puzzlesOf(idea, signal) {
  const response = await fetch(assetUrl(`puzzles/${idea}.json`), { signal });
  if (!response.ok) throw new Error(`The puzzles did not load (${response.status})`);
  /** @type {[string, number, number][]} */
  const rows = await response.json();
  const { goal } = IDEAS[idea];
  return rows.map(([moves, length, rating]) => ({ moves, length, rating, idea, goal }));
}

/** The same for everybody on the same calendar day. @param {number} day @param {AbortSignal} signal */
export async function dailyPuzzle(day, signal) {
  const part = await puzzlesOf(DAILY_IDEAS[day % DAILY_IDEAS.length], signal);
  const fair = part.filter(({ length }) => length <= LONGEST_DAILY);
  return fair[Math.floor(day / DAILY_IDEAS.length) % fair.length];
}

/**
 * Those that suit the player best come first.
 * @template T @param {T[]} choices @param {(choice: T) => number[]} rangeOf
 */
function byFit(choices, rangeOf) {
  const rating = ownRating();
  const seed = () => Math.floor(Math.random() * 2 ** 32);
  return choices
    .map((choice) => ({
      choice,
      misfit: kernel.number("misfit", rating, ...rangeOf(choice), seed()),
    }))
    .sort((a, b) => a.misfit - b.misfit)
    .map(({ choice }) => choice);
}

/**
 * A new puzzle if there is one, or else an unsolved one, or else any.
 * @param {string[]} ideas
 * @param {string | undefined} last The moves of the puzzle that is being left.
 * @param {AbortSignal} signal
 * @returns {Promise<Puzzle>}
 */
export async function nextPuzzle(ideas, last, signal) {
  const tried = triedPuzzles();
  const seen = [];
  for (const idea of byFit(ideas, (idea) => [IDEAS[idea].easiest, IDEAS[idea].hardest])) {
    const counted = new Practising("puzzles", idea).counted;
    const others = (await puzzlesOf(idea, signal)).filter(
      ({ moves }) => moves !== last && !counted.includes(moves),
    );
    const part = byFit(others, ({ rating }) => [rating, rating]);
    const fresh = part.find((puzzle) => !tried.has(puzzle.moves) && !isSolved(puzzle));
    if (fresh) return fresh;
    seen.push(...part);
  }
  return seen.find((puzzle) => !isSolved(puzzle)) ?? seen[0];
}
