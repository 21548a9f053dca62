/** Who was winning after each move: as bars, and as a list for those who cannot use the bars. */

import { config } from "../../platform/config.js";
import { find, make } from "../../platform/dom.js";
import { colourName, verdictName } from "../coach.js";

/** @import { Colour } from "../../screen/board.js" */
/** @import { Report } from "../coach.js" */

const graph = find("#graph");
const dialog = find("#moves-dialog", HTMLDialogElement);

/** Positive when the first player is winning. @param {Report} report @param {number} index */
const lead = ({ score }, index) => (index % 2 ? -score : score);

export class Graph {
  #colours;
  #bars;
  #rows;

  /** @param {number} length @param {Colour[]} colours @param {(discs: number) => void} go */
  constructor(length, colours, go) {
    this.#colours = colours;
    this.#bars = Array.from({ length }, () => make("span"));
    this.#rows = this.#bars.map((bar, index) => {
      const row = make("button", { class: "button" }, `${index + 1}. Not reviewed yet`);
      for (const element of [bar, row]) element.addEventListener("click", () => go(index + 1));
      return row;
    });
    graph.replaceChildren(...this.#bars);
    find("ol", HTMLElement, dialog).replaceChildren(
      ...this.#rows.map((row) => make("li", {}, row)),
    );
    find("#all-moves").addEventListener("click", () => dialog.showModal());
  }

  /** @param {number} index @param {Report} report */
  add(index, report) {
    const ahead = lead(report, index);
    const leader = this.#colours[ahead > 0 ? 0 : 1];
    const bar = this.#bars[index];
    bar.dataset.verdict = this.#rows[index].dataset.verdict = report.verdict;
    bar.className = ahead > 0 ? "up" : ahead < 0 ? "down" : "level";
    if (ahead) bar.dataset.colour = leader;
    bar.style.setProperty("--lead", String(Math.abs(ahead) / config.solver.best));

    const mover = colourName(this.#colours[index % 2]);
    const standing = ahead ? `${colourName(leader)} is winning` : "Level";
    this.#rows[index].textContent =
      `${index + 1}. ${mover}, column ${report.column + 1}: ${verdictName(report)}. ${standing}.`;
  }

  /** @param {number} discs */
  point(discs) {
    this.#bars.forEach((bar, index) => {
      bar.toggleAttribute("data-current", index + 1 === discs);
    });
  }

  finish() {
    graph.ariaBusy = "false";
  }
}
