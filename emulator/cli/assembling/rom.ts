import { writeFile } from "../../node/disk.js";
import { freeRom } from "../../node/rom.js";
import type { Command } from "../command.js";

export function addRomCommand(program: Command): void {
  program
    .command("rom")
    .description("write the free ROM's 32K image, for another emulator or an EPROM")
    .requiredOption("-o, --output <file>", "where to write it")
    .examples(["m100 rom -o m100rom.m12", "write the image under the name that MAME looks for"])
    .action(({ output }: { output: string }) => writeFile(output, freeRom().image));
}
