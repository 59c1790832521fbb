import type { Command } from "commander";
import { SYSTEM_RAM } from "../../basic/addresses.js";
import { FIRST_PROGRAM_ADDRESS } from "../../basic/program.js";
import { InputError } from "../common/input-error.js";
import type { RamFile } from "../files/index.js";
import { addConvertOptions, type ConvertFlags, convertProgram } from "./convert.js";
import { examples } from "./output.js";

const USER_MEMORY = SYSTEM_RAM.MAXRAM - FIRST_PROGRAM_ADDRESS;

function tokenized({ bytes }: RamFile): Uint8Array {
  if (bytes.length <= USER_MEMORY) return bytes;
  throw new InputError(
    `the program is too big: ${bytes.length} bytes tokenized, where a 32K machine has ${USER_MEMORY} of memory`,
  );
}

export function addTokenizeCommand(program: Command): void {
  addConvertOptions(program.command("tokenize").description("turn a BASIC listing into a tokenized .BA file"))
    .addHelpText(
      "after",
      examples(
        ["m100 tokenize game.bas -o GAME.BA", "tokenize a listing"],
        ["m100 tokenize --strict < game.bas > GAME.BA", "the same as a filter that takes no irregular line"],
      ),
    )
    .action((path: string | undefined, flags: ConvertFlags) => convertProgram(path, flags, tokenized));
}
