/** Boards that illustrate a text. */

import { FourBoard } from "./board.js";
import { Position } from "./position.js";

/** @param {string} square Such as "d1". */
export const cellAt = (square) => ({
  column: square.charCodeAt(0) - "a".charCodeAt(0),
  row: Number(square[1]) - 1,
});

/** Draw each <four-board role="img"> from its data-moves, ringing the squares in data-marks. */
export function drawDiagrams() {
  for (const board of document.querySelectorAll("[role=img]")) {
    if (!(board instanceof FourBoard)) continue;
    const position = Position.from(board.dataset.moves);
    if (!position) throw new Error(`A diagram is not a legal game: ${board.dataset.moves}`);
    const squares = board.dataset.marks?.match(/\w\d/g) ?? [];
    board.show(position, { marks: squares.map((square) => ({ ...cellAt(square), kind: "key" })) });
  }
}
