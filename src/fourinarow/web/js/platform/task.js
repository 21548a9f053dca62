/** Work that a later piece of work makes stale. This is the only way that anything is cancelled. */

export class Task {
  #controller = new AbortController();

  cancel() {
    this.#controller.abort();
  }

  /**
   * Cancel the last job and start this one. Whatever it awaits must reject once the signal aborts.
   * @param {(signal: AbortSignal) => Promise<unknown>} job
   * @param {(error: Error, signal: AbortSignal) => void} [onFailure] Not called for a stale job.
   */
  async run(job, onFailure = reportError) {
    this.cancel();
    this.#controller = new AbortController();
    const { signal } = this.#controller;
    try {
      await job(signal);
    } catch (error) {
      if (!signal.aborted) onFailure(/** @type {Error} */ (error), signal);
    }
  }
}

/** @param {number} milliseconds @param {AbortSignal} signal */
export async function delay(milliseconds, signal) {
  await new Promise((resolve) => setTimeout(resolve, milliseconds));
  signal.throwIfAborted();
}
