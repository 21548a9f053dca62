/** The four buttons, and their keys, that walk through a game. */

import { find, setDisabled } from "../platform/dom.js";

const KEYS = { Home: "first", ArrowLeft: "back", ArrowRight: "forward", End: "last" };

export class Steps {
  #at = 0;
  #length = 0;
  #within;
  #go;

  /** @param {HTMLElement} within @param {(discs: number) => void} go */
  constructor(within, go) {
    this.#within = within;
    this.#go = go;
    for (const step of Object.values(KEYS)) {
      this.#button(step).addEventListener("click", () => this.#take(step));
    }
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const step = KEYS[/** @type {keyof typeof KEYS} */ (event.key)];
    if (!step || event.altKey || event.ctrlKey || event.metaKey || event.defaultPrevented) return;
    event.preventDefault();
    this.#take(step);
  }

  /** @param {number} at Discs on the board. @param {number} length Discs in the game. */
  show(at, length) {
    this.#at = at;
    this.#length = length;
    for (const step of Object.values(KEYS)) {
      setDisabled(this.#button(step), this.#target(step) === at);
    }
  }

  /** @param {string} step */
  #button(step) {
    return find(`[data-step="${step}"]`, HTMLElement, this.#within);
  }

  /** @param {string} step */
  #target(step) {
    const to = { first: 0, back: this.#at - 1, forward: this.#at + 1 }[step] ?? this.#length;
    return Math.max(0, Math.min(to, this.#length));
  }

  /** @param {string} step */
  #take(step) {
    if (this.#target(step) !== this.#at) this.#go(this.#target(step));
  }
}
