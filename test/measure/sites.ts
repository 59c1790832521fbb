/** The ROM's instructions, each with its place in the source. */
import { createHash } from "node:crypto";
import type { Assembly } from "../../emulator/asm/index.js";
import type { Item } from "../../emulator/asm/sections.js";
import type { Instruction } from "../../emulator/cpu/instructions.js";

export interface Site {
  readonly address: number;
  readonly instruction: Instruction;
  readonly file: string;
  readonly row: number;
  /** The last label without a dot. */
  readonly routine: string;
  /** The row without its label and comment. For an instruction of a macro, the row is the macro's use. */
  readonly code: string;
  readonly comment: string;
  /** The same in every build, until the instructions of its section change. */
  readonly key: string;
}

const ROW = /^(?:[\w.]+:)?((?:"[^"]*"|'[^']*'|[^;])*);?(.*)$/;

/** In the order of the source. */
export function sitesOf({ program, lines }: Assembly): Site[] {
  const rows = new Map<string, string>();
  for (const { place, text } of lines) if (!place.macro) rows.set(`${place.file}:${place.line}`, text);
  const partsOf = ({ place }: Item): string[] => {
    const [, code = "", comment = ""] = ROW.exec(rows.get(`${place.file}:${place.line}`) ?? "") ?? [];
    return [code.trim().replace(/\s+/g, " "), comment.trim()];
  };

  return program.sections.flatMap(({ items, labels, address = 0 }) => {
    // The linker drops a final jump in some builds and not in others.
    const lasting = items.at(-1)?.instruction?.mnemonic === "jmp" ? items.slice(0, -1) : items;
    const text = [labels[0]?.name ?? address, ...lasting.map((item) => partsOf(item)[0])].join("\n");
    const digest = createHash("sha1").update(text).digest("base64").slice(0, 8);
    return items.flatMap((item) => {
      const { instruction, place, offset } = item;
      if (!instruction) return [];
      const [code, comment] = partsOf(item);
      const routine =
        labels.filter((label) => label.offset <= offset && !label.name.includes(".")).at(-1)?.name ?? code;
      const key = `${digest}+${offset}`;
      return { address: address + offset, instruction, file: place.file, row: place.line, routine, code, comment, key };
    });
  });
}

export function isConditional({ tStates, tStatesTaken }: Instruction): boolean {
  return tStates !== tStatesTaken;
}
