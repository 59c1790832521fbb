import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Command } from "commander";
import { printable } from "../host/files/index.js";
import { InputError } from "../host/input-error.js";
import { Machine } from "../host/machine.js";
import { watchRomCalls } from "../host/rom-calls.js";
import { onDisk } from "../node/disk.js";
import { freeRom } from "../node/rom.js";
import { formatFailure } from "../script/report.js";
import { runTest } from "../script/run-test.js";
import { addMachineOptions, type MachineFlags, machineOptions } from "./machine-options.js";
import { EXIT, examples, tell } from "./output.js";
import { readScript, scriptHost } from "./script-files.js";

interface TestFlags extends MachineFlags {
  filter?: string;
  verbose?: boolean;
  strictLcd?: boolean;
}

/** A folder stands for all the scripts under it. */
function scriptsAt(path: string): string[] {
  if (!onDisk(path, () => statSync(path)).isDirectory()) return [path];
  const names = onDisk(path, () => readdirSync(path, { recursive: true, encoding: "utf8" }));
  const scripts = names.filter((name) => name.toLowerCase().endsWith(".m100")).sort();
  if (scripts.length === 0) throw new InputError(`${path}: the folder holds no .m100 scripts`);
  return scripts.map((name) => join(path, name));
}

function runScripts(paths: string[], flags: TestFlags): void {
  const options = { ...machineOptions(flags), strictLcd: flags.strictLcd };
  const filter = flags.filter?.toLowerCase() ?? "";
  const tests = paths
    .flatMap(scriptsAt)
    .flatMap((script) => readScript(script).map((test) => ({ script, test, name: test.name || script })))
    .filter(({ name }) => name.toLowerCase().includes(filter));
  if (tests.length === 0) throw new InputError(`no test has "${flags.filter}" in its name`);

  let failed = 0;
  let mistaken = false;
  for (const { script, test, name } of tests) {
    const machine = new Machine(options);
    watchRomCalls(machine, freeRom(), (warning) => tell(`${name}: ${warning}`));
    const failure = runTest(test, machine, scriptHost(script, tell));
    if (failure?.isMistake) {
      mistaken = true;
      tell(`${script}, line ${failure.line}: ${failure.reason}`);
    } else if (failure) console.log(`FAIL ${printable(name)}\n${formatFailure(script, failure)}\n`);
    else if (flags.verbose) console.log(`ok   ${printable(name)}`);
    if (failure) failed++;
  }
  console.log(`${tests.length - failed} passed, ${failed} failed`);
  if (failed > 0) process.exitCode = mistaken ? EXIT.BAD_INPUT : EXIT.FAILED;
}

export function addTestCommand(program: Command): void {
  const command = program
    .command("test")
    .description("run keystroke scripts (.m100), each test on a cold machine")
    .argument("<scripts...>", "scripts, or folders of them")
    .option("--filter <text>", "run only the tests with this in their name")
    .option("-v, --verbose", "name the tests that pass, too")
    .option("--strict-lcd", "fail a test that touches a busy LCD driver, as a real one may lose the byte");
  addMachineOptions(command)
    .addHelpText(
      "after",
      examples(
        ["m100 test game.m100", "run one script"],
        ["m100 test checks --filter scoring", "run the tests about scoring in all the scripts of a folder"],
      ),
    )
    .action(runScripts);
}
