/** The messages for every open file. */
import { normalize } from "node:path";
import { type Diagnostic, DiagnosticSeverity, Range } from "vscode-languageserver";
import { AssemblyError } from "../../asm/source.js";
import { InputError } from "../../common/input-error.js";
import { assembleFile } from "../inputs/assembly.js";
import { isSource } from "../inputs/source-program.js";
import type { Analysis, Workspace } from "./workspace.js";

export interface Survey {
  /** By file. */
  diagnostics: Map<string, Diagnostic[]>;
  /** For each file of BASIC, the program that it is a part of. */
  programs: Map<string, { main: string } & Analysis>;
}

interface Finding {
  file: string;
  diagnostic: Diagnostic;
}

/** What was found from one open file. */
interface Outcome {
  main: string;
  included: ReadonlySet<string>;
  findings: Finding[];
  analysis?: Analysis;
}

const MOST_FINDINGS = 500;

function finding(file: string, range: Range, message: string, isError: boolean): Finding {
  const severity = isError ? DiagnosticSeverity.Error : DiagnosticSeverity.Warning;
  return { file, diagnostic: { range, message, severity, source: "m100" } };
}

/** From the assembler's `FILE:LINE:COLUMN: text`, over the word there. */
function assemblerFinding(workspace: Workspace, text: string, isError: boolean): Finding[] {
  const [, file, row, column, message] = /^(.+?):(\d+):(\d+): (?:warning: )?(.*)/.exec(text) ?? [];
  if (file === undefined) return [];
  const [line, start] = [Number(row) - 1, Number(column) - 1];
  const length = /^[^\s,;]+/.exec(workspace.rowText(normalize(file), line)?.slice(start) ?? "")?.[0].length ?? 0;
  return [finding(normalize(file), Range.create(line, start, line, start + length), message, isError)];
}

function assemblyOutcome(workspace: Workspace, main: string): Outcome {
  const included = new Set<string>();
  const unsaved = (path: string): string | undefined => {
    if (normalize(path) !== main) included.add(normalize(path));
    return workspace.textOf(normalize(path));
  };
  try {
    const { warnings } = assembleFile(main, {}, unsaved);
    return { main, included, findings: warnings.flatMap((text) => assemblerFinding(workspace, text, false)) };
  } catch (error) {
    if (!(error instanceof AssemblyError)) throw error;
    return {
      main,
      included,
      findings: error.message.split("\n").flatMap((text) => assemblerFinding(workspace, text, true)),
    };
  }
}

function basicOutcome(workspace: Workspace, main: string): Outcome {
  try {
    const analysis = workspace.analyse(main);
    const findings = analysis.checked.diagnostics
      .slice(0, MOST_FINDINGS)
      .map(({ place, message, severity }) =>
        finding(place.row.file, workspace.rangeOf(place), message, severity === "error"),
      );
    return { main, included: analysis.included, findings, analysis };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const findings = workspace.textOf(main)?.trim()
      ? [finding(main, Range.create(0, 0, 1, 0), error.message, true)]
      : [];
    return { main, included: new Set(), findings };
  }
}

/** A file that another open file includes is checked as a part of that one, whose labels and variables it shares. */
export function survey(workspace: Workspace): Survey {
  const outcomes = workspace.files.map((file) => (isSource(file) ? assemblyOutcome : basicOutcome)(workspace, file));
  const isPart = (part: Outcome): boolean =>
    outcomes.some(({ main, included }) => included.has(part.main) && !part.included.has(main));
  const result: Survey = { diagnostics: new Map(workspace.files.map((file) => [file, []])), programs: new Map() };
  for (const { main, included, findings, analysis } of outcomes.filter((outcome) => !isPart(outcome))) {
    for (const { file, diagnostic } of findings)
      result.diagnostics.set(file, [...(result.diagnostics.get(file) ?? []), diagnostic]);
    if (analysis) for (const file of [main, ...included]) result.programs.set(file, { main, ...analysis });
  }
  return result;
}
