/** One store in the browser's IndexedDB. Every call rejects where storage is blocked, and a write where it is full. */

export interface BrowserStore {
  readonly database: string;
  readonly store: string;
  /** The field of a record that is its key. */
  readonly keyPath: string;
}

/** One transaction, so a write that fails takes nothing else with it. */
export async function transact<Result>(
  { database: name, store, keyPath }: BrowserStore,
  mode: IDBTransactionMode,
  work: (store: IDBObjectStore) => IDBRequest<Result>,
): Promise<Result> {
  const opening = indexedDB.open(name, 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore(store, { keyPath });
  const database = await new Promise<IDBDatabase>((resolve, reject) => {
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error);
  });
  try {
    const transaction = database.transaction(store, mode);
    const request = work(transaction.objectStore(store));
    return await new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
    });
  } finally {
    database.close();
  }
}
