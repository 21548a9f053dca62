/** Finished ranked games on this device. */

import { isLevel, LEVELS } from "../engine/ladder.js";
import { data } from "../generated/refusals.js";
import { t } from "../platform/messages.js";
import { refusalText } from "../platform/refusals.js";
import { RecordStore } from "../platform/storage.js";
import { identity, isSideName } from "./settings.js";

/** @import { Result as ResultBody } from "../generated/api.js" */
/** @import { Refusal } from "../platform/refusals.js" */
/** @typedef {"win" | "draw" | "loss"} Outcome */
/**
 * @typedef {object} Delivery
 * @property {Outcome} outcome
 * @property {string} [player] Who played it. A guest's game has nobody until it is claimed.
 * @property {boolean} [sent] The server has it.
 * @property {Refusal} [refused] Why the server will never take it.
 * @property {string} [refusal] The same, as the sentence that format 1 stored.
 * @property {string[]} [declined_by] Players who have said that it is not theirs.
 */
/** @typedef {Omit<ResultBody, "player"> & {finished_at: string} & Delivery} Result */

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

/** @param {{level: string, outcome: Outcome}} result */
export const pointsFor = ({ level, outcome }) => (outcome === "win" ? LEVELS[level].points : 0);

/** @param {Result[]} games */
export const pointsIn = (games) => games.reduce((sum, game) => sum + pointsFor(game), 0);

/** Oldest first. @param {string | undefined} player Undefined for the guest. */
export const gamesOf = (player) =>
  results
    .all()
    .filter((result) => result.player === player)
    .sort((a, b) => Date.parse(a.finished_at) - Date.parse(b.finished_at));

/** Why the server will never take a game; empty if it has not refused. @param {Delivery} result */
export function whyRefused({ refused, refusal }) {
  if (!refused) return refusal ?? "";
  // The usual words for an unknown code say to try again, but this refusal is final.
  if (!Object.hasOwn(data.refusals, refused.code))
    return t("The server could not check this game.");
  return refusalText(refused);
}

/** @param {Delivery} result */
export const isWaiting = (result) => Boolean(result.player) && !result.sent && !whyRefused(result);

/** @param {Result} result @param {Partial<Delivery>} changes */
export const amend = (result, changes) => results.write(gameId(result), { ...result, ...changes });

/** The points of whoever is playing: what the server has counted, and what it has yet to. */
export function currentPoints() {
  const player = identity.get();
  if (!player) return pointsIn(gamesOf(undefined));
  return player.points + pointsIn(gamesOf(player.name).filter(isWaiting));
}
