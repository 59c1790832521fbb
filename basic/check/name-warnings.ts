/** Names that do not mean what they seem to. */
import { type Diagnostic, type Place, placeOf, rowOf, warning } from "../source/source.js";
import { type Word, whyNoName, wordWithKeyword } from "../syntax/hidden-keywords.js";
import type { Step } from "./program.js";
import { SIGNIFICANT, spelling, type Use, type VariableUses } from "./variables.js";

/** What other BASICs have, and this one takes for a variable. */
const FOREIGN_WORDS = /^(?:FN.+|USR|SPC|HEX\$|OCT\$|MK[ISD]\$|CV[ISD])\(\)$|^TIMER$/;

export function placeOfName({ line, node }: Use): Place {
  return placeOf(line, { start: node.start, end: node.nameEnd });
}

function sharedNames({ uses }: VariableUses): Diagnostic[] {
  const [first] = uses;
  const seen = new Set([first.node.name]);
  return uses
    .filter(({ node }) => !seen.has(node.name) && seen.add(node.name))
    .map((use) => {
      const other = `${spelling(first.node)} (row ${rowOf(first.line).row})`;
      return warning(
        placeOfName(use),
        `${spelling(use.node)} and ${other} are one variable: only two characters count`,
      );
    });
}

/** The word that a keyword has cut a name out of, if blanks or signs set it off as one. */
function wordAround({ line, node }: Use): Word | undefined {
  const start = line.text.slice(0, node.start).search(/[A-Z\d]*$/i);
  const word = wordWithKeyword(line.text, start);
  return word && /^[A-Z]+[$%!#]?$/i.test(word.text) && line.text.includes(" ") ? word : undefined;
}

function neverSet({ uses }: VariableUses, unread: string): Diagnostic[] {
  const read = uses.find(({ access, statement }) => access === "reads" && !statement.broken);
  if (!read || uses.some(({ access }) => access === "sets")) return [];
  if (unread.includes(read.node.name.slice(0, SIGNIFICANT))) return [];
  const name = spelling(read.node);
  const word = wordAround(read);
  const foreign = FOREIGN_WORDS.test(name) ? ": it is no function in this BASIC" : "";
  return [warning(placeOfName(read), `${name} is read and never set${word ? `: ${whyNoName(word)}` : foreign}`)];
}

/** REMAINDER=5 is a remark. */
function swallowedAssignment({ line, statement }: Step): Diagnostic[] {
  const isAssignment = statement.name === "REM" && /^REM[A-Z]{3,}[$%!#]?\s*=/i.test(line.text.slice(statement.start));
  const word = isAssignment && wordWithKeyword(line.text, statement.start);
  return word ? [warning(placeOf(line, word), `this is a remark: ${whyNoName(word)}`)] : [];
}

export function nameWarnings(variables: readonly VariableUses[], steps: readonly Step[]): Diagnostic[] {
  // A statement that could not be read to its end may set any name that it holds.
  const unread = steps
    .filter(({ statement, line }) => statement.broken && line.problems.some(({ code }) => code !== "keyword-in-name"))
    .map(({ line, statement }) => line.text.slice(statement.start, statement.end).replace(/"[^"]*"?/g, " "))
    .join(" ")
    .toUpperCase();
  return [
    ...variables.flatMap((variable) => [...sharedNames(variable), ...neverSet(variable, unread)]),
    ...steps.flatMap(swallowedAssignment),
  ];
}
