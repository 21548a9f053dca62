/** Says what each kind of mark on the board means. */

import { find, make } from "../platform/dom.js";
import { t } from "../platform/messages.js";
import { makeRing } from "./board.js";

/** @type {Record<string, () => string>} */
const MEANINGS = {
  slip: () => t("the mistake"),
  next: () => t("the next move"),
  step: () => t("the moves that follow"),
  key: () => t("a winning hole"),
  "key plain": () => t("look here"),
  four: () => t("the four that won"),
  fate: () => t("whose colour gets the hole"),
};

/** @param {import("./scene.js").Scene} scene */
export function showMarksKey({ marks = [], hasKey }) {
  // Dots and numbers are never plain without their key, in any mode.
  const kinds = Object.keys(MEANINGS).filter(
    (kind) => hasKey || kind === "fate" || kind === "step",
  );
  const entries = kinds.flatMap((kind) => {
    const mark = marks.find((each) => each.kind.replace(" aside", "") === kind);
    const sample =
      mark && makeRing({ ...mark, kind, colour: kind === "four" ? undefined : mark.colour });
    return sample ? [make("span", {}, sample, MEANINGS[kind]())] : [];
  });
  find("#key").replaceChildren(...entries);
}
