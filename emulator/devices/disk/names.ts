/** Names on the disk. Here they are written without padding, as in `PROG.BA`. */

export const NAME_FIELD_SIZE = 24;
export const STEM_SIZE = 6;
const EXTENSION_SIZE = 2;

/** TS-DOS's marks for a folder, and for the one above. */
const FOLDER_EXTENSION = "<>";
export const PARENT_NAME = `^.${FOLDER_EXTENSION}`;

const FORBIDDEN_CHARACTERS = /[^!-~]|[/\\:*?"<>|.]/gu;
const WINDOWS_DEVICE = /^(CON|PRN|AUX|NUL|COM\d|LPT\d|CONIN\$)$/;

export function splitName(name: string): [stem: string, extension: string] {
  const dot = name.lastIndexOf(".");
  return dot < 0 ? [name, ""] : [name.slice(0, dot), name.slice(dot + 1)];
}

export function isFolderName(name: string): boolean {
  return splitName(name)[1] === FOLDER_EXTENSION;
}

export function upperCase(text: string): string {
  return text.replace(/[a-z]/g, (letter) => letter.toUpperCase());
}

function fitted(text: string, size: number): string {
  return upperCase(text.replace(FORBIDDEN_CHARACTERS, "_")).slice(0, size) || "_";
}

export function fileName(stem: string, extension: string): string {
  return `${fitted(stem, STEM_SIZE)}.${fitted(extension, EXTENSION_SIZE)}`;
}

export function folderName(stem: string): string {
  return `${fitted(stem, STEM_SIZE)}.${FOLDER_EXTENSION}`;
}

/** What a new file or folder is called on the host; undefined if a client may not make one of that name. */
export function hostNameFor(name: string): string | undefined {
  const [stem, extension] = splitName(name);
  if (WINDOWS_DEVICE.test(stem) || name === PARENT_NAME) return undefined;
  if (name === folderName(stem)) return stem;
  return name === fileName(stem, extension) ? name : undefined;
}

export function readNameField(field: readonly number[]): string {
  const [text] = String.fromCharCode(...field.slice(0, NAME_FIELD_SIZE)).split("\0");
  return upperCase(text.replace(/ +(?=\.|$)/g, ""));
}

export function nameField(name: string): string {
  const [stem, extension] = splitName(name);
  return `${stem.padEnd(STEM_SIZE)}.${extension}`.padEnd(NAME_FIELD_SIZE);
}
