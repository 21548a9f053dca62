/**
 * Sends every profile's finished games and progress when it can, each to its own account. Sending
 * twice is harmless, so tabs need not take turns.
 */

import { asApiError } from "../platform/api.js";
import { config } from "../platform/config.js";
import { RecordStore } from "../platform/storage.js";
import { allProfiles, changeProfile, me, watchProfiles } from "./profiles.js";
import { amend, gameId, isWaiting, pointsFor, results, resultsOf } from "./results.js";
import {
  adoptOldSession,
  callAs,
  checkSession,
  finishSigningOut,
  isSignedIn,
  isSigningOut,
} from "./session.js";
import { hasUnsynced, syncProgress } from "./sync.js";

/** @import { Profile } from "./profiles.js" */
/** @import { Result } from "./results.js" */

const FIRST_RETRY_MS = 2_000;
const LAST_RETRY_MS = 300_000;
/** How often to ask after the accounts of those who are not playing, which may have been deleted. */
const ROLL_CALL_MS = 600_000;

/** @type {RecordStore<number>} */
const rollCall = new RecordStore("roll-call", Number.isFinite);
export const checkEverybodySoon = () => rollCall.remove("last");

const changes = new EventTarget();
let queue = Promise.resolve();
let retryMs = FIRST_RETRY_MS;
let timer = 0;
/** Games that the server has put off, each with when and why. @type {Map<string, [number, string]>} */
const putOff = new Map();

/** Why games are still waiting, in a sentence; empty if nothing has gone wrong. */
export let holdUp = "";

/** @param {string} id @param {Result} result */
function markSent(id, result) {
  const account = allProfiles().find((each) => each.id === id)?.account;
  if (!account || results.read(gameId(result))?.sent) return; // by another tab
  amend(result, { sent: true });
  changeProfile(id, { account: { ...account, points: account.points + pointsFor(result) } });
}

/** @param {Profile} profile @param {Result} result @returns {Promise<string>} The reason for a passing failure, if any. */
async function send(profile, result) {
  const { level, revision, seed, side, moves, finished_at } = result;
  const [until = 0, why = ""] = putOff.get(gameId(result)) ?? [];
  if (Date.now() < until) return why;
  try {
    amend(result, { posted: true });
    await callAs(profile, "POST", "results", { level, revision, seed, side, moves, finished_at });
    markSent(profile.id, result);
  } catch (caught) {
    const error = asApiError(caught);
    if (![422, 429, 503].includes(error.status)) throw error;
    // An earlier try whose answer was lost is still in doubt.
    amend(result, {
      posted: result.posted,
      ...(error.status === 422 && { refused: error.refusal }),
    });
    putOff.set(gameId(result), [Date.now() + error.waitMs, error.message]);
    if (error.status !== 422) return error.message; // which may be about this game alone
  }
  return "";
}

/** @param {Profile} profile @param {boolean} isRollCall @returns {Promise<string>} */
async function sendFor(profile, isRollCall) {
  const waiting = () => resultsOf(profile).filter(isWaiting);
  const isBusy = isSignedIn(profile) && (waiting().length > 0 || hasUnsynced(profile));
  const isDue = profile.id === me().id || isBusy;
  if (!(isDue || isRollCall) || !(await checkSession(profile)) || !isDue) return "";
  let problem = "";
  const hadGames = waiting().length > 0;
  for (const result of waiting()) problem = (await send(profile, result)) || problem;
  if (hadGames && !(await checkSession(profile))) return problem;
  await syncProgress(profile);
  return problem;
}

async function sendAll() {
  clearTimeout(timer);
  if (results.all().some(isWaiting)) changes.dispatchEvent(new Event("change"));
  let waitMs = retryMs;
  const explain = (/** @type {unknown} */ caught) => {
    const error = asApiError(caught);
    waitMs = Math.max(waitMs, error.waitMs);
    return error.message;
  };
  let problem = await finishSigningOut()
    .then(adoptOldSession)
    .then(() => "", explain);
  const linked = allProfiles().filter(({ account }) => account?.id);
  const isRollCall = Math.abs(Date.now() - (rollCall.read("last") ?? 0)) > ROLL_CALL_MS;
  for (const profile of linked) {
    problem = (await sendFor(profile, isRollCall && !problem).catch(explain)) || problem;
  }
  if (isRollCall && linked.length && !problem)
    rollCall.write("last", Date.now(), { quietly: true });
  holdUp = problem;
  if (problem && (allProfiles().some(({ account }) => account) || isSigningOut())) {
    timer = setTimeout(sendWaiting, waitMs);
  }
  retryMs = problem ? Math.min(2 * retryMs, LAST_RETRY_MS) : FIRST_RETRY_MS;
  changes.dispatchEvent(new Event("change"));
}

/** @template T @param {() => Promise<T>} job Run after all earlier ones, failed or not. */
export function inTurn(job) {
  const done = queue.then(job);
  const ignore = () => {};
  queue = done.then(ignore, ignore);
  return done;
}

export const sendWaiting = () => (config.hasServer ? inTurn(sendAll) : queue);

/** Start sending, and hear when the games or the profile may have changed. @param {() => void} listener */
export function watchOutbox(listener) {
  changes.addEventListener("change", listener);
  results.watch(listener);
  watchProfiles(listener);
  addEventListener("online", sendWaiting);
  document.addEventListener("visibilitychange", () => document.hidden || sendWaiting());
  sendWaiting();
}
