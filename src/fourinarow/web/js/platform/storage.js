/**
 * Versioned records in localStorage (docs/develop/formats.md).
 *
 * Each record has a key of its own, so tabs never write over each other's. When the browser
 * refuses a write, the record lives in memory and play goes on. A record that cannot be read is
 * copied aside before anything takes its place.
 */

import { t } from "./messages.js";
import { showNotice } from "./notice.js";

const PREFIX = "fourinarow:";
const VERSION = 1;

/** Records that the browser would not take. @type {Map<string, string>} */
const unsaved = new Map();
let warned = false;

/** @param {string} name */
function storedText(name) {
  try {
    return localStorage.getItem(PREFIX + name);
  } catch {
    return null;
  }
}

/** The names of all records that begin with a prefix. @param {string} prefix */
function namesUnder(prefix) {
  const names = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(PREFIX)) names.add(key.slice(PREFIX.length));
    }
  } catch {
    // Storage is blocked, so only the records in memory exist.
  }
  return [...names].filter((name) => name.startsWith(prefix));
}

/** Remove every record of a kind, readable or not. @param {string} kind */
export function removeRecords(kind) {
  for (const name of namesUnder(`${kind}:`)) {
    unsaved.delete(name);
    if (storedText(name) !== null) localStorage.removeItem(PREFIX + name);
  }
}

/**
 * @template T
 * @typedef {{data: T, at: number, synced: boolean}} StoredRecord When it was written, and whether an account has it.
 */

/** One kind of record. @template T */
export class RecordStore {
  /**
   * @param {string} kind
   * @param {(data: any) => boolean} isSound Whether data has the shape that this release knows.
   */
  constructor(kind, isSound) {
    this.prefix = `${kind}:`;
    this.isSound = isSound;
  }

  /** @param {unknown} data */
  accepts(data) {
    try {
      return Boolean(this.isSound(data));
    } catch {
      return false;
    }
  }

  /** @param {string | null} text @returns {StoredRecord<T> | null} */
  #parse(text) {
    try {
      const { version, data, at = 1, synced = false } = JSON.parse(text ?? "");
      return version === VERSION && this.isSound(data) ? { data, at, synced } : null;
    } catch {
      return null;
    }
  }

  /** @param {string} id */
  entry(id) {
    const name = this.prefix + id;
    return this.#parse(unsaved.get(name) ?? storedText(name));
  }

  /** Every readable record, with its id. */
  entries() {
    return namesUnder(this.prefix).flatMap((name) => {
      const id = name.slice(this.prefix.length);
      const entry = this.entry(id);
      return entry ? [{ ...entry, id }] : [];
    });
  }

  /** @param {string} id */
  read(id) {
    return this.entry(id)?.data ?? null;
  }

  all() {
    return this.entries().map(({ data }) => data);
  }

  /**
   * @param {string} id
   * @param {T} data
   * @param {{at?: number, synced?: boolean, quietly?: boolean}} [options]
   *   `quietly` is for a record that the player would not miss.
   */
  write(id, data, options = {}) {
    const name = this.prefix + id;
    // Later than the record that it replaces, even if another device's clock dated that one.
    const { at = Math.max(Date.now(), (this.entry(id)?.at ?? 0) + 1), synced, quietly } = options;
    const text = JSON.stringify({ version: VERSION, data, at, synced });
    try {
      const old = storedText(name);
      if (old !== null && this.#parse(old) === null) {
        localStorage.setItem(`${PREFIX}aside:${Date.now()}:${name}`, old);
      }
      localStorage.setItem(PREFIX + name, text);
      unsaved.delete(name);
    } catch {
      unsaved.set(name, text);
      if (quietly) return;
      if (!warned) showNotice(t("This browser is not saving your games. You can still play."));
      warned = true;
    }
  }

  /** Remove a record, unless it is one that this release cannot read. @param {string} id */
  remove(id) {
    const name = this.prefix + id;
    unsaved.delete(name);
    if (this.#parse(storedText(name)) !== null) localStorage.removeItem(PREFIX + name);
  }

  /**
   * Hear when records may have changed in another tab.
   * @param {() => void} listener
   * @param {string} [id] One record, rather than all of this kind.
   */
  watch(listener, id = "") {
    addEventListener("storage", ({ key }) => {
      if (key === null || key.startsWith(PREFIX + this.prefix + id)) listener();
    });
    addEventListener("pageshow", (event) => event.persisted && listener());
  }
}

/**
 * Ask the browser not to clear the records when it runs short of space. Only an installed game
 * asks: there it is granted quietly, while in a tab Firefox would put a prompt over the board.
 */
export function askToPersist() {
  if (matchMedia("(display-mode: standalone)").matches)
    navigator.storage?.persist?.().catch(() => {});
}
