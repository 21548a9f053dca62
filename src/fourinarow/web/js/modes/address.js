/** What the page's address asks for. Anything wrong with it is explained, and left out. */

import { atItsEnd, complaintAbout, readLink } from "../engine/notation.js";
import { Position } from "../engine/position.js";
import { showNotice } from "../platform/notice.js";
import { sizeInAddress } from "../screen/start.js";

export function readAddress() {
  const empty = atItsEnd(new Position(sizeInAddress()));
  try {
    return readLink(location.search) ?? empty;
  } catch (error) {
    showNotice(complaintAbout(error));
    return empty;
  }
}
