import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { basicMachine, enter, runProgram, screen } from "../support/machine.js";

const page = readFileSync(new URL("../../docs/basic.md", import.meta.url), "utf8");
const lines = (text) => text.trimEnd().split("\n");

const programs = [...page.matchAll(/```basic\n([^`]*)```\n```output\n([^`]*)```/g)];
const tableRows = page
  .split("\n\n")
  .filter((table) => table.includes("| Example | Prints |"))
  .flatMap((table) => lines(table).slice(2))
  .map((row) => /\| `([^`]*)` \| `([^`]*)` \|$/.exec(row)?.slice(1) ?? [row]);

describe("the BASIC reference", () => {
  it("shows the output of every program", () => {
    expect(programs.length).toBe(page.split("```basic").length - 1);
    expect(tableRows.length).toBeGreaterThan(30);
  });

  it.each(programs.map(([, program, output]) => [lines(program), lines(output)]))("runs %s", (program, output) => {
    expect(screen(runProgram(...program))).toEqual([...output, "Ok"]);
  });

  it.each(tableRows)("prints %s as %s", (example, printed) => {
    expect(screen(runProgram(`10 PRINT ${example}`))[0].trim()).toBe(printed);
  });

  it("names each error code as the ROM does", () => {
    const errors = [...page.matchAll(/\| (\d+) \| ([A-Z/][A-Z0]) (?=\|)/g)];
    expect(errors).toHaveLength(31);
    const machine = basicMachine();
    for (const [, code, name] of errors) expect(enter(machine, `ERROR ${code}`).at(-2)).toBe(`?${name} Error`);
  });
});
