/** Boards that illustrate a text. */

import { CLASSIC } from "../engine/colours.js";
import { Position } from "../engine/position.js";
import { config } from "../platform/config.js";
import { FourBoard } from "./board.js";

/** @import { Mark } from "./board.js" */

/** @param {string} word @returns {Mark[]} */
function marksFor(word) {
  const [, sign, letter, number] = /^([RA+.]?)([a-g])(\d?)$/.exec(word) ?? [];
  const column = letter.charCodeAt(0) - "a".charCodeAt(0);
  if (sign === ".") {
    const rows = [...Array(config.grid.rows).keys()];
    return rows.map((row) => ({ column, row, kind: "fate", colour: CLASSIC[row % 2] }));
  }
  const colour = { R: CLASSIC[0], A: CLASSIC[1] }[sign];
  return [{ column, row: Number(number) - 1, kind: sign === "+" ? "part" : "key", colour }];
}

/**
 * A mark that tells of a hole's future goes once the hole is filled.
 * @param {Position} position
 * @param {string} [words] Such as "Rd1 +e2 .g", which lessons/steps.py explains.
 */
export const marksOn = ({ discs }, words) =>
  (words?.match(/\S+/g) ?? [])
    .flatMap(marksFor)
    .filter(
      ({ column, row, colour }) =>
        !colour || !discs.some((disc) => disc.column === column && disc.row === row),
    );

/** Draw each <four-board role="img"> from its data-moves and data-marks. */
export function drawDiagrams() {
  for (const board of document.querySelectorAll("[role=img]")) {
    if (!(board instanceof FourBoard)) continue;
    const position = Position.from(board.dataset.moves);
    if (!position) throw new Error(`A diagram is not a legal game: ${board.dataset.moves}`);
    board.show(position, { marks: marksOn(position, board.dataset.marks) });
  }
}
