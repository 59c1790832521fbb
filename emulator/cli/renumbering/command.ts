import { type Command, InvalidArgumentError, Option } from "commander";
import { MAX_LINE_NUMBER } from "../../../basic/tokenizer.js";
import { addEncodingOption } from "../options/file-options.js";
import { examples } from "../output.js";
import type { RenumberFlags } from "./run.js";

function numberFrom(lowest: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= lowest && Number(text) <= MAX_LINE_NUMBER) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${lowest} to ${MAX_LINE_NUMBER}.`);
  };
}

export function addRenumberCommand(program: Command): void {
  addEncodingOption(
    program
      .command("renumber")
      .description("give a BASIC program new line numbers, or labels in place of them")
      .argument("<file>", "a program in any form; - is standard input")
      .option("-o, --output <file>", "where to write the listing, in place of standard output")
      .option("--start <number>", "the first line's number", numberFrom(0), 10)
      .option("--step <number>", "from one line to the next", numberFrom(1), 10)
      .addOption(new Option("--labels", "write source without line numbers").conflicts(["start", "step"])),
  )
    .addHelpText(
      "after",
      examples(
        ["m100 renumber OLD.BA -o new.bas", "number the lines 10, 20, 30, and mend all that refers to them"],
        ["m100 renumber --labels OLD.BA -o game.bas", "turn a listing into source with labels"],
      ),
    )
    .action(async (path: string, flags: RenumberFlags) => (await import("./run.js")).renumberFile(path, flags));
}
