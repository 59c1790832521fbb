import { DiskError, RESULT } from "./protocol.js";
import { type DiskStore, folderOf, nameOf, type StoreEntry } from "./store.js";

/** A file's bytes, or "folder". */
export type Stored = Uint8Array | "folder";

/** A disk that is held in memory. `changed` hears of each path that gets new contents, or none. */
export class MemoryStore implements DiskStore {
  private readonly items: Map<string, Stored>;

  constructor(
    items: Iterable<readonly [string, Stored]> = [],
    private readonly changed: (path: string, stored: Stored | undefined) => void = () => {},
  ) {
    this.items = new Map(items);
  }

  hasFolder(path: string): boolean {
    return path === "" || this.items.get(path) === "folder";
  }

  list(folder: string): StoreEntry[] {
    return [...this.items]
      .filter(([path]) => folderOf(path) === folder)
      .map(([path, stored]) =>
        stored === "folder"
          ? { name: nameOf(path), kind: "folder", size: 0 }
          : { name: nameOf(path), kind: "file", size: stored.length },
      );
  }

  read(path: string): Uint8Array {
    const stored = this.items.get(path);
    if (stored === undefined || stored === "folder") throw new DiskError(RESULT.NO_FILE);
    return stored;
  }

  requireWritable(): void {}

  write(path: string, bytes: Uint8Array): void {
    this.set(path, bytes);
  }

  makeFolder(path: string): void {
    this.set(path, "folder");
  }

  rename(path: string, newPath: string): void {
    for (const [old, stored] of [...this.items]) {
      if (old !== path && !old.startsWith(`${path}/`)) continue;
      this.set(newPath + old.slice(path.length), stored);
      this.set(old, undefined);
    }
  }

  remove(path: string): void {
    if (this.list(path).length > 0) throw new DiskError(RESULT.PROTECTED, `the folder ${path} is not empty`);
    this.set(path, undefined);
  }

  private set(path: string, stored: Stored | undefined): void {
    if (stored === undefined) this.items.delete(path);
    else this.items.set(path, stored);
    this.changed(path, stored);
  }
}
