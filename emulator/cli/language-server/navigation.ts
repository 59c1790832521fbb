/** Answers about one position in a file of BASIC. */
import {
  type CompletionItem,
  CompletionItemKind,
  type Hover,
  type Location,
  LSPErrorCodes,
  MarkupKind,
  type Position,
  Range,
  ResponseError,
  type TextEdit,
  type WorkspaceEdit,
} from "vscode-languageserver";
import { TextDocument } from "vscode-languageserver-textdocument";
import { findNamed, type Named } from "../../../basic/check/named.js";
import { meansTheSame, rename } from "../../../basic/rewrite/rename.js";
import { rowText } from "../../files/formats/rows.js";
import { readText } from "../inputs/assembly.js";
import type { Survey } from "./diagnostics.js";
import { wordAt } from "./manual.js";
import { fileOf, Workspace } from "./workspace.js";

export class Spot {
  private readonly program: ReturnType<Survey["programs"]["get"]>;
  private readonly row: string;

  constructor(
    private readonly workspace: Workspace,
    survey: Survey,
    private readonly file: string,
    private readonly position: Position,
  ) {
    this.program = survey.programs.get(file);
    this.row = workspace.rowText(file, position.line) ?? "";
  }

  definition(): Location | undefined {
    const named = this.named();
    return named && this.workspace.locationOf(named.definition);
  }

  references(withDefinition: boolean): Location[] | undefined {
    const named = this.named();
    const places = named?.places.filter((place) => withDefinition || place !== named.definition);
    return places?.map((place) => this.workspace.locationOf(place));
  }

  hover(manual: ReadonlyMap<string, string>): Hover | undefined {
    const named = this.named();
    const word = wordAt(this.withoutLabels(), this.position.character, manual.keys());
    const target = named && named.kind !== "variable" ? `    ${rowText(named.definition.row)}` : undefined;
    const value = (word && manual.get(word)) ?? target;
    return value === undefined ? undefined : { contents: { kind: MarkupKind.Markdown, value } };
  }

  completions(manual: ReadonlyMap<string, string>): CompletionItem[] {
    const { line, character } = this.position;
    const checked = this.program?.checked;
    const label = /(?<!(?:PRINT|\?)\s*)@\w*$/i.exec(this.row.slice(0, character));
    if (label) {
      const range = Range.create(line, label.index, line, character);
      return [...(checked?.program.source.labels.values() ?? [])].map(({ place: { row, start, end } }) => {
        const newText = row.text.slice(start, end);
        return { label: newText, kind: CompletionItemKind.Reference, textEdit: { range, newText } };
      });
    }
    const uses = checked?.variables.flatMap((variable) => variable.uses) ?? [];
    const names = new Set(uses.filter(({ access }) => access !== "reads").map(({ node }) => node.name + node.suffix));
    return [
      ...[...names].map((name) => ({ label: name, kind: CompletionItemKind.Variable })),
      ...[...manual].map(([word, value]) => ({
        label: word,
        kind: CompletionItemKind.Keyword,
        documentation: { kind: MarkupKind.Markdown, value },
      })),
    ];
  }

  rename(wanted: string): WorkspaceEdit | undefined {
    const named = this.named();
    if (!named || !this.program) return undefined;
    const edits = rename(this.program.checked, named, wanted);
    if (typeof edits === "string") throw new ResponseError(LSPErrorCodes.RequestFailed, edits);
    const changes: Record<string, TextEdit[]> = {};
    // A file that is included twice has each of its places twice.
    const distinct = new Map(edits.map((edit) => [JSON.stringify(this.workspace.locationOf(edit.place)), edit]));
    for (const { place, text } of distinct.values()) {
      const { uri, range } = this.workspace.locationOf(place);
      changes[uri] = [...(changes[uri] ?? []), { range, newText: text }];
    }
    if (meansTheSame(this.program.checked, this.edited(changes).analyse(this.program.main).checked)) return { changes };
    const why = "would be another variable or type, or make a keyword or too long a line";
    throw new ResponseError(LSPErrorCodes.RequestFailed, `${wanted} ${why}`);
  }

  private edited(changes: Readonly<Record<string, TextEdit[]>>): Workspace {
    const { workspace } = this;
    const uris = new Set([...workspace.files.map((file) => workspace.uriOf(file)), ...Object.keys(changes)]);
    const documentOf = (uri: string, text: string): TextDocument => TextDocument.create(uri, "", 0, text);
    return new Workspace(
      [...uris].map((uri) => {
        const before = documentOf(uri, workspace.textOf(fileOf(uri)) ?? readText(fileOf(uri)));
        return documentOf(uri, TextDocument.applyEdits(before, changes[uri] ?? []));
      }),
    );
  }

  private named(): Named | undefined {
    const all = this.program ? findNamed(this.program.checked) : [];
    return all.find(({ places }) => places.some((place) => this.workspace.isAt(place, this.file, this.position)));
  }

  /** A label may hold a keyword. */
  private withoutLabels(): string {
    return this.row.replace(/(?<!(?:PRINT|\?)\s*)@\w+/gi, (label) => " ".repeat(label.length));
  }
}
