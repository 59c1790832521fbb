/** Text files in RAM, as a program writes and reads them by number. */
import { raise } from "./errors.js";
import type { Output } from "./printer.js";
import { MAX_STRING_LENGTH } from "./values.js";

const UNSTORED = ["\0", "\x1a", "\x7f"];

interface Channel {
  readonly name: string;
  /** What is yet to be read, if it is open for input. */
  unread?: string;
}

export class Files {
  maxFiles = 1;
  private readonly texts = new Map<string, string>();
  private readonly channels = new Map<number, Channel>();

  open(number: number, name: string, mode: "INPUT" | "OUTPUT" | "APPEND"): void {
    if (number === 0 || number > this.maxFiles) raise("BN");
    if (this.channels.has(number) || [...this.channels.values()].some((open) => open.name === name)) raise("AO");
    const text = this.texts.get(name);
    if (mode !== "INPUT") this.texts.set(name, mode === "APPEND" ? (text ?? "") : "");
    this.channels.set(number, { name, unread: mode === "INPUT" ? (text ?? raise("FF")) : undefined });
  }

  close(number: number): void {
    if (number > this.maxFiles) raise("BN");
    this.channels.delete(number);
  }

  closeAll(): void {
    this.channels.clear();
  }

  output(number: number): Output {
    const { name, unread } = this.channel(number);
    if (unread !== undefined) raise("BN");
    const stored = (text: string): string => [...text].filter((byte) => !UNSTORED.includes(byte)).join("");
    return { column: 0, write: (text) => this.texts.set(name, this.texts.get(name) + stored(text)) };
  }

  input(number: number): Reader {
    const channel = this.channel(number);
    return channel.unread === undefined ? raise("BN") : new Reader(channel as Required<Channel>);
  }

  atEnd(number: number): boolean {
    return (this.channel(number).unread ?? raise("NM")) === "";
  }

  readBytes(number: number, count: number): string {
    const channel = this.channel(number);
    const unread = channel.unread ?? raise("EF");
    channel.unread = unread.slice(count);
    return unread.length < count ? raise("EF") : unread.slice(0, count);
  }

  private channel(number: number): Channel {
    return this.channels.get(number) ?? raise(number > this.maxFiles ? "BN" : "CF");
  }
}

/** The items of INPUT# and LINE INPUT#. */
class Reader {
  constructor(private readonly channel: { unread: string }) {}

  line(): string {
    if (!this.channel.unread) raise("EF");
    return this.ended(this.take(/^(?:(?<=\n)\r|[^\r]){0,255}/), /^(\r\n?)?/);
  }

  /** The text of a number. */
  number(): string {
    this.skipToItem();
    return this.unquoted(/^(\n*[^ ,\r\n]){0,255}/);
  }

  string(): string {
    this.skipToItem();
    if (this.take(/^"/)) return this.ended(this.take(/^[^"]{0,255}/), /^"? *(,|\r\n?)?/);
    return this.unquoted(/^(\n*[^,\r\n]){0,255}/);
  }

  private skipToItem(): void {
    this.take(/^ */);
    if (!this.channel.unread) raise("EF");
  }

  /** Line feeds are dropped, and do not count toward the longest item. */
  private unquoted(body: RegExp): string {
    return this.ended(this.take(body).replaceAll("\n", ""), /^\n* *(,|\r\n?)?/);
  }

  /** Passes over what separates an item from the next, unless it was its length that ended it. */
  private ended(item: string, separator: RegExp): string {
    if (item.length < MAX_STRING_LENGTH) this.take(separator);
    return item;
  }

  private take(pattern: RegExp): string {
    const text = pattern.exec(this.channel.unread)?.[0] ?? "";
    this.channel.unread = this.channel.unread.slice(text.length);
    return text;
  }
}
