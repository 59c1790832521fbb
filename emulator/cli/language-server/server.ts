/** The language server: a thin layer over the checker, the assembler and the manual. */
import {
  createConnection,
  type TextDocumentPositionParams,
  TextDocumentSyncKind,
  TextDocuments,
} from "vscode-languageserver/node";
import { TextDocument } from "vscode-languageserver-textdocument";
import { packageVersion } from "../../node/package-root.js";
import { isSource } from "../inputs/source-program.js";
import { type Survey, survey } from "./diagnostics.js";
import { readManual } from "./manual.js";
import { Spot } from "./navigation.js";
import { fileOf, Workspace } from "./workspace.js";

export function serve(input: NodeJS.ReadableStream, output: NodeJS.WritableStream): void {
  const connection = createConnection(input, output);
  const documents = new TextDocuments(TextDocument);
  const manual = readManual();
  let workspace = new Workspace([]);
  let latest: Survey = survey(workspace);

  const update = (): void => {
    const before = [...latest.diagnostics.keys()].map((file) => workspace.uriOf(file));
    workspace = new Workspace(documents.all());
    latest = survey(workspace);
    const now = new Map([...latest.diagnostics].map(([file, diagnostics]) => [workspace.uriOf(file), diagnostics]));
    for (const uri of new Set([...before, ...now.keys()]))
      void connection.sendDiagnostics({ uri, diagnostics: now.get(uri) ?? [] });
  };
  const spotOf = ({ textDocument, position }: TextDocumentPositionParams): Spot | undefined => {
    const file = fileOf(textDocument.uri);
    return isSource(file) ? undefined : new Spot(workspace, latest, file, position);
  };

  connection.onInitialize(() => ({
    serverInfo: { name: "m100", version: packageVersion() },
    capabilities: {
      textDocumentSync: TextDocumentSyncKind.Incremental,
      definitionProvider: true,
      referencesProvider: true,
      renameProvider: true,
      hoverProvider: true,
      completionProvider: { triggerCharacters: ["@"] },
    },
  }));
  connection.onDefinition((request) => spotOf(request)?.definition());
  connection.onReferences((request) => spotOf(request)?.references(request.context?.includeDeclaration ?? true));
  connection.onRenameRequest((request) => spotOf(request)?.rename(request.newName));
  connection.onHover((request) => spotOf(request)?.hover(manual));
  connection.onCompletion((request) => spotOf(request)?.completions(manual));
  documents.onDidChangeContent(update);
  documents.onDidClose(update);
  documents.listen(connection);
  connection.listen();
}
