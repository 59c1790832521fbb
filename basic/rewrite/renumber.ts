/** Gives a program other line numbers, or labels in place of them. All else stays as it was written. */
import { type CodeLine, type Program, parseProgram } from "../check/program.js";
import { lengthError } from "../source/limits.js";
import { type Diagnostic, error, placeOf, type Row, rowOf, type Source, warning, wholeRow } from "../source/source.js";
import { unnumberedSource } from "../source/unnumbered.js";
import { replaceSpans } from "../syntax/tree.js";
import { MAX_LINE_LENGTH, MAX_LINE_NUMBER } from "../tokenizer.js";
import { findHazards } from "./hazards.js";
import { findMentions, type Mention, renumberer } from "./mentions.js";

export interface Rewritten {
  /** Each stands for the row that it was made from. */
  rows: Row[];
  /** With an error among them, the rows are not the same program. */
  diagnostics: Diagnostic[];
}

const INDENT = "  ";

function rowFor(line: CodeLine, text: string): Row {
  const rows = new Set(line.stretches.map(({ row }) => row));
  return { ...rowOf(line), text, unknown: [...rows].flatMap(({ unknown }) => unknown) };
}

const placeOfMention = (mention: Mention): Diagnostic["place"] => placeOf(mention.within, mention);

/** An empty entry of ON, in a program without the line 0 that it would mean. */
const isGap = ({ start, end, target }: Mention): boolean => start === end && !target;

function hazardWarnings(program: Program, mentions: readonly Mention[]): Diagnostic[] {
  const zeros = mentions
    .filter(({ target, isJump }) => target?.number === 0 && !isJump)
    .map((mention) => ({ place: placeOfMention(mention), reason: "ERL is 0 before any error, as well as for line 0" }));
  return [...findHazards(program).filter(({ keeps }) => keeps !== "lines"), ...zeros].map(({ place, reason }) =>
    warning(place, `${reason}: see that it still works`),
  );
}

export function renumber(source: Source, start: number, step: number): Rewritten {
  const program = parseProgram(source);
  const numbers = new Map(program.lines.map((line, index) => [line, start + index * step]));
  const numberFor = renumberer(numbers);
  const mentions = findMentions(program);
  const all = [...mentions.values()].flat();
  const textFor = (mention: Mention): string => (isGap(mention) && start > 0 ? "" : String(numberFor(mention)));
  const diagnostics = hazardWarnings(program, all);
  const fail = (line: CodeLine, message: string): unknown => diagnostics.push(error(wholeRow(rowOf(line)), message));

  const rows = program.lines.map((line) => {
    const text = replaceSpans(line.text, mentions.get(line) ?? [], textFor);
    // The blank after the number is not stored, and may be one character too many.
    const written = [" ", ""]
      .map((blank) => numbers.get(line) + blank + text)
      .find((row) => row.length <= MAX_LINE_LENGTH);
    if (written === undefined) fail(line, `with its new numbers the line is longer than ${MAX_LINE_LENGTH} characters`);
    return rowFor(line, written ?? "");
  });
  const tooHigh = program.lines.find((line) => (numbers.get(line) ?? 0) > MAX_LINE_NUMBER);
  if (tooHigh) fail(tooHigh, `its new number, ${numbers.get(tooHigh)}, is above BASIC's highest, ${MAX_LINE_NUMBER}`);
  for (const { line, statement } of program.steps) {
    const takesZeroForNone = statement.name === "RESUME" || statement.references[0]?.use === "handler";
    const first = statement.references.find((reference) => reference.line === program.lines[0].number);
    if (start === 0 && takesZeroForNone && first)
      diagnostics.push(error(placeOf(line, first), `${statement.name} cannot lead to line 0`));
  }
  for (const mention of all) {
    if (mention.target || !mention.isJump || textFor(mention) === "") continue;
    diagnostics.push(
      warning(
        placeOfMention(mention),
        `there is no line ${mention.number}, and none is numbered ${numberFor(mention)} now`,
      ),
    );
  }
  return { rows, diagnostics };
}

export function toLabels(source: Source): Rewritten {
  const program = parseProgram(source);
  const mentions = findMentions(program);
  const all = [...mentions.values()].flat();
  const targets = new Set(all.map(({ target }) => target));
  const labelOf = (line: CodeLine): string => `@line${line.number}`;
  const nameFor = (mention: Mention): string => {
    if (isGap(mention)) return "";
    // No line of such source is numbered 0, or as high as can be.
    if (!mention.target) return mention.beyond === "before" || mention.number === 0 ? "0" : String(MAX_LINE_NUMBER);
    return labelOf(mention.target) + (/\w/.test(mention.within.text[mention.end] ?? "") ? " " : "");
  };
  const rows = program.lines.flatMap((line) => {
    const code = rowFor(line, INDENT + replaceSpans(line.text, mentions.get(line) ?? [], nameFor).trimStart());
    return targets.has(line) ? [{ ...code, text: `${labelOf(line)}:`, unknown: [] }, code] : [code];
  });
  const result = unnumberedSource(rows, () => "a line of BASIC cannot start with #include");
  const diagnostics = [
    ...hazardWarnings(program, all),
    ...all
      .filter((mention) => mention.isJump && !mention.target && !isGap(mention))
      .map((mention) => error(placeOfMention(mention), `there is no line ${mention.number}`)),
    ...result.diagnostics,
    ...result.lines.flatMap((line) => lengthError(line) ?? []),
  ];
  return { rows, diagnostics };
}
