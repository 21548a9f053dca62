/** What a mode needs while it waits for the engine. */

import { t } from "../platform/messages.js";
import { showNotice } from "../platform/notice.js";
import { delay } from "../platform/task.js";

const PAUSE_MS = 500;

/**
 * An answer, but not before the last disc has been seen to land.
 * @template T @param {Promise<T>} answer @param {AbortSignal} signal
 */
export const afterPause = async (answer, signal) =>
  (await Promise.all([answer, delay(PAUSE_MS, signal)]))[0];

/**
 * For a Task that asked the engine. Only a reload mends a script that failed to load.
 * @param {() => void} retry @returns {(error: Error, signal: AbortSignal) => void}
 */
export const offerRetry = (retry) => (error, signal) => {
  console.warn(error);
  showNotice(t("The computer did not load. This needs the internet once."), {
    retry: error.cause === "module" ? () => location.reload() : retry,
    signal,
  });
};
