/** The files that the editor has open, over those on the disk, and places in them as the protocol counts. */
import { fileURLToPath, pathToFileURL } from "node:url";
import type { Location, Position, Range } from "vscode-languageserver";
import type { TextDocument } from "vscode-languageserver-textdocument";
import { type Checked, check } from "../../../basic/check/check.js";
import type { Place } from "../../../basic/source/source.js";
import type { ReadInclude } from "../../files/formats/read-source.js";
import { rowText } from "../../files/formats/rows.js";
import { listingLines } from "../../files/formats/source-lines.js";
import { importFile } from "../../files/index.js";
import { includedPath, readInclude } from "../../node/host-files.js";
import { freeRom } from "../../node/rom.js";
import { sourceOf } from "../inputs/basic-source.js";

export interface Analysis {
  checked: Checked;
  /** The files that it includes. */
  included: Set<string>;
}

/** A document that is not yet a file goes by its URI. */
export function fileOf(uri: string): string {
  return uri.startsWith("file:") ? fileURLToPath(uri) : uri;
}

/** How many of the machine's characters some text of a row makes: an ellipsis makes three, and an emoji one. */
const machineLength = (text: string): number => listingLines(text)[0].text.length;

export class Workspace {
  private readonly open: ReadonlyMap<string, TextDocument>;

  constructor(documents: readonly TextDocument[]) {
    this.open = new Map(documents.map((document) => [fileOf(document.uri), document]));
  }

  get files(): string[] {
    return [...this.open.keys()];
  }

  textOf(file: string): string | undefined {
    return this.open.get(file)?.getText();
  }

  uriOf(file: string): string {
    return this.open.get(file)?.uri ?? pathToFileURL(file).href;
  }

  /** The text of an open file's row, counted from 0. */
  rowText(file: string, line: number): string | undefined {
    const row = { start: { line, character: 0 }, end: { line: line + 1, character: 0 } };
    return this.open
      .get(file)
      ?.getText(row)
      .replace(/[\r\n]+$/, "");
  }

  /** Throws an `InputError` if the file holds no program. */
  analyse(main: string): Analysis {
    const included = new Set<string>();
    const include: ReadInclude = (path, from) => {
      const file = includedPath(path, from);
      const text = this.textOf(file);
      included.add(file);
      return text === undefined ? readInclude(path, from) : { file, bytes: Buffer.from(text) };
    };
    const bytes = Buffer.from(this.textOf(main) ?? "");
    const imported = importFile(main, bytes, { as: "A.BA", encoding: "utf-8", sourceOnly: true, include });
    return { checked: check(sourceOf(main, imported), { entryPoints: freeRom().entryPoints }), included };
  }

  rangeOf({ row, start, end }: Place): Range {
    const line = row.row - 1;
    const characters = [...(this.rowText(row.file, line) ?? rowText(row))];
    const positionOf = (offset: number): Position => {
      let [character, passed] = [0, 0];
      for (const next of characters) {
        if (passed >= offset) break;
        passed += next >= " " && next <= "~" ? 1 : machineLength(next);
        character += next.length;
      }
      return { line, character };
    };
    return { start: positionOf(start), end: positionOf(end) };
  }

  locationOf(place: Place): Location {
    return { uri: this.uriOf(place.row.file), range: this.rangeOf(place) };
  }

  /** A cursor just after a word is still on it. */
  isAt(place: Place, file: string, { line, character }: Position): boolean {
    if (place.row.file !== file || place.row.row !== line + 1) return false;
    const { start, end } = this.rangeOf(place);
    return character >= start.character && character <= end.character;
  }
}
