/**
 * As much of IndexedDB as platform/database.js uses, since these tests install nothing.
 *
 * Transactions take turns. One ends once a turn of the event loop brings no new request, and is
 * undone if its page closes first. The journeys in tests/web use Chromium's own.
 */

import { setImmediate as nextTurn } from "node:timers/promises";

const rankOf = (key) => (Array.isArray(key) ? 2 : Number(typeof key === "string"));

function compare(a, b) {
  if (rankOf(a) !== rankOf(b)) return rankOf(a) - rankOf(b);
  if (!Array.isArray(a)) return Number(a > b) - Number(a < b);
  for (let at = 0; at < Math.min(a.length, b.length); at++) {
    const order = compare(a[at], b[at]);
    if (order) return order;
  }
  return a.length - b.length;
}

export const IDBKeyRange = {
  bound: (lower, upper, isOpen) => ({
    has: (key) => compare(key, lower) >= (isOpen ? 1 : 0) && compare(key, upper) <= 0,
  }),
};

function checked(key) {
  const isKey = (part) =>
    Array.isArray(part) ? part.every(isKey) : typeof part === "string" || Number.isFinite(part);
  if (!isKey(key)) throw new DOMException(`${key} is not a key`, "DataError");
  return key;
}

function matcher(keys) {
  if (keys === undefined) return () => true;
  return keys.has ?? ((key) => compare(key, checked(keys)) === 0);
}

class Transaction {
  #requests = [];
  #isOver = false;
  #hasWritten = false;

  constructor(disk, isClosed) {
    Object.assign(this, { disk, isClosed });
  }

  #ask(answer) {
    if (this.#isOver) throw new DOMException("It has ended", "TransactionInactiveError");
    const request = {};
    this.#requests.push(() => {
      request.result = answer();
      request.onsuccess?.();
    });
    return request;
  }

  #write(name, change) {
    return this.#ask(() => {
      if (!this.#hasWritten) this.tables = this.disk.copy();
      this.#hasWritten = true;
      change(this.tables[name]);
    });
  }

  objectStore(name) {
    const find = (keys, index) => {
      const matches = matcher(keys);
      return [...this.tables[name].values()]
        .map(({ key, value }) => ({ key, value, by: index ? value[index] : key }))
        .filter(({ by }) => by !== undefined && matches(by))
        .sort((a, b) => compare(a.by, b.by) || compare(a.key, b.key));
    };
    const copyOf = (entry) => {
      if (entry && name === "records") this.disk.recordsRead++;
      return structuredClone(entry?.value);
    };
    const source = (index) => ({
      getAll: (keys, most) => this.#ask(() => find(keys, index).slice(0, most).map(copyOf)),
    });
    return {
      ...source(),
      index: source,
      get: (key) => {
        const text = JSON.stringify(checked(key));
        return this.#ask(() => copyOf(this.tables[name].get(text)));
      },
      put: (value, given) => {
        const path = this.disk.keyPaths[name];
        const key = checked(
          given ?? (Array.isArray(path) ? path.map((part) => value[part]) : value[path]),
        );
        const entry = { key, value: structuredClone(value) };
        return this.#write(name, (table) => table.set(JSON.stringify(key), entry));
      },
      delete: (keys) =>
        this.#write(name, (table) => {
          for (const key of keys.has ? find(keys).map((each) => each.key) : [keys])
            table.delete(JSON.stringify(key));
        }),
    };
  }

  abort() {
    this.#isOver = true;
  }

  async run() {
    this.tables = this.disk.tables;
    for (await nextTurn(); this.#requests.length && !this.#isOver; await nextTurn()) {
      if (this.isClosed()) return;
      for (const answer of this.#requests.splice(0)) answer();
    }
    const isUndone = this.#isOver || (this.#hasWritten && this.disk.isFull);
    this.#isOver = true;
    if (this.isClosed()) return;
    if (isUndone) return this.onabort?.();
    this.disk.tables = this.tables;
    this.oncomplete?.();
  }
}

/** One device's database. */
export class Disk {
  /** Each is a Map of `{key, value}`. */
  tables = {};
  keyPaths = {};
  isFull = false;
  isBlocked = false;
  recordsRead = 0;
  #queue = Promise.resolve();

  /** @param track Is given all work under way. */
  constructor(track) {
    this.track = track;
  }

  copy() {
    return Object.fromEntries(
      Object.entries(this.tables).map(([name, table]) => [name, new Map(table)]),
    );
  }

  values(name) {
    return [...(this.tables[name]?.values() ?? [])].map(({ value }) => value);
  }

  get(name, key) {
    return this.tables[name]?.get(JSON.stringify(key))?.value;
  }

  /** A page's `indexedDB`. */
  openedBy(isClosed) {
    const database = {
      createObjectStore: (name, { keyPath }) => {
        [this.tables[name], this.keyPaths[name]] = [new Map(), keyPath];
        return { createIndex() {} };
      },
      transaction: () => {
        const transaction = new Transaction(this, isClosed);
        this.#queue = this.track(this.#queue.then(() => transaction.run()));
        return transaction;
      },
    };
    const open = () => {
      if (this.isBlocked) throw new DOMException("Blocked", "SecurityError");
      const request = { result: database };
      const opening = nextTurn().then(() => {
        if (!this.tables.records) request.onupgradeneeded();
        request.onsuccess();
      });
      this.track(opening);
      return request;
    };
    return { open };
  }
}
