/** Makes the blocks of a script's checks say what the machine shows. */
import type { Failure } from "./failure.js";
import { parseRows } from "./notation.js";
import { splitStatements } from "./parse.js";
import { isSamePlace, type ScriptPlace, type Test } from "./steps.js";

export interface BlockUpdate extends ScriptPlace {
  /** By index, the new text of each row that differed. */
  readonly rows: ReadonlyMap<number, string>;
  /** The rows that the machine showed, without blank ones at the end. */
  readonly length: number;
  readonly hint: string | undefined;
}

/**
 * Takes each failing block in turn for what the machine showed, and runs the test again from its start, since a check
 * that has waited out its timeout has changed all that follows. Rows that match stay, and so keep their wildcards.
 */
export function updateTest<Run extends { failure: Failure | undefined }>(
  test: Test,
  run: (test: Test) => Run,
): Run & { updates: BlockUpdate[] } {
  const steps = [...test.steps];
  const updates: BlockUpdate[] = [];
  for (;;) {
    const outcome = run({ ...test, steps });
    const { failure } = outcome;
    const { wanted = [], actual, differing = [], hint } = failure ?? {};
    const index = steps.findIndex((step) => failure && isSamePlace(step, failure));
    const step = steps[index];
    if (!actual || step?.action.kind !== "block") return { ...outcome, updates };
    // What never stands still cannot be written down.
    const others = updates.filter((update) => !isSamePlace(update, step));
    if (others.length < updates.length) return { ...outcome, updates: others };

    const rows = new Map(differing.map((row) => [row, actual[row] ?? ""]));
    const block = Array.from(
      { length: Math.max(wanted.length, actual.length) },
      (_, row) => rows.get(row) ?? wanted[row] ?? "",
    );
    steps[index] = { ...step, action: { ...step.action, rows: parseRows(block) } };
    updates.push({ included: step.included, line: step.line, rows, length: actual.length, hint });
  }
}

/**
 * Changes those rows in the text of a script, and keeps all else: comments, spacing and line ends.
 * @param decoded The script as it was parsed, if `text` is only its code units.
 */
export function applyUpdates(text: string, updates: readonly BlockUpdate[], decoded = text): string {
  const lineEnd = /\r\n?|\n/.exec(text)?.[0] ?? "\n";
  const endsOpen = !/[\r\n]$/.test(text);
  const lines = `${text}${endsOpen ? lineEnd : ""}`.split(/(?<=\n|\r(?!\n))/);
  const statements = new Map(splitStatements("", decoded).map((statement) => [statement.line, statement]));
  for (const { line, rows, length } of updates) {
    const blockLines = statements.get(line)?.blockLines ?? [];
    for (const [row, number] of blockLines.entries()) {
      const changed = rows.get(row);
      if (changed !== undefined)
        lines[number - 1] = row < length ? lines[number - 1].replace(/^[^\r\n]*/, () => `|${changed}`) : "";
    }
    for (let row = blockLines.length; row < length; row++)
      lines[(blockLines.at(-1) ?? line) - 1] += `|${rows.get(row) ?? ""}${lineEnd}`;
  }
  const updated = lines.join("");
  return endsOpen ? updated.replace(/(?:\r\n?|\n)$/, "") : updated;
}
