import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../../common/input-error.js";
import {
  changeAtMenu,
  count,
  exportText,
  FileExistsError,
  findFile,
  fullName,
  listFiles,
  type Note,
  putFiles,
  type RamFile,
  removeFiles,
  shownName,
} from "../../files/index.js";
import { hostFileName } from "../../files/names.js";
import { addWhatFits } from "../../files/ram/adding.js";
import { isSameFile, roomForFiles } from "../../files/ram/file-system.js";
import { fileSlots } from "../../files/ram/layout.js";
import type { UserMemory } from "../../files/ram/user-memory.js";
import { isLikeModel100 } from "../../machine/family.js";
import { makeFolder, onDisk } from "../../node/disk.js";
import { bundledGames, readHostFiles, STANDARD_STREAM } from "../../node/host-files.js";
import type { SavedMachine } from "../../node/saved-machine.js";
import type { Command } from "../command.js";
import { IMPORT_OPTIONS, type ImportFlags, writeOutput } from "../options/file-options.js";
import { MACHINE_OPTIONS, type MachineFlags } from "../options/machine-options.js";
import { EXIT, tell } from "../output.js";
import { refuseOverwriting } from "../overwriting.js";
import { listHistory, restoreFiles } from "./history.js";
import { type ChangeFlags, changeSavedMachine, openToRead, stockNewMachine } from "./own-machine.js";

interface GetFlags extends MachineFlags {
  output?: string;
  text?: boolean;
  force?: boolean;
  all?: boolean;
}

/** The files are those of the bank that shows, so the user hears of any others. */
function shownMemory(saved: SavedMachine): UserMemory {
  const memory = saved.memory();
  for (const { bank = 0, files } of memory.otherBanks ?? []) {
    if (files.length > 0) tell(`bank ${bank + 1} has ${count(files.length, "more file")}: change to it at the menu`);
  }
  return memory;
}

async function list(flags: MachineFlags): Promise<void> {
  const saved = await openToRead(flags);
  const { files, himem } = shownMemory(saved);
  for (const file of files) {
    console.log(`${shownName(file).padEnd(9)} ${`${file.bytes.length}`.padStart(6)}${file.hidden ? "  hidden" : ""}`);
  }
  const room = Math.max(0, changeAtMenu(saved.machine, roomForFiles));
  const reserved = himem < saved.machine.model.addresses.MAXRAM ? `, HIMEM at ${himem}` : "";
  console.log(
    `${files.length} of ${fileSlots(saved.machine).length} files, ${count(room, "byte")} free for more${reserved}`,
  );
}

async function put(paths: string[], flags: ChangeFlags & ImportFlags): Promise<void> {
  const imports = readHostFiles(paths, flags);
  const files = imports.map(({ file }) => file);
  try {
    await changeSavedMachine(flags, ({ machine, isNew }) => [
      ...imports.flatMap(({ notes }) => notes),
      ...(isNew ? stockNewMachine(machine, files) : putFiles(machine, files, { replace: flags.force })),
    ]);
  } catch (error) {
    if (!(error instanceof FileExistsError)) throw error;
    throw new InputError(`${error.message}. Use --force to replace it, or --as to choose another name.`);
  }
  for (const file of files) console.log(`${fullName(file)}: ${count(file.bytes.length, "byte")}`);
}

/** Several files go into a folder, and so does one if the path is a folder's. */
function destination(file: RamFile, { output = "." }: GetFlags, isAlone: boolean): string {
  if (output === STANDARD_STREAM) return output;
  const isFolder = !isAlone || /[/\\]$/.test(output) || (existsSync(output) && statSync(output).isDirectory());
  if (!isFolder) return output;
  onDisk(output, () => makeFolder(output));
  return join(output, hostFileName(file));
}

async function get(names: string[], flags: GetFlags): Promise<void> {
  if ((names.length === 0) !== (flags.all === true)) throw new InputError("give the names of files, or --all");
  const saved = await openToRead(flags);
  const { files } = shownMemory(saved);
  const wanted = flags.all ? files : [...new Set(names.map((name) => findFile(files, name)))];
  const outputs = wanted.map((file) => ({
    path: destination(file, flags, names.length === 1),
    data: flags.text && !(flags.all && file.type === "CO") ? exportText(file) : file.bytes,
  }));
  refuseOverwriting(
    [saved.path, flags.rom, flags.optionRom],
    outputs.map(({ path }) => path),
  );
  const taken = outputs.find(({ path }) => path !== STANDARD_STREAM && existsSync(path));
  if (taken && !flags.force)
    throw new InputError(`${taken.path} exists. Use --force to overwrite it, or -o to write elsewhere.`);
  for (const { path, data } of outputs) {
    writeOutput(path, data);
    if (path !== STANDARD_STREAM) tell(`wrote ${path}`);
  }
}

function remove(names: string[], flags: ChangeFlags): Promise<void> {
  return changeSavedMachine(flags, ({ machine, isNew }) => {
    if (isNew) stockNewMachine(machine);
    const removed = changeAtMenu(machine, (ram) => removeFiles(ram, names));
    return removed.map((file) => ({ text: `removed ${shownName(file)}` }));
  });
}

function restoreGames(flags: ChangeFlags): Promise<void> {
  return changeSavedMachine(flags, ({ machine }) => {
    if (!isLikeModel100(machine.model)) throw new InputError("the games are for a Model 100 or a Tandy 102");
    return changeAtMenu(machine, (ram) =>
      bundledGames().map((file): Note => {
        const isThere = listFiles(ram).some((old) => isSameFile(old, file));
        const [refusal] = addWhatFits(ram, [file], { replace: flags.force });
        if (refusal instanceof FileExistsError)
          return { text: `kept your changed ${fullName(file)}; --force replaces it` };
        if (refusal) process.exitCode = EXIT.BAD_INPUT;
        return {
          text: refusal?.message ?? (isThere ? `${fullName(file)} is already there` : `added ${fullName(file)}`),
        };
      }),
    );
  });
}

const EXAMPLES = [
  ["m100 files ls", "see what is there"],
  ["m100 files put game.bas scores.txt", "add a program and its data"],
  ["m100 files put notes.md --as TODO.DO", "choose the name and the type"],
  ["m100 files get TODO.DO --text -o -", "show a document"],
  ["m100 files get --all -o backup", "copy every file into a folder, as a real machine takes them"],
  ["m100 files rm MATCH.BA BULLS.BA", "make room"],
  ["m100 files history", "see the files that were lost or changed"],
  ["m100 files restore", "undo the latest loss, such as a crash's"],
  ["m100 files restore NOTES.DO --from 3", "get one file back as it was in the third entry"],
  ["m100 files games", "get the games back"],
] as const;

export function addFilesCommand(program: Command): void {
  const files = program
    .command("files")
    .description("list, add, fetch, remove and restore the files of your saved machine")
    .examples(...EXAMPLES);
  const reading = (name: string, description: string): Command =>
    files
      .command(name)
      .description(description)
      .addOptions(MACHINE_OPTIONS)
      .examples(...EXAMPLES.filter(([command]) => command.split(" ")[2] === name));
  const changing = (name: string, description: string): Command =>
    reading(name, description).option("--menu", "end a running program or application without asking");

  reading("ls", "list the files, with their sizes in bytes").action(list);
  changing("put", "add files from the host, going by their content")
    .addOptions(IMPORT_OPTIONS)
    .argument("<files...>", "programs, text and .CO files; - is standard input")
    .option("-f, --force", "replace a file of the same name")
    .action(put);
  reading("get", "copy files to the host, as the machine's own bytes")
    .argument("[names...]", "such as NOTE.DO")
    .option("--all", "every file")
    .option("--text", "write a listing or a document as UTF-8")
    .option("-o, --output <path>", "a file, a folder, or - for standard output; the current folder unless given")
    .option("-f, --force", "overwrite a file on the host")
    .action(get);
  changing("rm", "remove files").argument("<names...>", "such as NOTE.DO").action(remove);
  reading("history", "list the earlier versions that are kept of lost and changed files").action(listHistory);
  changing("restore", "bring files back from the history; those that they replace go into it")
    .argument("[names...]", "such as NOTE.DO; all those of the entry unless given")
    .option("--from <entry>", "an entry's number, or the path of another saved machine")
    .action(restoreFiles);
  changing("games", "put the bundled games back")
    .option("-f, --force", "also replace a game that you have changed")
    .action(restoreGames);
}
