/** Sends finished games when it can. Sending one twice is harmless, so tabs need not take turns. */

import { asApiError, call } from "../platform/api.js";
import { config } from "../platform/config.js";
import { amend, gamesOf, isWaiting, results } from "./results.js";
import { identity, setting } from "./settings.js";

/** @import { Result } from "./results.js" */

const FIRST_RETRY_MS = 2_000;
const LAST_RETRY_MS = 300_000;

/** Set by a sign-out that the server has yet to hear of. Only the server can end the cookie. */
const signingOut = setting("signing-out", false, (value) => typeof value === "boolean");
const changes = new EventTarget();
let queue = Promise.resolve();
let retryMs = FIRST_RETRY_MS;
let timer = 0;

/** Why games are still waiting, in a sentence; empty if nothing has gone wrong. */
export let holdUp = "";

export async function finishSigningOut() {
  if (!signingOut.get()) return;
  await call("DELETE", "session");
  signingOut.set(false);
}

async function checkSession() {
  await finishSigningOut();
  const { name, points } = await call("GET", "session");
  if (signingOut.get()) return null;
  const known = identity.get();
  if (name) identity.set({ name, points });
  else if (known) identity.set({ ...known, expired: true });
  return /** @type {string | null} */ (name);
}

/** @param {Result} result @returns {Promise<string>} The reason for a passing failure, if any. */
async function send(result) {
  const { level, revision, seed, side, moves, finished_at, player } = result;
  try {
    const body = { level, revision, seed, side, moves, finished_at, player };
    const { total } = await call("POST", "results", body);
    amend(result, { sent: true });
    const known = identity.get();
    if (known && known.name === player) {
      identity.set({ ...known, points: Math.max(known.points, total) });
    }
  } catch (caught) {
    const error = asApiError(caught);
    if ([429, 503].includes(error.status)) return error.message; // which may be about this game alone
    if (error.status !== 422) throw error;
    amend(result, { refused: error.refusal });
  }
  return "";
}

async function sendAll() {
  clearTimeout(timer);
  let problem = "";
  try {
    const name = await checkSession();
    for (const result of name ? gamesOf(name).filter(isWaiting) : []) {
      problem = (await send(result)) || problem;
    }
  } catch (error) {
    problem = asApiError(error).message;
  }
  holdUp = problem;
  if (problem && (identity.get() || signingOut.get())) {
    timer = setTimeout(sendWaitingGames, retryMs);
  }
  retryMs = problem ? Math.min(2 * retryMs, LAST_RETRY_MS) : FIRST_RETRY_MS;
  changes.dispatchEvent(new Event("change"));
}

/** @template T @param {() => Promise<T>} job Run after all earlier ones, failed or not. */
function inTurn(job) {
  const done = queue.then(job);
  const ignore = () => {};
  queue = done.then(ignore, ignore);
  return done;
}

export const sendWaitingGames = () => (config.hasServer ? inTurn(sendAll) : queue);

/** @param {"session" | "accounts"} route @param {object} credentials */
export async function signIn(route, credentials) {
  await inTurn(async () => {
    identity.set(await call("POST", route, credentials));
    signingOut.set(false);
  });
  await sendWaitingGames();
}

/** Takes effect here at once, with or without a network, so that the next player is a guest. */
export function signOut() {
  signingOut.set(true);
  identity.set(false);
  changes.dispatchEvent(new Event("change"));
  return sendWaitingGames();
}

/** Start sending, and hear when the games or the player may have changed. @param {() => void} listener */
export function watchOutbox(listener) {
  changes.addEventListener("change", listener);
  results.watch(listener);
  identity.watch(listener);
  addEventListener("online", sendWaitingGames);
  document.addEventListener("visibilitychange", () => document.hidden || sendWaitingGames());
  sendWaitingGames();
}
