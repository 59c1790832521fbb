/** Recognises the PC-8201A's tokenized programs. */
import { decodeN82, holdsNumber, isN82 } from "../../../basic/n82/program.js";
import { encodeProgram } from "../../../basic/program.js";
import { MAX_LINE_NUMBER } from "../../../basic/tokenizer.js";
import { unpaddedLength } from "../ram-file.js";

const FIRST_TOKEN = 0x80;

/**
 * Undefined unless all of the bytes are such a program. One without a number may be the Model 100's just as well, as the
 * two BASICs give other meanings to the same tokens.
 */
export function readN82(bytes: Uint8Array): { bytes: Uint8Array; isCertain: boolean } | undefined {
  const { lines, end } = decodeN82(bytes);
  const isInOrder = lines.every(
    ({ number }, at) => number <= MAX_LINE_NUMBER && number > (lines[at - 1]?.number ?? -1),
  );
  const isCertain = lines.some(holdsNumber);
  const isTokenized = isCertain || lines.some(({ tokens }) => tokens.some((code) => code >= FIRST_TOKEN));
  if (end < unpaddedLength(bytes) || !isInOrder || !isTokenized || !lines.every(isN82)) return undefined;
  return { bytes: encodeProgram(lines), isCertain };
}
