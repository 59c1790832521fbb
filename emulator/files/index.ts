export { fromUnicode, printable, readable, toUnicode } from "./characters.js";
export { codeHeader, isCodeProgram } from "./code-file.js";
export { ENCODINGS, type Encoding } from "./formats/encoding.js";
export { exportText } from "./formats/export.js";
export { importFile } from "./formats/import.js";
export type { ImportOptions } from "./formats/request.js";
export { putFiles } from "./ram/adding.js";
export {
  addFiles,
  FileExistsError,
  findFile,
  insertTextFile,
  listFiles,
  removeFiles,
} from "./ram/file-system.js";
export { changeAtMenu, filesOf } from "./ram/transfer.js";
export {
  count,
  FileError,
  type FileType,
  fullName,
  type Imported,
  isNamesake,
  type Note,
  namesIn,
  type RamFile,
  shownName,
} from "./ram-file.js";
