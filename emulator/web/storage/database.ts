/** Values by name in the browser's IndexedDB. */
import { type IDBPDatabase, openDB } from "idb";

const NAME = "m100";
const STORE = "values";

let connection: Promise<IDBPDatabase> | undefined;

function connect(): Promise<IDBPDatabase> {
  connection ??= openDB(NAME, undefined, { upgrade: (database) => database.createObjectStore(STORE) });
  return connection;
}

/** A browser may close a connection at any time, as Safari does to a page in the background, and says nothing. */
async function withDatabase<Result>(act: (database: IDBPDatabase) => Promise<Result>): Promise<Result> {
  const used = connect();
  try {
    return await act(await used);
  } catch {
    if (connection === used) connection = undefined;
    used.then((database) => database.close()).catch(() => {});
    return act(await connect());
  }
}

export function getValue<Value>(name: string): Promise<Value | undefined> {
  return withDatabase((database) => database.get(STORE, name));
}

/** The values whose names start with `prefix`, in order, by the rest of their names. */
export function getValuesUnder<Value>(prefix: string): Promise<Map<string, Value>> {
  return withDatabase(async (database) => {
    const { store } = database.transaction(STORE);
    const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
    const [names, values] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
    return new Map(names.map((name, index) => [`${name}`.slice(prefix.length), values[index]]));
  });
}

/** Makes all the changes or none, and resolves once they are on the disk. Undefined deletes a value. */
export function changeValues(changes: readonly (readonly [name: string, value: unknown])[]): Promise<void> {
  return withDatabase(async (database) => {
    const { store, done } = database.transaction(STORE, "readwrite", { durability: "strict" });
    const requests = changes.map(([name, value]) =>
      value === undefined ? store.delete(name) : store.put(value, name),
    );
    await Promise.all([...requests, done]);
  });
}

export function putValue(name: string, value: unknown): Promise<void> {
  return changeValues([[name, value]]);
}

/** Asks the browser not to erase what is stored when it runs short of room. It may refuse. */
export function askToPersist(): void {
  navigator.storage?.persist?.().catch(() => {});
}

/** Why the browser would not store or fetch something, in plain words. */
export function storageCause(error: unknown): string {
  const name = (error as Error | null)?.name;
  if (name === "QuotaExceededError") return "this browser's storage is full";
  return name === "SecurityError" ? "this browser lets the page store nothing" : "this browser's storage does not work";
}
