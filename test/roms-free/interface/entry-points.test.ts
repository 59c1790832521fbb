import { describe, expect, it } from "vitest";
import { SYSTEM_RAM } from "../../../basic/addresses.js";
import { ENTRY_POINTS, NO_RETURN } from "../../../roms-free/entry-points/table.js";
import { press, screen, settle, waitFor } from "../../support/machine.js";
import { secondsToTStates } from "../../support/time.js";
import { codes } from "../applications/support.js";
import { Bench, type Given, machineWithTwoFiles, SCRATCH } from "./bench.js";
import { CONTRACTS } from "./contracts.js";
import { TIER_3_CONTRACTS } from "./tier-3-contracts.js";

const hex = (address: number): string => `${address.toString(16).toUpperCase().padStart(4, "0")}h`;

/** Two sets that differ in every register and flag. */
const JUNK = [
  { a: 0x5a, f: 0xd5, b: 0x12, c: 0x34, d: 0x56, e: 0x78, h: 0x9a, l: 0xbc },
  { a: 0xa5, f: 0x00, b: 0xed, c: 0xcb, d: 0xa9, e: 0x87, h: 0x65, l: 0x43 },
];

function withJunk(junk: (typeof JUNK)[number], { bc, de, hl, carry, ...given }: Given): Record<string, number> {
  const halves = (pair: number | undefined, [high, low]: string) =>
    pair === undefined ? {} : { [high]: pair >> 8, [low]: pair & 0xff };
  const f = carry === undefined ? junk.f : (junk.f & ~1) | Number(carry);
  return { ...junk, f, ...halves(bc, "bc"), ...halves(de, "de"), ...halves(hl, "hl"), ...(given as object) };
}

function keptRegisters(address: number): string[] {
  const { keeps } = ENTRY_POINTS.find((entry) => entry.address === address);
  return [...(keeps === "all" ? "afbcdehl" : keeps.toLowerCase().replaceAll(" ", ""))];
}

const RETURNING = [...CONTRACTS, ...TIER_3_CONTRACTS];

describe.each([
  ["BASIC", JUNK[0]],
  ["the menu", JUNK[1]],
] as const)(
  "called by code that %s started, an entry point gives its results and keeps its registers",
  (start, junk) => {
    it.each(RETURNING.map((contract) => [hex(contract.at), contract] as const))("%s", (_, contract) => {
      const bench = new Bench(start);
      contract.before?.(bench);
      if (contract.breaks) bench.holdBreak();
      const given = withJunk(junk, contract.given ?? {});
      const levelBefore = bench.stackPointer;
      const out = bench.call(contract.at, given, contract);
      const kept = keptRegisters(contract.at).map((name) => [name, given[name]]);
      expect(out).toMatchObject({ ...Object.fromEntries(kept), ...contract.gives });
      const level = contract.emptiesStack ? bench.machine.readWord(SYSTEM_RAM.STACK_TOP) - 2 : levelBefore;
      expect(bench.stackPointer).toBe(contract.leaves === undefined ? level : level - 2);
      if (contract.leaves !== undefined) expect(bench.machine.readWord(level - 2)).toBe(contract.leaves);
      contract.check?.(bench);
    });
  },
);

const TERMINAL = "Prev Down  Up  Full                Bye";
const NAME = SCRATCH;
const EDITOR = SCRATCH + 8;
const RAISE = SCRATCH + 20;
const EDITOR_FOR_MENU = RAISE + 5;
const BOOK = EDITOR_FOR_MENU + 7;
const BOOK_NAME = BOOK + 4;
const CODE = [
  ...codes("ab\0".padEnd(8, "\0")),
  ...[0x21, 0x03, 0x80, 0xe5, 0x21, 0x49, 0x6c, 0xc3, 0x71, 0x5f, 0, 0], // Edit the file at 8003h, and leave to BASIC.
  ...[0x1e, 52, 0xc3, 0x5d, 0x04], // Raise error 52.
  ...[0x21, 0x03, 0x80, 0xe5, 0xc3, 0x6e, 0x5f], // Edit the file at 8003h, and leave to the menu.
  ...[0xeb, 0xc3, 0x74, 0x5b], // Run the address book on the file named at HL.
  ...codes("AB.DO\0"),
];

/** The address; the statement that gets there, if not a plain CALL; keys; and what a row then starts with. */
const DEPARTURES: [at: number, statement: string, keys: string, row: string][] = [
  [0x0000, "", "", "Select:"],
  [0x045d, `CALL${RAISE}`, "", "?FF Error"],
  [0x08db, "", "", "?FC Error"],
  [0x3f22, "", "", "?OM Error"],
  [0x3f17, "", "", "?OM Error"],
  [0x504e, "", "", "?NM Error"],
  [0x5057, "", "", "?FF Error"],
  [0x5146, "", "", "M7I1E,10 pps"],
  [0x5452, "POKE63067,56:CALL21586", "", TERMINAL],
  [0x5455, "POKE63067,56:CALL21589", "", TERMINAL],
  [0x5455, "", "{BREAK}", "Telcom:"],
  [0x5468, "", "ab", TERMINAL],
  [0x5468, "", "{F8}y{ENTER}", "Telcom:"],
  [0x5795, "", "", "Select:"],
  [0x5797, "", "", "Select:"],
  [0x5940, `CALL22848,192,${SYSTEM_RAM.USER_ENTRIES}`, "", "text"],
  [0x5b68, "", "", "ADRS.DO not found"],
  [0x5b6f, "", "", "NOTE.DO not found"],
  [0x5b74, `CALL${BOOK},0,${BOOK_NAME}`, "", "Adrs:"],
  [0x5b74, `CALL${BOOK},255,${BOOK_NAME}`, "Find ex{ENTER}", "text"],
  [0x5b74, `CALL${BOOK},1,${NAME}`, "", "ab not found"],
  [0x5ba0, "", "a", "Press space bar for MENU"],
  [0x5dee, "", "", "File to edit?"],
  [0x5e0f, `CALL24079,0,${NAME}`, "", "text"],
  [0x5e0f, `CALL24079,0,${NAME}`, "{F8}", "Select:"],
  [0x5f6e, `CALL${EDITOR_FOR_MENU},1`, "", "text"],
  [0x5f6e, `CALL${EDITOR_FOR_MENU},1`, "{F8}", "Select:"],
  [0x5f71, `CALL${EDITOR},1`, "{F8}", "29368 Bytes free"],
  [0x6c49, "", "", "29368 Bytes free"],
  [0x6c4f, "", "", "Ok"],
  [0x7d33, "", "", "Select:"],
];

describe("an entry point that does not return leads where it should", () => {
  it.each(DEPARTURES.map(([at, ...rest]) => [hex(at), at, ...rest] as const))("%s", (_, at, statement, keys, row) => {
    const machine = machineWithTwoFiles();
    machine.memory.set(CODE, SCRATCH);
    press(machine, `CLS:${statement || `CALL${at}`}:?"back"{ENTER}`);
    machine.run(secondsToTStates(1));
    press(machine, keys);
    settle(machine);
    expect(screen(machine)).toContainEqual(expect.toSatisfy((text) => text.startsWith(row)));
    expect(screen(machine)).not.toContain("back");
  });
});

it("143Fh switches off, and returns at the next power-on with the screen as it was", () => {
  const machine = machineWithTwoFiles();
  press(machine, 'CLS:?"before":CALL5183:?"after"{ENTER}');
  waitFor(machine, "the power to go", () => !machine.board.isOn);
  machine.board.switchOn();
  settle(machine);
  expect(screen(machine)).toEqual(["before", "after", "Ok"]);
});

it("has a test for every address in the table, of the kind that the table says", () => {
  const interrupts = [0x24, 0x2c, 0x34, 0x3c];
  const listed = (returns: boolean): Set<string> =>
    new Set(ENTRY_POINTS.filter(({ keeps }) => (keeps !== NO_RETURN) === returns).map(({ address }) => hex(address)));
  expect(new Set([0x143f, ...RETURNING.map(({ at }) => at)].map(hex))).toEqual(listed(true));
  expect(new Set([...interrupts, ...DEPARTURES.map(([at]) => at)].map(hex))).toEqual(listed(false));
});
