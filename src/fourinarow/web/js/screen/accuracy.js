/** How a review and "My progress" both show a player's latest reviews. */

import { make } from "../platform/dom.js";
import { formatPercent, t, tn } from "../platform/messages.js";
import { accuracyOf, trendOf } from "../records/reviews.js";

/** @import { Reviewed } from "../records/progress.js" */

/** Empty with too few games. @param {Reviewed[]} games Oldest first, each with a choice. */
export function trendText(games) {
  const trend = trendOf(games);
  if (!trend) return "";
  const values = { before: formatPercent(trend.before), lately: formatPercent(trend.lately) };
  // Translators: {lately} and {before} are percentages of accuracy.
  if (trend.isSteady) return t("You are steady, at about {lately}.", values);
  return trend.lately > trend.before
    ? t("You are getting better: from {before} to {lately}.", values)
    : t("Lately {lately}, after {before} before that.", values);
}

/** Its style reads --share. @param {Reviewed} game */
export function makeBar(game) {
  const bar = make("span");
  bar.style.setProperty("--share", String(accuracyOf([game])));
  return bar;
}

/** @param {{title: string, count: number}} fault */
export const faultText = ({ title, count }) =>
  // Translators: {mistake} is a title, such as "A missed block".
  tn("{mistake} ({count} time)", "{mistake} ({count} times)", { mistake: t(title), count });
