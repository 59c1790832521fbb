/** The cases that were recorded from the factory ROM, and the list of those that the free ROM does not pass. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { readScript, scriptHost } from "../../emulator/cli/inputs/script-files.js";
import { MODEL_100 } from "../../emulator/machine/models/model-100.js";
import { watchRomCalls } from "../../emulator/machine/rom-calls.js";
import { freeRom } from "../../emulator/node/rom.js";
import { formatFailure } from "../../emulator/script/report.js";
import { runTest } from "../../emulator/script/run-test.js";
import { strictOptions } from "../support/machine.js";

const FOLDER = fileURLToPath(new URL("cases", import.meta.url));
export const FAILING_LIST = fileURLToPath(new URL("failing.txt", import.meta.url));

export interface Case {
  /** `folder/script.m100: name`. */
  readonly id: string;
  /** Runs it with a strict LCD, and returns the report of its failure, or a warning that no served program should get. */
  run(): string | undefined;
}

export function recordedCases(): Case[] {
  const scripts = readdirSync(FOLDER, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".m100"));
  return scripts.sort().flatMap((script) =>
    readScript(join(FOLDER, script), MODEL_100).map((test) => ({
      id: `${script.replaceAll("\\", "/")}: ${test.name}`,
      run() {
        const host = scriptHost(script, () => {});
        const warnings: string[] = [];
        const prepare = (machine) => watchRomCalls(machine, freeRom(), ({ text }) => warnings.push(text));
        const { failure } = runTest(test, { options: strictOptions(), host, prepare });
        return failure ? formatFailure(script, failure) : warnings[0];
      },
    })),
  );
}

/** The listed cases, each with the comment lines that stand right above it. */
export function readFailingList(): Map<string, string[]> {
  const listed = new Map<string, string[]>();
  let comments: string[] = [];
  for (const line of readFileSync(FAILING_LIST, "utf8").split(/\r?\n/)) {
    if (line !== "" && !line.startsWith("#")) listed.set(line, comments);
    comments = line.startsWith("#") ? [...comments, line] : [];
  }
  return listed;
}
