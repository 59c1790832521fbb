import { listLine } from "../../../basic/lister.js";
import { decodeProgram } from "../../../basic/program.js";
import { textOf } from "../../../basic/tokenizer.js";
import { readable } from "../characters.js";
import { FileError, fullName, type RamFile } from "../ram-file.js";

/** A program's listing or a document's text, as machine text with CR LF line ends. */
export function machineText(file: RamFile): string {
  if (file.type === "CO") throw new FileError(`${readable(fullName(file))} is machine code, which has no text`);
  if (file.type === "DO") return textOf(file.bytes);
  return decodeProgram(file.bytes)
    .lines.map((line) => `${listLine(line)}\r\n`)
    .join("");
}

/** The same as Unicode with LF line ends, which `importFile` turns back into the same bytes. */
export function exportText(file: RamFile): string {
  const lines =
    file.type === "BA" ? [...decodeProgram(file.bytes).lines.map(listLine), ""] : machineText(file).split("\r\n");
  return lines.map(readable).join("\n");
}
