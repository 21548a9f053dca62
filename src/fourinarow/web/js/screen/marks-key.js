/** Says what the marks in the board's holes mean. */

import { find, make } from "../platform/dom.js";
import { t } from "../platform/messages.js";

/** @param {import("./scene.js").Scene} scene */
export function showMarksKey({ marks = [], hasKey }) {
  const meanings = { play: t("the place to play"), danger: t("danger") };
  const entries = Object.entries(meanings)
    .filter(([kind]) => hasKey && marks.some((mark) => mark.kind === kind))
    .map(([kind, meaning]) => make("span", {}, make("span", { class: `ring ${kind}` }), meaning));
  find("#key").replaceChildren(...entries);
}
