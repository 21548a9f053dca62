/** The result of today's puzzle, to send to a friend. It does not give the answer away. */

import { pageUrl } from "../../platform/config.js";
import { formatDay, sentences, t, tn, withoutIsolates } from "../../platform/messages.js";
import { dailyResult, dateOf, streak } from "../../records/daily.js";

const MOST_SQUARES = 10;

export function streakText() {
  const count = streak();
  return count ? tn("{count} day in a row.", "{count} days in a row.", { count }) : "";
}

/** @param {number} day @returns {Promise<string>} What to tell the player. */
export async function shareDaily(day) {
  const { misses = 0, hints = 0 } = dailyResult(day) ?? {};
  const squares = (/** @type {string} */ square, /** @type {number} */ count) =>
    square.repeat(Math.max(0, Math.min(count, MOST_SQUARES)));
  const result = sentences(
    t("I solved the Four in a Row puzzle of {date}.", { date: formatDay(dateOf(day)) }),
    `${squares("💡", hints)}${squares("🟥", misses)}🟩`,
    streakText(),
  );
  const text = `${withoutIsolates(result)}\n${pageUrl("puzzles/")}`;
  try {
    // eslint-disable-next-line browsers/supported-api -- without it, the result is copied
    if (navigator.share) return await navigator.share({ text }).then(() => result);
    await navigator.clipboard.writeText(text);
    return sentences(t("Copied, ready to paste:"), result);
  } catch {
    return result; // It is on the screen, to be shown or copied by hand.
  }
}
