/** Ask the computer for a move. It thinks in a worker, so the page never freezes. */

/** A worker that has said nothing for this long has stalled while loading. */
const PATIENCE_MS = 15_000;

export class Thinker {
  /** @type {Worker | null} */
  #worker = null;
  /** @type {Map<number, {resolve: (column: number) => void, reject: (error: Error) => void}>} */
  #waiting = new Map();
  #asked = 0;

  /** Load the worker ahead of the first question. */
  start() {
    try {
      this.#worker ??= this.#spawn();
    } catch {
      this.#fail();
    }
  }

  #spawn() {
    const worker = new Worker(new URL("workers/opponent.js", import.meta.url), { type: "module" });
    worker.onerror = () => this.#fail();
    worker.onmessage = ({ data }) => {
      if (data.failed) return this.#fail();
      this.#waiting.get(data.id)?.resolve(data.column);
      this.#waiting.delete(data.id);
    };
    return worker;
  }

  /** Drop the worker, so that the next question starts a new one. */
  #fail() {
    this.#worker?.terminate();
    this.#worker = null;
    for (const { reject } of this.#waiting.values()) reject(new Error("The worker failed"));
    this.#waiting.clear();
  }

  /**
   * @param {bigint} position
   * @param {number} player
   * @param {number} seed
   * @returns {Promise<number>} A column, from 0.
   */
  chooseMove(position, player, seed) {
    const id = ++this.#asked;
    return new Promise((resolve, reject) => {
      this.#waiting.set(id, { resolve, reject });
      setTimeout(() => this.#waiting.has(id) && this.#fail(), PATIENCE_MS);
      this.start();
      this.#worker?.postMessage({ id, position, player, seed });
    });
  }
}
