/** How a profile stands against the ladder: its stars, and whom it should play next. */

import { isLevel } from "../engine/ladder.js";
import { nextOpponent } from "../engine/next-opponent.js";
import { loadKernel } from "../engine/position.js";
import { gamesPlayed } from "./played.js";
import { stars } from "./progress.js";
import { ownResults } from "./results.js";

/** @import { Played } from "./played.js" */

/** For a win, a win moving second, and a win with no undo or hint. */
export const STARS = ["win", "second", "unaided"];

/** @param {string} level */
export const starsAgainst = (level) => STARS.filter((kind) => stars.read(`${level}:${kind}`));

/** @param {Pick<Played, "level" | "outcome" | "helped" | "start"> & {side?: string}} game @returns {string[]} The new ones. */
export function awardStars({ level, side, outcome, helped, start }) {
  if (outcome !== "win" || start !== undefined || !isLevel(level)) return [];
  const earned = [true, side === "second", !helped];
  const fresh = STARS.filter((kind, index) => earned[index] && !stars.read(`${level}:${kind}`));
  for (const kind of fresh) stars.write(`${level}:${kind}`, true);
  return fresh;
}

/** The kernel must be loaded. */
export const rightOpponent = () =>
  nextOpponent(
    gamesPlayed()
      .filter(({ start }) => start === undefined)
      .flatMap(({ level, side, outcome, helped = false }) =>
        level && side && outcome ? [{ level, side, outcome, helped }] : [],
      )
      .reverse(),
  );

export const suggestedOpponent = () => loadKernel().then(rightOpponent);

// Wins that were stored before there were stars, or claimed from a guest, earn theirs too.
ownResults().forEach(awardStars);
