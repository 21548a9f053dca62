/** Keeps in touch with the server, for every profile here. Sending twice is harmless, so tabs need not take turns. */

import { config } from "../platform/config.js";
import { t } from "../platform/messages.js";
import { watchRecords } from "../records/held.js";

const FIRST_RETRY_MS = 2_000;
const LAST_RETRY_MS = 300_000;

let queue = Promise.resolve();
let retryMs = FIRST_RETRY_MS;
let timer = 0;
let onNews = () => {};

/** Why games are still waiting, in a sentence; empty if nothing has gone wrong. */
export let holdUp = "";

/** @param {boolean} [isOnlyWork] */
async function makeContact(isOnlyWork) {
  clearTimeout(timer);
  // No page waits for this code before it draws. Where a failed import is final, the next page sends.
  const { problem, waitMs } = await import("./exchange.js").then(
    ({ exchange }) => exchange(isOnlyWork && !holdUp),
    () => ({ problem: t("The server cannot be reached. Check your connection."), waitMs: 0 }),
  );
  if (waitMs !== null) timer = setTimeout(sendWaiting, Math.max(waitMs, retryMs));
  retryMs = problem ? Math.min(2 * retryMs, LAST_RETRY_MS) : FIRST_RETRY_MS;
  if (holdUp === problem) return;
  holdUp = problem;
  onNews();
}

/** @template T @param {() => Promise<T>} job Run after all earlier ones, failed or not. */
export function inTurn(job) {
  const done = queue.then(job);
  const ignore = () => {};
  queue = done.then(ignore, ignore);
  return done;
}

export const sendWaiting = () => (config.hasServer ? inTurn(() => makeContact()) : queue);

/** While all is well, this asks for no news, since a whole school may be sending each answer. */
export const sendWork = () => (config.hasServer ? inTurn(() => makeContact(true)) : queue);

/** Start sending, and hear when anything that the page shows may have changed. @param {() => void} listener */
export function keepInTouch(listener) {
  onNews = listener;
  watchRecords(listener);
  addEventListener("online", sendWaiting);
  // Also on leaving, so that an unfinished game can be played on elsewhere.
  document.addEventListener("visibilitychange", sendWaiting);
  sendWaiting();
}
