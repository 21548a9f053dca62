/**
 * What a profile has played, won, solved and learnt: the records that travel, to an account or a
 * file. Records are only ever added or replaced whole, so two copies merge by taking the later.
 */

import { me, ownRecords } from "./profiles.js";

/** @import { RecordStore } from "../platform/storage.js" */
/** @import { Played } from "./played.js" */
/** @typedef {Record<string, {at: number, data: unknown}>} Progress By kind and id, as "star:owl:win". */

/** @type {Record<string, (data: any) => boolean>} */
const SHAPES = {
  played: (game) =>
    ["computer", "local", "online"].includes(game.mode) &&
    /^[1-7]{0,42}$/.test(game.moves ?? "-") &&
    ["number", "string"].includes(typeof game.finished_at) &&
    !Number.isNaN(new Date(game.finished_at).getTime()) &&
    ["first", "second"].includes(game.side ?? "first") &&
    ["win", "draw", "loss"].includes(game.outcome ?? "win") &&
    [game.level, game.colours, ...(game.names ?? [])].every(
      (text) => typeof (text ?? "") === "string",
    ),
  review: ({ right, choices, faults, finished_at }) =>
    [right, choices, finished_at].every(Number.isInteger) && Array.isArray(faults),
  star: (won) => won === true,
  lesson: (done) => done === true,
  puzzle: (record) => Number.isFinite(record.solved_at),
  try: ({ clean, day, rating = 0 }) =>
    typeof clean === "boolean" &&
    [day, rating].every((each) => Number.isInteger(each) && each >= 0 && each < 1e6),
  daily: (record) => Number.isInteger(record.misses) && Number.isInteger(record.hints),
};

export const PROGRESS_KINDS = Object.keys(SHAPES);

/** @param {string} kind @param {string} [profile] */
const storeOf = (kind, profile = me().id) => ownRecords(kind, SHAPES[kind], profile);

/** @type {RecordStore<Played>} */
export const playedGames = storeOf("played");
/** @typedef {{right: number, choices: number, faults: string[], finished_at: number}} Reviewed */
/** By the profile's side and the moves. @type {RecordStore<Reviewed>} */
export const reviewedGames = storeOf("review");
/** By level and kind of star. @type {RecordStore<true>} */
export const stars = storeOf("star");
/** By the lesson's name. @type {RecordStore<true>} */
export const finishedLessons = storeOf("lesson");
/** By the puzzle's moves, so that they outlive a new set. @type {RecordStore<{solved_at: number, idea?: string}>} */
export const solvedPuzzles = storeOf("puzzle");
/** By a puzzle's moves and the time. @type {RecordStore<{clean: boolean, day: number, rating?: number}>} */
export const puzzleTries = storeOf("try");
/** By the day, such as "2027-03-01". @type {RecordStore<{misses: number, hints: number}>} */
export const dailyPuzzles = storeOf("daily");

/** @param {string} profile @param {{unsyncedOnly?: boolean}} [options] @returns {Progress} */
export const progressOf = (profile, { unsyncedOnly = false } = {}) =>
  Object.fromEntries(
    PROGRESS_KINDS.flatMap((kind) =>
      storeOf(kind, profile)
        .entries()
        .filter(({ synced }) => !(unsyncedOnly && synced))
        .map(({ id, at, data }) => [`${kind}:${id}`, { at, data }]),
    ),
  );

/** Within the server's limit for a record. @param {unknown} data */
const isSmall = (data) => new TextEncoder().encode(JSON.stringify(data)).length <= 1024;

/**
 * Take in each record, unless the device has a later one or cannot read it.
 * @param {string} profile
 * @param {Progress} progress
 * @param {boolean} synced Whether the profile's account has these.
 * @returns {number} How many could not be read.
 */
export function mergeProgress(profile, progress, synced) {
  let unreadable = 0;
  for (const [key, record] of Object.entries(progress)) {
    const [, kind = "", id] = /^(\w+):([\w:.-]{1,90})$/.exec(key) ?? [];
    const store = Object.hasOwn(SHAPES, kind) ? storeOf(kind, profile) : null;
    const isDated = Number.isSafeInteger(record?.at) && record.at >= 0;
    if (!isDated || !store?.accepts(record.data) || !isSmall(record.data)) unreadable++;
    else if (record.at >= (store.entry(id)?.at ?? 0))
      store.write(id, record.data, { at: record.at, synced });
  }
  return unreadable;
}
