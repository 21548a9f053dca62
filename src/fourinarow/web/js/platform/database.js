/** The browser's IndexedDB, a transaction at a time. docs/develop/formats.md describes its tables. */

const NAME = "fourinarow";
const FORMAT = 3;
const TABLES = {
  people: { keyPath: "id", indexes: [] },
  records: { keyPath: ["person", "key"], indexes: ["finished", "placed", "queued"] },
  pending: { keyPath: "person", indexes: [] },
  summaries: { keyPath: "person", indexes: [] },
  device: { keyPath: null, indexes: [] },
};

/** The browser would not store something: it is full, or its storage is blocked. */
export class StorageError extends Error {}

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const answerTo = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @typedef {IDBValidKey | IDBKeyRange} Keys */

/** Where storage is blocked, it is empty. */
class Table {
  /** @param {IDBObjectStore} [store] */
  constructor(store) {
    this.store = store;
  }

  /** @param {IDBValidKey} key @returns {Promise<any>} */
  async get(key) {
    return this.store && answerTo(this.store.get(key));
  }

  /** @param {Keys} [keys] @param {{index?: string, most?: number}} [options] @returns {Promise<any[]>} */
  async getAll(keys, { index, most } = {}) {
    const source = index ? this.store?.index(index) : this.store;
    return source ? answerTo(source.getAll(keys, most)) : [];
  }

  /** It need not be awaited: a failure ends the transaction. @param {unknown} value @param {string} [key] */
  put(value, key) {
    this.store?.put(value, key);
  }

  /** @param {Keys} keys */
  delete(keys) {
    this.store?.delete(keys);
  }
}

/** @typedef {Record<keyof typeof TABLES, Table>} Transaction */

/** @type {Promise<IDBDatabase | null> | undefined} */
let opening;

async function open() {
  const request = indexedDB.open(NAME, FORMAT);
  request.onupgradeneeded = () => {
    for (const [name, { keyPath, indexes }] of Object.entries(TABLES)) {
      const store = request.result.createObjectStore(name, { keyPath });
      for (const index of indexes) store.createIndex(index, index);
    }
  };
  const database = await answerTo(request);
  database.onversionchange = () => {
    database.close();
    location.reload();
  };
  // Safari closes it under a page that has been in the background.
  database.onclose = () => {
    opening = undefined;
  };
  return database;
}

const opened = () => (opening ??= open().catch(() => null));

export const isStorageBlocked = async () => !(await opened());

/** @param {IDBTransaction} [transaction] */
const tablesOf = (transaction) =>
  /** @type {Transaction} */ (
    Object.fromEntries(
      Object.keys(TABLES).map((name) => [name, new Table(transaction?.objectStore(name))]),
    )
  );

/** @template T @param {IDBTransactionMode} mode @param {(tx: Transaction) => T | Promise<T>} job */
async function transact(mode, job) {
  const database = await opened();
  if (!database && mode === "readonly") return job(tablesOf());
  if (!database) throw new StorageError();
  /** @type {IDBTransaction | undefined} */
  let transaction;
  try {
    const begun = database.transaction(Object.keys(TABLES), mode);
    transaction = begun;
    const ended = new Promise((resolve, reject) => {
      begun.oncomplete = resolve;
      begun.onabort = () => reject(new StorageError());
    });
    return (await Promise.all([(async () => job(tablesOf(begun)))(), ended]))[0];
  } catch (error) {
    if (error instanceof DOMException) throw new StorageError(error.message);
    if (!(error instanceof StorageError)) transaction?.abort();
    throw error;
  }
}

/** A job may await nothing but its tables. @template T @param {(tx: Transaction) => T | Promise<T>} job */
export const reading = (job) => transact("readonly", job);

/** All of a job is stored, or none of it. @type {typeof reading} */
export const writing = (job) => transact("readwrite", job);

/** For what the player would not miss. @param {unknown} error */
export function ignoreStorageError(error) {
  if (!(error instanceof StorageError)) throw error;
}

/** The keys that are lists and begin with these parts. @param {...IDBValidKey} parts */
export const beginningWith = (...parts) => IDBKeyRange.bound(parts, [...parts, []]);

/** Ask the browser never to clear the records. In a tab, Firefox, which has no vendor, would put a prompt over the board. */
export function askToPersist() {
  if (navigator.vendor || matchMedia("(display-mode: standalone)").matches)
    navigator.storage?.persist?.().catch(() => {});
}
