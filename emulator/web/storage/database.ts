/** Values by name in the browser's IndexedDB. */

const NAME = "m100";
const STORE = "values";

let opened: Promise<IDBDatabase> | undefined;

function open(): Promise<IDBDatabase> {
  opened ??= new Promise((resolve, reject) => {
    const request = indexedDB.open(NAME);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
  return opened;
}

/** Resolves once the change is on the disk. */
async function transact<Result>(
  mode: IDBTransactionMode,
  act: (store: IDBObjectStore) => IDBRequest<Result>,
): Promise<Result> {
  const transaction = (await open()).transaction(STORE, mode, { durability: "strict" });
  const request = act(transaction.objectStore(STORE));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

export function getValue<Value>(name: string): Promise<Value | undefined> {
  return transact("readonly", (store) => store.get(name));
}

export async function putValue(name: string, value: unknown): Promise<void> {
  await transact("readwrite", (store) => store.put(value, name));
}

export function deleteValue(name: string): Promise<void> {
  return transact("readwrite", (store) => store.delete(name));
}

/** Why the browser would not store or fetch something, in plain words. */
export function storageCause(error: unknown): string {
  const name = (error as Error | null)?.name;
  if (name === "QuotaExceededError") return "this browser's storage is full";
  return name === "SecurityError" ? "this browser lets the page store nothing" : "this browser's storage does not work";
}
