/** A profile's progress as a file, for players with no account. docs/develop/formats.md describes it. */

import { t } from "../platform/messages.js";
import { changeProfile, isAnonymous, isPicture, me } from "./profiles.js";
import { mergeProgress, progressOf } from "./progress.js";
import { gameId, ownResults, results } from "./results.js";

const FORMAT = "fourinarow-progress";
const VERSION = 1;
const MOST_MEGABYTES = 5;

/** Its message is for the player. */
export class ProgressFileError extends Error {}

/** A game without what this device has noted about it. @param {import("./results.js").Result} result */
const gameAlone = ({ level, revision, seed, side, moves, finished_at, outcome }) => ({
  level,
  revision,
  seed,
  side,
  moves,
  finished_at,
  outcome,
});

export function progressFile() {
  const { id, name, picture } = me();
  // An account's games are the server's to keep. A guest's carry their points with them.
  const unclaimed = ownResults().filter((result) => !result.player);
  return {
    format: FORMAT,
    version: VERSION,
    name,
    picture,
    records: progressOf(id),
    results: unclaimed.map(gameAlone),
  };
}

/** @param {File} file */
export async function readProgressFile(file) {
  if (file.size > MOST_MEGABYTES * 1e6) {
    throw new ProgressFileError(
      t("That file is over {size} MB, so it is not saved progress.", { size: MOST_MEGABYTES }),
    );
  }
  const saved = await new Response(file).json().catch(() => null);
  if (saved?.format === FORMAT && saved.version > VERSION) {
    throw new ProgressFileError(
      t("That file is from a newer version of the game. Reload and try again."),
    );
  }
  const isKnown = saved?.format === FORMAT && saved.version === VERSION;
  const isTable = Object.getPrototypeOf(saved?.records ?? 0) === Object.prototype;
  if (!isKnown || !isTable || !Array.isArray(saved.results)) {
    throw new ProgressFileError(
      t("That file is not saved progress, or it is damaged. Nothing was changed."),
    );
  }
  return saved;
}

/**
 * Add a file's progress to this profile's. Nothing is taken away.
 * @param {any} saved From `readProgressFile`.
 * @returns {number} How many of its records could not be read.
 */
export function restoreProgress(saved) {
  const profile = me();
  let unreadable = mergeProgress(profile.id, saved.records, false);
  for (const result of saved.results) {
    if (!results.accepts(result) || result.player) unreadable++;
    else if (!results.read(gameId(result)))
      results.write(gameId(result), { ...gameAlone(result), profile: profile.id });
  }
  if (isAnonymous(profile) && typeof saved.name === "string" && isPicture(saved.picture)) {
    changeProfile(profile.id, {
      name: [...saved.name].slice(0, 20).join(""),
      picture: saved.picture,
    });
  }
  return unreadable;
}
