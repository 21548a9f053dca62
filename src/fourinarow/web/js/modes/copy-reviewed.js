/** "Copy moves", in a review's list of all moves. */

import { find } from "../platform/dom.js";
import { makeCopyMoves } from "../screen/copy-moves.js";
import { readAddress } from "./address.js";

export function connectCopyMoves() {
  find("#copy-moves").replaceChildren(...makeCopyMoves(() => readAddress().game));
}
