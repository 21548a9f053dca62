import { complaintAbout, readGame } from "../engine/notation.js";
import { Position } from "../engine/position.js";
import { parameter } from "../platform/address.js";
import { showNotice } from "../platform/notice.js";

/** The game in the page's address. A bad one is explained, and gives the empty board. */
export function gameInAddress(name = "pos") {
  try {
    return readGame(parameter(name) ?? "").game;
  } catch (error) {
    showNotice(complaintAbout(error));
    return new Position();
  }
}
