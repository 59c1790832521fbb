/** The checker. An error is what fails whenever it is run; a warning is what is probably not meant. */
import { type Diagnostic, error, placeOf, type Source, sourceFiles, stretchAt, warning } from "../source/source.js";
import { type LineReference, type Problem, type Statement, withoutBrackets } from "../syntax/tree.js";
import { type Flow, followFlow } from "./flow.js";
import { findMismatches } from "./kinds.js";
import { nameWarnings } from "./name-warnings.js";
import { type CodeLine, type Program, parseProgram, type Step, stepsOf } from "./program.js";
import { findVariables, type VariableUses } from "./variables.js";

export interface CheckOptions {
  /** The addresses in the ROM that may be called. Without them, no CALL is warned of. */
  entryPoints?: readonly number[];
}

export interface Checked {
  program: Program;
  variables: VariableUses[];
  /** In the order of the rows, file by file. */
  diagnostics: Diagnostic[];
}

const ROM_END = 0x8000;

/** What does its work without being run. */
const PASSIVE = ["REM", "DATA", "ELSE"];

/** Listings keep notes without REM where nothing runs: after a jump, or in lines past the end. */
function isNote({ line, statement }: Step): boolean {
  const text = line.text.slice(statement.start, statement.end).replace(/"[^"]*"?/g, '""');
  const hasWords = /\b[A-Z]{2,},? +[A-Z]{2,},? +[A-Z]{2,}\b/i.test(text);
  return hasWords || !/^[A-Z?].*[=("$]|^[A-Z]+ *\d+$/i.test(text);
}

/** The program without its notes, each of which runs to the end of its line or to where code is reached again. */
function withoutNotes(program: Program, flow: Flow): Program {
  const lines = program.lines.map((line): CodeLine => {
    if (line.problems.length === 0) return line;
    const dead = line.statements.filter((statement) => !flow.reaches(statement));
    if (!dead.some((statement) => statement.broken && isNote({ line, statement }))) return line;
    const statements = line.statements.filter(flow.reaches);
    const problems = line.problems.filter(({ start }) => !dead.some((one) => start >= one.start && start <= one.end));
    return { ...line, statements, problems };
  });
  return { ...program, lines, steps: stepsOf(lines) };
}

function referenceProblem(program: Program, { line, statement }: Step, reference: LineReference): Diagnostic[] {
  const isEmpty = reference.start === reference.end;
  if (reference.use === "bound" || (!isEmpty && stretchAt(line, reference.start).label)) return [];
  const place = placeOf(line, reference);
  if (isEmpty && !program.byNumber.has(0)) {
    if (statement.references.length > 1) return [warning(place, "an empty entry means line 0, and there is none")];
    return statement.broken ? [] : [error(place, `expected a ${program.source.numbered ? "line number" : "label"}`)];
  }
  if (!program.source.numbered) return [error(place, "this source has no line numbers: write a label, such as @loop")];
  return program.byNumber.has(reference.line) ? [] : [error(place, `there is no line ${reference.line}`)];
}

/** Whether ON can pick one of the lines before an offset. A variable that is never set picks none. */
function mayPickBefore(
  offset: number,
  { operands, references }: Statement,
  variables: readonly VariableUses[],
): boolean {
  const lines = references.filter(({ end }) => end <= offset);
  const picker = withoutBrackets(operands[0].value);
  if (picker.kind === "number") return picker.value >= 1 && picker.value < lines.length + 1;
  const uses = variables.find((variable) => variable.uses.some(({ node }) => node === picker))?.uses;
  return lines.some(({ start, end }) => start < end) && (uses?.some(({ access }) => access === "sets") ?? true);
}

function syntaxProblem(line: CodeLine, problem: Problem, variables: readonly VariableUses[]): Diagnostic {
  const statement = line.statements.findLast(({ start }) => start <= problem.start);
  return problem.code === "after-list" && statement && mayPickBefore(problem.start, statement, variables)
    ? warning(placeOf(line, problem), `${problem.message}: a ?SN Error if no line before it is picked`)
    : error(placeOf(line, problem), problem.message);
}

function unservedCall({ line, statement }: Step, entryPoints: readonly number[]): Diagnostic[] {
  const address = statement.name === "CALL" ? withoutBrackets(statement.operands[0].value) : undefined;
  if (address?.kind !== "number" || address.value >= ROM_END) return [];
  if (entryPoints.includes(Math.trunc(address.value))) return [];
  return [warning(placeOf(line, address), `the free ROM does not serve the address ${address.value}`)];
}

function statementProblems(step: Step, flow: Flow, { entryPoints }: CheckOptions): Diagnostic[] {
  const { line, statement } = step;
  if (statement.broken) return [];
  const mismatches = findMismatches(statement, flow.lettersAt(statement));
  return [
    ...mismatches.map((mismatch) => error(placeOf(line, mismatch), mismatch.message)),
    ...(entryPoints ? unservedCall(step, entryPoints) : []),
  ];
}

/** One warning for each stretch. */
function unreachedCode({ steps }: Program, flow: Flow): Diagnostic[] {
  const code = steps.filter(({ statement }) => !PASSIVE.includes(statement.name));
  return code
    .filter(
      ({ statement }, index) => !flow.reaches(statement) && (index === 0 || flow.reaches(code[index - 1].statement)),
    )
    .map(({ line, statement }) => warning(placeOf(line, statement), "nothing reaches this code"));
}

function inOrder(diagnostics: Diagnostic[], source: Source): Diagnostic[] {
  const files = sourceFiles(source);
  return diagnostics.sort(
    ({ place: a }, { place: b }) =>
      files.indexOf(a.row.file) - files.indexOf(b.row.file) || a.row.row - b.row.row || a.start - b.start,
  );
}

export function check(source: Source, options: CheckOptions = {}): Checked {
  const whole = parseProgram(source);
  const flow = followFlow(whole);
  const program = withoutNotes(whole, flow);
  const variables = findVariables(program, flow);
  const diagnostics = [
    ...source.diagnostics,
    ...program.lines.flatMap((line) => line.problems.map((problem) => syntaxProblem(line, problem, variables))),
    ...program.steps.flatMap((step) => [
      ...step.statement.references.flatMap((reference) => referenceProblem(program, step, reference)),
      ...statementProblems(step, flow, options),
    ]),
    ...nameWarnings(variables, program.steps),
    ...unreachedCode(whole, flow),
  ];
  return { program, variables, diagnostics: inOrder(diagnostics, source) };
}
