/** The opponent that "Play" starts. kernel/levels/next_opponent.py decides, so the kernel must be loaded. */

import { data } from "../generated/ladder.js";
import { kernel } from "./position.js";

/** As the kernel numbers them. */
export const OUTCOMES = { loss: 0, draw: 1, win: 2 };
/** The standing before any game. */
export const NEWCOMER = 0;

/** @param {number} standing @param {string} level @param {keyof typeof OUTCOMES} outcome @param {boolean} helped */
export function standingAfter(standing, level, outcome, helped) {
  const game = [data.rungs[level], OUTCOMES[outcome], Number(helped)];
  return kernel.number("standing_after", standing, data.pond.length, ...game);
}

/** A level of the pond. @param {number} standing */
export const opponentFor = (standing) => data.pond[kernel.number("rung_to_offer", standing)];

/** Of the level that the player is a match for. @param {number} standing */
export const ratingFor = (standing) =>
  data.levels[data.pond[kernel.number("rung_for", standing)]].rating;
