/** Gets programs into a BASIC that the host cannot tokenize: a spare machine's own ROM loads each as a listing. */
import { readerOf } from "../../../basic/dialects.js";
import { listLine } from "../../../basic/lister.js";
import { decodeProgram, encodeProgram, type ProgramLine } from "../../../basic/program.js";
import { bytesOf } from "../../../basic/tokenizer.js";
import { about } from "../../common/catching.js";
import { Machine } from "../../machine/machine.js";
import { fullName, type RamFile } from "../ram-file.js";
import { runCommands } from "./commands.js";
import { addFiles, findFile } from "./file-system.js";
import { awaitMenu, changeAtMenu, filesOf } from "./transfer.js";

/** The text and its program must fit into RAM together, so a long listing is loaded in parts of about this many bytes. */
const PART_SIZE = 6000;

function partsOf(lines: readonly ProgramLine[]): string[] {
  const parts: string[] = [];
  for (const line of lines) {
    if ((parts.at(-1)?.length ?? PART_SIZE) >= PART_SIZE) parts.push("");
    parts[parts.length - 1] += `${listLine(line)}\r\n`;
  }
  return parts;
}

function loaded(spare: Machine, listing: string): ProgramLine[] {
  const machine = spare.clone();
  changeAtMenu(machine, (ram) => addFiles(ram, [{ name: "L1", type: "DO", bytes: bytesOf(listing) }]));
  runCommands(machine, ['LOAD"L1.DO"', 'SAVE"P1"']);
  const { bytes, dialect } = findFile(filesOf(machine), "P1.BA");
  return readerOf(dialect).decode(bytes).lines;
}

function retokenized(spare: Machine, file: RamFile): RamFile {
  const parts = partsOf(decodeProgram(file.bytes).lines);
  const lines = about(`${fullName(file)} cannot be loaded`, () => parts.flatMap((part) => loaded(spare, part)));
  return { ...file, bytes: encodeProgram(lines), dialect: spare.model.dialect };
}

/** The files as this machine can take them. */
export function inDialectOf({ model, options }: Machine, files: readonly RamFile[]): RamFile[] {
  const { dialect, isOpaque } = model;
  let spare: Machine | undefined;
  return files.map((file) => {
    if (!dialect || isOpaque || file.type !== "BA" || file.dialect) return file;
    if (file.mayBe === dialect) return { ...file, dialect };
    if (!spare) {
      spare = new Machine({ rom: options.rom, model: model.id });
      awaitMenu(spare);
    }
    return retokenized(spare, file);
  });
}
