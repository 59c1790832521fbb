/** How the contents of a folder are offered to clients: which files, under what names, and with what bytes. */

import { unless } from "../../common/catching.js";
import { END_OF_TEXT } from "../../files/ram-file.js";
import { fileName, folderName, PARENT_NAME, STEM_SIZE, splitName, upperCase } from "./names.js";
import { DiskError, LARGEST_FILE } from "./protocol.js";
import { type DiskStore, nameOf, pathIn, type StoreEntry } from "./store.js";

export interface Offer {
  /** As clients know it. */
  readonly name: string;
  /** In the store. */
  readonly path: string;
}

/** Names that are kept for one path each, whether or not that still exists. */
export type Reservations = ReadonlyMap<string, string>;

const compare = (a: string, b: string): number => (a < b ? -1 : Number(a > b));

/** A file that cannot be read is still listed, and fails when it is opened. */
function readIfPossible(store: DiskStore, path: string): Uint8Array {
  return unless(DiskError, () => store.read(path)) ?? new Uint8Array();
}

const isText = (bytes: Uint8Array): boolean => bytes.length > 0 && !bytes.includes(0);

/** Clients copy a .BA into RAM unchecked, where a listing would wreck every file. */
function wantedName(store: DiskStore, path: string, kind: StoreEntry["kind"]): string {
  if (kind === "folder") return folderName(nameOf(path));
  const [stem, extension] = splitName(nameOf(path));
  const name = fileName(stem, extension);
  const mayBeText = extension === "" || name.endsWith(".BA");
  return mayBeText && isText(readIfPossible(store, path)) ? fileName(stem, "DO") : name;
}

/** Whether the name is the host's own, but for case. */
function keepsName({ name, path }: Offer): boolean {
  const hostName = upperCase(nameOf(path));
  return name === hostName || name === `${hostName}.<>`;
}

export function describeOffer(offer: Offer): string {
  return keepsName(offer) ? offer.path : `${offer.path} (${offer.name})`;
}

function numbered(name: string, number: number): string {
  const [stem, extension] = splitName(name);
  const suffix = `~${number}`;
  return `${stem.slice(0, STEM_SIZE - suffix.length)}${suffix}.${extension}`;
}

function withDistinctNames(wanted: readonly Offer[], reserved: Reservations): Offer[] {
  const paths = new Map<string, string>();
  const claim = (name: string, path: string): boolean => {
    const isFree = !paths.has(name) && name !== PARENT_NAME;
    if (isFree) paths.set(name, path);
    return isFree;
  };
  const others = wanted.filter((offer) => !(keepsName(offer) && claim(offer.name, offer.path)));
  // Counting on from a name's last number keeps thousands of clashes from taking quadratic time.
  const lastNumbers = new Map<string, number>();
  for (const { name, path } of others) {
    const family = numbered(name, 1);
    let candidate = name;
    while ((reserved.get(candidate) ?? path) !== path || !claim(candidate, path)) {
      const number = (lastNumbers.get(family) ?? 0) + 1;
      lastNumbers.set(family, number);
      candidate = numbered(name, number);
    }
  }
  return Array.from(paths, ([name, path]) => ({ name, path }));
}

function isHidden({ name }: StoreEntry): boolean {
  return name.startsWith(".");
}

/** Why an entry that is not hidden is not served. */
export function whyLeftOut({ kind, size }: StoreEntry): string | undefined {
  if (kind === "other") return "it is no plain file or folder of this disk";
  return size > LARGEST_FILE ? `it is over ${LARGEST_FILE} bytes` : undefined;
}

/** The folder's files and folders, in no order. */
export function offersIn(store: DiskStore, folder: string, reserved: Reservations = new Map()): Offer[] {
  const wanted = store
    .list(folder)
    .filter((entry) => !isHidden(entry) && whyLeftOut(entry) === undefined)
    .sort((a, b) => compare(a.name, b.name))
    .map(({ name, kind }) => {
      const path = pathIn(folder, name);
      return { name: wantedName(store, path, kind), path };
    });
  return withDistinctNames(wanted, reserved);
}

/** A 1Ah inside a .DO would split it in two in RAM. */
export function offeredBytes(name: string, bytes: Uint8Array): Uint8Array {
  const end = name.endsWith(".DO") ? bytes.indexOf(END_OF_TEXT) : -1;
  return end < 0 ? bytes : bytes.subarray(0, end);
}

export function offeredSize(store: DiskStore, { name, path }: Offer): number {
  return offeredBytes(name, readIfPossible(store, path)).length;
}

/** A line for each file at the top that has another name on the disk, or is left out. */
export function describeNames(store: DiskStore): string[] {
  const renamed = offersIn(store, "").filter((offer) => !keepsName(offer));
  const leftOut = store.list("").filter((entry) => !isHidden(entry) && whyLeftOut(entry) !== undefined);
  return [
    ...renamed.map(({ name, path }) => `${path} is ${name} on the disk`),
    ...leftOut.map((entry) => `${entry.name} is left off the disk: ${whyLeftOut(entry)}`),
  ];
}
