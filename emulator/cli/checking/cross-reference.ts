/** The table that `check --xref` prints. */
import type { Checked } from "../../../basic/check/check.js";
import type { CodeLine } from "../../../basic/check/program.js";
import { spelling, type Use } from "../../../basic/check/variables.js";
import { findMentions } from "../../../basic/rewrite/mentions.js";
import { rowOf } from "../../../basic/source/source.js";
import { rowName } from "../../files/formats/rows.js";
import { printable } from "../../files/index.js";

type Entry = readonly [name: string, places: string];

function table(title: string, entries: readonly Entry[]): string {
  const width = entries.reduce((widest, [name]) => Math.max(widest, name.length), 0);
  return `${title}\n${entries.map(([name, places]) => `  ${name.padEnd(width)}  ${places}\n`).join("")}`;
}

/** A listing's places are its line numbers, and those of other source its rows. */
export function crossReference({ program, variables }: Checked): string {
  const { file: path, numbered, labels } = program.source;
  const nameOf = (line: CodeLine): string => {
    const row = rowOf(line);
    return numbered ? String(line.number) : row.file === path ? String(row.row) : rowName(row);
  };
  const list = (verb: string, lines: readonly CodeLine[]): string[] =>
    lines.length > 0 ? [`${verb} ${[...new Set(lines)].map(nameOf).join(" ")}`] : [];
  const linesThat = (uses: readonly Use[], access: Use["access"]): CodeLine[] =>
    uses.filter((use) => use.access === access).map(({ line }) => line);

  const ofVariables = variables.map(({ uses }): Entry => {
    const places = [
      list("set in", linesThat(uses, "sets")),
      list("read in", linesThat(uses, "reads")),
      list("named in", linesThat(uses, "names")),
    ];
    return [[...new Set(uses.map(({ node }) => spelling(node)))].join(" "), places.flat().join("; ")];
  });
  const mentions = [...findMentions(program).values()].flat();
  const ofLines = program.lines.flatMap((line): Entry[] => {
    const users = mentions.filter(({ target }) => target === line).map(({ within }) => within);
    const names = [...labels].filter(([, label]) => label.line === line.number).map(([name]) => name);
    return users.length + names.length > 0
      ? [[names.join(" ") || nameOf(line), list("used in", users)[0] ?? "not used"]]
      : [];
  });
  const unit = numbered ? "line" : "row";
  return (
    table(
      `Variables of ${printable(path)}, by ${unit}:`,
      ofVariables.sort(([a], [b]) => (a < b ? -1 : 1)),
    ) + table(`${numbered ? "Lines" : "Labels"} of ${printable(path)}, by ${unit}:`, ofLines)
  );
}
