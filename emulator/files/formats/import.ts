/** Turns a host's file into a file of the machine, going by its content. */
import { printable } from "../characters.js";
import { isCodeProgram } from "../code-file.js";
import { machineName, parseName, splitHostName } from "../names.js";
import { FileError, type FileType, fullName, type Imported, type Note, type RamFile } from "../ram-file.js";
import { type DecodedText, decodeText, type Encoding, evidentEncoding, lineThatLooksLikeWindows } from "./encoding.js";
import { exportText } from "./export.js";
import { findListing, type Listing } from "./find-listing.js";
import { textOfPage, whyForeign } from "./foreign.js";
import { looksLikeText, readCode, readTokenized, whyNotCode } from "./read-binary.js";
import { readDocument } from "./read-document.js";
import { type Converted, readListing } from "./read-listing.js";
import { listingLines } from "./source-lines.js";
import { readsAsWords } from "./statements.js";

export const MAX_HOST_FILE_SIZE = 1024 * 1024;

export function tooLarge(hostName: string): FileError {
  return new FileError(`${printable(hostName)}: is over 1 MB, and the Model 100 holds 32K`);
}

/** Even empty lines take a byte or two each. */
const MOST_LINES = 0x8000;

export interface ImportOptions {
  /** `NAME`, `NAME.EX` or `.EX`. */
  as?: string;
  /** A "program" must be able to run. As "data", a listing whose name ends in .DO stays text. */
  role?: "program" | "data";
  /** How text is encoded, where the guess would be wrong. */
  encoding?: Encoding;
}

type Typed = Converted & { type: FileType };

interface Request extends ImportOptions {
  /** The host name's, in upper case. */
  extension: string;
  /** The type that the user asked for. */
  type?: FileType;
}

const PROGRAM_EXTENSIONS = ["BA", "BAS"];
const DOCUMENT_EXTENSIONS = ["DO", "DOC", "TXT", "MD", "CSV", "TSV", "DAT"];

/** A document with more lines of prose than this for each line of BASIC only quotes them. */
const QUOTING_RATIO = 4;

const HEX_DUMP = /^\s*:?(?:[\dA-F]{2}[ :,]*){8}/i;

function readBinary(bytes: Uint8Array, { extension, type }: Request): Typed | undefined {
  const named = (type ?? extension) === "CO";
  const namedCode = named ? readCode(bytes, true) : undefined;
  if (namedCode) return { ...namedCode, type: "CO" };
  if (evidentEncoding(bytes)) return undefined;
  const exactCode = readCode(bytes, false);
  try {
    const program = readTokenized(bytes);
    if (program && !(exactCode && program.notes.length > 0)) return { ...program, type: "BA" };
  } catch (error) {
    if (!exactCode && !named) throw error;
  }
  if (exactCode) return { ...exactCode, type: "CO" };
  if (looksLikeText(bytes) || type === "DO") return undefined;
  throw new FileError(named ? whyNotCode(bytes) : "is not text, a tokenized Model 100 program or a .CO file");
}

function whyNoProgram(bytes: Uint8Array, { text }: DecodedText, request: Request): string {
  if (text.trim() === "") return "is empty: there is no program in it";
  if (HEX_DUMP.test(text.slice(0, 200))) return "is a hex dump, which has to be turned back into a binary file first";
  if ((request.type ?? request.extension) === "CO" && /[^\t-\r -~]/.test(text.slice(0, 6))) return whyNotCode(bytes);
  if (request.type === "CO") return "is text, not machine code with a .CO header";
  const advice = request.role === "program" ? "" : " To keep it as text, add it as a .DO file.";
  return `holds no program: no line starts with a number and a BASIC statement.${advice}`;
}

/** An article that quotes a few lines, or a list such as "12 Line Road" whose items happen to start with keywords. */
function isMostlyProse({ lines, skipped, joined }: Listing): boolean {
  const wordy = lines.filter(({ text }) => readsAsWords(text)).length;
  return skipped.length + joined.length > QUOTING_RATIO * lines.length || wordy >= lines.length / 2;
}

function readText(bytes: Uint8Array, decoded: DecodedText, request: Request): Typed {
  const { extension, type, role } = request;
  if (decoded.text.split(/\r\n?|\n/, MOST_LINES + 1).length > MOST_LINES) {
    throw new FileError(`is too big: it has more than ${MOST_LINES} lines, and the Model 100 holds 32K`);
  }
  if (type === "CO") throw new FileError(whyNoProgram(bytes, decoded, request));
  if (type === "DO" || (type === undefined && role === "data" && extension === "DO")) {
    return { ...readDocument(decoded.text), type: "DO" };
  }
  const isProgram = type === "BA" || role === "program" || PROGRAM_EXTENSIONS.includes(extension);
  const page = textOfPage(decoded.text);
  const listing = findListing(listingLines(page ?? decoded.text), isProgram);
  if (listing.lines.length === 0) {
    if (isProgram || extension === "CO") throw new FileError(whyNoProgram(bytes, decoded, request));
    return { ...readDocument(decoded.text), type: "DO" };
  }
  if (!isProgram && DOCUMENT_EXTENSIONS.includes(extension) && isMostlyProse(listing)) {
    const document = readDocument(decoded.text);
    const note = { text: "is mostly prose, so it stays text. For the program in it, add it as a .BA file." };
    return { bytes: document.bytes, notes: [note, ...document.notes], type: "DO" };
  }
  const program = readListing(page === undefined ? listing : { ...listing, skipped: [] }, decoded.encoding);
  if (program.bytes.length === 0) throw new FileError("holds no program: a number alone deletes its line");
  if (page === undefined) return { ...program, type: "BA" };
  const note = { text: "is a web page: took the listing out of its text", irregular: true };
  return { bytes: program.bytes, notes: [note, ...program.notes], type: "BA" };
}

function encodingNotes(bytes: Uint8Array, { encoding, leftovers }: DecodedText, guessed: boolean): Note[] {
  const notes: Note[] = [];
  if (leftovers) notes.push({ text: "skipped what follows the end-of-file mark, 1Ah", irregular: true });
  if (guessed && encoding === "windows-1252") notes.push({ text: "read as Windows-1252 text" });
  const doubtful = guessed && encoding === "machine" ? lineThatLooksLikeWindows(bytes) : undefined;
  if (doubtful) {
    const advice = "For accented letters, save it as UTF-8 or use --encoding windows-1252.";
    notes.push({ text: `line ${doubtful}: took bytes above 7Fh as the Model 100's own characters. ${advice}` });
  }
  return notes;
}

function convert(bytes: Uint8Array, request: Request): Typed {
  const foreign = request.type === "DO" && looksLikeText(bytes) ? undefined : whyForeign(bytes);
  if (foreign && !readCode(bytes, false)) throw new FileError(foreign);
  const binary = request.encoding ? undefined : readBinary(bytes, request);
  if (binary === undefined) {
    const decoded = decodeText(bytes, request.encoding);
    const text = readText(bytes, decoded, request);
    return { ...text, notes: [...encodingNotes(bytes, decoded, !request.encoding), ...text.notes] };
  }
  if (request.type === undefined || request.type === binary.type) return binary;
  if (request.type === "DO" && binary.type === "BA") {
    return { ...readDocument(exportText({ name: "", ...binary })), type: "DO" };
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
    const { type, bytes: body, notes } = convert(bytes, { ...options, extension, type: wanted.type });
    const file = { name: wanted.name ?? machineName(stem), type, bytes: body };
    if (options.role === "program") checkRuns(file);
    if (wanted.name === undefined && fullName(file) !== `${stem.toUpperCase()}.${extension}`) {
      notes.push({ text: `renamed to ${fullName(file)}` });
    }
    return { file, notes: notes.map((note) => ({ ...note, text: `${label}: ${note.text}` })) };
  } catch (error) {
    throw error instanceof FileError ? new FileError(`${label}: ${error.message}`) : error;
  }
}
