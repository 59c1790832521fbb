/** A program's text as a `Source`, in which each line knows its row: for the checker, and for source without numbers. */
import { listLine } from "../../../basic/lister.js";
import { decodeProgram, encodeProgram } from "../../../basic/program.js";
import { lengthError } from "../../../basic/source/limits.js";
import { numberedSource } from "../../../basic/source/numbered.js";
import {
  type Diagnostic,
  error,
  type Line,
  placeOf,
  type Row,
  type Source,
  warning,
  wholeRow,
} from "../../../basic/source/source.js";
import { kindOfRow, unnumberedSource } from "../../../basic/source/unnumbered.js";
import { MAX_LINE_LENGTH, scan, tokenize } from "../../../basic/tokenizer.js";
import { InputError } from "../../common/input-error.js";
import { describeCharacter, printable, toUnicode } from "../characters.js";
import { FileError } from "../ram-file.js";
import { decodeText, type Encoding } from "./encoding.js";
import { type Listing, skippedRows } from "./find-listing.js";
import type { Converted } from "./line-editor.js";
import { listingLines, type SourceLine, UNKNOWN } from "./source-lines.js";
import { PUNCTUATION, resemblesBasic, startsAsBasic } from "./statements.js";

/** Reads the file that `#include` names in the file `from`, or throws an `InputError`. */
export type ReadInclude = (path: string, from: string) => { file: string; bytes: Uint8Array };

/** So many rows tell source from prose. */
const SAMPLE_ROWS = 100;

const inFile = (file: string, rows: readonly SourceLine[]): Row[] => rows.map((row) => ({ ...row, file }));

/** Tells source without line numbers from a listing and from prose. */
export function isUnnumbered(rows: readonly SourceLine[]): boolean {
  const kinds = rows.map(({ text }) => kindOfRow(text));
  const code = rows.filter((_, index) => kinds[index] === "code");
  const numbered = kinds.filter((kind) => kind === "numbered").length;
  if (kinds.includes("label") || kinds.includes("include")) return numbered * 4 <= code.length;
  const sample = code.slice(0, SAMPLE_ROWS).map(({ text }) => text.slice(0, MAX_LINE_LENGTH));
  const basic = sample.filter((text) => startsAsBasic(text) || (resemblesBasic(text) && PUNCTUATION.test(text)));
  return numbered === 0 && basic.length * 2 > sample.length;
}

export function characterProblems(line: Line, encoding: Encoding): Diagnostic[] {
  if (!/[^\t -\x7f]/.test(line.text)) return [];
  return [...scan(line.text.slice(0, MAX_LINE_LENGTH))].flatMap(({ kind, text, at }) => {
    const start = at + Math.max(text.indexOf(UNKNOWN), 0);
    const place = placeOf(line, { start, end: start + 1 });
    if (text.includes(UNKNOWN)) {
      const character = place.row.unknown[place.row.text.slice(0, place.start).split(UNKNOWN).length - 1];
      return (kind === "remark" ? warning : error)(
        place,
        `the Model 100 has no character ${describeCharacter(character)}`,
      );
    }
    if (text.includes("\0")) return error(place, `a program cannot hold ${describeCharacter(toUnicode(0))}`);
    if (kind !== "dropped") return [];
    const message = `BASIC takes ${describeCharacter(toUnicode(text.charCodeAt(0)))} only in quotes or in a remark`;
    return (encoding === "machine" ? warning : error)(place, message);
  });
}

function withStoringProblems(source: Source, encoding: Encoding): Source {
  const problems = source.lines.flatMap((line) => lengthError(line) ?? characterProblems(line, encoding));
  return { ...source, diagnostics: [...source.diagnostics, ...problems] };
}

export function sourceOfListing(
  file: string,
  lines: readonly SourceLine[],
  listing: Listing,
  encoding: Encoding,
): Source {
  const source = numberedSource(
    file,
    listing.map((rows) => inFile(file, rows)),
  );
  const skipped = new Set(skippedRows(lines, listing));
  const written = inFile(file, lines).filter(({ text }) => text.trim() !== "");
  for (const [index, row] of written.entries()) {
    if (!skipped.has(row.row) || skipped.has(written[index - 1]?.row)) continue;
    source.diagnostics.push(warning(wholeRow(row), "this text is skipped: it is not part of the program"));
  }
  return withStoringProblems(source, encoding);
}

/** The rows of a tokenized program are those of its listing. */
export function sourceOfTokens(file: string, bytes: Uint8Array): Source {
  const rows = decodeProgram(bytes).lines.map((line, index) => [
    { file, row: index + 1, text: listLine(line), unknown: [] },
  ]);
  return numberedSource(file, rows);
}

export function sourceOfUnnumbered(
  file: string,
  rows: readonly SourceLine[],
  encoding: Encoding,
  read?: ReadInclude,
): Source {
  const include = (path: string, from: string): Row[] | string => {
    if (!read) return "#include needs a disk to read from: tokenize the program first";
    try {
      const included = read(path, from);
      return inFile(included.file, listingLines(decodeText(included.bytes).text));
    } catch (problem) {
      if (problem instanceof InputError) return problem.message;
      throw problem;
    }
  };
  return withStoringProblems(unnumberedSource(inFile(file, rows), include), encoding);
}

export function tokensOf(text: string): Uint8Array {
  return tokenize(text.replaceAll(UNKNOWN, "?"));
}

export function encodeLines(lines: readonly Pick<Line, "number" | "text">[]): Uint8Array {
  return encodeProgram(lines.map(({ number, text }) => ({ number, tokens: tokensOf(text) })));
}

/** Tokenizes source without line numbers. Like the importer's other messages, these leave out the name of `file`. */
export function convertSource(file: string, { lines, diagnostics }: Source): Converted {
  const describe = ({ place: { row }, message }: Diagnostic): string =>
    printable(`${row.file === file ? "" : `${row.file}: `}line ${row.row}: ${message}`);
  const fault = diagnostics.find(({ severity }) => severity === "error");
  if (fault) throw new FileError(describe(fault));
  if (lines.length === 0) throw new FileError("holds no program: it has no statement");
  return {
    bytes: encodeLines(lines),
    notes: diagnostics.slice(0, 1).map((one) => ({ text: describe(one), irregular: true })),
  };
}
