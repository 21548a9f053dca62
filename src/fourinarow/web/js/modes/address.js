/** What the analysis, review and puzzle pages share. */

import { find, isPageKey } from "../platform/dom.js";
import { showNotice } from "../platform/notice.js";
import { Position } from "../engine/position.js";
import { Steps } from "../screen/steps.js";
import { complaintAbout, parseGame } from "../engine/notation.js";

/** The game in the page's address. A bad one is explained, and gives the empty board. */
export function gameInAddress() {
  try {
    return parseGame(new URLSearchParams(location.search).get("pos") ?? "");
  } catch (error) {
    showNotice(complaintAbout(error));
    return new Position();
  }
}

/** The page's step buttons, with their keys. @param {(discs: number) => void} go */
export function pageSteps(go) {
  const steps = new Steps(document.body, go);
  find("four-board").toggleAttribute("data-shares-arrows", true);
  document.addEventListener("keydown", (event) => {
    if (isPageKey(event) && !document.activeElement?.closest("four-board")) steps.onKey(event);
  });
  return steps;
}

/** A handler for a search that failed. @param {() => void} retry */
export const offerRetry = (retry) => (/** @type {Error} */ error) =>
  showNotice(error.message, retry);
