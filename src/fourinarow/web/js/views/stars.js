/** The three stars that can be won from a level. Each kind has a mark of its own. */

import { make, makeFace } from "../platform/dom.js";
import { sentences, t, tn } from "../platform/messages.js";
import { STARS } from "../records/game.js";
import { starsAgainst } from "../records/summary.js";

/** @type {Record<string, () => string>} */
const STAR_WORDS = {
  win: () => t("You won a game."),
  second: () => t("You won going second."),
  unaided: () => t("You won with no Undo, Hint or Rings."),
};

/** The summary must be loaded. @param {string} level */
export function makeStars(level) {
  const earned = starsAgainst(level);
  const words = sentences(
    tn("{count} star of 3.", "{count} stars of 3.", { count: earned.length }),
    ...earned.map((kind) => STAR_WORDS[kind]()),
  );
  const stars = STARS.map((kind) => {
    const star = makeFace(`star-${kind}`);
    star.classList.toggle("earned", earned.includes(kind));
    return star;
  });
  return make("span", { class: "three-stars", role: "img", "aria-label": words }, ...stars);
}
