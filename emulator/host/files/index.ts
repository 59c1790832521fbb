export { fromUnicode, printable, readable, toUnicode } from "./characters.js";
export { type CodeHeader, codeHeader, isCodeProgram } from "./code-file.js";
export { ENCODINGS, type Encoding } from "./encoding.js";
export { exportText } from "./export.js";
export {
  type Added,
  addFiles,
  FileExistsError,
  findFile,
  insertTextFile,
  listFiles,
  removeFiles,
} from "./file-system.js";
export { type ImportOptions, importFile } from "./import.js";
export { FileError, type FileType, fullName, type Imported, type Note, type RamFile } from "./ram-file.js";
export { changeAtMenu, isAtMenu, putFiles } from "./transfer.js";
