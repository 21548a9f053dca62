/** A person's remembered choices, one record each. */

import { isLevel } from "../engine/ladder.js";
import { Collection } from "./own.js";

/** Those that stay on this device. Every page loads them. @type {Collection<any>} */
export const settings = new Collection("setting");
/** Those that follow the person: `language`, `picture`, `discs`, `board` and `strangers`. @type {Collection<string>} */
export const choices = new Collection("choice");

/** Unless a parent has turned that off. */
export const meetsStrangers = () => choices.read("strangers") !== "off";

/**
 * @template T
 * @param {string} name
 * @param {T} fallback
 * @param {(value: any) => boolean} isSound
 */
export function setting(name, fallback, isSound) {
  /** @returns {T} */
  const get = () => (isSound(settings.read(name)) ? settings.read(name) : fallback);
  return {
    get,
    /** @param {T} value */
    set: async (value) =>
      void (value === settings.read(name) || (await settings.write(name, value))),
    /** @param {() => void} listener */
    watch: (listener) => settings.watch(listener, name),
  };
}

/** @param {unknown} value */
const isSideName = (value) => value === "first" || value === "second";

export const muted = setting("muted", false, (value) => typeof value === "boolean");
export const readsAloud = setting("voice", false, (value) => typeof value === "boolean");
export const showsRings = setting("rings", false, (value) => typeof value === "boolean");
export const showsScores = setting("scores", true, (value) => typeof value === "boolean");
export const lastOpponent = setting("opponent", "", (name) => name === "human" || isLevel(name));

/** The person's side in the next game against a family of opponents. @param {string} family */
export const nextSide = (family) => setting(`${family}-side`, "first", isSideName);
