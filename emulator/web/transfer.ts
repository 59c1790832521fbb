/** Bytes and text on their way between the page and the user's computer. */

import { InputError } from "../common/input-error.js";
import { FileError } from "../files/index.js";
import { element } from "./elements.js";

/** Time enough for the browser to start on a download. */
const DOWNLOAD_URL_MS = 60_000;

/** Stops one byte past the limit, so that a huge file is refused at once. */
export async function readUpTo(file: File, limit: number): Promise<Uint8Array> {
  try {
    return new Uint8Array(await file.slice(0, limit + 1).arrayBuffer());
  } catch {
    throw new FileError(`${file.name}: cannot be read. If it is a folder, add the files that are in it.`);
  }
}

export function download(name: string, ...parts: (Uint8Array | string)[]): void {
  const blob = new Blob(parts as BlobPart[], { type: "application/octet-stream" });
  const href = URL.createObjectURL(blob);
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_URL_MS);
}

export async function copy(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    throw new InputError("This browser does not let the page copy. Select the text and copy it yourself.");
  }
}
