/** Finished ranked games on this device. */

import { config, isLevel } from "../platform/config.js";
import { identity, isSideName } from "./settings.js";
import { RecordStore } from "../platform/storage.js";

/**
 * @typedef {object} ResultBody The body of POST /api/v1/results.
 * @property {string} level
 * @property {number} revision
 * @property {number} seed
 * @property {string} side
 * @property {string} moves
 * @property {string} finished_at
 */
/** @typedef {"win" | "draw" | "loss"} Outcome */
/**
 * @typedef {object} Delivery
 * @property {Outcome} outcome
 * @property {string} [player] Who played it. A guest's game has nobody until it is claimed.
 * @property {boolean} [sent] The server has it.
 * @property {string} [refusal] Why the server will never take it.
 * @property {string[]} [declined_by] Players who have said that it is not theirs.
 */
/** @typedef {ResultBody & Delivery} Result */

/** @type {RecordStore<Result>} */
export const results = new RecordStore(
  "result",
  (result) =>
    isLevel(result.level) &&
    Number.isInteger(result.revision) &&
    Number.isInteger(result.seed) &&
    isSideName(result.side) &&
    typeof result.moves === "string" &&
    !Number.isNaN(Date.parse(result.finished_at)) &&
    ["win", "draw", "loss"].includes(result.outcome) &&
    typeof (result.player ?? "") === "string" &&
    Array.isArray(result.declined_by ?? []),
);

/** @param {{level: string, seed: number}} game */
export const gameId = ({ level, seed }) => `${level}:${seed}`;

/** @param {Result} result */
export const pointsFor = ({ level, outcome }) =>
  outcome === "win" ? config.levels[level].points : 0;

/** @param {Result[]} games */
export const pointsIn = (games) => games.reduce((sum, game) => sum + pointsFor(game), 0);

/** Oldest first. @param {string | undefined} player Undefined for the guest. */
export const gamesOf = (player) =>
  results
    .all()
    .filter((result) => result.player === player)
    .sort((a, b) => Date.parse(a.finished_at) - Date.parse(b.finished_at));

/** @param {Result} result */
export const isWaiting = (result) => Boolean(result.player) && !result.sent && !result.refusal;

/** @param {Result} result @param {Partial<Delivery>} changes */
export const amend = (result, changes) => results.write(gameId(result), { ...result, ...changes });

/** The points of whoever is playing: what the server has counted, and what it has yet to. */
export function currentPoints() {
  const player = identity.get();
  if (!player) return pointsIn(gamesOf(undefined));
  return player.points + pointsIn(gamesOf(player.name).filter(isWaiting));
}
