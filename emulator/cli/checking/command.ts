import { Option } from "commander";
import { MODEL_IDS } from "../../machine/model.js";
import type { Command } from "../command.js";
import { ENCODING_OPTION } from "../options/file-options.js";
import type { CheckFlags } from "./run.js";

export function addCheckCommand(program: Command): void {
  program
    .command("check")
    .description("find the mistakes in BASIC programs without running them")
    .argument("<files...>", "programs in any form; - is standard input")
    .addOption(new Option("--model <name>", "the machine that they are for").choices(MODEL_IDS))
    .option("--strict", "fail on a warning too")
    .option("--xref", "list the rows on which each variable and line is used")
    .addOption(ENCODING_OPTION)
    .examples(
      ["m100 check game.bas", "print each error and warning as FILE:ROW:COLUMN; exit with 1 on an error"],
      ["m100 check --xref GAME.BA", "also show what is used where"],
    )
    .action(async (paths: string[], flags: CheckFlags) => (await import("./run.js")).checkFiles(paths, flags));
}
