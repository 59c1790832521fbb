/** Where each variable, line and label is written: what an editor needs to find its way about. */
import { findMentions } from "../rewrite/mentions.js";
import { type Place, placeOf } from "../source/source.js";
import type { Checked } from "./check.js";
import { placeOfName } from "./name-warnings.js";
import type { CodeLine } from "./program.js";
import type { VariableUses } from "./variables.js";

export type Named = (
  | { kind: "variable"; variable: VariableUses }
  | { kind: "line"; line: CodeLine }
  | { kind: "label"; name: string }
) & {
  /** For a variable, where it is first set. */
  definition: Place;
  /** With the definition. */
  places: Place[];
};

function variables(checked: Checked): Named[] {
  return checked.variables.map((variable) => {
    const first = variable.uses.find(({ access }) => access !== "reads") ?? variable.uses[0];
    return { kind: "variable", variable, definition: placeOfName(first), places: variable.uses.map(placeOfName) };
  });
}

function lines({ program }: Checked): Named[] {
  const mentions = [...findMentions(program).values()].flat();
  return program.lines.flatMap((line): Named[] => {
    if (!line.numberPlace) return [];
    const uses = mentions.filter(({ number }) => number === line.number).map((use) => placeOf(use.within, use));
    return [{ kind: "line", line, definition: line.numberPlace, places: [line.numberPlace, ...uses] }];
  });
}

function labels({ program: { source } }: Checked): Named[] {
  const stretches = source.lines.flatMap((line) => line.stretches);
  return [...source.labels].map(([name, { place }]) => {
    const places = [place, ...stretches.filter(({ label }) => label === name)];
    return { kind: "label", name, definition: place, places };
  });
}

export function findNamed(checked: Checked): Named[] {
  return [...variables(checked), ...lines(checked), ...labels(checked)];
}
