/** Decides whether a text is a program or a document, and reads it as that. */
import { MAX_LINE_LENGTH, splitLineNumber } from "../../../basic/tokenizer.js";
import { FileError, type Note } from "../ram-file.js";
import { type DecodedText, decodeText } from "./encoding.js";
import { findListing, type Listing, skippedRows, textOfLine } from "./find-listing.js";
import { textOfPage } from "./foreign.js";
import { type Converted, noteOn } from "./line-editor.js";
import { whyNotCode } from "./read-binary.js";
import { isForbiddenInDocument, readDocument } from "./read-document.js";
import { readListing } from "./read-listing.js";
import { convertSource, isUnnumbered, sourceOfListing, sourceOfUnnumbered } from "./read-source.js";
import type { Request, Typed } from "./request.js";
import { listingLines } from "./source-lines.js";
import { LEAST_BASIC, readsAsWords, startsAsBasic } from "./statements.js";

/** Even empty lines take a byte or two each. */
const MOST_LINES = 0x8000;

const NOT_TOKENIZED: Converted = { bytes: new Uint8Array(), notes: [] };

const PROGRAM_EXTENSIONS = ["BA", "BAS"];
/** A small program for a PC may be mostly its messages. */
const PC_EXTENSIONS = ["EXE", "COM"];
export const NOT_OURS = "is not text, a tokenized Model 100 program or a .CO file";

/** The share of BASIC that makes a program of a file named .DO, if anything can. */
const LEAST_BASIC_IN_DOCUMENT = 3 / 4;

const HEX_DUMP = /^\s*:?(?:[\dA-F]{2}[ :,]*){8}/i;

/** Whether the file may be a document as m100 writes it, which has to come back as it was. */
export function mayBeExport(bytes: Uint8Array, { extension, type = "DO", role }: Request): boolean {
  return extension === "DO" && type === "DO" && role !== "program" && !bytes.some(isForbiddenInDocument);
}

function leastBasic(bytes: Uint8Array, request: Request): number {
  if (request.extension !== "DO") return LEAST_BASIC;
  return mayBeExport(bytes, request) && request.role !== "listing" ? Number.POSITIVE_INFINITY : LEAST_BASIC_IN_DOCUMENT;
}

function whyNoProgram(bytes: Uint8Array, { text }: DecodedText, request: Request): string {
  if (text.trim() === "") return "is empty: there is no program in it";
  if (HEX_DUMP.test(text.slice(0, 200))) return "is a hex dump, which has to be turned back into a binary file first";
  if ((request.type ?? request.extension) === "CO" && /[^\t-\r -~]/.test(text.slice(0, 6))) return whyNotCode(bytes);
  if (request.type === "CO") return "is text, not machine code with a .CO header";
  const advice = request.role === "program" ? "" : " To keep it as text, add it as a .DO file.";
  return `holds no program: no line starts with a number and a BASIC statement.${advice}`;
}

/** The share of a text that is program lines. It is none if most numbered rows are no BASIC, as in "2 call mum". */
function shareOfBasic(text: string, listing: Listing): number {
  const numberedRows = text.match(/^[ \t]*\d+[ \t]/gm)?.length ?? 0;
  const lines = listing.map(textOfLine);
  const statements = lines.map((line) => splitLineNumber(line)?.text.slice(0, MAX_LINE_LENGTH) ?? "");
  const sound = statements.filter((statement) => startsAsBasic(statement) && !readsAsWords(statement));
  const size = (rows: readonly string[]): number => rows.join("").replace(/\s/g, "").length;
  const isMostlyBasic = sound.length * 2 > lines.length && sound.length * 2 >= numberedRows;
  return isMostlyBasic ? size(lines) / size([text]) : 0;
}

export function asDocument(text: string, ...notes: Note[]): Typed {
  const document = readDocument(text);
  return { bytes: document.bytes, notes: [...notes, ...document.notes], type: "DO" };
}

function readDecoded(bytes: Uint8Array, decoded: DecodedText, request: Request): Typed {
  const { hostName, extension, type, role, sourceOnly } = request;
  if (decoded.text.split(/\r\n?|\n/, MOST_LINES + 1).length > MOST_LINES) {
    throw new FileError(`is too big: it has more than ${MOST_LINES} lines, and the Model 100 holds 32K`);
  }
  if (type === "CO") throw new FileError(whyNoProgram(bytes, decoded, request));
  if (type === "DO" || (type === undefined && role === "data" && extension === "DO")) return asDocument(decoded.text);
  const isProgram = type === "BA" || role === "program" || PROGRAM_EXTENSIONS.includes(extension);
  const page = textOfPage(decoded.text);
  const rows = listingLines(page ?? decoded.text);
  if (isProgram && page === undefined && isUnnumbered(rows)) {
    const source = sourceOfUnnumbered(hostName, rows, decoded.encoding, request.include);
    return { ...(sourceOnly ? NOT_TOKENIZED : convertSource(hostName, source)), type: "BA", source };
  }
  const listing = findListing(rows, isProgram);
  if (listing.length === 0) {
    if (isProgram || extension === "CO") throw new FileError(whyNoProgram(bytes, decoded, request));
    if (PC_EXTENSIONS.includes(extension) && decoded.encoding === "machine") throw new FileError(NOT_OURS);
    return asDocument(decoded.text);
  }
  if (!isProgram && shareOfBasic(page ?? decoded.text, listing) < leastBasic(bytes, request)) {
    return asDocument(decoded.text, { text: "stays text. For the program lines in it, add it as a .BA file." });
  }
  const source = sourceOfListing(hostName, rows, listing, decoded.encoding);
  if (sourceOnly) return { ...NOT_TOKENIZED, type: "BA", source };
  const program = readListing(listing, source, decoded.encoding);
  if (program.bytes.length === 0) throw new FileError("holds no program: a number alone deletes its line");
  const skipped = noteOn(skippedRows(rows, listing), (lines) => `skipped ${lines}: not part of the program`);
  if (page === undefined) return { bytes: program.bytes, notes: [...skipped, ...program.notes], type: "BA", source };
  const note = { text: "is a web page: took the listing out of its text", irregular: true };
  return { bytes: program.bytes, notes: [note, ...program.notes], type: "BA" };
}

/** Curly quotes or no-break spaces where no program has a graphics character, or an apostrophe inside a word. */
const WINDOWS_PUNCTUATION = /^[^"'\r\n🧍]{0,256}🧍[^\r\n🧍]{1,256}🚶|^\d+´|[a-z]↕(?:s|t|ll|re|ve)\b/mu;

/** The machine's characters are the same bytes as Windows's, so the user hears of any that may be meant as those. */
function decode(bytes: Uint8Array, request: Request): { decoded: DecodedText; notes: Note[] } {
  const decoded = decodeText(bytes, request.encoding);
  if (request.encoding || decoded.encoding !== "machine") return { decoded, notes: [] };
  // A remark may hold any byte, such as machine code.
  const withoutRemarks = decoded.text.replace(/^\d{1,5} ?(?:.{0,256}:)? ?(?:REM|').*/gim, "");
  if (!mayBeExport(bytes, request) && WINDOWS_PUNCTUATION.test(withoutRemarks)) {
    const text = "read as Windows-1252 text";
    return { decoded: decodeText(bytes, "windows-1252"), notes: [{ text, advice: "machine-encoding" }] };
  }
  // Graphics come in runs, and accents and punctuation among letters.
  const row = decoded.text.split(/\r\n?|\n/).findIndex((line) => /[\w ][^\0-~]|[^\0-~][\w ]/.test(line)) + 1;
  const text = `line ${row}: took bytes above 7Fh as the Model 100's own characters`;
  return { decoded, notes: row > 0 ? [{ text, advice: "choose-encoding" }] : [] };
}

export function readText(bytes: Uint8Array, request: Request): Typed {
  const { decoded, notes } = decode(bytes, request);
  if (decoded.leftovers) notes.push({ text: "skipped what follows the end-of-file mark, 1Ah", irregular: true });
  const text = readDecoded(bytes, decoded, request);
  // On the machine a CR or an LF may stand alone, so an export in its own characters keeps its line ends too.
  const isVerbatim = decoded.encoding === "machine" && (request.encoding || decoded.text.includes("\r\n"));
  if (mayBeExport(bytes, request) && isVerbatim && text.type === "DO") text.bytes = Uint8Array.from(bytes);
  return { ...text, notes: [...notes, ...text.notes] };
}
