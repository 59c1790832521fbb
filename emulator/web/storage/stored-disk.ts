/** The drive's disk in a browser. It is held in memory, and each path is also a value in IndexedDB: `disk/PATH`. */
import { MemoryStore, type Stored } from "../../devices/disk/memory-store.js";
import { changeValues, getValuesUnder, storageCause } from "./database.js";

const PREFIX = "disk/";

export class StoredDisk {
  readonly store: MemoryStore;
  /** Counts the changes. */
  revision = 0;
  /** Why the last save failed, until one succeeds. */
  failure: string | undefined;
  private saving = Promise.resolve();

  private constructor(private saved: ReadonlyMap<string, Stored>) {
    this.store = new MemoryStore(saved);
    this.store.onChange = () => {
      const revision = ++this.revision;
      // Of several changes that wait, the last saves them all.
      this.saving = this.saving.then(() => (revision === this.revision ? this.save() : undefined));
    };
  }

  static async load(): Promise<StoredDisk> {
    return new StoredDisk(await getValuesUnder<Stored>(PREFIX));
  }

  private async save(): Promise<void> {
    const contents = new Map(this.store.contents());
    const paths = new Set([...this.saved.keys(), ...contents.keys()]);
    const changed = [...paths].filter((path) => contents.get(path) !== this.saved.get(path));
    try {
      await changeValues(changed.map((path) => [PREFIX + path, contents.get(path)]));
      this.saved = contents;
      this.failure = undefined;
    } catch (error) {
      this.failure = storageCause(error);
    }
  }
}
