import { expect, it } from "vitest";
import type { Key } from "../../../emulator/board/keyboard.js";
import { chordForCode, parseKeys } from "../../../emulator/input/keys.js";
import type { Machine } from "../../../emulator/machine/machine.js";
import { MODEL_100 } from "../../../emulator/machine/models/model-100.js";
import { basicMachine, enter, press, screen } from "../../support/machine.js";
import { peek, symbol } from "../../support/routine.js";
import { TICK } from "./support.js";

const KEY_COUNT = symbol("KEY_COUNT");

/** A machine that serves interrupts and reads no key, with BREAK and PAUSE as plain keys. */
function deafMachine(): Machine {
  const machine = basicMachine();
  machine.memory.set([0x76, 0xc3, 0x00, 0x90], 0x9000); // HLT, JMP 9000h
  enter(machine, "POKE 63056,128:CALL 36864");
  return machine;
}

function setKeys(machine: Machine, keys: readonly Key[], down: boolean, ticks: number): void {
  for (const key of keys) machine.board.chips.keyboard.setKey(key, down);
  machine.run(ticks * TICK);
}

function tap(machine: Machine, keys: readonly Key[], ticks = 6): void {
  setKeys(machine, keys, true, ticks);
  setKeys(machine, keys, false, 6);
}

/** Empties the buffer. A special key comes out as 256 + its number. */
function takeKeys(machine: Machine): number[] {
  const bytes = peek(machine, "KEY_BUFFER", 2 * machine.memory[KEY_COUNT]);
  machine.memory[KEY_COUNT] = 0;
  return bytes.flatMap((byte, index) => (index % 2 ? [] : [byte + (bytes[index + 1] ? 256 : 0)]));
}

function codesOf(keys: string): number[] {
  const machine = deafMachine();
  for (const chord of parseKeys(keys, MODEL_100)) tap(machine, chord);
  return takeKeys(machine);
}

/** The ticks at which keys come, while those given stay down and a reader takes each at once. */
function arrivals(machine: Machine, keys: Key[], ticks: number): { tick: number; code: number }[] {
  return [...Array(ticks).keys()].flatMap((tick) => {
    setKeys(machine, keys, true, 1);
    return takeKeys(machine).map((code) => ({ tick, code }));
  });
}

it("gives every printing code for the keys by which the host types it", () => {
  const machine = deafMachine();
  for (let code = 32; code < 256; code++) {
    tap(machine, chordForCode(code, MODEL_100));
    expect(takeKeys(machine)).toEqual([code]);
  }
});

it.each([
  ["{CTRL-GRPH-a}{GRPH-CODE-a}{CODE-NUM-j}{NUM-CAPS-j}{NUM-CAPS-a}{NUM-SHIFT-o}", [1, 133, 203, 49, 65, 54]],
  ["{CAPS-1}{NUM-1}{CAPS-SHIFT-a}{CAPS-GRPH-a}", [49, 49, 65, 133]],
  [
    "{CTRL-SHIFT-2}{CTRL-SHIFT-6}{CTRL-SHIFT--}{CTRL-[}{CTRL-SHIFT-[}{CTRL-;}{CTRL-GRPH--}",
    [0, 30, 31, 27, 29, 59, 28],
  ],
  ["{GRPH-d}{CODE-b}{GRPH-SHIFT-7}{CTRL-GRPH-1}{CTRL-GRPH-9}{CTRL-CODE-0}{CTRL-GRPH-[}", []],
  ["{CTRL-SHIFT-LEFT}{GRPH-UP}{CODE-SHIFT-DOWN}{CTRL-BKSP}{CTRL-DEL}{CTRL-SPACE}", [17, 30, 2, 8, 127, 32]],
  ["{PAUSE}{CTRL-PAUSE}{BREAK}{CTRL-S}{CTRL-C}", [19, 19, 3, 19, 3]],
  ["{SHIFT-F1}{CTRL-F8}{GRPH-LABEL}{CTRL-PRINT}{SHIFT-PRINT}{SHIFT-PASTE}", [256, 263, 264, 265, 266, 267]],
])("ranks the modifiers in %s", (keys, codes) => {
  expect(codesOf(keys)).toEqual(codes);
});

it.each([0, 1, 2])("takes a key that is down for 6 ticks and none that is down for 3, from phase %i", (phase) => {
  const machine = deafMachine();
  machine.run(phase * TICK);
  tap(machine, ["a"], 3);
  for (let time = 0; time < 3; time++) tap(machine, ["b"]);
  expect(takeKeys(machine)).toEqual([98, 98, 98]);
});

it("takes a key while others are down, in its column or not", () => {
  const machine = deafMachine();
  for (const key of ["a", "s", "1"] as const) setKeys(machine, [key], true, 3);
  setKeys(machine, ["d", "2"], true, 6);
  expect(String.fromCharCode(...takeKeys(machine))).toMatch(/^as1(d2|2d)$/);
});

it("takes the keys that share a row with a latched CAPS LOCK", () => {
  const machine = deafMachine();
  setKeys(machine, ["CAPS"], true, 30);
  tap(machine, ["n"]);
  expect(takeKeys(machine)).toEqual([78]);
  setKeys(machine, ["CAPS"], false, 9);
  expect(peek(machine, "KEYS_DOWN", 18)).toEqual(Array(18).fill(0));
});

it("repeats the last key after 252 ticks and then every 18, with the modifiers it had at first", () => {
  const machine = deafMachine();
  setKeys(machine, ["z"], true, 12);
  takeKeys(machine);
  const [first] = arrivals(machine, ["SHIFT", "a"], 12);
  setKeys(machine, ["SHIFT", "z"], false, 0);
  const repeats = arrivals(machine, [], 290).map(({ tick, code }) => [
    3 * Math.round((tick + 12 - first.tick) / 3),
    code,
  ]);
  expect(repeats).toEqual([252, 270, 288].map((tick) => [tick, 65]));
  setKeys(machine, ["a"], false, 6);
  takeKeys(machine);
  expect(arrivals(machine, [], 60)).toEqual([]);
});

it("repeats nothing once the last key is up, though an earlier one stays down", () => {
  const machine = deafMachine();
  setKeys(machine, ["z"], true, 12);
  tap(machine, ["a"]);
  expect(takeKeys(machine)).toEqual([122, 97]);
  expect(arrivals(machine, [], 300)).toEqual([]);
});

it("holds the repeat back while two keys wait", () => {
  const machine = deafMachine();
  tap(machine, ["a"], 600);
  expect(takeKeys(machine)).toEqual([97, 97]);
});

it.each(["ENTER", "ESC", "F3", "PAUSE"] as const)("does not repeat %s", (key) => {
  expect(arrivals(deafMachine(), [key], 1100)).toHaveLength(1);
});

it("keeps 32 keys ahead and drops the rest", () => {
  expect(codesOf(`${"a".repeat(31)}{F1}bc`)).toEqual([...Array(31).fill(97), 256]);
});

it("ends a text that is being typed at a BREAK, also while keys are raw", () => {
  const machine = basicMachine();
  enter(
    machine,
    '10 KEY 1,"abc":A$=INPUT$(1):POKE 63056,64',
    "20 IF PEEK(65450)=0 THEN 20",
    "30 CLS:?ASC(INKEY$)",
    "RUN",
  );
  press(machine, "{F1}{BREAK}");
  machine.run(30 * TICK);
  expect(screen(machine)).toEqual([" 3", "Ok"]);
});
