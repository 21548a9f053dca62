/**
 * Everybody's records, within a transaction. Every write comes through here, which keeps the
 * indexes, `pending` and `summaries` true. The kernel must be loaded before a game is written.
 */

import { config } from "../platform/config.js";
import { beginningWith } from "../platform/database.js";
import { isFinished } from "./game.js";
import { addTo, emptySummary } from "./tally.js";

/** @import { Transaction } from "../platform/database.js" */
/** @import { Refusal } from "../platform/refusals.js" */
/** @import { Summary } from "./tally.js" */
/**
 * @typedef {object} Row
 * @property {string} key Its kind and its id, as "lesson:forks".
 * @property {number} at Its version, which rises with each change.
 * @property {number} order Its place in the person's history.
 * @property {any} data
 * @property {boolean} [unsent] No account has this version.
 * @property {Refusal} [uncounted]
 * @property {{names?: string[]}} [local] What never leaves the device.
 */

/**
 * What every page asks about a person. An index could answer, but Chromium leaves an entry in one
 * for each version that a row has had, and steps over them all on every reading.
 * @typedef {object} Pending
 * @property {string} person
 * @property {string[]} unfinished The keys of their games that have no result.
 * @property {number} unsent How many of their rows are.
 * @property {number} games How many of those are finished games.
 * @property {number} from No unsent row has a lower `order`.
 */

const KEPT_ON_THE_DEVICE = ["setting", "seat", "tournament", "match"];

/** @param {string} key */
export const kindOf = (key) => key.split(":")[0];

/** Whether an account keeps it. @param {string} key */
export const travels = (key) => !KEPT_ON_THE_DEVICE.includes(kindOf(key));

/** @param {Row} row */
const isFinishedGame = ({ key, data }) => kindOf(key) === "game" && isFinished(data);

/** An index runs upward, so the newest comes first by its negative order. @param {string} person @param {Row} row */
function indexed(person, row) {
  const { key, at, order, data, uncounted, local } = row;
  const unsent = Boolean(row.unsent) && travels(key);
  return {
    ...{ person, key, at, order, data, unsent, uncounted, local },
    placed: [person, -order],
    ...(isFinishedGame(row) && { finished: [person, -order] }),
    ...(unsent && { queued: [person, order, key] }),
  };
}

/** @param {Transaction} tx @param {string} person @returns {Promise<Pending>} */
const pendingOf = async (tx, person) =>
  (await tx.pending.get(person)) ?? { person, unfinished: [], unsent: 0, games: 0, from: 0 };

/** @param {Pending} pending @param {Row} row As it is stored. @param {1 | -1} step As it comes or goes. */
function notePending(pending, row, step) {
  if (kindOf(row.key) === "game" && !row.data.result) {
    const others = pending.unfinished.filter((key) => key !== row.key);
    pending.unfinished = step > 0 ? [...others, row.key] : others;
  }
  if (!row.unsent) return;
  if (step > 0) pending.from = pending.unsent ? Math.min(pending.from, row.order) : row.order;
  pending.unsent += step;
  if (isFinishedGame(row)) pending.games += step;
}

/** @param {Transaction} tx @param {string} person @param {string} key @returns {Promise<Row | undefined>} */
export const rowOf = (tx, person, key) => tx.records.get([person, key]);

/** Oldest first. @param {Transaction} tx @param {string} person @returns {Promise<Row[]>} */
export const rowsOf = async (tx, person) =>
  (await tx.records.getAll(beginningWith(person), { index: "placed" })).reverse();

/** @param {Row[]} rows */
const newestFirst = (rows) => rows.sort((a, b) => b.order - a.order);

/** Newest first. Of games, only the finished. @param {Transaction} tx @param {string} person @param {string} kind @param {number} [most] @returns {Promise<Row[]>} */
export async function listed(tx, person, kind, most) {
  if (kind === "game") return tx.records.getAll(beginningWith(person), { index: "finished", most });
  const keys = IDBKeyRange.bound([person, `${kind}:`], [person, `${kind};`]);
  return newestFirst(await tx.records.getAll(keys)).slice(0, most);
}

/** Newest first. @param {Transaction} tx @param {string} person */
export async function unfinishedRows(tx, person) {
  const { unfinished } = await pendingOf(tx, person);
  return newestFirst(await Promise.all(unfinished.map((key) => tx.records.get([person, key]))));
}

/** Oldest first. @param {Transaction} tx @param {string} person @param {number} most @param {Row} [after] @returns {Promise<Row[]>} */
export async function unsentRows(tx, person, most, after) {
  const { unsent, from } = await pendingOf(tx, person);
  if (!unsent) return [];
  const start = after ? [person, after.order, after.key] : [person, from];
  return tx.records.getAll(IDBKeyRange.bound(start, [person, []], true), { index: "queued", most });
}

/** By person. @param {Transaction} tx @returns {Promise<Map<string, Pending>>} */
export const allPending = async (tx) =>
  new Map((await tx.pending.getAll()).map((pending) => [pending.person, pending]));

/** @param {Transaction} tx @param {string} person @returns {Promise<number>} */
export async function highestOrder(tx, person) {
  const [latest] = await tx.records.getAll(beginningWith(person), { index: "placed", most: 1 });
  return latest?.order ?? 0;
}

/** @param {Transaction} tx @param {string} person */
async function summarise(tx, person) {
  const summary = emptySummary(person);
  for (const list of ["star", "game"])
    for (const row of (await listed(tx, person, list)).reverse()) addTo(summary, row);
  return summary;
}

/** The stored one, unless it is missing or another release's. @param {Transaction} tx @param {string} person @returns {Promise<Summary | null>} */
export async function storedSummary(tx, person) {
  const summary = await tx.summaries.get(person);
  return summary?.release === config.release ? summary : null;
}

/** @param {Transaction} tx @param {string} person */
export const summaryOf = async (tx, person) =>
  (await storedSummary(tx, person)) ?? summarise(tx, person);

/** All of a row that a summary depends on; empty if none does. @param {Row | undefined} row */
function essence(row) {
  if (!row || !(isFinishedGame(row) || kindOf(row.key) === "star")) return "";
  // The server may write a record's fields in another order.
  const { result, seats, start, helped, match, fair } = row.data;
  const parts = [result, ...(seats ?? [])].map((part) => Object.entries(part ?? {}).sort());
  return JSON.stringify([
    row.order,
    !row.uncounted,
    parts,
    start,
    !helped,
    match,
    fair?.side,
    fair?.step,
  ]);
}

/**
 * Store rows as they are, and remove others.
 * @param {Transaction} tx @param {string} person @param {Row[]} rows @param {string[]} [removed] Keys.
 */
export async function putRows(tx, person, rows, removed = []) {
  const keys = [...rows.map(({ key }) => key), ...removed];
  const before = await Promise.all(keys.map((key) => rowOf(tx, person, key)));
  const pending = await pendingOf(tx, person);
  const stored = new Map(keys.map((key, at) => [key, before[at]]));
  for (const [at, key] of keys.entries()) {
    const [old, next] = [stored.get(key), rows[at] && indexed(person, rows[at])];
    if (old) notePending(pending, old, -1);
    if (next) {
      notePending(pending, next, 1);
      tx.records.put(next);
    } else tx.records.delete([person, key]);
    stored.set(key, next);
  }
  if (keys.length) tx.pending.put(pending);

  const changed = [...keys.keys()].filter((at) => essence(before[at]) !== essence(rows[at]));
  if (changed.length === 0) return;
  const summary = await storedSummary(tx, person);
  const isNew = changed.every((at) => !essence(before[at]));
  const added = isNew ? changed.map((at) => rows[at]).sort((a, b) => a.order - b.order) : [];
  if (summary && isNew && added[0].order > summary.last) {
    for (const row of added) addTo(summary, row);
    tx.summaries.put(summary);
  } else tx.summaries.put(await summarise(tx, person));
}

/**
 * Add records as the person's newest, in the order given. One that they have is left as it is.
 * @param {Transaction} tx @param {string} person @param {Omit<Row, "order">[]} rows
 * @returns {Promise<number>} How many were added.
 */
export async function addRows(tx, person, rows) {
  const held = await Promise.all(rows.map(({ key }) => rowOf(tx, person, key)));
  const highest = await highestOrder(tx, person);
  const fresh = rows
    .filter((_, index) => !held[index])
    .map((row, index) => ({ ...row, order: highest + 1 + index, unsent: true }));
  await putRows(tx, person, fresh);
  return fresh.length;
}

/** @param {Transaction} tx @param {string} person */
export function removeAllRows(tx, person) {
  tx.records.delete(beginningWith(person));
  tx.pending.delete(person);
  tx.summaries.delete(person);
}
