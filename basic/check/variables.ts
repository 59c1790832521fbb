/** Which uses of names are uses of one variable. */
import { type Expression, type Statement, type Variable, walkStatement } from "../syntax/tree.js";
import type { Flow } from "./flow.js";
import { type Types, typesOf } from "./letter-types.js";
import type { Program, Step } from "./program.js";

export interface Use extends Step {
  node: Variable;
  /** DIM, NEXT and a dummy argument only "name" it. */
  access: "reads" | "sets" | "names";
}

export interface VariableUses {
  /** In the order of the text, and at least one. */
  uses: Use[];
  types: Types;
}

/** Only this many characters of a name count. */
export const SIGNIFICANT = 2;

const IGNORE_ARGUMENT = ["FRE", "POS", "LPOS"];

function accessOf(node: Variable, parent: Expression | undefined, { name, targets }: Statement): Use["access"] {
  if (targets.some(({ value }) => value === node)) return name === "DIM" || name === "NEXT" ? "names" : "sets";
  if (parent?.kind !== "call") return "reads";
  // Its address is the way for POKE and machine code to set it.
  if (parent.name === "VARPTR") return "sets";
  return IGNORE_ARGUMENT.includes(parent.name) ? "names" : "reads";
}

/** As it is written, with () for an array. */
export function spelling({ name, suffix, subscripts }: Variable): string {
  return `${name}${suffix}${subscripts ? "()" : ""}`;
}

/** A name that may have either of two types makes those two variables count as one. */
export function findVariables(program: Program, flow: Flow): VariableUses[] {
  const byName = new Map<string, { use: Use; types: Types }[]>();
  for (const { line, statement } of program.steps) {
    walkStatement(statement, (node, parent) => {
      if (node.kind !== "variable") return;
      const key = `${node.name.slice(0, SIGNIFICANT)}${node.subscripts ? "(" : ""}`;
      const use = { line, statement, node, access: accessOf(node, parent, statement) };
      if (!byName.has(key)) byName.set(key, []);
      byName.get(key)?.push({ use, types: typesOf(node, flow.lettersAt(statement)) });
    });
  }
  return [...byName.values()].flatMap((all) => {
    let sets: Types[] = [];
    for (const types of new Set(all.map((one) => one.types))) {
      const joined = sets.reduce((union, set) => (set & types ? union | set : union), types);
      sets = [...sets.filter((set) => !(set & types)), joined];
    }
    return sets.map((types) => ({ types, uses: all.filter((one) => one.types & types).map(({ use }) => use) }));
  });
}
