/** The computer opponents' records (see ladder.py). Their names and remarks are messages. */

import { data } from "../generated/ladder.js";
import { BOARDS } from "../platform/config.js";
import { CLASSIC_SIZE, gridOf } from "./sizes.js";

export const { levels: LEVELS, characters: CHARACTERS } = data;

/** @param {unknown} name @returns {name is string} */
export const isLevel = (name) => typeof name === "string" && Object.hasOwn(LEVELS, name);

/** @param {string} level */
export const characterOf = (level) => CHARACTERS[LEVELS[level].family];

/** See kernel/levels/foresight.py. @param {number} strategy */
export const needsSolver = (strategy) => strategy < 0;

/** Whether it can move in good time. @param {string} level @param {string} size */
export const playsOn = (level, size) =>
  size === CLASSIC_SIZE ||
  gridOf(size).cells <= BOARDS.mostCellsSolved ||
  !LEVELS[level].strategies.some(needsSolver);

/** The level itself, or else the strongest of its kind that plays that size. @param {string} level @param {string} size */
export function standInFor(level, size) {
  if (playsOn(level, size)) return level;
  const { theme } = characterOf(level);
  const able = Object.keys(LEVELS).filter(
    (name) => characterOf(name).theme === theme && playsOn(name, size),
  );
  return able.sort((one, other) => LEVELS[other].rating - LEVELS[one].rating)[0];
}
