import type { Command } from "../command.js";
import { defineOption } from "../inputs/assembly.js";
import { IMPORT_OPTIONS } from "../options/file-options.js";
import { MACHINE_OPTIONS } from "../options/machine-options.js";
import { PORT_OPTIONS } from "../options/port-options.js";
import { timeOption } from "../options/script-options.js";
import type { DebugFlags } from "./start.js";

const collect = (text: string, earlier: string[] = []): string[] => [...earlier, text];

export function addDebugCommand(program: Command): void {
  program
    .command("debug")
    .summary("step through a BASIC or machine-code program, with breakpoints, a trace and a profile")
    .description(
      "Start a program on a cold machine, stopped at its first statement or instruction. Assembly source (.asm) is " +
        "assembled first. With --batch, or without a terminal, it carries out the commands given, or those on " +
        "standard input, and prints their output. Its own command help lists the others.",
    )
    .argument("[program]", "a BASIC or machine-code program, or assembly source; without one it stops at the menu")
    .argument("[data...]", "files that it needs, assembly source too")
    .option(
      "-s, --symbols <file>",
      "take names from a symbol file, or names and lines from source; may be repeated",
      collect,
    )
    .addOption(defineOption())
    .option("-x, --commands <file>", "carry out a file's commands first")
    .option("-e, --execute <command>", "carry out a command after those; may be repeated", collect)
    .option("--batch", "show no screen, and leave after the commands")
    .addOption(timeOption("--timeout <seconds>", "emulated time after which a given command stops running", 60))
    .addOptions(IMPORT_OPTIONS, MACHINE_OPTIONS, PORT_OPTIONS)
    .examples(
      ["m100 debug hello.asm", "assemble a program and step through it"],
      ['m100 debug GAME.BA -e "break 120 if I>5" -e continue', "run a BASIC program to a breakpoint"],
      ['m100 debug GAME.BA --batch -e "continue 10" -e profile', "see where its first ten seconds go"],
    )
    .action(async (first: string | undefined, data: string[], flags: DebugFlags) => {
      // Loaded late, so that the other commands do not wait for it.
      const { debug } = await import("./start.js");
      await debug(first === undefined ? [] : [first, ...data], flags);
    });
}
