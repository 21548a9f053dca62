/** The time since the server said how long was left, for a countdown. */

const DRIFT_MS = 1_000;

/** A browser's steady clock stops while the device sleeps, and its date can be put back. */
export class Stopwatch {
  #steady = performance.now();
  #date = Date.now();

  get #readings() {
    return [performance.now() - this.#steady, Date.now() - this.#date];
  }

  /** @param {number} milliseconds */
  leftOf(milliseconds) {
    return Math.max(0, milliseconds - Math.max(...this.#readings));
  }

  /** The device has slept, or its date has been changed. Only the server can say which. */
  get isInDoubt() {
    const [steady, date] = this.#readings;
    return Math.abs(steady - date) > DRIFT_MS;
  }
}
