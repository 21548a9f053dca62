/** What a page has read from the database. It is read again after any tab's change. */

import { reading, writing } from "../platform/database.js";

/** @import { Transaction } from "../platform/database.js" */

/** Whose page this is, from start to end. */
export let owner = "";
/** @type {Set<Held<any>>} */
const loaded = new Set();
/** @type {Set<() => void>} */
const listeners = new Set();
/** @type {BroadcastChannel | undefined} */
let otherTabs;

/** @template T */
export class Held {
  /** @type {{value: T} | undefined} */
  #held;

  /** @param {(tx: Transaction, person: string) => Promise<T>} read */
  constructor(read) {
    this.fetch = (/** @type {Transaction} */ tx) => read(tx, owner);
  }

  async load() {
    loaded.add(this);
    this.take(await reading(this.fetch));
  }

  get value() {
    if (!this.#held) throw new Error("This page has not loaded these records");
    return this.#held.value;
  }

  /** @param {T} value @returns {boolean} Whether it differs from the last. */
  take(value) {
    const before = this.#held;
    this.#held = { value };
    return Boolean(before) && JSON.stringify(before?.value) !== JSON.stringify(value);
  }
}

/** Hear when anything that this page has loaded changes. @param {() => void} listener */
export const watchRecords = (listener) => void listeners.add(listener);

/** @param {() => void} [beforeTelling] */
export async function readAgain(beforeTelling) {
  const all = [...loaded];
  const values = await reading((tx) => Promise.all(all.map((held) => held.fetch(tx))));
  const changed = all.filter((held, index) => held.take(values[index]));
  beforeTelling?.();
  if (changed.length) for (const listener of [...listeners]) listener();
}

/**
 * Write, and bring every tab up to date.
 * @template T @param {(tx: Transaction) => T | Promise<T>} job @param {() => void} [beforeTelling]
 */
export async function changing(job, beforeTelling) {
  const result = await writing(job);
  otherTabs?.postMessage(null);
  await readAgain(beforeTelling);
  return result;
}

/** @param {string} person */
export function holdRecordsOf(person) {
  owner = person;
  otherTabs?.close();
  otherTabs = new BroadcastChannel("fourinarow");
  otherTabs.onmessage = () => readAgain();
  addEventListener("pageshow", (event) => event.persisted && readAgain());
}
