/** A table keeps its own time, so that a bad network, or a sleep, is charged to nobody. */

/** A longer gap between looks is one in which the page was not running. */
const LONGEST_STEP_MS = 1_000;

export class TableClock {
  /** Of the turn in play. */
  spent = 0;
  #turn = "";
  #lookedAt = performance.now();

  /** Call this often. @param {import("../../generated/api.js").Room} room @param {boolean} isRunning */
  look({ moves, awaited }, isRunning) {
    const [now, turn] = [performance.now(), `${moves} ${awaited?.to}`];
    if (turn !== this.#turn) this.spent = 0;
    else if (isRunning) this.spent += Math.min(now - this.#lookedAt, LONGEST_STEP_MS);
    [this.#lookedAt, this.#turn] = [now, turn];
  }
}
