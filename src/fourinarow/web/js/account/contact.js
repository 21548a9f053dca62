/** Keeps in touch with the server, for every profile here. Sending twice is harmless, so tabs need not take turns. */

import { asApiError } from "../platform/api.js";
import { config } from "../platform/config.js";
import { reading, StorageError } from "../platform/database.js";
import { t } from "../platform/messages.js";
import { watchRecords } from "../records/held.js";
import { allPending } from "../records/store.js";
import { refreshNames } from "./names.js";
import { allProfiles, me } from "./profiles.js";
import { callTheRoll, finishSigningOut, isSignedIn, isSigningOut } from "./session.js";
import { sync } from "./sync.js";

const FIRST_RETRY_MS = 2_000;
const LAST_RETRY_MS = 300_000;

let queue = Promise.resolve();
let retryMs = FIRST_RETRY_MS;
let timer = 0;
let hasCalledTheRoll = false;
let onNews = () => {};

/** Why games are still waiting, in a sentence; empty if nothing has gone wrong. */
export let holdUp = "";

/** Whoever is playing, and then the others who have something to send. */
async function profilesToSync() {
  const others = allProfiles().filter((each) => isSignedIn(each) && each.id !== me().id);
  const pending = await reading(allPending);
  return [me(), ...others.filter(({ id }) => pending.get(id)?.unsent)];
}

async function makeContact() {
  clearTimeout(timer);
  const hasAccounts = () => allProfiles().some(({ account }) => account);
  let [problem, waitMs] = ["", retryMs];
  /** @param {unknown} caught */
  const note = (caught) => {
    if (caught instanceof StorageError) problem = t("This device has no room to save your games.");
    else if (caught) {
      problem = asApiError(caught).message;
      waitMs = Math.max(waitMs, asApiError(caught).waitMs);
    }
  };
  try {
    await finishSigningOut();
    if (hasAccounts() || !hasCalledTheRoll) await callTheRoll();
    hasCalledTheRoll = true;
    for (const { id } of await profilesToSync()) await sync(id).then(note, note);
    await refreshNames();
  } catch (caught) {
    note(caught);
  }
  if (problem && (hasAccounts() || (await isSigningOut()))) timer = setTimeout(sendWaiting, waitMs);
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

export const sendWaiting = () => (config.hasServer ? inTurn(makeContact) : queue);

/** Start sending, and hear when anything that the page shows may have changed. @param {() => void} listener */
export function keepInTouch(listener) {
  onNews = listener;
  watchRecords(listener);
  addEventListener("online", sendWaiting);
  // Also on leaving, so that an unfinished game can be played on elsewhere.
  document.addEventListener("visibilitychange", sendWaiting);
  sendWaiting();
}
