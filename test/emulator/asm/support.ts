import { AssemblyError, assembleText } from "../../../emulator/asm/index.js";
import { joined } from "../../../emulator/asm/segments.js";
import { hexBytes } from "../../../emulator/common/bytes.js";

/** In these sources, ` \ ` starts a new line. */
export const build = (source, options = {}) => assembleText(source.replaceAll(" \\ ", "\n"), options);

export const bytes = (source, options = {}) => hexBytes(joined(build(source, options).segments).bytes);

/** Each as `line:column: message`. */
export function errors(source, options = {}) {
  try {
    build(source, options);
    return [];
  } catch (error) {
    if (!(error instanceof AssemblyError)) throw error;
    return error.message.split("\n").map((line) => line.replace(/^text:/, ""));
  }
}

export const withFiles = (files) => ({ read: (path) => files[path] });
