/** Finished ranked games on this device. */

import { config, isLevel } from "./config.js";
import { isSideName } from "./settings.js";
import { Shelf } from "./storage.js";

/**
 * @typedef {object} ResultBody The body of POST /api/v1/results.
 * @property {string} level
 * @property {number} revision
 * @property {number} seed
 * @property {string} side
 * @property {string} moves
 * @property {string} finished_at
 */
/** @typedef {ResultBody & {outcome: "win" | "draw" | "loss"}} Result */

/** @type {Shelf<Result>} */
export const results = new Shelf(
  "result",
  (result) =>
    isLevel(result.level) &&
    Number.isInteger(result.revision) &&
    Number.isInteger(result.seed) &&
    isSideName(result.side) &&
    typeof result.moves === "string" &&
    !Number.isNaN(Date.parse(result.finished_at)) &&
    ["win", "draw", "loss"].includes(result.outcome),
);

/** @param {{level: string, seed: number}} game */
export const gameId = ({ level, seed }) => `${level}:${seed}`;

/** @param {Result} result */
export const pointsFor = ({ level, outcome }) =>
  outcome === "win" ? config.levels[level].points : 0;

export const devicePoints = () => results.all().reduce((sum, result) => sum + pointsFor(result), 0);
