// Opens the browser's IndexedDB database, and migrates it. The page and the worker both use it.

/** Two copies of the site on one host may be of different ages, so each has its own. */
const NAME = `pnp ${new URL("../", import.meta.url).pathname}`;

/**
 * Step n takes the store from version n to the next. Add to the end, and never change a step:
 * users' stores have been through them.
 * @type {((database: IDBDatabase, upgrade: IDBTransaction) => void)[]}
 */
const MIGRATIONS = [
  (database) => {
    database.createObjectStore("boards", { keyPath: "id" });
    database.createObjectStore("photos"); // The key is the board's id.
    database.createObjectStore("entries"); // Drafts, games and settings have the key [kind, key].
    database.createObjectStore("secrets");
  },
];

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
export const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @type {Promise<IDBDatabase> | null} */
let connection = null;

async function connect() {
  const request = indexedDB.open(NAME, MIGRATIONS.length);
  request.onupgradeneeded = ({ oldVersion }) => {
    const upgrade = /** @type {IDBTransaction} */ (request.transaction);
    for (const step of MIGRATIONS.slice(oldVersion)) step(request.result, upgrade);
  };
  const database = await result(request);
  // A newer version in another tab cannot migrate until we let go.
  database.onversionchange = database.onclose = () => {
    database.close();
    connection = null;
  };
  return database;
}

/**
 * Runs `work` in one transaction. It may wait for nothing but the stores' own requests.
 * @template T
 * @param {string[]} names
 * @param {IDBTransactionMode} mode
 * @param {(...stores: IDBObjectStore[]) => Promise<T>} work
 * @returns {Promise<T>} It resolves once the transaction is on the disk.
 */
export async function transact(names, mode, work) {
  let transaction;
  try {
    transaction = (await (connection ??= connect())).transaction(names, mode);
  } catch (error) {
    connection = null;
    throw error;
  }
  const ended = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const worked = work(...names.map((name) => transaction.objectStore(name))).catch((error) => {
    if (!transaction.error) transaction.abort();
    throw error;
  });
  return (await Promise.all([worked, ended]))[0];
}
