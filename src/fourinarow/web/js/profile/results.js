/** Finished ranked games. All profiles share one store, since a guest's win can be claimed. */

import { isLevel, LEVELS } from "../engine/ladder.js";
import { data } from "../generated/refusals.js";
import { t } from "../platform/messages.js";
import { refusalText } from "../platform/refusals.js";
import { RecordStore } from "../platform/storage.js";
import { accountOf, addProfile, allProfiles, FIRST, isAnonymous, me } from "./profiles.js";
import { isSideName } from "./settings.js";

/** @import { SentResult } from "../generated/api.js" */
/** @import { Profile } from "./profiles.js" */
/** @import { Refusal } from "../platform/refusals.js" */
/** @typedef {"win" | "draw" | "loss"} Outcome */
/**
 * @typedef {object} Delivery
 * @property {Outcome} outcome
 * @property {string} [profile] Whose it is. Format 1 had none, and nor has a disowned win.
 * @property {string} [player] The name of that profile's account. A guest's game has none.
 * @property {boolean} [posted] It has been sent, and the answer has not come.
 * @property {boolean} [sent] The server has it.
 * @property {Refusal} [refused] Why the server will never take it.
 * @property {string} [refusal] The same, as the sentence that format 1 stored.
 * @property {string[]} [declined_by] Accounts that have said that it is not theirs.
 */
/** @typedef {SentResult & {finished_at: string} & Delivery} Result */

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

/** @param {{level?: string, outcome?: Outcome, start?: string}} result */
export const pointsFor = ({ level, outcome, start }) =>
  outcome === "win" && start === undefined && isLevel(level) ? LEVELS[level].points : 0;

/** @param {Result[]} games */
const pointsIn = (games) => games.reduce((sum, game) => sum + pointsFor(game), 0);

/** @param {Result} result @param {Profile[]} profiles */
function ownerOf({ profile, player }, profiles) {
  if (profile) return profile;
  if (player) return profiles.find(({ account }) => account?.name === player)?.id;
  // A game that nobody has owned to is a guest's, and never an account's.
  const first = profiles.find(({ id, account }) => id === FIRST && !account);
  return (first ?? profiles.find(isAnonymous))?.id;
}

/** Oldest first. @param {Profile} profile */
export function resultsOf({ id }) {
  const profiles = allProfiles();
  return results
    .all()
    .filter((result) => ownerOf(result, profiles) === id)
    .sort((a, b) => Date.parse(a.finished_at) - Date.parse(b.finished_at));
}

export const ownResults = () => resultsOf(me());

/** Wins that no account has: this profile's own, and those of nobody in particular. */
export function claimableWins() {
  const others = allProfiles().filter((profile) => profile.id !== me().id && !isAnonymous(profile));
  return results
    .all()
    .filter(
      (result) =>
        pointsFor(result) && !result.player && !others.some(({ id }) => id === result.profile),
    )
    .sort((a, b) => Date.parse(b.finished_at) - Date.parse(a.finished_at));
}

/** Why the server will never take a game; empty if it has not refused. @param {Partial<Delivery>} result */
export function whyRefused({ refused, refusal }) {
  if (!refused) return refusal ?? "";
  // The usual words for an unknown code say to try again, but this refusal is final.
  if (!Object.hasOwn(data.refusals, refused.code))
    return t("The server could not check this game.");
  return refusalText(refused);
}

/** @param {Partial<Delivery>} result */
export const isWaiting = (result) => Boolean(result.player) && !result.sent && !whyRefused(result);

/** @param {Result} result @param {Partial<Delivery>} changes */
export function amend(result, changes) {
  const stored = results.read(gameId(result));
  if (stored) results.write(gameId(result), { ...stored, ...changes });
}

/** The points of whoever is playing: what the server has counted, and what it has yet to. */
export function currentPoints() {
  const account = accountOf();
  if (!account) return pointsIn(ownResults());
  return account.points + pointsIn(ownResults().filter(isWaiting));
}

// Format 1 kept the games of everybody who had signed in here. Each of them gets a profile.
for (const result of results.all()) {
  if (result.player && !ownerOf(result, allProfiles())) {
    const points = pointsIn(
      results.all().filter(({ player, sent }) => sent && player === result.player),
    );
    addProfile({ account: { id: null, name: result.player, points, expired: true } });
  }
}
