import { bytesOf } from "../../../basic/tokenizer.js";
import { type DiskLog, FileServer, type FileServerState } from "./file-server.js";
import { NAME_FIELD_SIZE, STEM_SIZE } from "./names.js";
import { checksum, DIRECTORY_ACTION, frame, PREAMBLE, REPLY, REQUEST, RESULT, resultFrame } from "./protocol.js";
import type { DiskStore } from "./store.js";

const CR = 0x0d;
/** After this many seconds of silence, what has come of a request is dropped. */
const PATIENCE = 2;
const LONGEST_FDC_LINE = 32;
/** The type, the length and the checksum. */
const FRAME_OVERHEAD = 3;
/** TS-DOS asks whether there are folders by following the FDC request with a CR, this many times. */
const PROBES_FOR_FOLDERS = 2;

const FDC_REPLY = { READY: "00000000", NO_DISK: "D1000000", BAD_COMMAND: "C1000000" } as const;

interface LineState {
  mode: "frames" | "entering FDC" | "FDC";
  /** How much of a request's preamble has come. */
  preamble: number;
  /** What has come of a frame, or of a line in FDC mode. */
  received: number[];
  lastByteAt: number;
  probes: number;
}

export interface DriveState {
  readonly line: LineState;
  readonly files: FileServerState;
}

/**
 * The Tandy Portable Disk Drive as its serial line shows it: a TPDD1, with renaming and TS-DOS's folders.
 * Not modelled: sectors, the limit of 40 files, and the time that a real drive takes.
 */
export class Drive {
  private line: LineState = { mode: "frames", preamble: 0, received: [], lastByteAt: 0, probes: 0 };
  private readonly files: FileServer;

  constructor(store: DiskStore, log: DiskLog = {}) {
    this.files = new FileServer(store, log);
  }

  /** Takes a byte that came at `now`, in seconds, and returns the reply that it completes the request for, if any. */
  receive(byte: number, now: number): number[] {
    const { line } = this;
    if (now - line.lastByteAt >= PATIENCE) this.dropReceived();
    line.lastByteAt = now;
    return line.mode === "frames" ? this.takeFrameByte(byte) : this.takeFdcByte(byte);
  }

  save(): DriveState {
    return structuredClone({ line: this.line, files: this.files.state });
  }

  restore(state: DriveState): void {
    ({ line: this.line, files: this.files.state } = structuredClone(state));
  }

  private get showsFolders(): boolean {
    return this.line.probes === PROBES_FOR_FOLDERS;
  }

  private dropReceived(): void {
    this.line.preamble = 0;
    this.line.received = [];
  }

  private takeFrameByte(byte: number): number[] {
    const { line } = this;
    const { received } = line;
    if (line.preamble < 2) line.preamble = byte === PREAMBLE ? line.preamble + 1 : 0;
    else if (received.length > 0 || byte !== PREAMBLE) received.push(byte);

    const [type, length] = received;
    if (received.length !== length + FRAME_OVERHEAD) return [];
    this.dropReceived();
    return received.pop() === checksum(received) ? this.answer(type, received.slice(2)) : [];
  }

  private answer(type: number, data: readonly number[]): number[] {
    if (type === REQUEST.FDC_MODE) return data.length > 0 ? resultFrame(RESULT.BAD_PARAMETER) : this.enterFdcMode();
    const reply = this.files.answer(type, data, this.showsFolders);
    if (type === REQUEST.DIRECTORY && data[NAME_FIELD_SIZE + 1] === DIRECTORY_ACTION.FIRST) this.line.probes = 0;
    return reply;
  }

  private enterFdcMode(): number[] {
    if (this.showsFolders) return this.folderReply();
    this.line.mode = "entering FDC";
    return [];
  }

  private folderReply(): number[] {
    return frame(REPLY.RESULT, [RESULT.DONE, ...bytesOf(this.files.folderLabel.padEnd(STEM_SIZE)), 0, 0, 0, 0]);
  }

  private takeFdcByte(byte: number): number[] {
    const { line } = this;
    if (line.mode === "entering FDC" && byte === CR) line.probes++;
    if (this.showsFolders) {
      line.mode = "frames";
      return this.folderReply();
    }
    line.mode = "FDC";
    if (byte === CR) return [...bytesOf(this.answerFdc(String.fromCharCode(...line.received.splice(0))))];
    if (line.received.length < LONGEST_FDC_LINE) line.received.push(byte);
    return [];
  }

  private answerFdc(command: string): string {
    if (/^M ?1$/.test(command)) {
      this.line.mode = "frames";
      return "";
    }
    if (/^D ?$/.test(command)) return FDC_REPLY.READY;
    return /^[ABCFGRSWX]/.test(command) ? FDC_REPLY.NO_DISK : FDC_REPLY.BAD_COMMAND;
  }
}
