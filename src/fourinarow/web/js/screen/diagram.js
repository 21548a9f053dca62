/** Boards that illustrate a text. */

import { Position } from "../engine/position.js";
import { FourBoard } from "./board.js";

/** Draw each <four-board role="img"> from its data-moves and data-marks. */
export function drawDiagrams() {
  for (const board of document.querySelectorAll("[role=img]")) {
    if (!(board instanceof FourBoard)) continue;
    const position = Position.from(board.dataset.moves);
    if (!position) throw new Error(`A diagram is not a legal game: ${board.dataset.moves}`);
    board.show(position, { marks: JSON.parse(board.dataset.marks ?? "[]") });
  }
}
