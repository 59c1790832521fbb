import { SYSTEM_RAM } from "../../../basic/addresses.js";
import { FIRST_PROGRAM_ADDRESS } from "../../../basic/program.js";
import { InputError } from "../../common/input-error.js";
import type { Command } from "../command.js";
import { parseReportPath } from "../overwriting.js";
import { CONVERT_OPTIONS, type ConvertFlags, convertProgram, PROGRAM_ARGUMENT } from "./convert.js";

const USER_MEMORY = SYSTEM_RAM.MAXRAM - FIRST_PROGRAM_ADDRESS;

async function tokenizeFile(path: string | undefined, flags: ConvertFlags & { pack?: boolean }): Promise<void> {
  if (flags.map !== undefined && !flags.pack) throw new InputError("--map goes with --pack");
  const packing = flags.pack ? await import("./packing.js") : undefined;
  convertProgram(path, flags, (program) => {
    const converted = packing?.packProgram(path ?? "stdin", program) ?? { data: program.file.bytes };
    const size = converted.data.length;
    if (size <= USER_MEMORY) return converted;
    throw new InputError(
      `the program is too big: ${size} bytes tokenized, where a 32K machine has ${USER_MEMORY} of memory`,
    );
  });
}

export function addTokenizeCommand(program: Command): void {
  program
    .command("tokenize")
    .description("turn a BASIC listing into a tokenized .BA file")
    .addArgument(PROGRAM_ARGUMENT)
    .addOptions(CONVERT_OPTIONS)
    .option("--pack", "make it small: drop remarks and blanks, shorten names, join lines and renumber")
    .option("--map <file>", "with --pack, write there the rows that each line comes from", parseReportPath)
    .examples(
      ["m100 tokenize game.bas -o GAME.BA", "tokenize a listing"],
      ["m100 tokenize --strict < game.bas > GAME.BA", "the same as a filter that takes no irregular line"],
      ["m100 tokenize --pack game.bas -o GAME.BA --map game.map", "pack it; with --strict, fail if a part is declined"],
    )
    .action(tokenizeFile);
}
