/** The opponent that "Play" starts. kernel/levels/next_opponent.py decides. */

import { data } from "../generated/ladder.js";
import { isLevel } from "./ladder.js";
import { kernel } from "./position.js";

/**
 * @typedef {object} FinishedGame
 * @property {string} level
 * @property {"first" | "second"} side
 * @property {"win" | "draw" | "loss"} outcome
 * @property {boolean} helped By undo, a hint or the aid.
 */

/** As the kernel numbers them. */
const OUTCOMES = { loss: 0, draw: 1, win: 2 };
const NEWCOMER = 0;

/**
 * Call it once `loadKernel` has finished.
 * @param {FinishedGame[]} games From the oldest. Unknown levels are skipped.
 * @returns {string} A level of the pond.
 */
export function nextOpponent(games) {
  const { pond, rungs } = data;
  let standing = NEWCOMER;
  for (const { level, outcome, helped } of games) {
    if (!isLevel(level)) continue;
    const game = [rungs[level], OUTCOMES[outcome], helped ? 1 : 0];
    standing = kernel.number("standing_after", standing, pond.length, ...game);
  }
  return pond[kernel.number("rung_for", standing)];
}
