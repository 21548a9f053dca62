/** Questions to a worker, and its answers. A worker that fails is replaced at the next question. */

/** A worker that owes an answer and has said nothing for this long has stalled. */
const PATIENCE_MS = 30_000;

export class WorkerChannel {
  /** @type {Worker | null} */
  #worker = null;
  /** @type {Map<number, {resolve: (answer: any) => void, reject: (error: Error) => void}>} */
  #waiting = new Map();
  #asked = 0;
  #watchdog = 0;
  #url;
  #onNews;

  /** @param {URL} url @param {(news: any) => void} [onNews] For messages that answer nothing. */
  constructor(url, onNews) {
    this.#url = url;
    this.#onNews = onNews;
  }

  /** Load the worker ahead of the first question. */
  start() {
    try {
      this.#worker ??= this.#spawn();
    } catch {
      this.#fail();
    }
  }

  /** @param {object} question @returns {Promise<any>} */
  ask(question) {
    const id = ++this.#asked;
    return new Promise((resolve, reject) => {
      this.#waiting.set(id, { resolve, reject });
      this.#watch();
      this.start();
      this.#worker?.postMessage({ id, ...question });
    });
  }

  #spawn() {
    const worker = new Worker(this.#url, { type: "module" });
    worker.onerror = () => this.#fail();
    worker.onmessage = ({ data }) => {
      if (data.failed) return this.#fail();
      const asker = this.#waiting.get(data.id);
      this.#waiting.delete(data.id);
      if (data.problem) asker?.reject(new Error(data.problem));
      else if (asker) asker.resolve(data.answer);
      else this.#onNews?.(data);
      this.#watch();
    };
    return worker;
  }

  #watch() {
    clearTimeout(this.#watchdog);
    if (this.#waiting.size) this.#watchdog = setTimeout(() => this.#fail(), PATIENCE_MS);
  }

  #fail() {
    this.#worker?.terminate();
    this.#worker = null;
    for (const { reject } of this.#waiting.values())
      reject(new Error("The computer did not load."));
    this.#waiting.clear();
  }
}
