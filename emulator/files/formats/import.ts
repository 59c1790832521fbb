import { printable } from "../characters.js";
import { isCodeProgram } from "../code-file.js";
import { machineName, parseName, splitHostName } from "../names.js";
import { FileError, fullName, type Imported, type RamFile } from "../ram-file.js";
import { exportText } from "./export.js";
import { readBinary } from "./read-binary.js";
import { isForbiddenInDocument, readDocument } from "./read-document.js";
import { readText } from "./read-text.js";
import type { ImportOptions, Request, Typed } from "./request.js";

export const MAX_HOST_FILE_SIZE = 1024 * 1024;

export function tooLarge(hostName: string): FileError {
  return new FileError(`${printable(hostName)}: is over 1 MB, and the Model 100 holds 32K`);
}

function convert(bytes: Uint8Array, request: Request): Typed {
  const binary = request.isExport ? undefined : readBinary(bytes, request);
  if (binary === undefined) return readText(bytes, request);
  if (request.type === undefined || request.type === binary.type) return binary;
  if (request.type === "DO" && binary.type === "BA") return readDocument(exportText({ name: "", ...binary }));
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
  const staysDocument = extension === "DO" && (wanted.type ?? "DO") === "DO" && options.role !== "program";
  const isExport = staysDocument && !bytes.some(isForbiddenInDocument);
  try {
    const { notes, source, ...body } = convert(bytes, { ...options, hostName, extension, type: wanted.type, isExport });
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
