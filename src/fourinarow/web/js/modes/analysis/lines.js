/** The game and its tries, as a tree of buttons. */

import { make } from "../../platform/dom.js";
import { formatNumber, sentences, t } from "../../platform/messages.js";

/** @import { Colour } from "../../engine/colours.js" */
/** @import { Position } from "../../engine/position.js" */
/** @import { Branch, Study } from "./study.js" */

/** @param {Study} study @param {Colour[]} colours @param {(line: Position) => void} visit */
export function drawLines(study, colours, visit) {
  /** @param {Branch} branch @returns {HTMLElement} */
  function draw({ line, from, branches }) {
    const discs = line.discs.slice(from);
    const columns = discs.map(({ column }) => formatNumber(column + 1));
    const title =
      line === study.game ? t("The game") : t("Your try from move {number}", { number: from + 1 });
    const moves = discs.map(({ side }, index) =>
      make(
        "span",
        {},
        make("span", { class: "disc", "data-colour": colours[side] }),
        columns[index],
      ),
    );
    const spoken = discs.length > 0 && t("Columns: {columns}.", { columns: columns.join(", ") });
    const button = make(
      "button",
      { class: "button", "aria-current": String(line === study.line) },
      make("b", {}, title),
      make("span", { class: "unseen" }, sentences(spoken)),
      make("span", { class: "line", dir: "ltr", "aria-hidden": "true" }, ...moves),
    );
    button.onclick = () => visit(line);
    return make("li", {}, button, branches.length ? make("ul", {}, ...branches.map(draw)) : "");
  }
  return draw(study.tree);
}
