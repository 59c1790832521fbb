/** Works out where control may rightly enter the ROM, so that the emulator can tell when it goes anywhere else. */
import type { Assembly } from "../emulator/asm/index.js";
import type { Item } from "../emulator/asm/sections.js";
import type { JumpMap } from "../emulator/common/jump-map.js";
import { ENTRY_POINTS } from "./entry-points/table.js";

/** Routines that end by going wherever a program has said. */
const HAND_OVERS = ["stmt_call", "call_hook", "pop_psw_ret", "run_code_entry"];
/** Routines whose end may go to any instruction: into the add chain, and back to where the power failed. */
const FREE_JUMPERS = ["add_digits", "pop_hl_ret"];
/** Code in RAM returns to their callers: it is what they call, or a hook that drops its own return address. */
const RETURNED_FROM = ["call_hl", "use_port", "get_key_or_function", "text_wait_key", "key_ready", "printer_putc.put"];
/** The ROM leaves these on the stack, or in a vector, for code in RAM to go to. */
const LEFT_FOR_PROGRAMS = [
  "menu_start",
  "stmt_call.returned",
  "next_statement",
  "terminal_resume",
  "text_loop",
  "power_failing",
];

const HOOK_RESTART = 0xff;

interface Placed {
  readonly item: Item;
  readonly address: number;
  readonly end: number;
  readonly mnemonic: string | undefined;
  readonly isDataAmongCode: boolean;
  /** The word of its operand or datum, if it has one. */
  readonly word: number | undefined;
  /** The last label without a dot. */
  readonly routine: string | undefined;
}

function* placedItems({ program, image }: Assembly): Generator<Placed> {
  for (const { address: start = 0, items, labels } of program.sections) {
    const hasCode = items.some(({ instruction }) => instruction);
    for (const item of items) {
      const address = start + item.offset;
      const end = address + item.size;
      yield {
        item,
        address,
        end,
        mnemonic: item.instruction?.mnemonic,
        isDataAmongCode: hasCode && !item.instruction,
        word: item.value?.size === 2 ? image[end - 2] | (image[end - 1] << 8) : undefined,
        routine: labels.findLast(({ name, offset }) => offset <= item.offset && !name.includes("."))?.name,
      };
    }
  }
}

const isCall = ({ mnemonic = "" }: Placed): boolean => /^(call|rst|c(n?[zc]|[pm]|p[eo]))$/.test(mnemonic);
const isIndirect = ({ mnemonic = "" }: Placed): boolean => /^(pchl|ret|r(n?[zc]|[pm]|p[eo]))$/.test(mnemonic);

export function jumpMap(rom: Assembly): JumpMap {
  const addressOf = (label: string): number => {
    const address = rom.symbols.get(label);
    if (address === undefined) throw new Error(`roms-free/jump-map.ts names ${label}, which the ROM does not have`);
    return address;
  };
  const all = [...placedItems(rom)];
  const endOf = (routine: string): number => {
    addressOf(routine);
    return all.findLast((placed) => placed.routine === routine && isIndirect(placed))?.address ?? 0;
  };
  const inRom = (address: number): boolean => address < rom.image.length;

  const returnedFrom = RETURNED_FROM.map(addressOf);
  const afterPrograms = all.filter(isCall).flatMap(({ item, end, word = 0 }) => {
    if (item.bytes[0] === HOOK_RESTART) return end + 1;
    return !inRom(word) || returnedFrom.includes(word) ? end : [];
  });
  // Data among code follows a call, which returns after it. Any word that is loaded or stored may be an address.
  const landings = all.flatMap((placed) => [
    ...(isCall(placed) || placed.isDataAmongCode ? [placed.end] : []),
    ...(placed.word !== undefined && (placed.mnemonic ?? "lxi") === "lxi" ? [placed.word] : []),
  ]);
  const freeJumps = FREE_JUMPERS.map(endOf);
  const endsInterrupt = (index: number): boolean => all[index - 1]?.mnemonic === "ei";

  return {
    forPrograms: [...ENTRY_POINTS.map(({ address }) => address), ...afterPrograms, ...LEFT_FOR_PROGRAMS.map(addressOf)],
    landings: [...new Set(landings.filter(inRom))],
    indirectJumps: all
      .filter((placed, index) => isIndirect(placed) && !endsInterrupt(index) && !freeJumps.includes(placed.address))
      .map(({ address }) => address),
    handOvers: [...HAND_OVERS.map(endOf), addressOf("keyword_table.return")],
    basicCall: endOf("stmt_call"),
  };
}
