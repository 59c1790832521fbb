export interface StoreEntry {
  readonly name: string;
  /** "other" is whatever holds a name but may not be served, such as a link that leads outside. */
  readonly kind: "file" | "folder" | "other";
  readonly size: number;
}

/**
 * What serves as the disk. A path is names joined by slashes, and the top is "". Every call finishes at once, since
 * clients give the drive little time, and fails with a `DiskError`.
 */
export interface DiskStore {
  hasFolder(path: string): boolean;
  list(folder: string): StoreEntry[];
  read(path: string): Uint8Array;
  /** Fails if the file or folder, which need not exist, may not be changed. The drive asks before any change. */
  requireWritable(path: string): void;
  /** Makes or replaces the file whole, or changes nothing. */
  write(path: string, bytes: Uint8Array): void;
  makeFolder(path: string): void;
  rename(path: string, newPath: string): void;
  /** Removes a file or an empty folder. */
  remove(path: string): void;
}

export function pathIn(folder: string, name: string): string {
  return folder === "" ? name : `${folder}/${name}`;
}

export function folderOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf("/")));
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}
