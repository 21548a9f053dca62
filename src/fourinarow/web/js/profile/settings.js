/** The player's remembered choices, one record each. */

import { config, isLevel } from "../platform/config.js";
import { RecordStore } from "../platform/storage.js";

/**
 * @template T
 * @param {string} name
 * @param {T} fallback
 * @param {(value: any) => boolean} isSound
 */
export function setting(name, fallback, isSound) {
  /** @type {RecordStore<T>} */
  const shelf = new RecordStore("setting", isSound);
  return {
    get: () => shelf.read(name) ?? fallback,
    /** @param {T} value */
    set: (value) => shelf.write(name, value),
    /** @param {() => void} listener */
    watch: (listener) => shelf.watch(listener, name),
  };
}

/** @param {unknown} value */
export const isSideName = (value) => value === "first" || value === "second";

export const muted = setting("muted", false, (value) => typeof value === "boolean");
export const lastOpponent = setting("opponent", "", (name) => name === "human" || isLevel(name));

/** The person's side in the next game against each family of opponents. */
export const nextSide = {
  computer: setting("computer-side", "first", isSideName),
  hop: setting("hop-side", "first", isSideName),
};

/** The level last played in each family. */
export const lastLevel = {
  computer: setting("computer-level", "easy", isLevel),
  hop: setting("hop-level", "hop-easy", isLevel),
};

/** @typedef {{name: string, points: number, expired?: boolean}} Identity */

const remembered = setting(
  "identity",
  /** @type {Identity | false} */ (false),
  (who) => who === false || (typeof who.name === "string" && Number.isFinite(who.points)),
);

/** Who signed in here last. It outlasts their session, so that their games stay theirs. */
export const identity = {
  ...remembered,
  get: () => (config.hasServer && remembered.get()) || null,
};
