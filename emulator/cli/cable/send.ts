import { MAX_LINE_LENGTH } from "../../../basic/tokenizer.js";
import { InputError } from "../../common/input-error.js";
import { XOFF, XON } from "../../devices/serial-line.js";
import { CODE_HEADER_SIZE, codeHeader } from "../../files/code-file.js";
import { machineText } from "../../files/formats/export.js";
import { count, type RamFile, readable, shownName } from "../../files/index.js";
import { readHostFile } from "../../node/host-files.js";
import { sendText } from "../../node/ports/transfer.js";
import type { Command } from "../command.js";
import { loaderText } from "../inputs/assembly.js";
import { IMPORT_OPTIONS, type ImportFlags } from "../options/file-options.js";
import { EXIT, tell } from "../output.js";
import { CABLE_OPTIONS, type CableFlags, comName, NOW_OPTION, waitForEnter, withCable } from "./options.js";

interface SendFlags extends CableFlags, ImportFlags {
  now?: boolean;
}

/** COM: carries only text. */
function loaderFor({ bytes }: RamFile): string {
  const { top, entry } = codeHeader(bytes);
  return loaderText({ segments: [{ address: top, bytes: bytes.subarray(CODE_HEADER_SIZE) }], start: entry });
}

function bytesToSend(file: RamFile): Buffer {
  const name = shownName(file);
  const text = file.type === "CO" ? loaderFor(file) : machineText(file);
  const bytes = Buffer.from(text, "latin1");
  if (bytes.includes(XON) || bytes.includes(XOFF)) {
    throw new InputError(`${name} holds code 17 or 19, which the Model 100 would take for XON or XOFF`);
  }
  const tooLong = file.type === "BA" && text.split("\r\n").find((line) => line.length > MAX_LINE_LENGTH);
  if (tooLong) {
    throw new InputError(
      `line ${Number.parseInt(tooLong, 10)} of ${name} is over ${MAX_LINE_LENGTH} characters as text, more than LOAD takes`,
    );
  }
  return bytes;
}

function instructions(file: RamFile, port: string): string {
  if (file.type !== "DO") return `On the Model 100, in BASIC, type:\n  LOAD "${port}"`;
  return `On the Model 100, open ${shownName(file)} in TEXT, press F2 (Load) and type:\n  ${port}`;
}

function nextSteps({ name, type, bytes }: RamFile): string {
  if (type === "DO") return "";
  if (type === "BA") return ` To keep the program, type: SAVE "${readable(name)}"`;
  const { top, length, entry } = codeHeader(bytes);
  const keep = `SAVEM "${readable(name)}",${top},${top + length - 1},${entry}`;
  return ` They are a loader: RUN puts the code in place${entry ? " and starts it" : ""}. To keep it, then type: ${keep}`;
}

async function send(path: string, flags: SendFlags): Promise<void> {
  const { file, notes } = readHostFile(path, { as: flags.as, encoding: flags.encoding });
  const text = bytesToSend(file);
  tell(...notes);
  const { bytes, fault } = await withCable(flags, async (device) => {
    console.log(instructions(file, comName(flags)));
    if (!flags.now) await waitForEnter();
    return sendText(device, text, Number(flags.baud), flags.timeout * 1000);
  });
  if (fault) {
    tell(`${fault}; ${bytes.length} of ${count(text.length, "byte")} were sent`);
    process.exitCode = EXIT.FAILED;
  } else {
    console.log(`Sent ${count(bytes.length, "byte")}.${nextSteps(file)}`);
  }
}

export function addSendCommand(program: Command): void {
  program
    .command("send")
    .description("send a program, a document or machine code to a real Model 100 over a serial cable")
    .argument("<file>", "a BASIC program in any form, text, or a .CO file, which goes as a BASIC loader")
    .addOptions(CABLE_OPTIONS, IMPORT_OPTIONS)
    .addOption(NOW_OPTION)
    .examples(["m100 send GAME.BA --device /dev/ttyUSB0", "say what to type there, then send"])
    .action(send);
}
