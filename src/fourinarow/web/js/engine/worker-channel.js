/** Questions to a worker, and its answers. A worker that fails is replaced at the next question. */

/** A worker that owes an answer and has said nothing for this long has stalled. */
const PATIENCE_MS = 30_000;

/**
 * The outcome of some work, or the signal's reason as soon as it aborts.
 * @template T
 * @param {() => Promise<T>} begin Not called if the signal has aborted already.
 * @param {AbortSignal} signal
 * @returns {Promise<T>}
 */
export function unlessAborted(begin, signal) {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const abort = () => reject(signal.reason);
    signal.addEventListener("abort", abort);
    begin()
      .then(resolve, reject)
      .finally(() => signal.removeEventListener("abort", abort));
  });
}

/**
 * The worker is sent `{id, question}`, and `{id, withdrawn: true}` if the asker gives up. It sends
 * `{id, answer}`, or `{failure}` if it cannot go on. Any other message shows that it is still busy.
 * `{size}` tells it which kernel to load ahead of a question.
 */
export class WorkerChannel {
  /** @type {Worker | null} */
  #worker = null;
  /** @type {Map<number, {resolve: (answer: any) => void, reject: (error: Error) => void}>} */
  #waiting = new Map();
  #asked = 0;
  #watchdog = 0;
  #url;

  /** @param {URL} url */
  constructor(url) {
    this.#url = url;
  }

  /** Load the worker ahead of the first question. @param {string} size */
  start(size) {
    this.#post({ size });
  }

  /** @param {object} message */
  #post(message) {
    try {
      this.#worker ??= this.#spawn();
      this.#worker.postMessage(message);
    } catch (error) {
      this.#fail(String(error));
    }
  }

  /** @param {object} question @param {AbortSignal} signal @returns {Promise<any>} */
  async ask(question, signal) {
    const id = ++this.#asked;
    try {
      return await unlessAborted(() => this.#send(id, question), signal);
    } finally {
      if (this.#waiting.delete(id)) this.#worker?.postMessage({ id, withdrawn: true });
      this.#watch();
    }
  }

  /** @param {number} id @param {object} question */
  #send(id, question) {
    return new Promise((resolve, reject) => {
      this.#waiting.set(id, { resolve, reject });
      this.#watch();
      this.#post({ id, question });
    });
  }

  #spawn() {
    const worker = new Worker(this.#url, { type: "module" });
    worker.onerror = (event) => {
      event.preventDefault(); // The askers hear of it.
      this.#fail(event.message ?? "it did not load");
    };
    worker.onmessage = ({ data }) => {
      if (data.failure) return this.#fail(data.failure);
      this.#waiting.get(data.id)?.resolve(data.answer);
      this.#waiting.delete(data.id);
      this.#watch();
    };
    return worker;
  }

  #watch() {
    clearTimeout(this.#watchdog);
    if (this.#waiting.size) this.#watchdog = setTimeout(() => this.#fail("stalled"), PATIENCE_MS);
  }

  /** @param {string} cause For whoever reads the console, never for a player. */
  #fail(cause) {
    this.#worker?.terminate();
    this.#worker = null;
    for (const { reject } of this.#waiting.values()) reject(new Error(`${this.#url}: ${cause}`));
    this.#waiting.clear();
  }
}
