/** The Hint button: first what to look for, then the column and the reason. */

import { find, setText } from "../platform/dom.js";
import { coloursIn } from "../screen/game-screen.js";

/** @import { Mark } from "../screen/board.js" */
/** @import { Report } from "./coach.js" */
/** @import { Scene } from "../screen/game-screen.js" */

/** A hint holds for as long as this stays the same. @param {Scene | null} scene */
const subjectOf = (scene) => scene && `${scene.position.moves} ${coloursIn(scene)}`;

export class Hints {
  #button = find("#hint");
  #advice = find("#advice");
  /** @type {Scene | null} */
  #scene = null;
  /** @type {Report | null} */
  #report = null;
  #presses = 0;
  #problem = "";

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#button.addEventListener("click", async () => {
      const scene = this.#scene;
      if (!scene?.open) return;
      this.#presses++;
      this.#problem = "";
      onChange();
      const isCurrent = () => subjectOf(scene) === subjectOf(this.#scene);
      try {
        // The coach and the solver load only now, so that they cost a first game nothing.
        const { hintFor } = await import("./coach.js").catch(() => {
          throw new Error("Check your connection and reload the page.");
        });
        const report = this.#report ?? (await hintFor(scene.position, coloursIn(scene)));
        if (isCurrent()) this.#report = report;
      } catch (error) {
        if (!isCurrent()) return;
        this.#presses = 0;
        this.#problem = `No hint. ${error instanceof Error ? error.message : ""}`;
      }
      onChange();
    });
  }

  /** @param {Scene} scene @param {boolean} allowed @returns {Mark[]} For the board. */
  show(scene, allowed) {
    if (subjectOf(scene) !== subjectOf(this.#scene)) {
      [this.#report, this.#presses, this.#problem] = [null, 0, ""];
    }
    this.#scene = allowed ? scene : null;
    this.#button.hidden = !allowed || scene.position.isOver;
    this.#button.setAttribute("aria-disabled", String(!scene.open));

    const report = this.#report;
    if (!report || this.#presses < 2) {
      setText(this.#advice, this.#problem || (report?.nudge ?? (this.#presses ? "Looking…" : "")));
      return [];
    }
    setText(this.#advice, report.advice);
    return [...report.marks, report.landing];
  }
}
