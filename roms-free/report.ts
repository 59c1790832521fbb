/** `npm run rom`: builds the ROM and says where its bytes go. */
import { parseArgs } from "node:util";
import { AssemblyError } from "../emulator/asm/index.js";
import { bytesUsedBy } from "../emulator/asm/program.js";
import { hex } from "../emulator/common/bytes.js";
import { buildRom, type RomBuild } from "./build.js";
import { findSavings } from "./savings.js";

function sizeTable({ program, lost, free, freeVariableBytes }: RomBuild): string[] {
  const row = (name: string, bytes: number): string => `${name.padEnd(26)}${String(bytes).padStart(6)}`;
  return [
    ...program.parts.map((part) => `${row(part.name, bytesUsedBy(part, program))} of ${part.budget}`),
    row("Lost in gaps", lost),
    row("Free", free),
    row("System RAM free", freeVariableBytes),
  ];
}

function sectionMap({ program }: RomBuild): string[] {
  return program.sections
    .filter(({ size }) => size > 0)
    .map(({ address = 0, size, labels, place }) =>
      [hex(address), String(size).padStart(5), (labels[0]?.name ?? "").padEnd(32), `${place.file}:${place.line}`].join(
        " ",
      ),
    )
    .sort();
}

const { values } = parseArgs({ options: { map: { type: "boolean" }, savings: { type: "boolean" } } });
try {
  const rom = buildRom();
  const lines = [
    ...(values.map ? sectionMap(rom) : []),
    ...(values.savings ? findSavings(rom) : []),
    ...sizeTable(rom),
  ];
  console.log(lines.join("\n"));
} catch (error) {
  if (!(error instanceof AssemblyError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
