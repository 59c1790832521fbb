/** Decides whether a text is a program or a document, and reads it as that. */
import { MAX_LINE_LENGTH, splitLineNumber } from "../../../basic/tokenizer.js";
import { FileError, type Note } from "../ram-file.js";
import { type DecodedText, decodeText } from "./encoding.js";
import { findListing, type Listing, skippedRows, textOfLine } from "./find-listing.js";
import { textOfPage } from "./foreign.js";
import { type Converted, noteOn } from "./line-editor.js";
import { readDocument } from "./read-document.js";
import { readListing } from "./read-listing.js";
import { convertSource, isUnnumbered, sourceOfListing, sourceOfUnnumbered } from "./read-source.js";
import type { Request, Typed } from "./request.js";
import { listingLines } from "./source-lines.js";
import { LEAST_BASIC, readsAsWords, startsAsBasic } from "./statements.js";

const NOT_TOKENIZED: Converted = { bytes: new Uint8Array(), notes: [] };
const PROGRAM_EXTENSIONS = ["BA", "BAS"];
/** The share of BASIC that makes a program of a file named .DO, if anything can. */
const LEAST_BASIC_IN_DOCUMENT = 3 / 4;
const HEX_DUMP = /^\s*:?(?:[\dA-F]{2}[ :,]*){8}/i;

function whyNoProgram(text: string, { type, role }: Request): string {
  if (text.trim() === "") return "is empty: there is no program in it";
  if (HEX_DUMP.test(text.slice(0, 200))) return "is a hex dump, which has to be turned back into a binary file first";
  if (type === "CO") return "is text, not machine code with a .CO header";
  const advice = role === "program" ? "" : " To keep it as text, add it as a .DO file.";
  return `holds no program: no line starts with a number and a BASIC statement.${advice}`;
}

/** Whether the listing is enough of the text. It is not if most numbered rows are no BASIC, as in "2 call mum". */
function isEnoughBasic(text: string, listing: Listing, { extension, role, isExport }: Request): boolean {
  if (isExport && role !== "listing") return false;
  const lines = listing.map(textOfLine);
  const statements = lines.map((line) => splitLineNumber(line)?.text.slice(0, MAX_LINE_LENGTH) ?? "");
  const sound = statements.filter((statement) => startsAsBasic(statement) && !readsAsWords(statement)).length;
  const numberedRows = text.match(/^[ \t]*\d+[ \t]/gm)?.length ?? 0;
  const share = lines.join("").replace(/\s/g, "").length / text.replace(/\s/g, "").length;
  const least = extension === "DO" ? LEAST_BASIC_IN_DOCUMENT : LEAST_BASIC;
  return sound * 2 > lines.length && sound * 2 >= numberedRows && share >= least;
}

function readDecoded({ text, encoding }: DecodedText, request: Request): Typed {
  const { hostName, extension, type, role, sourceOnly } = request;
  if (type === "CO") throw new FileError(whyNoProgram(text, request));
  if (type === "DO" || (type === undefined && role === "data" && extension === "DO")) return readDocument(text);
  const isProgram = type === "BA" || role === "program" || PROGRAM_EXTENSIONS.includes(extension);
  const page = textOfPage(text);
  const rows = listingLines(page ?? text);
  if (isProgram && page === undefined && isUnnumbered(rows)) {
    const source = sourceOfUnnumbered(hostName, rows, encoding, request.include);
    return { ...(sourceOnly ? NOT_TOKENIZED : convertSource(hostName, source)), type: "BA", source };
  }
  const listing = findListing(rows, isProgram);
  if (listing.length === 0 && (isProgram || extension === "CO")) throw new FileError(whyNoProgram(text, request));
  if (listing.length === 0) return readDocument(text);
  if (!isProgram && !isEnoughBasic(page ?? text, listing, request)) {
    return readDocument(text, { text: "stays text. For the program lines in it, add it as a .BA file." });
  }
  const source = sourceOfListing(hostName, rows, listing, encoding);
  if (sourceOnly) return { ...NOT_TOKENIZED, type: "BA", source };
  const { bytes, notes } = readListing(listing, source, encoding);
  const skipped = noteOn(skippedRows(rows, listing), (lines) => `skipped ${lines}: not part of the program`);
  if (page === undefined) return { bytes, notes: [...skipped, ...notes], type: "BA", source };
  const note = { text: "is a web page: took the listing out of its text", irregular: true };
  return { bytes, notes: [note, ...notes], type: "BA" };
}

/** Bytes that are not Unicode can be read in two ways, so the user hears which it was. */
function encodingNotes({ text, encoding }: DecodedText): Note[] {
  if (encoding === "windows-1252") return [{ text: "read as Windows-1252 text", advice: "machine-encoding" }];
  if (encoding !== "machine") return [];
  // Graphics come in runs, and accents and punctuation among letters.
  const row = text.split(/\r\n?|\n/).findIndex((line) => /[\w ][^\0-~]|[^\0-~][\w ]/.test(line)) + 1;
  if (row === 0) return [];
  return [{ text: `line ${row}: took bytes above 7Fh as the Model 100's own characters`, advice: "choose-encoding" }];
}

export function readText(bytes: Uint8Array, request: Request): Typed {
  const decoded = decodeText(bytes, request.encoding, request.isExport ? "machine" : undefined);
  const notes = request.encoding ? [] : encodingNotes(decoded);
  if (decoded.leftovers) notes.push({ text: "skipped what follows the end-of-file mark, 1Ah", irregular: true });
  const file = readDecoded(decoded, request);
  // On the machine a CR or an LF may stand alone, so an export in its own characters keeps its line ends too.
  const isVerbatim = decoded.encoding === "machine" && (request.encoding || decoded.text.includes("\r\n"));
  if (request.isExport && isVerbatim && file.type === "DO") file.bytes = Uint8Array.from(bytes);
  return { ...file, notes: [...notes, ...file.notes] };
}
