/**
 * The records of whoever is playing, a kind at a time. A change shows at once. If the browser will
 * not store it, play goes on, and it is tried again with each later change.
 */

import { ignoreStorageError, StorageError } from "../platform/database.js";
import { t } from "../platform/messages.js";
import { showNotice } from "../platform/notice.js";
import { changing, Held, owner, watchRecords } from "./held.js";
import { shareGames } from "./sharing.js";
import { highestOrder, kindOf, listed, putRows, rowOf } from "./store.js";

/** @import { Transaction } from "../platform/database.js" */
/** @import { Row } from "./store.js" */
/**
 * @typedef {object} Edit
 * @property {unknown} data Undefined to remove the record.
 * @property {Row["local"]} [local]
 * @property {number} [at] By default, one more than the stored record's.
 * @property {number} [from] The version that was edited. If a later one is stored, that stands.
 * @property {boolean} [isUnderWay] False once it has failed.
 */

/** By key. @type {Map<string, Edit>} */
const unsaved = new Map();
/** Aborted once a write has worked again. @type {AbortController | undefined} */
let warning;

/** @param {Transaction} tx @param {[string, Edit][]} edits */
async function apply(tx, edits) {
  if (!(await tx.people.get(owner))) throw new StorageError("The profile is not stored");
  let order = await highestOrder(tx, owner);
  const [rows, removed] = [/** @type {Row[]} */ ([]), /** @type {string[]} */ ([])];
  for (const [key, { data, local, at, from = Infinity }] of edits) {
    const stored = (await rowOf(tx, owner, key))?.at ?? 0;
    if (data === undefined) removed.push(key);
    else if (stored <= from)
      rows.push({ key, data, local, at: at ?? stored + 1, order: ++order, unsent: true });
  }
  await putRows(tx, owner, rows, removed);
  await shareGames(tx, owner, rows);
}

async function saveAll() {
  const edits = [...unsaved].filter(([, edit]) => !edit.isUnderWay);
  for (const [, edit] of edits) edit.isUnderWay = true;
  const forget = () => {
    for (const [key, edit] of edits) if (unsaved.get(key) === edit) unsaved.delete(key);
  };
  try {
    await changing((tx) => apply(tx, edits), forget);
    warning?.abort();
    warning = undefined;
  } catch (error) {
    ignoreStorageError(error);
    for (const [, edit] of edits) edit.isUnderWay = false;
    if (warning) return;
    warning = new AbortController();
    const retry = () => {
      warning = undefined;
      saveAll();
    };
    const words = t("This browser is not saving your games. You can still play.");
    showNotice(words, { retry, signal: warning.signal });
  }
}

/** The rows that the browser would not store. @returns {Row[]} */
export const refusedRows = () =>
  [...unsaved].flatMap(([key, { data, at = 0, isUnderWay }]) =>
    isUnderWay === false && data !== undefined ? [{ key, data, at, order: 0 }] : [],
  );

/** @template T @extends {Held<Row[]>} */
export class Collection extends Held {
  /** @type {WeakMap<Row[], Map<string, Row>>} */
  #byKey = new WeakMap();

  /** @param {string} kind @param {(tx: Transaction, person: string) => Promise<Row[]>} [read] Newest first. By default, all. */
  constructor(kind, read = (tx, person) => listed(tx, person, kind)) {
    super(read);
    this.kind = kind;
  }

  /** @param {string} id @returns {Row | undefined} */
  row(id) {
    const [key, rows] = [`${this.kind}:${id}`, this.value];
    const edit = unsaved.get(key);
    if (edit?.data !== undefined) {
      const { data, local, at = 0 } = edit;
      return { key, data, local, at, order: Number.MAX_SAFE_INTEGER, unsent: true };
    }
    if (!this.#byKey.has(rows)) this.#byKey.set(rows, new Map(rows.map((row) => [row.key, row])));
    return edit ? undefined : this.#byKey.get(rows)?.get(key);
  }

  /** Oldest first, in the same order on each of the person's devices. @returns {(Row & {id: string, data: T})[]} */
  entries() {
    const stored = this.value.map(({ key }) => key).filter((key) => !unsaved.has(key));
    const keys = [
      ...stored.reverse(),
      ...[...unsaved.keys()].filter((key) => kindOf(key) === this.kind),
    ];
    return keys.flatMap((key) => {
      const id = key.slice(this.kind.length + 1);
      const row = this.row(id);
      return row ? [{ ...row, id }] : [];
    });
  }

  /** @param {string} id @returns {T | null} */
  read(id) {
    return this.row(id)?.data ?? null;
  }

  /** @returns {T[]} */
  all() {
    return this.entries().map(({ data }) => data);
  }

  /** @param {string} id @param {T} data @param {Omit<Edit, "data">} [options] */
  write(id, data, options) {
    unsaved.set(`${this.kind}:${id}`, { data, ...options });
    return saveAll();
  }

  /** Only for a kind that stays on the device. @param {string} id */
  remove(id) {
    unsaved.set(`${this.kind}:${id}`, { data: undefined });
    return saveAll();
  }

  /** Hear when one record has changed. @param {() => void} listener @param {string} id */
  watch(listener, id) {
    let seen = JSON.stringify(this.read(id));
    watchRecords(() => {
      const before = seen;
      seen = JSON.stringify(this.read(id));
      if (seen !== before) listener();
    });
  }
}
