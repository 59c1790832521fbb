/** `tokenize --pack`. */
import { decodeProgram, encodeProgram } from "../../../basic/program.js";
import { type PackedLine, pack } from "../../../basic/rewrite/pack.js";
import { rowOf } from "../../../basic/source/source.js";
import { sameBytes } from "../../common/bytes.js";
import { encodeLines } from "../../files/formats/read-source.js";
import { rowName } from "../../files/formats/rows.js";
import type { Imported } from "../../files/index.js";
import { sourceOf } from "../inputs/basic-source.js";
import type { Conversion } from "./convert.js";

/** A row for each line: its number, and the rows of the source whose statements it holds. */
function mapOf(lines: readonly Omit<PackedLine, "text">[]): string {
  return lines.map(({ number, rows }) => `${number} ${rows.map(rowName).join(" ")}\n`).join("");
}

export function packProgram(path: string, program: Imported): Conversion {
  const source = sourceOf(path, program);
  const { bytes } = program.file;
  if (!program.source && !sameBytes(encodeLines(source.lines), encodeProgram(decodeProgram(bytes).lines))) {
    const text = `${path}: its listing does not give the same bytes again, so the program is not packed`;
    const map = mapOf(source.lines.map((line) => ({ number: line.number, rows: [rowOf(line)] })));
    return { data: bytes, map, notes: [{ text, irregular: true }] };
  }
  const { lines, declined } = pack(source);
  const data = encodeLines(lines);
  const notes = declined.map(({ place, message }) => ({ text: `${rowName(place.row)}: ${message}`, irregular: true }));
  return { data, map: mapOf(lines), notes: [...notes, { text: `${bytes.length} bytes packed to ${data.length}` }] };
}
