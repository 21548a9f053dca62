/** The computer opponents' records (see ladder.py). Their names and remarks are messages. */

import { data } from "../generated/ladder.js";

export const { levels: LEVELS, characters: CHARACTERS } = data;

/** @param {unknown} name @returns {name is string} */
export const isLevel = (name) => typeof name === "string" && Object.hasOwn(LEVELS, name);

/** From the easiest. @param {string} family */
export const levelsOf = (family) =>
  Object.keys(LEVELS).filter((name) => LEVELS[name].family === family);

/** @param {string} level */
export const characterOf = (level) => CHARACTERS[LEVELS[level].family];
