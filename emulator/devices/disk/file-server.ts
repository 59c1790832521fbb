import { bytesOf } from "../../../basic/tokenizer.js";
import { count } from "../../files/ram-file.js";
import { describeOffer, type Offer, offeredBytes, offeredSize, offersIn } from "./directory.js";
import {
  hostNameFor,
  isFolderName,
  NAME_FIELD_SIZE,
  nameField,
  PARENT_NAME,
  readNameField,
  splitName,
  upperCase,
} from "./names.js";
import {
  BLOCK_SIZE,
  DIRECTORY_ACTION,
  DiskError,
  frame,
  LARGEST_FILE,
  OPEN_MODE,
  REPLY,
  REQUEST,
  RESULT,
  resultFrame,
} from "./protocol.js";
import { type DiskStore, folderOf, nameOf, pathIn } from "./store.js";

/** Of every Model 100 file. */
const ATTRIBUTE = "F".charCodeAt(0);
/** A folder is always as good as an empty disk. */
const FREE_SECTORS = 80;
const TOP_NAME = "0:";

/** Each takes a line for the user. */
export interface DiskLog {
  done?(text: string): void;
  refused?(reason: string): void;
}

interface Choice {
  readonly name: string;
  /** Of what has that name, if anything has. */
  path?: string;
}

type OpenFile =
  | { readonly mode: "read"; readonly file: Offer; readonly bytes: Uint8Array; blocksRead: number }
  | { readonly mode: "new" | "append"; readonly file: Offer; readonly room: number; readonly added: number[] };

export interface FileServerState {
  /** The way down from the top to the current folder. */
  folders: Offer[];
  chosen?: Choice;
  open?: OpenFile;
  /** What is left of the list, the next entry last. */
  unlisted: Offer[];
  /** Names given up since the last list. They pass to no other file, or replacing one file could delete another. */
  vacated: Map<string, string>;
}

const DONE = resultFrame(RESULT.DONE);

function requireLength(data: readonly number[], least: number, most: number = least): void {
  if (data.length < least || data.length > most) throw new DiskError(RESULT.BAD_PARAMETER);
}

/** Carries out the drive's requests about files, with a store as the disk. */
export class FileServer {
  state: FileServerState = { folders: [], unlisted: [], vacated: new Map() };

  constructor(
    private readonly store: DiskStore,
    private readonly log: DiskLog,
  ) {}

  /** As TS-DOS shows it. */
  get folderLabel(): string {
    return splitName(this.state.folders.at(-1)?.name ?? TOP_NAME)[0];
  }

  /** Returns the reply, which is empty for a request that a TPDD1 does not know. */
  answer(type: number, data: readonly number[], showsFolders: boolean): number[] {
    try {
      return this.carryOut(type, data, showsFolders);
    } catch (error) {
      if (!(error instanceof DiskError)) throw error;
      if (error.message) this.log.refused?.(error.message);
      return resultFrame(error.result);
    }
  }

  private get folder(): string {
    return this.state.folders.at(-1)?.path ?? "";
  }

  private carryOut(type: number, data: readonly number[], showsFolders: boolean): number[] {
    switch (type) {
      case REQUEST.DIRECTORY:
        requireLength(data, NAME_FIELD_SIZE + 2);
        return this.entryFrame(this.search(data, showsFolders));
      case REQUEST.OPEN:
        requireLength(data, 1);
        this.open(data[0], showsFolders);
        return DONE;
      case REQUEST.CLOSE:
        requireLength(data, 0);
        this.close();
        return DONE;
      case REQUEST.READ:
        requireLength(data, 0);
        return frame(REPLY.DATA, this.read());
      case REQUEST.WRITE:
        requireLength(data, 1, BLOCK_SIZE);
        this.write(data);
        return DONE;
      case REQUEST.DELETE:
        requireLength(data, 0);
        this.delete();
        return DONE;
      case REQUEST.FORMAT:
        throw new DiskError(RESULT.PROTECTED, "the disk is never formatted");
      case REQUEST.STATUS:
        requireLength(data, 0);
        this.requireDisk();
        return DONE;
      case REQUEST.RENAME:
        requireLength(data, NAME_FIELD_SIZE + 1);
        this.rename(readNameField(data));
        return DONE;
      default:
        return [];
    }
  }

  private requireDisk(): void {
    if (!this.store.hasFolder("")) throw new DiskError(RESULT.NO_DISK, "the folder has gone");
  }

  private search(data: readonly number[], showsFolders: boolean): Offer | undefined {
    const { state } = this;
    const [attribute, action] = data.slice(NAME_FIELD_SIZE);
    switch (action) {
      case DIRECTORY_ACTION.CHOOSE: {
        state.open = undefined;
        state.chosen = undefined;
        const name = readNameField(data);
        const found = this.offers(showsFolders).find((offer) => offer.name === name && attribute === ATTRIBUTE);
        state.chosen = { name, path: found?.path };
        return found;
      }
      case DIRECTORY_ACTION.FIRST: {
        state.vacated.clear();
        state.unlisted = [];
        const sortKey = ({ name }: Offer): string => (name === PARENT_NAME ? "" : nameField(name));
        state.unlisted = this.offers(showsFolders).sort((a, b) => (sortKey(a) < sortKey(b) ? 1 : -1));
        return state.unlisted.pop();
      }
      case DIRECTORY_ACTION.NEXT:
        return state.unlisted.pop();
      default:
        throw new DiskError(RESULT.BAD_PARAMETER);
    }
  }

  private offers(showsFolders: boolean): Offer[] {
    const { folder } = this;
    this.requireDisk();
    if (!this.store.hasFolder(folder)) {
      this.moveTo([]);
      throw new DiskError(RESULT.DISK_CHANGED, `the folder ${folder} has gone, so the drive is back at the top`);
    }
    const offers = offersIn(this.store, folder, this.state.vacated);
    if (folder !== "") offers.push({ name: PARENT_NAME, path: folderOf(folder) });
    return offers.filter(({ name }) => showsFolders || !isFolderName(name));
  }

  private entryFrame(offer: Offer | undefined): number[] {
    if (!offer) return frame(REPLY.ENTRY, [...new Uint8Array(NAME_FIELD_SIZE + 3), FREE_SECTORS]);
    const size = isFolderName(offer.name) ? 0 : offeredSize(this.store, offer);
    return frame(REPLY.ENTRY, [...bytesOf(nameField(offer.name)), ATTRIBUTE, size >> 8, size & 0xff, FREE_SECTORS]);
  }

  private requireChoice(): Choice {
    if (!this.state.chosen) throw new DiskError(RESULT.OUT_OF_SEQUENCE);
    return this.state.chosen;
  }

  private requireChosenFile(): Offer {
    const { name, path } = this.requireChoice();
    if (path === undefined) throw new DiskError(RESULT.NO_FILE);
    return { name, path };
  }

  private requireOpenFile(): OpenFile {
    if (!this.state.open) throw new DiskError(RESULT.OUT_OF_SEQUENCE);
    return this.state.open;
  }

  /** Hosts may ignore case, and a name may be held by a file that is left out or offered under another. */
  private requireVacant(path: string): void {
    const folder = folderOf(path);
    const holder = this.store.list(folder).find(({ name }) => upperCase(name) === nameOf(path));
    if (holder) throw new DiskError(RESULT.FILE_EXISTS, `${pathIn(folder, holder.name)} exists already`);
  }

  private pathForNew(name: string): string {
    const hostName = hostNameFor(name);
    if (hostName === undefined) throw new DiskError(RESULT.BAD_PARAMETER, `"${name}" is no name for a file`);
    const path = pathIn(this.folder, hostName);
    this.requireVacant(path);
    this.store.requireWritable(path);
    return path;
  }

  private open(mode: number, showsFolders: boolean): void {
    this.state.open = undefined;
    if (mode === OPEN_MODE.NEW) this.openNew(this.requireChoice(), showsFolders);
    else if (mode === OPEN_MODE.APPEND) this.openToAppend(this.requireChosenFile());
    else if (mode === OPEN_MODE.READ) this.openToRead(this.requireChosenFile());
    else throw new DiskError(RESULT.BAD_PARAMETER);
  }

  private openNew(chosen: Choice, showsFolders: boolean): void {
    const { name } = chosen;
    if (chosen.path !== undefined) throw new DiskError(RESULT.FILE_EXISTS);
    if (isFolderName(name) && !showsFolders) throw new DiskError(RESULT.BAD_PARAMETER);
    const file = { name, path: this.pathForNew(name) };
    if (isFolderName(name)) {
      this.store.makeFolder(file.path);
      chosen.path = file.path;
      this.log.done?.(`made ${describeOffer(file)}`);
    } else this.state.open = { mode: "new", file, room: LARGEST_FILE, added: [] };
  }

  private openToAppend(file: Offer): void {
    const { name, path } = file;
    if (isFolderName(name)) throw new DiskError(RESULT.BAD_PARAMETER);
    const bytes = this.store.read(path);
    const isListing = name.endsWith(".DO") && /\.BA[^./]*$/i.test(path);
    if (isListing || offeredBytes(name, bytes).length < bytes.length) {
      throw new DiskError(RESULT.PROTECTED, `${path} is a listing or has an end mark, so it cannot be added to`);
    }
    this.store.requireWritable(path);
    this.state.open = { mode: "append", file, room: LARGEST_FILE - bytes.length, added: [] };
  }

  private openToRead(file: Offer): void {
    const { name, path } = file;
    const { folders } = this.state;
    if (name === PARENT_NAME) this.moveTo(folders.slice(0, -1));
    else if (isFolderName(name)) this.moveTo([...folders, file]);
    else this.state.open = { mode: "read", file, bytes: offeredBytes(name, this.store.read(path)), blocksRead: 0 };
  }

  private moveTo(folders: Offer[]): void {
    this.state.folders = folders;
    this.state.chosen = undefined;
    this.state.vacated.clear();
  }

  private read(): Uint8Array {
    const open = this.requireOpenFile();
    if (open.mode !== "read") throw new DiskError(RESULT.WRONG_MODE);
    const size = open.bytes.length;
    const start = open.blocksRead * BLOCK_SIZE;
    if (start > 0 && start >= size) throw new DiskError(RESULT.END_OF_FILE);
    open.blocksRead++;
    // Not at the close, which TEENY never sends.
    if (start + BLOCK_SIZE >= size) this.log.done?.(`read ${describeOffer(open.file)}, ${count(size, "byte")}`);
    return open.bytes.subarray(start, start + BLOCK_SIZE);
  }

  private write(data: readonly number[]): void {
    const open = this.requireOpenFile();
    if (open.mode === "read") throw new DiskError(RESULT.WRONG_MODE);
    if (open.added.length + data.length > open.room) {
      throw new DiskError(RESULT.TOO_LONG, `${open.file.path} cannot grow past ${LARGEST_FILE} bytes`);
    }
    open.added.push(...data);
  }

  /** Only now does the store change, so it never holds half a file. */
  private close(): void {
    const { open } = this.state;
    this.state.open = undefined;
    if (!open || open.mode === "read") return;
    const { mode, file, added } = open;
    if (mode === "new") this.requireVacant(file.path);
    const before = mode === "new" ? [] : this.store.read(file.path);
    this.store.write(file.path, Uint8Array.from([...before, ...added]));
    this.state.chosen = { ...file };
    this.log.done?.(`${mode === "new" ? "wrote" : "added to"} ${describeOffer(file)}, ${count(added.length, "byte")}`);
  }

  private requireChangeableFile(): Offer {
    const file = this.requireChosenFile();
    if (file.name === PARENT_NAME) throw new DiskError(RESULT.PROTECTED);
    this.store.requireWritable(file.path);
    return file;
  }

  private vacate({ name, path }: Offer): void {
    this.state.open = undefined;
    this.state.chosen = { name };
    this.state.vacated.set(name, path);
  }

  private delete(): void {
    const file = this.requireChangeableFile();
    this.store.remove(file.path);
    this.vacate(file);
    this.log.done?.(`deleted ${describeOffer(file)}`);
  }

  private rename(newName: string): void {
    const file = this.requireChangeableFile();
    if (isFolderName(newName) !== isFolderName(file.name)) throw new DiskError(RESULT.BAD_PARAMETER);
    if (this.offers(true).some(({ name }) => name === newName)) throw new DiskError(RESULT.FILE_EXISTS);
    const newPath = this.pathForNew(newName);
    this.store.rename(file.path, newPath);
    this.vacate(file);
    this.log.done?.(`renamed ${describeOffer(file)} to ${newPath}`);
  }
}
