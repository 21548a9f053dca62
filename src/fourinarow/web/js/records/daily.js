/** The days on which a profile solved that day's puzzle, by the device's calendar. */

import { dailyPuzzles } from "./progress.js";

const DAY_MS = 86_400_000;

/** Days since 1970. */
export function today() {
  const now = new Date();
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS;
}

/** @param {number} day */
export const dateOf = (day) => new Date(day * DAY_MS).toISOString().slice(0, 10);

/** @param {number} day */
export const dailyResult = (day) => dailyPuzzles.read(dateOf(day));

/** Only the first solving counts. @param {number} day @param {{misses: number, hints: number}} result */
export async function noteDaily(day, result) {
  if (!dailyResult(day)) await dailyPuzzles.write(dateOf(day), result);
}

/** Days in a row. Today does not break it until it is over. */
export function streak() {
  const last = dailyResult(today()) ? today() : today() - 1;
  let days = 0;
  while (dailyResult(last - days)) days++;
  return days;
}
