/** Turns a host's file into a file of the machine, going by its content. */
import { MAX_LINE_LENGTH, splitLineNumber } from "../../../basic/tokenizer.js";
import { printable } from "../characters.js";
import { isCodeProgram } from "../code-file.js";
import { machineName, parseName, splitHostName } from "../names.js";
import { FileError, type FileType, fullName, type Imported, type Note, type RamFile } from "../ram-file.js";
import { type DecodedText, decodeText, type Encoding, markedEncoding } from "./encoding.js";
import { exportText } from "./export.js";
import { findListing, type Listing } from "./find-listing.js";
import { textOfPage, whyForeign } from "./foreign.js";
import { looksLikeText, readCode, readTokenized, whyNotCode } from "./read-binary.js";
import { isForbiddenInDocument, readDocument } from "./read-document.js";
import { type Converted, readListing } from "./read-listing.js";
import { convertSource, isUnnumbered, type ReadInclude, sourceOfListing, sourceOfUnnumbered } from "./read-source.js";
import { listingLines } from "./source-lines.js";
import { LEAST_BASIC, readsAsWords, startsAsBasic } from "./statements.js";

export const MAX_HOST_FILE_SIZE = 1024 * 1024;

export function tooLarge(hostName: string): FileError {
  return new FileError(`${printable(hostName)}: is over 1 MB, and the Model 100 holds 32K`);
}

/** Even empty lines take a byte or two each. */
const MOST_LINES = 0x8000;

export interface ImportOptions {
  /** `NAME`, `NAME.EX` or `.EX`. */
  as?: string;
  /** A "program" must be able to run. A listing named .DO is tokenized as a "listing", and never as "data". */
  role?: "program" | "listing" | "data";
  /** How text is encoded, where the guess would be wrong. */
  encoding?: Encoding;
  include?: ReadInclude;
  /** A program's text is wanted as a source, whatever is wrong with its lines, and is not tokenized. */
  sourceOnly?: boolean;
}

type Typed = Converted & { type: FileType } & Pick<Imported, "source">;

const NOT_TOKENIZED: Converted = { bytes: new Uint8Array(), notes: [] };

interface Request extends ImportOptions {
  hostName: string;
  /** The host name's, in upper case. */
  extension: string;
  /** The type that the user asked for. */
  type?: FileType;
}

const PROGRAM_EXTENSIONS = ["BA", "BAS"];
/** A small program for a PC may be mostly its messages. */
const PC_EXTENSIONS = ["EXE", "COM"];
const NOT_OURS = "is not text, a tokenized Model 100 program or a .CO file";

/** The share of BASIC that makes a program of a file named .DO, if anything can. */
const LEAST_BASIC_IN_DOCUMENT = 3 / 4;

const HEX_DUMP = /^\s*:?(?:[\dA-F]{2}[ :,]*){8}/i;

/** Whether the file may be a document as m100 writes it, which has to come back as it was. */
function mayBeExport(bytes: Uint8Array, { extension, type = "DO", role }: Request): boolean {
  return extension === "DO" && type === "DO" && role !== "program" && !bytes.some(isForbiddenInDocument);
}

function leastBasic(bytes: Uint8Array, request: Request): number {
  if (request.extension !== "DO") return LEAST_BASIC;
  return mayBeExport(bytes, request) && request.role !== "listing" ? Number.POSITIVE_INFINITY : LEAST_BASIC_IN_DOCUMENT;
}

function readBinary(bytes: Uint8Array, { extension, type }: Request): Typed | undefined {
  const named = (type ?? extension) === "CO";
  const namedCode = named ? readCode(bytes, true) : undefined;
  if (namedCode) return { ...namedCode, type: "CO" };
  if (markedEncoding(bytes)) return undefined;
  const exactCode = readCode(bytes, false);
  try {
    const program = readTokenized(bytes);
    if (program && !(exactCode && program.notes.length > 0)) return { ...program, type: "BA" };
  } catch (error) {
    if (!exactCode && !named) throw error;
  }
  if (exactCode) return { ...exactCode, type: "CO" };
  if (looksLikeText(bytes) || type === "DO") return undefined;
  throw new FileError(named ? whyNotCode(bytes) : NOT_OURS);
}

function whyNoProgram(bytes: Uint8Array, { text }: DecodedText, request: Request): string {
  if (text.trim() === "") return "is empty: there is no program in it";
  if (HEX_DUMP.test(text.slice(0, 200))) return "is a hex dump, which has to be turned back into a binary file first";
  if ((request.type ?? request.extension) === "CO" && /[^\t-\r -~]/.test(text.slice(0, 6))) return whyNotCode(bytes);
  if (request.type === "CO") return "is text, not machine code with a .CO header";
  const advice = request.role === "program" ? "" : " To keep it as text, add it as a .DO file.";
  return `holds no program: no line starts with a number and a BASIC statement.${advice}`;
}

/** The share of a text that is program lines. It is none if most of those are no BASIC, as in "2 call mum". */
function shareOfBasic(text: string, { lines }: Listing): number {
  const statements = lines.map((line) => splitLineNumber(line.text)?.text.slice(0, MAX_LINE_LENGTH) ?? "");
  const sound = statements.filter((statement) => startsAsBasic(statement) && !readsAsWords(statement));
  const size = (rows: readonly string[]): number => rows.join("").replace(/\s/g, "").length;
  return sound.length * 2 > lines.length ? size(lines.map((line) => line.text)) / size([text]) : 0;
}

function asDocument(text: string, ...notes: Note[]): Typed {
  const document = readDocument(text);
  return { bytes: document.bytes, notes: [...notes, ...document.notes], type: "DO" };
}

function readText(bytes: Uint8Array, decoded: DecodedText, request: Request): Typed {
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
  if (listing.lines.length === 0) {
    if (isProgram || extension === "CO") throw new FileError(whyNoProgram(bytes, decoded, request));
    if (PC_EXTENSIONS.includes(extension) && decoded.encoding === "machine") throw new FileError(NOT_OURS);
    return asDocument(decoded.text);
  }
  if (!isProgram && shareOfBasic(page ?? decoded.text, listing) < leastBasic(bytes, request)) {
    return asDocument(decoded.text, { text: "stays text. For the program lines in it, add it as a .BA file." });
  }
  const source = sourceOfListing(hostName, rows, listing, decoded.encoding);
  if (sourceOnly) return { ...NOT_TOKENIZED, type: "BA", source };
  const program = readListing(page === undefined ? listing : { ...listing, skipped: [] }, decoded.encoding);
  if (program.bytes.length === 0) throw new FileError("holds no program: a number alone deletes its line");
  if (page === undefined) return { ...program, type: "BA", source };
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
    const text = "read as Windows-1252 text. For the Model 100's own characters, use --encoding machine.";
    return { decoded: decodeText(bytes, "windows-1252"), notes: [{ text }] };
  }
  // Graphics come in runs, and accents and punctuation among letters.
  const row = decoded.text.split(/\r\n?|\n/).findIndex((line) => /[\w ][^\0-~]|[^\0-~][\w ]/.test(line)) + 1;
  const advice = "If it was saved on Windows, save it as UTF-8 or use --encoding windows-1252.";
  const text = `line ${row}: took bytes above 7Fh as the Model 100's own characters. ${advice}`;
  return { decoded, notes: row > 0 ? [{ text }] : [] };
}

function convert(bytes: Uint8Array, request: Request): Typed {
  const isExport = mayBeExport(bytes, request);
  const foreign = isExport || (request.type === "DO" && looksLikeText(bytes)) ? undefined : whyForeign(bytes);
  if (foreign && !readCode(bytes, false)) throw new FileError(foreign);
  const binary = isExport || request.encoding ? undefined : readBinary(bytes, request);
  if (binary === undefined) {
    const { decoded, notes } = decode(bytes, request);
    if (decoded.leftovers) notes.push({ text: "skipped what follows the end-of-file mark, 1Ah", irregular: true });
    const text = readText(bytes, decoded, request);
    // On the machine a CR or an LF may stand alone, so an export in its own characters keeps its line ends too.
    const isVerbatim = decoded.encoding === "machine" && (request.encoding || decoded.text.includes("\r\n"));
    if (isExport && isVerbatim && text.type === "DO") text.bytes = Uint8Array.from(bytes);
    return { ...text, notes: [...notes, ...text.notes] };
  }
  if (request.type === undefined || request.type === binary.type) return binary;
  if (request.type === "DO" && binary.type === "BA") {
    return asDocument(exportText({ name: "", ...binary }));
  }
  const what = binary.type === "BA" ? "a tokenized program" : "machine code";
  throw new FileError(`is ${what}, which cannot be a .${request.type} file`);
}

function checkRuns(file: RamFile): void {
  if (file.type === "DO") throw new FileError("is text, which cannot be run");
  if (file.type === "CO" && !isCodeProgram(file)) {
    throw new FileError("is a .CO file that holds data: it has no entry address in RAM, so it cannot be run");
  }
}

/** Notes and errors start with the host's name for the file. */
export function importFile(hostName: string, bytes: Uint8Array, options: ImportOptions = {}): Imported {
  const wanted = options.as === undefined ? {} : parseName(options.as);
  const { stem, extension } = splitHostName(hostName);
  const label = printable(hostName);
  if (bytes.length > MAX_HOST_FILE_SIZE) throw tooLarge(hostName);
  try {
    const { type, bytes: body, notes, source } = convert(bytes, { ...options, hostName, extension, type: wanted.type });
    const file = { name: wanted.name ?? machineName(stem), type, bytes: body };
    if (options.role === "program") checkRuns(file);
    if (wanted.name === undefined && fullName(file) !== `${stem.toUpperCase()}.${extension}`) {
      notes.push({ text: `renamed to ${fullName(file)}` });
    }
    return { file, source, notes: notes.map((note) => ({ ...note, text: `${label}: ${note.text}` })) };
  } catch (error) {
    throw error instanceof FileError ? new FileError(`${label}: ${error.message}`) : error;
  }
}
