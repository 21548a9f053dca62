/** What a person's finished games add up to. The kernel must be loaded. */

import { NEWCOMER, standingAfter } from "../engine/next-opponent.js";
import { config } from "../platform/config.js";
import { countsAgainst, gameIn, outcomeOf, pointsFor, sideIn, starsFor } from "./game.js";
import { addToRivalries } from "./rivalries.js";

/** @import { Outcome } from "./game.js" */
/** @import { Row } from "./store.js" */
/**
 * @typedef {object} Summary
 * @property {string} person
 * @property {string} release Which made it. Another may count differently, and makes its own.
 * @property {number} last The `order` of the latest game in it.
 * @property {number} points
 * @property {string[]} stars As "owl:win".
 * @property {Record<string, Partial<Record<Outcome, number>>>} results By level.
 * @property {import("./rivalries.js").Rivalry[]} rivalries
 * @property {string[]} onlineSides In the latest online games.
 * @property {number} standing On the ladder.
 */

const RECENT_ONLINE_GAMES = 20;

/** @param {string} person @returns {Summary} */
export const emptySummary = (person) => ({
  person,
  release: config.release,
  last: 0,
  points: 0,
  stars: [],
  results: {},
  rivalries: [],
  onlineSides: [],
  standing: NEWCOMER,
});

/** @param {Summary} summary @param {Row} row A finished game that is later than those in it, or a star whose game was not kept. */
export function addTo(summary, row) {
  const addStars = (/** @type {string[]} */ stars) =>
    summary.stars.push(...stars.filter((star) => !summary.stars.includes(star)));
  if (row.key.startsWith("star:")) return void addStars([row.key.slice("star:".length)]);

  const game = gameIn(row);
  const [level, outcome, side] = [countsAgainst(game), outcomeOf(game), sideIn(game)];
  summary.last = row.order;
  summary.points += pointsFor(game);
  addStars(starsFor(game));
  if (level && outcome) {
    const results = summary.results[level] ?? {};
    summary.results[level] = { ...results, [outcome]: (results[outcome] ?? 0) + 1 };
    summary.standing = standingAfter(summary.standing, level, outcome, Boolean(game.helped));
  }
  addToRivalries(summary.rivalries, game);
  if (game.mode === "online" && side)
    summary.onlineSides = [...summary.onlineSides, side].slice(-RECENT_ONLINE_GAMES);
}
