/** Boards that illustrate a text. */

import { Position } from "../engine/position.js";
import { FourBoard } from "./board.js";

/** Rings for squares. @param {string} [squares] Such as "d1 e2". */
export const marksOn = (squares) =>
  (squares?.match(/\w\d/g) ?? []).map((square) => ({
    column: square.charCodeAt(0) - "a".charCodeAt(0),
    row: Number(square[1]) - 1,
    kind: "key",
  }));

/** Draw each <four-board role="img"> from its data-moves, ringing the squares in data-marks. */
export function drawDiagrams() {
  for (const board of document.querySelectorAll("[role=img]")) {
    if (!(board instanceof FourBoard)) continue;
    const position = Position.from(board.dataset.moves);
    if (!position) throw new Error(`A diagram is not a legal game: ${board.dataset.moves}`);
    board.show(position, { marks: marksOn(board.dataset.marks) });
  }
}
