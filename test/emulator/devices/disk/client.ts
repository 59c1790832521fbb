/** A client of the drive for tests, written from the protocol's description and sharing no code with the drive. */
import { lstatSync, readdirSync, readFileSync, readlinkSync } from "node:fs";
import { join } from "node:path";
import type { Drive } from "../../../../emulator/devices/disk/drive.js";

export const [NEW, APPEND, READ] = [1, 2, 3];
const codes = (text: string): number[] => [...Buffer.from(text, "latin1")];
const text = (bytes: number[]): string => Buffer.from(bytes).toString("latin1");

export function request(type: number, data: number[] = []): number[] {
  const sum = data.reduce((total, byte) => total + byte, type + data.length);
  return [0x5a, 0x5a, type, data.length, ...data, 255 - (sum % 256)];
}

/** `PROG.BA` as `PROG  .BA`, with its padding and attribute. */
export function field(name: string): number[] {
  return codes(`${name.replace(/^[^.]*/, (stem) => stem.padEnd(6)).padEnd(24)}F`);
}

export class Client {
  now = 0;

  constructor(readonly drive: Drive) {}

  send(bytes: number[] | string): number[] {
    return (typeof bytes === "string" ? codes(bytes) : bytes).flatMap((byte) => this.drive.receive(byte, this.now));
  }

  /** The result's code, or the data of any other reply as text. */
  ask(type: number, data: number[] = []): number | string {
    const [replyType, , ...rest] = this.send(request(type, data));
    return replyType === 0x12 ? rest[0] : text(rest.slice(0, -1));
  }

  /** An entry as `NAME.EX size`, "" for the empty one, or a result's code. */
  search(name: string, action: number): string | number {
    const entry = this.ask(0, [...field(name), action]);
    if (typeof entry === "number") return entry;
    if (entry[0] === "\0") return "";
    return `${entry.slice(0, 24).replaceAll(" ", "")} ${entry.charCodeAt(25) * 256 + entry.charCodeAt(26)}`;
  }

  choose = (name: string) => this.search(name, 0);
  close = () => this.ask(2);
  write = (data: string) => this.ask(4, codes(data));

  open(name: string, mode: number) {
    this.choose(name);
    return this.ask(1, [mode]);
  }

  delete(name: string) {
    this.choose(name);
    return this.ask(5);
  }

  rename(name: string, newName: string) {
    this.choose(name);
    return this.ask(0x0d, field(newName));
  }

  list(): string[] {
    const entries = [];
    for (let entry = this.search("", 1); entry !== ""; entry = this.search("", 2)) {
      if (typeof entry === "number") throw new Error(`the list failed with ${entry.toString(16)}h`);
      entries.push(entry);
    }
    return entries;
  }

  load(name: string): string | number {
    const opened = this.open(name, READ);
    if (opened !== 0) return opened;
    let all = "";
    for (let block = this.ask(3); typeof block === "string"; block = this.ask(3)) all += block;
    return all;
  }

  /** The first result that is not 0, if there is one. */
  save(name: string, data: string, mode = NEW): string | number {
    let result = this.open(name, mode);
    for (let at = 0; result === 0 && at < data.length; at += 128) result = this.write(data.slice(at, at + 128));
    return result || this.close();
  }

  /** Asks for folders as TS-DOS does, and returns the current one's name. */
  greet(): string {
    for (let times = 0; times < 2; times++) this.send([...codes("M1\r"), ...request(8), ...codes("\r\rM1\r")]);
    return text(this.send(request(8)).slice(3, 9)).trimEnd();
  }
}

/** Everything under a folder, by path: a file's bytes, "" for `folder/`, and where a link leads. */
export function contentsOf(folder: string, encoding: BufferEncoding = "latin1"): Record<string, string> {
  const entriesIn = (within: string): [string, string][] =>
    readdirSync(join(folder, within)).flatMap((name): [string, string][] => {
      const path = within + name;
      const stats = lstatSync(join(folder, path));
      if (stats.isDirectory()) return [[`${path}/`, ""], ...entriesIn(`${path}/`)];
      if (stats.isSymbolicLink()) return [[path, `-> ${readlinkSync(join(folder, path))}`]];
      return [[path, stats.isFile() ? readFileSync(join(folder, path), encoding) : "special"]];
    });
  return Object.fromEntries(entriesIn(""));
}
