import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { SYSTEM_RAM } from "../../../basic/addresses.js";
import { secondsToTStates } from "../../../emulator/board/scheduler.js";
import { freeRom } from "../../../emulator/node/rom.js";
import { press, screen, settle } from "../../support/machine.js";
import { codes } from "../applications/support.js";
import { Bench, type Given, machineWithTwoFiles, SCRATCH } from "./bench.js";
import { CONTRACTS } from "./contracts.js";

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

describe("an entry point that returns gives its results and keeps its registers", () => {
  it.each(CONTRACTS.map((contract) => [hex(contract.at), contract] as const))("%s", (_, contract) => {
    for (const junk of JUNK) {
      const bench = new Bench();
      contract.before?.(bench);
      if (contract.breaks) bench.holdBreak();
      const given = withJunk(junk, contract.given ?? {});
      const level = contract.emptiesStack ? bench.machine.readWord(SYSTEM_RAM.STACK_TOP) - 2 : bench.stackPointer;
      const out = bench.call(contract.at, given, contract);
      const kept = [...contract.keeps.toLowerCase().replaceAll(" ", "")].map((name) => [name, given[name]]);
      expect(out).toMatchObject({ ...Object.fromEntries(kept), ...contract.gives });
      expect(bench.stackPointer).toBe(level);
      contract.check?.(bench);
    }
  });
});

const TERMINAL = "Prev Down  Up  Full                Bye";
const NAME = SCRATCH;
const EDITOR = SCRATCH + 8;
const RAISE = SCRATCH + 20;
const CODE = [
  ...codes("ab\0".padEnd(8, "\0")),
  ...[0x21, 0x03, 0x80, 0xe5, 0x21, 0x49, 0x6c, 0xc3, 0x71, 0x5f, 0, 0], // Edit the file at 8003h, and leave to BASIC.
  ...[0x1e, 52, 0xc3, 0x5d, 0x04], // Raise error 52.
];

/** The address; the statement that gets there, if not a plain CALL; keys; and what a row then starts with. */
const DEPARTURES: [at: number, statement: string, keys: string, row: string][] = [
  [0x0000, "", "", "Select:"],
  [0x045d, `CALL${RAISE}`, "", "?FF Error"],
  [0x08db, "", "", "?FC Error"],
  [0x3f22, "", "", "?OM Error"],
  [0x5146, "", "", "M7I1E,10 pps"],
  [0x5452, "POKE63067,56:CALL21586", "", TERMINAL],
  [0x5455, "POKE63067,56:CALL21589", "", TERMINAL],
  [0x5455, "", "{BREAK}", "Telcom:"],
  [0x5468, "", "ab", TERMINAL],
  [0x5468, "", "{F8}y{ENTER}", "Telcom:"],
  [0x5797, "", "", "Select:"],
  [0x5940, `CALL22848,192,${SYSTEM_RAM.USER_ENTRIES}`, "", "text"],
  [0x5b68, "", "", "ADRS.DO not found"],
  [0x5b6f, "", "", "NOTE.DO not found"],
  [0x5ba0, "", "a", "Press space bar for MENU"],
  [0x5dee, "", "", "File to edit?"],
  [0x5e0f, `CALL24079,0,${NAME}`, "", "text"],
  [0x5e0f, `CALL24079,0,${NAME}`, "{F8}", "Select:"],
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

it("has a contract for every address that the ROM says it serves, and no other", () => {
  const interrupts = [0x24, 0x2c, 0x34, 0x3c];
  const tested = new Set([...interrupts, ...CONTRACTS.map(({ at }) => at), ...DEPARTURES.map(([at]) => at)]);
  const served = new Set(freeRom().entryPoints);
  expect([...tested].filter((at) => !served.has(at)).map(hex)).toEqual([]);
  expect([...served].filter((at) => !tested.has(at)).map(hex)).toEqual([]);
});

it("documents every address that it serves", () => {
  const page = readFileSync(new URL("../../../docs/compatibility.md", import.meta.url), "utf8");
  const listed = page.slice(page.indexOf("## Entry points"), page.indexOf("## ROM bytes")).match(/^\|[^|]*/gm);
  const addresses = `${listed}`.match(/\b[0-9A-F]{4}\b/g)?.map((address) => `${address}h`);
  expect(addresses?.sort()).toEqual(freeRom().entryPoints.map(hex).sort());
});
