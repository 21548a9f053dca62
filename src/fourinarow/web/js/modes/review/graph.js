/** Who was winning after each move, as bars. The move list says it in words. */

import { gridOf } from "../../engine/sizes.js";
import { find, make } from "../../platform/dom.js";

/** @import { Position } from "../../engine/position.js" */
/** @import { Who } from "../../screen/scene.js" */
/** @import { Facts } from "../../engine/judging.js" */

export class Graph {
  #element = find("#graph");
  #colours;
  #bars;
  #best;

  /** @param {Position} game @param {Who} who @param {(discs: number) => void} go */
  constructor({ discs: { length }, size }, who, go) {
    this.#best = gridOf(size).cells / 2 + 1;
    this.#colours = who.colours;
    this.#bars = Array.from({ length }, (_, index) =>
      Object.assign(make("span"), { onclick: () => go(index + 1) }),
    );
    this.#element.replaceChildren(...this.#bars);
  }

  /** @param {number} index @param {Facts} facts */
  add(index, { score, isAtFault }) {
    const bar = this.#bars[index];
    bar.dataset.verdict = isAtFault ? "mistake" : "sound";
    if (score === null) {
      find("#deep-note").hidden = false;
      bar.className = "unknown";
      return;
    }
    const ahead = index % 2 ? -score : score;
    bar.className = ahead > 0 ? "up" : ahead < 0 ? "down" : "level";
    if (ahead) bar.dataset.colour = this.#colours[ahead > 0 ? 0 : 1];
    bar.style.setProperty("--lead", String(Math.abs(ahead) / this.#best));
  }

  /** @param {number} discs */
  point(discs) {
    this.#bars.forEach((bar, index) => {
      bar.toggleAttribute("data-current", index + 1 === discs);
    });
  }

  finish() {
    this.#element.setAttribute("aria-busy", "false");
  }
}
