/** What the puzzle page says about a rating, and about the mistakes that are waiting. */

import { t, tn } from "../../platform/messages.js";
import { ownMistakes } from "../../records/mistakes.js";

/** @import { Puzzle } from "../../records/tries.js" */

/** @param {number} rating @param {number} [change] */
export function ratingText(rating, change = 0) {
  if (change > 0) return t("Your rating: {rating}, up {change}", { rating, change });
  if (change < 0) return t("Your rating: {rating}, down {change}", { rating, change: -change });
  return t("Your rating: {rating}", { rating });
}

/** @param {number} count */
export const dueText = (count) =>
  count ? tn("{count} to fix today", "{count} to fix today", { count }) : t("None to fix today");

/** @param {Puzzle} mistake One that has just been solved. */
export function returnText({ moves }) {
  const count = ownMistakes().find(({ puzzle }) => puzzle.moves === moves)?.days;
  if (count === undefined) return t("You know this one now, so it will not come back.");
  return tn(
    "You will see this one again in {count} day.",
    "You will see this one again in {count} days.",
    { count },
  );
}

export const solvedToday = () => ({
  status: t("You solved today’s puzzle!"),
  text: t("A new one comes tomorrow. Tap the board to try this one again."),
  tone: /** @type {const} */ ("good"),
});

export function nothingDue() {
  const days = ownMistakes().map((mistake) => mistake.days);
  if (!days.length) {
    return {
      status: t("No mistakes to fix!"),
      text: t("If you miss a win or a block in a game, it turns up here for another go."),
    };
  }
  return {
    status: t("All done for today!"),
    text: tn(
      "Come back in {count} day, to see if you still remember.",
      "Come back in {count} days, to see if you still remember.",
      { count: Math.min(...days) },
    ),
  };
}
