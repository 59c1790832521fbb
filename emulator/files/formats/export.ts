import { readerOf } from "../../../basic/dialects.js";
import { textOf } from "../../../basic/tokenizer.js";
import { readable } from "../characters.js";
import { FileError, type RamFile, shownName } from "../ram-file.js";

function listing({ bytes, dialect }: RamFile): string[] {
  const { decode, list } = readerOf(dialect);
  return decode(bytes).lines.map(list);
}

/** A program's listing or a document's text, as machine text with CR LF line ends. */
export function machineText(file: RamFile): string {
  if (file.type === "CO") throw new FileError(`${shownName(file)} is machine code, which has no text`);
  if (file.type === "DO") return textOf(file.bytes);
  return listing(file)
    .map((line) => `${line}\r\n`)
    .join("");
}

/** The same as Unicode with LF line ends, which `importFile` turns back into the same bytes. */
export function exportText(file: RamFile): string {
  const lines = file.type === "BA" ? [...listing(file), ""] : machineText(file).split("\r\n");
  return lines.map(readable).join("\n");
}
