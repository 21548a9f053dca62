/** The practice that a teacher has set, and a pupil's work on it. docs/develop/formats.md has its records. */

import { assetUrl, pageUrl } from "../platform/config.js";
import { ownClass } from "./classes.js";
import { Collection } from "./own.js";
import { describePractice } from "./practice-words.js";
import { listed } from "./store.js";

/** @import { Practice } from "./practice-words.js" */
/** @typedef {{outcome: "begun" | "hint" | "miss" | "right", moves: string, helped?: boolean, idea?: string}} Work */

/** An opponent who has won so often lets the other practice go first. */
const LOSSES_TO_WAIT = 2;

/** On open practice alone, by its id, an item's and more. @type {Collection<Work>} */
export const work = new Collection("work", async (tx, person) => {
  const open = (await ownClass.fetch(tx))?.practice ?? [];
  return (await Promise.all(open.map(({ id }) => listed(tx, person, `work:${id}`)))).flat();
});

export const PRACTICE_NEEDS = [ownClass, work];

/** @param {string} prefix Of the records' ids. @param {Work["outcome"]} outcome */
export const workOn = (prefix, outcome) =>
  work.entries().filter(({ id, data }) => id.startsWith(`${prefix}:`) && data.outcome === outcome);

/** That which is not done, first to do first. @returns {(Practice & {done: number})[]} */
export function unfinishedPractice() {
  const waits = (/** @type {Practice} */ { id, kind }) =>
    Number(kind === "opponent" && workOn(id, "miss").length >= LOSSES_TO_WAIT);
  return (ownClass.value?.practice ?? [])
    .map((practice) => ({ ...practice, done: workOn(practice.id, "right").length }))
    .filter(({ done, count }) => done < count)
    .sort((one, other) => waits(one) - waits(other));
}

/** @param {Practice} practice */
function addressOf({ kind, subject }) {
  if (kind === "lesson") return pageUrl("lesson/", { name: subject });
  if (kind === "puzzles") return pageUrl("puzzles/", { idea: subject });
  return pageUrl("play/", { opponent: subject });
}

/** @type {Set<string>} */
const fetched = new Set();

/** Into the browser's own cache, since plain HTTP has no offline copy. @param {Practice} practice */
function fetchAhead({ kind, subject }) {
  if (kind !== "puzzles" || fetched.has(subject)) return;
  fetched.add(subject);
  fetch(assetUrl(`puzzles/${subject}.json`))
    .then((response) => response.blob())
    .catch(() => fetched.delete(subject));
}

/** As Home lists it. Whatever puzzles it needs are fetched meanwhile. */
export function practiceToDo() {
  const unfinished = unfinishedPractice();
  unfinished.forEach(fetchAhead);
  return unfinished.map((practice) => ({
    id: practice.id,
    ...describePractice(practice),
    href: addressOf(practice),
    done: practice.done,
    goal: practice.count,
  }));
}
