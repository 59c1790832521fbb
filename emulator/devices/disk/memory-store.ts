import { whyLeftOut } from "./directory.js";
import { DiskError, RESULT } from "./protocol.js";
import { type DiskStore, folderOf, nameOf, pathIn, type StoreEntry } from "./store.js";

/** A file's bytes, or "folder". */
export type Stored = Uint8Array | "folder";

type Items = Map<string, Item>;
/** A folder gives its items when it is asked, so that a copy need not be made of one that nobody enters. */
type Item = Uint8Array | (() => Items) | StoreEntry;

function lazyFolder(fill: () => Items = () => new Map()): () => Items {
  let items: Items | undefined;
  return () => {
    items ??= fill();
    return items;
  };
}

function copyFolder(source: DiskStore, folder: string): Items {
  const copy = (entry: StoreEntry): Item => {
    const path = pathIn(folder, entry.name);
    if (entry.kind === "folder") return lazyFolder(() => copyFolder(source, path));
    return whyLeftOut(entry) === undefined ? source.read(path) : entry;
  };
  return new Map(source.list(folder).map((entry) => [entry.name, copy(entry)]));
}

/** A disk that is held in memory. */
export class MemoryStore implements DiskStore {
  /** Called after each change. */
  onChange: () => void = () => {};
  private top: Items = new Map();

  /** A folder comes before what it holds. */
  constructor(contents: Iterable<readonly [path: string, stored: Stored]> = []) {
    for (const [path, stored] of contents) this.set(path, stored === "folder" ? lazyFolder() : stored);
  }

  /** Nothing that is done to the copy reaches the source. */
  static copyOf(source: DiskStore): MemoryStore {
    const copy = new MemoryStore();
    copy.top = copyFolder(source, "");
    return copy;
  }

  /** As the constructor takes them. */
  *contents(folder: string = ""): Generator<[path: string, stored: Stored]> {
    for (const [name, item] of this.itemsOf(folder)) {
      const path = pathIn(folder, name);
      if (item instanceof Uint8Array) yield [path, item];
      if (typeof item !== "function") continue;
      yield [path, "folder"];
      yield* this.contents(path);
    }
  }

  hasFolder(path: string): boolean {
    return path === "" || (this.hasFolder(folderOf(path)) && typeof this.get(path) === "function");
  }

  list(folder: string): StoreEntry[] {
    return Array.from(this.itemsOf(folder), ([name, item]) => {
      if (typeof item === "function") return { name, kind: "folder", size: 0 };
      return item instanceof Uint8Array ? { name, kind: "file", size: item.length } : item;
    });
  }

  read(path: string): Uint8Array {
    const item = this.get(path);
    if (item instanceof Uint8Array) return item;
    throw new DiskError(RESULT.NO_FILE);
  }

  requireWritable(): void {}

  write(path: string, bytes: Uint8Array): void {
    this.set(path, bytes);
  }

  makeFolder(path: string): void {
    this.set(path, lazyFolder());
  }

  rename(path: string, newPath: string): void {
    const item = this.get(path);
    if (!item) throw new DiskError(RESULT.NO_FILE);
    this.itemsOf(folderOf(path)).delete(nameOf(path));
    this.set(newPath, item);
  }

  remove(path: string): void {
    if (this.hasFolder(path) && this.itemsOf(path).size > 0) {
      throw new DiskError(RESULT.PROTECTED, `the folder ${path} is not empty`);
    }
    this.itemsOf(folderOf(path)).delete(nameOf(path));
    this.onChange();
  }

  private itemsOf(folder: string): Items {
    if (folder === "") return this.top;
    const item = this.get(folder);
    if (typeof item === "function") return item();
    throw new DiskError(RESULT.NO_FILE);
  }

  private get(path: string): Item | undefined {
    return this.itemsOf(folderOf(path)).get(nameOf(path));
  }

  private set(path: string, item: Item): void {
    this.itemsOf(folderOf(path)).set(nameOf(path), item);
    this.onChange();
  }
}
