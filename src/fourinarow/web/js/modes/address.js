import { atItsEnd, complaintAbout, readLink } from "../engine/notation.js";
import { Position } from "../engine/position.js";
import { showNotice } from "../platform/notice.js";

/** The game in the page's address. A bad one is explained, and gives the empty board. */
export function readAddress() {
  try {
    return readLink(location.search) ?? atItsEnd(new Position());
  } catch (error) {
    showNotice(complaintAbout(error));
    return atItsEnd(new Position());
  }
}
