/** Sizes of board, each as its name, such as "8x8". Wherever one is absent, it is 7x6. */

import { BOARDS } from "../platform/config.js";
import { t } from "../platform/messages.js";
import { CLASSIC_SIZE } from "./kernel.js";

export { CLASSIC_SIZE };

/** @param {unknown} name @returns {name is string} */
export const isSize = (name) => BOARDS.sizes.some((size) => size === name);

/** The size that a person has typed, such as "8 X 8". @param {string} text */
export function sizeNamed(text) {
  const name = text.replace(/\s/g, "").replace(/[X×]/, "x");
  return isSize(name) ? name : null;
}

/** @param {{size?: string}} thing A record, a room or a tournament. */
export const sizeOf = ({ size = CLASSIC_SIZE }) => size;

/** To spread into a record or a link. @param {string} size @returns {{size?: string}} */
export const sizeField = (size) => (size === CLASSIC_SIZE ? {} : { size });

/** @param {string} size */
export function gridOf(size) {
  const [columns, rows] = size.split("x").map(Number);
  const bitsPerColumn = BOARDS.bitsPerColumn[size === CLASSIC_SIZE ? "classic" : "wide"];
  return { columns, rows, cells: columns * rows, bitsPerColumn };
}

/** Such as "8×8". @param {string} size */
export const sizeInFigures = (size) => size.replace("x", "×");

/** Such as "Big". @param {string} size */
export const boardName = (size) =>
  BOARDS.names[size] ? t(BOARDS.names[size]) : sizeInFigures(size);

/** Empty for the usual game. @param {{size?: string, opening?: keyof typeof BOARDS.openings}} thing */
export const variantName = ({ size = CLASSIC_SIZE, opening = "free" }) =>
  [
    size !== CLASSIC_SIZE && boardName(size),
    opening !== "free" && t(BOARDS.openings[opening].label),
  ]
    .filter(Boolean)
    .join(" · ");
