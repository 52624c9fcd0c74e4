// Copies an origin's IndexedDB out of a page and into one. It runs in a world of its own, apart from the page's scripts.
import { decode, encode, isJSON, sizeOf } from "./values.js";

/** @typedef {import('./values.js').Encoded} Encoded */
/** @typedef {{key?: IDBValidKey, keyEncoded?: Encoded, value?: unknown, valueEncoded?: Encoded}} Row */
/** @typedef {{name: string, keyPath?: string, keyPathArray?: string[]}} Keyed */
/** @typedef {Keyed & {unique: boolean, multiEntry: boolean}} Index */
/** @typedef {Keyed & {autoIncrement: boolean, indexes: Index[], records: Row[], incomplete?: true}} Store */
/** @typedef {{name: string, version?: number, stores?: Store[]}} Database */

// These separate a login and settings from a cache of a site's content, which would slow every call.
const maxStoreRecords = 2000;
const maxStoreBytes = 1 << 20;
const maxOriginBytes = 4 << 20;

// How long, in milliseconds, a database may be held by the page's own work before it is passed over.
const patience = 1500;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @param {IDBObjectStore | IDBIndex} keyed */
const keyedOf = ({ name, keyPath }) =>
  typeof keyPath === "string" ? { name, keyPath } : { name, keyPathArray: keyPath ?? undefined };

/**
 * The stores that were too large, with the count of their records then. It lasts as long as the document.
 * @returns {Set<string>}
 */
function tooLarge() {
  const world = /** @type {{tooLargeStores?: Set<string>}} */ (globalThis);
  world.tooLargeStores ??= new Set();
  return world.tooLargeStores;
}

/**
 * Returns a store's keys and values with their size, or nothing if it is too large.
 * @param {IDBObjectStore} store
 */
async function rowsOf(store) {
  const count = await resultOf(store.count());
  const id = JSON.stringify([store.transaction.db.name, store.name, count]);
  if (count > maxStoreRecords || tooLarge().has(id)) return;
  const request = store.openCursor();
  const rows = [];
  let size = 0;
  for (let cursor = await resultOf(request); cursor; cursor = await resultOf(request)) {
    size += sizeOf(cursor.value);
    if (size > maxStoreBytes) return void tooLarge().add(id);
    rows.push({ key: cursor.key, value: cursor.value });
    cursor.continue();
  }
  return { rows, size };
}

/**
 * @param {IDBObjectStore} source
 * @param {Map<Store, number>} sizes is given the size of the copy
 */
async function readStore(source, sizes) {
  const indexes = [...source.indexNames].map((name) => source.index(name));
  /** @type {Store} */
  const store = {
    ...keyedOf(source),
    autoIncrement: source.autoIncrement,
    indexes: indexes.map((index) => ({ ...keyedOf(index), unique: index.unique, multiEntry: index.multiEntry })),
    records: [],
  };
  const found = await rowsOf(source);
  if (!found) store.incomplete = true;
  for (const { key, value } of found?.rows ?? []) {
    try {
      const keyPart = source.keyPath !== null ? {} : isJSON(key) ? { key } : { keyEncoded: await encode(key) };
      store.records.push({ ...keyPart, ...(isJSON(value) ? { value } : { valueEncoded: await encode(value) }) });
    } catch {
      store.incomplete = true;
    }
  }
  sizes.set(store, found?.size ?? 0);
  return store;
}

/**
 * @param {string} name
 * @param {Map<Store, number>} sizes
 * @returns {Promise<Database>}
 */
async function readDatabase(name, sizes) {
  const opening = indexedDB.open(name);
  // The page has just deleted it, and opening must not make it again.
  opening.onupgradeneeded = () => opening.transaction?.abort();
  const db = await resultOf(opening);
  const names = [...db.objectStoreNames];
  const transaction = names.length > 0 ? db.transaction(names) : undefined;
  // It closes once the transaction has ended, so the page's next upgrade is not kept waiting.
  db.close();
  const stores = transaction
    ? await Promise.all(names.map((store) => readStore(transaction.objectStore(store), sizes)))
    : [];
  return { name, version: db.version, stores };
}

/** @param {Database} database */
async function writeDatabase({ name, version, stores = [] }) {
  // A transaction ends when anything else is awaited, so all is decoded first.
  /** @type {Map<Store, [unknown, IDBValidKey | undefined][]>} */
  const rows = new Map(stores.map((store) => [store, []]));
  for (const [store, decoded] of rows) {
    for (const row of store.records ?? []) {
      decoded.push([
        row.valueEncoded ? await decode(row.valueEncoded) : row.value,
        row.keyEncoded ? await decode(row.keyEncoded) : row.key,
      ]);
    }
  }
  const opening = indexedDB.open(name, version);
  opening.onupgradeneeded = () => {
    for (const [store, decoded] of rows) {
      const made = opening.result.createObjectStore(store.name, {
        keyPath: store.keyPathArray ?? store.keyPath,
        autoIncrement: store.autoIncrement,
      });
      for (const index of store.indexes ?? [])
        made.createIndex(index.name, index.keyPathArray ?? index.keyPath ?? "", index);
      for (const [value, key] of decoded) made.put(value, key);
    }
  };
  (await resultOf(opening)).close();
}

export const methods = {
  /**
   * Returns the databases as JSON. One that cannot be read now has only its name.
   * @param {string} origin
   */
  async read(origin) {
    if (self.origin !== origin) throw new Error("the page has left the origin");
    /** @type {Map<Store, number>} */
    const sizes = new Map();
    const names = (await indexedDB.databases()).map(({ name }) => name ?? "");
    const late = names.length > 0 && new Promise((_, reject) => setTimeout(reject, patience));
    const databases = await Promise.all(
      names.map((name) => Promise.race([readDatabase(name, sizes), late]).catch(() => ({ name }))),
    );
    let total = 0;
    for (const [store, size] of [...sizes].sort((a, b) => a[1] - b[1])) {
      total += size;
      if (total > maxOriginBytes) Object.assign(store, { records: [], incomplete: true });
    }
    return JSON.stringify(databases);
  },

  /**
   * Makes databases that are not there yet.
   * @param {string} text what read gave
   */
  async write(text) {
    for (const database of JSON.parse(text)) await writeDatabase(database);
    return "";
  },
};
