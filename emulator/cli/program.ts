import { CommanderError } from "commander";
import { AssemblyError } from "../asm/source.js";
import { InputError } from "../common/input-error.js";
import { printable } from "../files/index.js";
import { packageVersion } from "../node/package-root.js";
import { addAsmCommand } from "./assembling/asm.js";
import { addDisasmCommand } from "./assembling/disasm.js";
import { addRomCommand } from "./assembling/rom.js";
import { addReceiveCommand } from "./cable/receive.js";
import { addSendCommand } from "./cable/send.js";
import { addServeCommand } from "./cable/serve.js";
import { addCheckCommand } from "./checking/command.js";
import { Command } from "./command.js";
import { addDebugCommand } from "./debugging/command.js";
import { addFilesCommand } from "./files/command.js";
import { addLanguageServerCommand } from "./language-server/command.js";
import { EXIT, tell } from "./output.js";
import { addRenumberCommand } from "./renumbering/command.js";
import { addRunCommand } from "./running/command.js";
import { addTerminalCommand } from "./terminal/command.js";
import { addTestCommand } from "./testing/command.js";
import { addTokenizeCommand } from "./tokenizing/command.js";
import { addListCommand } from "./tokenizing/list.js";
import { addWebCommand } from "./web/command.js";

const COMMANDS: readonly ((program: Command) => void)[] = [
  // In the order of the help.
  addTerminalCommand,
  addRunCommand,
  addTestCommand,
  addCheckCommand,
  addWebCommand,
  addFilesCommand,
  addTokenizeCommand,
  addListCommand,
  addRenumberCommand,
  addSendCommand,
  addReceiveCommand,
  addServeCommand,
  addDebugCommand,
  addLanguageServerCommand,
  addAsmCommand,
  addDisasmCommand,
  addRomCommand,
];

export function createProgram(): Command {
  const program = new Command("m100")
    .description("A TRS-80 Model 100 emulator that needs no factory ROM.")
    .version(packageVersion())
    .helpCommand(true)
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({ outputError: (message) => tell(message.replace(/^error: /, "").trimEnd()) })
    .examples(
      ["m100", "start your machine in this terminal"],
      ["m100 GAME.BA", "the same, with a file added to it"],
      ["m100 run MSTMND.BA --keys bnnbbbb", "run a program without a terminal, and print its screen"],
      ["m100 test checks.m100", "run keystroke scripts"],
      ["m100 run --help", "show a command's options and examples"],
    );
  for (const addCommand of COMMANDS) addCommand(program);
  return program;
}

/** Runs the command line, and sets the process's exit status. */
export async function runCommand(args: readonly string[]): Promise<void> {
  try {
    await createProgram().parseAsync(args, { from: "user" });
  } catch (error) {
    if (error instanceof InputError) tell(error);
    // These lines start with their place, for editors to read.
    else if (error instanceof AssemblyError) process.stderr.write(`${error.message.replace(/.+/g, printable)}\n`);
    else if (!(error instanceof CommanderError)) throw error;
    process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? EXIT.DONE : EXIT.BAD_INPUT;
  }
}
