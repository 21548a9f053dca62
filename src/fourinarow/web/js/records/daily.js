/** The days on which a profile solved that day's puzzle, by the device's calendar. */

import { dailyPuzzles } from "./progress.js";

const DAY_MS = 86_400_000;
const LOOK_MS = 60_000;

/** Days since 1970. @param {number} moment */
export function dayAt(moment) {
  const date = new Date(moment);
  return Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY_MS;
}

export const today = () => dayAt(Date.now());

/** Call back whenever the day may have changed. A timer for midnight would stop during sleep. @param {() => void} listener */
export function watchDay(listener) {
  setInterval(listener, LOOK_MS);
  document.addEventListener("visibilitychange", listener);
}

/** @param {number} day */
export const dateOf = (day) => new Date(day * DAY_MS).toISOString().slice(0, 10);

/** @param {number} day */
export const dailyResult = (day) => dailyPuzzles.read(dateOf(day));

/** Only the first solving counts. @param {number} day @param {{misses: number, hints: number}} result */
export async function noteDaily(day, result) {
  if (dailyResult(day)) return;
  await dailyPuzzles.write(dateOf(day), day < today() ? { ...result, late: true } : result);
}

/** A puzzle that was finished after midnight counts for both days. @param {number} day */
const isKeptUp = (day) => Boolean(dailyResult(day) ?? dailyResult(day - 1)?.late);

/** Days in a row. Today does not break it until it is over. */
export function streak() {
  const last = isKeptUp(today()) ? today() : today() - 1;
  let days = 0;
  while (isKeptUp(last - days)) days++;
  return days;
}
