import { LinePrinter } from "../../devices/printer.js";
import type { Machine } from "../../machine/machine.js";
import { OutputFile } from "./output-file.js";
import type { Port, Tell } from "./port.js";

/** Adds what is printed to the end of a file: byte for byte, or as UTF-8 text. */
export function attachPrinter({ board, devices }: Machine, path: string, isRaw: boolean, tell: Tell): Port {
  const file = new OutputFile(path, "append", tell);
  devices.attach(new LinePrinter(board, (byte, text) => file.write(isRaw ? Uint8Array.of(byte) : Buffer.from(text))));
  return file;
}
