/** A program and its data as the fragment of a URL. docs/web.md describes the format. */

import { fromBase64url, toBase64url } from "@exodus/bytes/base64.js";
import { concatBytes } from "@noble/hashes/utils";
import { bytesOf } from "../../basic/tokenizer.js";
import { readWord } from "../../basic/words.js";
import { about } from "../common/catching.js";
import { InputError } from "../common/input-error.js";
import { type FileType, fullName, importFile, type RamFile } from "../files/index.js";
import { NAME_LENGTH } from "../files/names.js";
import { END_OF_TEXT } from "../files/ram-file.js";

const VERSION = 1;
const HEADER_SIZE = NAME_LENGTH + 4;
/** All of the machine's RAM. */
const MOST_BYTES = 0x8000;
/** More than that takes in base64, even if it cannot be compressed. */
export const LONGEST_FRAGMENT = 48_000;

const oversized = (): InputError => new InputError("This link is too large: it holds more than a Model 100's 32K.");
const damaged = (cause: string): InputError =>
  new InputError(
    `This link is damaged: ${cause}. Mail and chat programs often cut long links short, so ask for it again.`,
  );

/** Gives up as soon as the result is too large, since a little compressed data can stand for a great deal. */
async function transform(bytes: Uint8Array, through: CompressionStream, limit: number): Promise<Uint8Array> {
  const reader = new Blob([Uint8Array.from(bytes)]).stream().pipeThrough(through).getReader();
  let result: Uint8Array = new Uint8Array();
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    result = concatBytes(result, part.value);
    if (result.length <= limit) continue;
    await reader.cancel();
    throw oversized();
  }
  return result;
}

function pack({ name, type, bytes }: RamFile): Uint8Array {
  const header = [...bytesOf(name.padEnd(NAME_LENGTH) + type), bytes.length & 0xff, bytes.length >> 8];
  return concatBytes(Uint8Array.from(header), bytes);
}

/** Programs and machine code get the checks of any file from outside. A document is taken byte for byte. */
function checked(file: RamFile, isFirst: boolean): RamFile {
  if (file.type === "DO" && !isFirst) {
    if (file.bytes.includes(END_OF_TEXT)) throw damaged(`${fullName(file)} holds an end-of-file mark`);
    return file;
  }
  const options = { as: `.${file.type}`, role: isFirst ? "program" : "data" } as const;
  const imported = about("This link cannot be run", () => importFile(fullName(file), file.bytes, options));
  return { ...imported.file, name: file.name };
}

function unpack(packed: Uint8Array): RamFile[] {
  const files: RamFile[] = [];
  for (let at = 0; at < packed.length || files.length === 0; ) {
    const label = String.fromCharCode(...packed.subarray(at, at + NAME_LENGTH + 2));
    const end = at + HEADER_SIZE + readWord(packed, at + NAME_LENGTH + 2);
    if (!/^[!-\xff][ -\xff]{5}(?:BA|DO|CO)$/.test(label) || end > packed.length)
      throw damaged("its files make no sense");
    const name = label.slice(0, NAME_LENGTH).replace(/ +$/, "");
    const type = label.slice(NAME_LENGTH) as FileType;
    files.push(checked({ name, type, bytes: packed.slice(at + HEADER_SIZE, end) }, at === 0));
    at = end;
  }
  return files;
}

/** The first file is the one that runs. The result has no `#`. */
export async function encodeLink(files: readonly RamFile[]): Promise<string> {
  const compressed = await transform(concatBytes(...files.map(pack)), new CompressionStream("deflate"), Infinity);
  return `run=${VERSION}.${toBase64url(compressed)}`;
}

/** Throws an `InputError` that says what is wrong with the link. */
export async function decodeLink(fragment: string): Promise<RamFile[]> {
  if (fragment.length > LONGEST_FRAGMENT) throw oversized();
  // A link that was quoted in a letter may have been wrapped, or have taken the sentence's punctuation along.
  const [, version, data] =
    /^run(?:=|%3D)(\d{1,4})\.([\w-]*)[.,;:!?)]{0,3}$/.exec(fragment.replace(/%20|%0[AD]|\s/g, "")) ?? [];
  if (Number(version) > VERSION)
    throw new InputError("This link was made by a later m100, and this page cannot read it.");
  if (Number(version) !== VERSION) throw damaged("what follows its # is not a program");
  let packed: Uint8Array;
  try {
    const compressed = fromBase64url(data, { padding: "both" });
    packed = await transform(compressed, new DecompressionStream("deflate"), MOST_BYTES);
  } catch (error) {
    throw error instanceof InputError ? error : damaged("a part of it is missing or has been changed");
  }
  return unpack(packed);
}
