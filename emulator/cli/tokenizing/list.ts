import { bytesOf } from "../../../basic/tokenizer.js";
import { exportText, machineText } from "../../files/formats/export.js";
import type { Command } from "../command.js";
import { CONVERT_OPTIONS, type ConvertFlags, convertProgram, PROGRAM_ARGUMENT } from "./convert.js";

export function addListCommand(program: Command): void {
  program
    .command("list")
    .description("turn a BASIC program into a listing in UTF-8")
    .addArgument(PROGRAM_ARGUMENT)
    .addOptions(CONVERT_OPTIONS)
    .option("--raw", "write the machine's own characters and CR LF, for a real machine to LOAD")
    .examples(["m100 list GAME.BA", "show a program"], ["m100 list GAME.BA -o game.bas", "save its listing"])
    .action((path: string | undefined, flags: ConvertFlags & { raw?: boolean }) =>
      convertProgram(path, flags, ({ file }) => ({ data: flags.raw ? bytesOf(machineText(file)) : exportText(file) })),
    );
}
