/** The rows of a source, as messages show them. */
import type { Row } from "../../../basic/source/source.js";
import { printable, readable } from "../characters.js";
import { UNKNOWN } from "./source-lines.js";

/** With a character of the host for each of the machine's. */
export function rowText({ text, unknown }: Row): string {
  return text
    .split(UNKNOWN)
    .map((part, index) => readable(part) + printable(unknown[index] ?? ""))
    .join("");
}

export function rowName({ file, row }: Pick<Row, "file" | "row">): string {
  return `${printable(file)}:${row}`;
}
