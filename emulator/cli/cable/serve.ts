import type { Duplex } from "node:stream";
import { Option } from "commander";
import { bytesOf } from "../../../basic/tokenizer.js";
import { InputError } from "../../common/input-error.js";
import { describeNames } from "../../devices/disk/directory.js";
import { Drive } from "../../devices/disk/drive.js";
import { count, printable } from "../../files/index.js";
import { readFileUpTo } from "../../node/disk.js";
import { FolderStore } from "../../node/folder-store.js";
import { answerRequests, callerLines, deviceLines, type Lines } from "../../node/ports/disk-server.js";
import { parseAddress } from "../../node/ports/tcp.js";
import { sendText } from "../../node/ports/transfer.js";
import type { Command } from "../command.js";
import { tell } from "../output.js";
import { baudOption, comName, deviceOption, lineFormat, NOW_OPTION, waitForEnter } from "./options.js";

const DRIVE_BAUD = 19_200;
/** About 8 ms a byte, so that few are on their way when the machine says XOFF. */
const LOADER_PACE_BAUD = 1200;
const LOADER_PATIENCE_MS = 60_000;
/** Twice what a machine can hold. */
const LARGEST_LOADER = 0x10000;

interface ServeFlags {
  device?: string;
  listen?: string;
  baud: string;
  readOnly?: boolean;
  bootstrap?: string;
  now?: boolean;
}

/** Up to its end mark, with a last line end. Nothing is converted, since loaders hold bytes above 7Fh. */
function readLoader(path: string): Uint8Array {
  const bytes = readFileUpTo(path, LARGEST_LOADER);
  if (!bytes) throw new InputError(`${path} is over ${LARGEST_LOADER} bytes, so it is no loader`);
  const [text] = bytes.toString("latin1").split("\x1a");
  if (text.trim() === "") throw new InputError(`${path} is empty`);
  if (text.includes("\n") && !text.includes("\r")) {
    throw new InputError(`${path} ends its lines with LF alone, and the Model 100 needs CR or CR LF`);
  }
  return bytesOf(/\r\n?$/.test(text) ? text : `${text}\r`);
}

async function bootstrap(line: Duplex, loader: Uint8Array, flags: ServeFlags): Promise<void> {
  console.log(`On the Model 100, in BASIC, type:\n  RUN "${comName(flags)}NN"`);
  if (!flags.now) await waitForEnter();
  const pace = flags.device === undefined ? DRIVE_BAUD : LOADER_PACE_BAUD;
  const { bytes, fault } = await sendText(line, loader, pace, LOADER_PATIENCE_MS);
  if (fault) tell(`${fault}; ${bytes.length} of the loader's ${count(loader.length, "byte")} were sent`);
  else console.log(`Sent ${count(bytes.length, "byte")}. The loader says what to type next.`);
}

function linesFor({ device, listen, baud }: ServeFlags): Lines {
  if (device !== undefined) return deviceLines(device, lineFormat(baud), tell);
  if (listen !== undefined) return callerLines(parseAddress(listen), tell);
  throw new InputError("say where to serve, with --device PATH or --listen PORT");
}

/** It goes on until the process is stopped, which is safe at any moment: a file is written in one step. */
async function serve(folder: string, flags: ServeFlags): Promise<void> {
  const store = new FolderStore(folder, flags.readOnly);
  let loader = flags.bootstrap === undefined ? undefined : readLoader(flags.bootstrap);
  const lines = linesFor(flags);
  for (const note of describeNames(store)) tell(printable(note));
  for await (const line of lines) {
    if (loader) await bootstrap(line, loader, flags);
    loader = undefined;
    await answerRequests(line, new Drive(store, { done: (text) => console.log(printable(text)), refused: tell }));
  }
}

export function addServeCommand(program: Command): void {
  program
    .command("serve")
    .description("be a portable disk drive (TPDD) for a real Model 100, with a folder as the disk")
    .argument("<folder>", "the files to serve")
    .addOption(deviceOption().conflicts("listen"))
    .addOption(new Option("--listen <address>", "take calls on PORT (loopback) or HOST:PORT, with no password"))
    .addOption(baudOption(DRIVE_BAUD))
    .option("--read-only", "let nothing in the folder be changed")
    .option("--bootstrap <loader>", "first send a client, such as TEENY, as its BASIC loader")
    .addOption(NOW_OPTION)
    .examples(
      ["m100 serve programs --device /dev/ttyUSB0", "serve until Ctrl-C"],
      ["m100 serve programs --device COM3 --bootstrap TEENY.100", "install a client first"],
    )
    .action(serve);
}
