/** Says what each kind of mark on the board means. */

import { find, make } from "../platform/dom.js";
import { t } from "../platform/messages.js";
import { makeRing } from "./board.js";

/** @type {Record<string, () => string>} */
const MEANINGS = {
  slip: () => t("the mistake"),
  next: () => t("the next move"),
  key: () => t("look here"),
  four: () => t("the four that won"),
  fate: () => t("who gets each hole"),
};

/** @param {import("./scene.js").Scene} scene */
export function showMarksKey({ marks = [], hasKey }) {
  // Dots are never plain without their key, in any mode.
  const kinds = Object.keys(MEANINGS).filter((kind) => hasKey || kind === "fate");
  const entries = kinds.flatMap((kind) => {
    const mark = marks.find((each) => each.kind === kind);
    const sample = mark && makeRing({ ...mark, colour: kind === "four" ? undefined : mark.colour });
    return sample ? [make("span", {}, sample, MEANINGS[kind]())] : [];
  });
  find("#key").replaceChildren(...entries);
}
