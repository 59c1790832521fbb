import { printable } from "../characters.js";
import { isCodeProgram } from "../code-file.js";
import { machineName, parseName, splitHostName } from "../names.js";
import { FileError, fullName, type Imported, type RamFile } from "../ram-file.js";
import { markedEncoding } from "./encoding.js";
import { exportText } from "./export.js";
import { foreignError } from "./foreign.js";
import { looksLikeText, readCode, readTokenized, startsAsText, whyNotCode } from "./read-binary.js";
import { readN82 } from "./read-n82.js";
import { asDocument, mayBeExport, NOT_OURS, readText } from "./read-text.js";
import type { ImportOptions, Request, Typed } from "./request.js";

export const MAX_HOST_FILE_SIZE = 1024 * 1024;

export function tooLarge(hostName: string): FileError {
  return new FileError(`${printable(hostName)}: is over 1 MB, and the Model 100 holds 32K`);
}

function readBinary(bytes: Uint8Array, { extension, type }: Request): Typed | undefined {
  const named = (type ?? extension) === "CO";
  const namedCode = named ? readCode(bytes, true) : undefined;
  if (namedCode) return { ...namedCode, type: "CO" };
  if (markedEncoding(bytes)) return undefined;
  const exactCode = readCode(bytes, false);
  const n82 = exactCode || startsAsText(bytes) ? undefined : readN82(bytes);
  const asN82: Typed | undefined = n82 && { bytes: n82.bytes, notes: [], type: "BA", dialect: "N82" };
  if (n82?.isCertain) return asN82;
  try {
    const program = readTokenized(bytes);
    if (program && !(exactCode && program.notes.length > 0)) return { ...program, type: "BA", mayBe: asN82?.dialect };
  } catch (error) {
    if (!exactCode && !named) throw error;
  }
  if (exactCode) return { ...exactCode, type: "CO" };
  if (asN82) return asN82;
  if (looksLikeText(bytes) || type === "DO") return undefined;
  throw new FileError(named ? whyNotCode(bytes) : NOT_OURS);
}

function convert(bytes: Uint8Array, request: Request): Typed {
  const isExport = mayBeExport(bytes, request);
  const foreign = isExport || (request.type === "DO" && looksLikeText(bytes)) ? undefined : foreignError(bytes);
  if (foreign && !readCode(bytes, false)) throw foreign;
  const binary = isExport || request.encoding ? undefined : readBinary(bytes, request);
  if (binary === undefined) return readText(bytes, request);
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
    const { notes, source, ...body } = convert(bytes, { ...options, hostName, extension, type: wanted.type });
    const file = { name: wanted.name ?? machineName(stem), ...body };
    if (options.role === "program") checkRuns(file);
    if (wanted.name === undefined && fullName(file) !== `${stem.toUpperCase()}.${extension}`) {
      notes.push({ text: `renamed to ${fullName(file)}` });
    }
    return { file, source, notes: notes.map((note) => ({ ...note, text: `${label}: ${note.text}` })) };
  } catch (error) {
    throw error instanceof FileError ? new FileError(`${label}: ${error.message}`, { advice: error.advice }) : error;
  }
}
