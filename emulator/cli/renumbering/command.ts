import { Option } from "commander";
import { MAX_LINE_NUMBER } from "../../../basic/tokenizer.js";
import type { Command } from "../command.js";
import { ENCODING_OPTION } from "../options/file-options.js";
import { wholeNumber } from "../options/script-options.js";
import type { RenumberFlags } from "./run.js";

export function addRenumberCommand(program: Command): void {
  program
    .command("renumber")
    .description("give a BASIC program new line numbers, or labels in place of them")
    .argument("<file>", "a program in any form; - is standard input")
    .option("-o, --output <file>", "where to write the listing, in place of standard output")
    .option("--start <number>", "the first line's number", wholeNumber(0, MAX_LINE_NUMBER), 10)
    .option("--step <number>", "from one line to the next", wholeNumber(1, MAX_LINE_NUMBER), 10)
    .addOption(new Option("--labels", "write source without line numbers").conflicts(["start", "step"]))
    .addOption(ENCODING_OPTION)
    .examples(
      ["m100 renumber OLD.BA -o new.bas", "number the lines 10, 20, 30, and mend all that refers to them"],
      ["m100 renumber --labels OLD.BA -o game.bas", "turn a listing into source with labels"],
    )
    .action(async (path: string, flags: RenumberFlags) => (await import("./run.js")).renumberFile(path, flags));
}
