import { expect, it } from "vitest";
import { createProgram } from "../../../emulator/cli/program.js";
import { m100 } from "../../support/home.js";

const withSubcommands = (command, words) => [
  { command, words },
  ...command.commands.flatMap((child) => withSubcommands(child, [...words, child.name()])),
];
const all = withSubcommands(createProgram(), []);

it.each(all.map(({ words }) => [words]))("the help of %j has an example", async (words) => {
  const { status, stdout } = await m100(...words, "--help");
  expect(status).toBe(0);
  expect(stdout).toMatch(new RegExp(`\\nExamples:\\n.*${["m100", ...words].join(" ")}`, "s"));
});

it("a short flag means the same in every command", () => {
  const pairs = new Set(
    all.flatMap(({ command }) => command.options.flatMap(({ short, long }) => (short ? `${short} ${long}` : []))),
  );
  const meanings = (pair) => [...pairs].filter((other) => other.startsWith(pair.slice(0, 3)));
  expect([...pairs].filter((pair) => meanings(pair).length > 1)).toEqual([]);
});
