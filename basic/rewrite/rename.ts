/** Gives a variable, a label or one line another name. */
import type { Checked } from "../check/check.js";
import type { Named } from "../check/named.js";
import type { CodeLine, Program } from "../check/program.js";
import { type Place, placeOf } from "../source/source.js";
import { LABEL } from "../source/unnumbered.js";
import { whyNoName, wordWithKeyword } from "../syntax/hidden-keywords.js";
import { MAX_LINE_NUMBER } from "../tokenizer.js";
import { findMentions, renumberer } from "./mentions.js";

export interface Edit {
  place: Place;
  text: string;
}

/** The edits, or why there can be none. */
type Renaming = Edit[] | string;

function renameLine(program: Program, line: CodeLine, place: Place, wanted: string): Renaming {
  const index = program.lines.indexOf(line);
  const lowest = (program.lines[index - 1]?.number ?? Math.min(line.number - 1, 0)) + 1;
  const highest = (program.lines[index + 1]?.number ?? MAX_LINE_NUMBER + 1) - 1;
  const number = /^\d+$/.test(wanted) ? Number(wanted) : -1;
  if (number < lowest || number > highest)
    return `to stay in its place, the line needs a number from ${lowest} to ${highest}`;
  const numberFor = renumberer(new Map(program.lines.map((other) => [other, other === line ? number : other.number])));
  const changed = [...findMentions(program).values()].flat().filter((mention) => numberFor(mention) !== mention.number);
  return [
    { place, text: wanted },
    ...changed.map((one) => ({ place: placeOf(one.within, one), text: `${numberFor(one)}` })),
  ];
}

export function rename({ program }: Checked, named: Named, wanted: string): Renaming {
  if (named.kind === "line") return renameLine(program, named.line, named.definition, wanted);
  if (named.kind === "label") {
    const text = wanted.replace(/^@?/, "@");
    if (LABEL.exec(text)?.[0] !== text) return "a label has only letters, digits and _";
    const isTaken = text.toLowerCase() !== named.name && program.source.labels.has(text.toLowerCase());
    return isTaken ? `there already is a label ${text}` : named.places.map((place) => ({ place, text }));
  }
  const name = /^([A-Z][A-Z\d]*)[$%!#]?$/i.exec(wanted)?.[1];
  if (name === undefined) return "a name is a letter and then letters or digits";
  const word = wordWithKeyword(name, 0);
  if (word) return whyNoName(word);
  return named.variable.uses.map(({ node }, index) => ({ place: named.places[index], text: name + node.suffix }));
}

function variablesOf({ program, variables }: Checked): string {
  const stepOf = new Map(program.steps.map(({ statement }, index) => [statement, index]));
  const described = variables.map(
    ({ types, uses }) => `${types}: ${uses.map(({ statement }) => stepOf.get(statement))}`,
  );
  return described.sort().join("; ");
}

const errorsIn = ({ diagnostics }: Checked): number =>
  diagnostics.filter(({ severity }) => severity === "error").length;

/** Whether the same uses are still of one variable and of one type, and no error is new. */
export function meansTheSame(before: Checked, after: Checked): boolean {
  return variablesOf(before) === variablesOf(after) && errorsIn(after) <= errorsIn(before);
}
