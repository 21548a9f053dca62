/** Says what the marks on the board mean. */

import { find, make } from "../platform/dom.js";
import { t } from "../platform/messages.js";

/** @param {import("./scene.js").Scene} scene */
export function showMarksKey({ marks = [], isSlip, hasKey }) {
  const meanings = { slip: t("the mistake"), play: t("the place to play"), danger: t("danger") };
  const kinds = [isSlip && "slip", ...marks.map(({ kind }) => kind)];
  const entries = Object.entries(meanings)
    .filter(([kind]) => hasKey && kinds.includes(kind))
    .map(([kind, meaning]) => make("span", {}, make("span", { class: `ring ${kind}` }), meaning));
  find("#key").replaceChildren(...entries);
}
