/** The sets that a player can work through: today's, all, their own mistakes, or one idea. */

import { Position } from "../../engine/position.js";
import { parameter } from "../../platform/address.js";
import { pageUrl } from "../../platform/config.js";
import { t } from "../../platform/messages.js";
import { showNotice } from "../../platform/notice.js";
import { today } from "../../records/daily.js";
import { dueMistakes } from "../../records/mistakes.js";
import { puzzleAt } from "../puzzle-cards.js";
import { dailyPuzzle, IDEAS, isIdea, nextPuzzle, puzzlesOf } from "../puzzle-collection.js";

/** @import { Puzzle } from "../../records/tries.js" */

/** @type {Record<string, string>} */
const TITLES = {
  daily: t("Today’s puzzle"),
  all: t("Puzzles for you"),
  mistakes: t("Your mistakes"),
};

/** @param {string} set */
export const titleOf = (set) => TITLES[set] ?? t(IDEAS[set].title);

/**
 * @param {string} set
 * @param {string | undefined} last The moves of the puzzle that is being left.
 * @param {AbortSignal} signal
 * @returns {Promise<Puzzle | null>} Null if no mistake is due.
 */
export async function nextIn(set, last, signal) {
  if (set === "daily") return dailyPuzzle(today(), signal);
  if (set !== "mistakes")
    return nextPuzzle(set === "all" ? Object.keys(IDEAS) : [set], last, signal);
  const due = dueMistakes();
  return due[(due.findIndex(({ moves }) => moves === last) + 1) % due.length] ?? null;
}

/** @param {string} set @param {Puzzle | null} puzzle */
export function addressOf(set, puzzle) {
  if (set === "daily") return pageUrl("puzzles/");
  if (set === "mistakes" || !puzzle) return pageUrl("puzzles/", { set });
  const part =
    puzzle.rating === undefined ? {} : { [set === "all" ? "part" : "idea"]: puzzle.idea };
  return pageUrl("puzzles/", { ...part, pos: puzzle.moves });
}

export function setInAddress() {
  const [idea, set] = [parameter("idea"), parameter("set")];
  if (isIdea(idea)) return idea;
  if (set === "mistakes") return set;
  return (idea ?? set ?? parameter("pos")) === null ? "daily" : "all";
}

/** The one that the address names, or else the set's next. @param {string} set @param {AbortSignal} signal */
export async function puzzleInAddress(set, signal) {
  const [moves, part] = [parameter("pos"), parameter("part") ?? set];
  if (moves !== null && set !== "mistakes") {
    const listed = isIdea(part) ? await puzzlesOf(part, signal) : [];
    const position = Position.from(moves);
    const puzzle =
      listed.find((each) => each.moves === moves) ??
      (position && (await puzzleAt(position, signal)));
    if (puzzle) return puzzle;
    showNotice(t("That link is not a puzzle with a clear answer. Here is another one."));
  }
  return nextIn(set, undefined, signal);
}
