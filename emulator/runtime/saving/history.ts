/** Files as they were before they were lost or changed. It is saved with the machine, and bounded. */

import { isNamesake, namesIn, type RamFile } from "../../files/index.js";
import { sameContent } from "../../files/ram/file-system.js";
import type { UserMemory } from "../../files/ram/user-memory.js";

export const MOST_ENTRIES = 20;
/** Four machines full of files. */
export const MOST_BYTES = 0x20000;
/** So that a program's work file does not crowd out the rest. */
const MOST_OF_SAME_FILES = 3;
/** A file that is being written changes at every save. */
const VERSION_INTERVAL_MS = 10 * 60_000;
/** A crash may take the files over several saves. */
const SAME_LOSS_MS = 10_000;
/** What BASIC's unsaved program is called, if it goes with the files. */
const UNSAVED_NAME = "UNSAVE";

/** Who has changed the files: the user, by a command of the host's, or whatever runs on the machine. */
export type Cause = "user" | "machine";

export interface HistoryEntry {
  /** In milliseconds since 1970. */
  readonly time: number;
  /** A file that is gone, empty or harmed by a crash is "lost". */
  readonly kind: "lost" | "changed";
  readonly files: RamFile[];
}

type Gone = Record<HistoryEntry["kind"], RamFile[]>;

/** In the host's time zone, and as Swedish has it: `1983-03-29 13:04`. */
export function timeOf({ time }: HistoryEntry): string {
  return new Intl.DateTimeFormat("sv", { dateStyle: "short", timeStyle: "short" }).format(time);
}

/** Going to another bank loses no file. */
const filesIn = (memory: UserMemory): RamFile[] => [memory, ...(memory.otherBanks ?? [])].flatMap(({ files }) => files);

/** The files of `before` whose contents are nowhere in `after`. One that was renamed is still there. */
function compare(before: UserMemory, after: UserMemory): Gone {
  const unsavedOf = ({ unsavedProgram }: UserMemory): RamFile => ({
    name: UNSAVED_NAME,
    type: "BA",
    bytes: unsavedProgram,
  });
  const [earlier, later] = [filesIn(before), filesIn(after)];
  const mayBeRenamed = later.filter((file) => !earlier.some((old) => isNamesake(old, file)));
  const isGone = (old: RamFile): boolean =>
    old.bytes.length > 0 &&
    !later.some(
      (file) =>
        file.type === old.type && (isNamesake(file, old) || mayBeRenamed.includes(file)) && sameContent(file, old),
    );
  const hasSuccessor = (old: RamFile): boolean => later.some((file) => isNamesake(file, old) && file.bytes.length > 0);
  const gone = earlier.filter(isGone);
  const lost = gone.filter((file) => !hasSuccessor(file));
  const unsaved = unsavedOf(before);
  if (lost.length > 0 && after.unsavedProgram.length === 0 && isGone(unsaved)) lost.push(unsaved);
  return { lost, changed: gone.filter(hasSuccessor) };
}

/** People edit one program at a time. One that changes along with another, or with a loss, has been hit by a crash. */
function withHarmedPrograms({ lost, changed }: Gone): Gone {
  const programs = changed.filter(({ type }) => type === "BA");
  if (lost.length + programs.length < 2) return { lost, changed };
  return { lost: [...lost, ...programs], changed: changed.filter(({ type }) => type !== "BA") };
}

export class FileHistory {
  /** The latest first. */
  entries: HistoryEntry[] = [];
  private lastAccident: HistoryEntry | undefined;

  /** Takes in the entries of a save. */
  merge(entries: readonly HistoryEntry[]): void {
    const added = entries.filter(({ time }) => !this.entries.some((own) => own.time === time));
    this.entries = [...this.entries, ...added].sort((a, b) => b.time - a.time);
    this.trim();
  }

  /** Keeps what has gone between two looks at a machine, and each of the user's steps apart. Returns the lost files. */
  record(before: UserMemory, after: UserMemory, time: number, cause: Cause): RamFile[] {
    const isDeliberate = cause === "user";
    const { lost, changed } = isDeliberate ? compare(before, after) : withHarmedPrograms(compare(before, after));
    const recent = this.entries
      .filter((entry) => time - entry.time < VERSION_INTERVAL_MS)
      .flatMap(({ files }) => files);
    const isHalved = (old: RamFile): boolean =>
      filesIn(after).some((file) => isNamesake(file, old) && file.bytes.length * 2 < old.bytes.length);
    const due = changed.filter(
      (file) => isDeliberate || isHalved(file) || !recent.some((kept) => isNamesake(kept, file)),
    );
    if (due.length > 0) this.entries.unshift({ time, kind: "changed", files: due });
    if (lost.length > 0) this.addLoss(lost, time, isDeliberate);
    this.trim();
    return lost;
  }

  private addLoss(files: RamFile[], time: number, isDeliberate: boolean): void {
    const last = this.lastAccident;
    const goesOn = last && !isDeliberate && time - last.time < SAME_LOSS_MS && this.entries.includes(last);
    if (goesOn && !files.some((file) => last.files.some((kept) => isNamesake(kept, file)))) {
      last.files.push(...files);
      return;
    }
    const loss: HistoryEntry = { time, kind: "lost", files: [...files] };
    this.entries.unshift(loss);
    this.lastAccident = isDeliberate ? undefined : loss;
  }

  /** Of many entries for the same files, the first and the latest stay. Then changes go before losses, the oldest first. */
  private trim(): void {
    const { entries } = this;
    const drop = (entry: HistoryEntry): unknown => entries.splice(entries.indexOf(entry), 1);
    const alike = entries.filter(
      (entry) => entry.kind === entries[0].kind && namesIn(entry.files) === namesIn(entries[0].files),
    );
    if (alike.length > MOST_OF_SAME_FILES) drop(alike[alike.length - 2]);
    const size = (): number => entries.flatMap(({ files }) => files).reduce((sum, file) => sum + file.bytes.length, 0);
    while (entries.length > MOST_ENTRIES || size() > MOST_BYTES) {
      const older = entries.slice(1).reverse();
      drop(older.find(({ kind }) => kind === "changed") ?? entries[entries.length - 1]);
    }
  }
}
