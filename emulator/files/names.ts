import { printable } from "./characters.js";
import { FileError, type FileType, fullName, type Imported, isNamesake, type RamFile } from "./ram-file.js";

export const NAME_LENGTH = 6;

function isFileType(extension: string): extension is FileType {
  return extension === "BA" || extension === "DO" || extension === "CO";
}

/** Checks a name that the user chose: `NAME`, `NAME.EX`, or `.EX` for the type alone. */
export function parseName(text: string): { name?: string; type?: FileType } {
  const [name, extension, ...more] = text.toUpperCase().split(".");
  const refuse = (rule: string): never => {
    throw new FileError(`"${printable(text)}" is not a Model 100 file name: ${rule}`);
  };
  if (more.length > 0) refuse("it has more than one dot");
  if (name.length > NAME_LENGTH) refuse(`it has more than ${NAME_LENGTH} characters before the dot`);
  if (!/^[A-Z]/.test(name) && (name !== "" || extension === undefined)) refuse("it must start with a letter");
  if (/[^ -~]|[":]/.test(name)) refuse("it may hold ASCII characters other than quotes and colons");
  if (extension === undefined) return { name: name.trimEnd() };
  return isFileType(extension)
    ? { name: name.trimEnd() || undefined, type: extension }
    : refuse("it must end in .BA, .DO or .CO");
}

/** Any number of files may be given a type, but only one a name. */
export function checkNameIsForOne(as: string | undefined, files: number): void {
  if (as === undefined || parseName(as).name === undefined || files === 1) return;
  throw new FileError(`the name ${printable(as)} needs exactly one file to go with it`);
}

/** The last part of a host's path, cut at its last dot. */
export function splitHostName(path: string): { stem: string; extension: string } {
  const base = path.split(/[/\\]/).at(-1) ?? "";
  const dot = base.lastIndexOf(".");
  return dot <= 0
    ? { stem: base, extension: "" }
    : { stem: base.slice(0, dot), extension: base.slice(dot + 1).toUpperCase() };
}

/** The nearest name that the machine takes, and that can be typed at its menu. */
export function machineName(stem: string): string {
  const kept = stem
    .normalize("NFKD")
    .toUpperCase()
    .replace(/\.(?:BAS?|DO|CO|100)$/, "")
    .replace(/[^A-Z\d_$#&!+-]/g, "")
    .replace(/^[^A-Z\d]+/, "");
  return (/^\d/.test(kept) ? `X${kept}` : kept).slice(0, NAME_LENGTH) || "FILE";
}

/** A name that every host takes, and that cannot lead out of a folder. */
export function hostFileName({ name, type }: RamFile): string {
  const safe = name.replace(
    /[^ -~]|[/\\:*?"<>|%.]/g,
    (character) => `%${character.charCodeAt(0).toString(16).padStart(2, "0")}`,
  );
  const isWindowsDevice = /^(?:CON|PRN|AUX|NUL|COM\d|LPT\d)$/.test(safe);
  return `${safe}${isWindowsDevice ? "_" : ""}.${type}`;
}

/** The file under its name with the lowest number at the end that none of the others has. */
export function renumbered(file: RamFile, others: readonly RamFile[]): RamFile {
  for (let number = 2; ; number++) {
    const name = file.name.slice(0, NAME_LENGTH - `${number}`.length) + number;
    if (!others.some((other) => other.name === name && other.type === file.type)) return { ...file, name };
  }
}

/** Long host names often agree in their first six characters. */
export function withDistinctNames(imports: readonly Imported[], hostNames: readonly string[]): Imported[] {
  const files = imports.map(({ file }) => file);
  return imports.map((imported, index) => {
    const { file, notes } = imported;
    if (!files.slice(0, index).some((earlier) => isNamesake(earlier, file))) return imported;
    files[index] = renumbered(file, files);
    const text = `${printable(hostNames[index])}: renamed to ${fullName(files[index])}, as ${fullName(file)} is taken`;
    const others = notes.filter((note) => !note.text.endsWith(`renamed to ${fullName(file)}`));
    return { ...imported, file: files[index], notes: [...others, { text }] };
  });
}
