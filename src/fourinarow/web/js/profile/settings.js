/** The profile's remembered choices, one record each. */

import { isLevel, levelsOf } from "../engine/ladder.js";
import { ownRecords } from "./profiles.js";

/** @import { RecordStore } from "../platform/storage.js" */

/**
 * @template T
 * @param {string} name
 * @param {T} fallback
 * @param {(value: any) => boolean} isSound
 */
export function setting(name, fallback, isSound) {
  /** @type {RecordStore<T>} */
  const records = ownRecords("setting", isSound);
  return {
    get: () => records.read(name) ?? fallback,
    /** @param {T} value */
    set: (value) => records.write(name, value),
    /** @param {() => void} listener */
    watch: (listener) => records.watch(listener, name),
  };
}

/** @param {unknown} value */
export const isSideName = (value) => value === "first" || value === "second";

export const muted = setting("muted", false, (value) => typeof value === "boolean");
export const readsAloud = setting("voice", false, (value) => typeof value === "boolean");
export const showsRings = setting("rings", false, (value) => typeof value === "boolean");
export const lastOpponent = setting("opponent", "", (name) => name === "human" || isLevel(name));

/** The person's side in the next game against a family of opponents. @param {string} family */
export const nextSide = (family) => setting(`${family}-side`, "first", isSideName);

/** The level last played in a family. @param {string} family */
export const lastLevel = (family) => setting(`${family}-level`, levelsOf(family)[0], isLevel);
