/** A rating as every list writes it. */

import { make } from "../platform/dom.js";
import { formatNumber, t } from "../platform/messages.js";

/**
 * A screen reader would pass over the question mark, so it is given words.
 * @param {number} value @param {boolean} uncertain
 */
export function ratingParts(value, uncertain) {
  const rating = formatNumber(value);
  if (!uncertain) return [rating];
  return [
    make("span", { "aria-hidden": "true" }, t("{rating}?", { rating })),
    make("span", { class: "unseen" }, t("{rating}, not sure yet", { rating })),
  ];
}
