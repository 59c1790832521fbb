import { beforeAll, describe, expect, it } from "vitest";
import { SYSTEM_RAM } from "../../../basic/addresses.js";
import type { BoardSnapshot } from "../../../emulator/board/board.js";
import { REGISTER } from "../../../emulator/cpu/state.js";
import { keyboardOf } from "../../../emulator/input/keyboard.js";
import type { Machine } from "../../../emulator/machine/machine.js";
import { enter, menuMachine, newMachine, press, settle, typeAhead } from "../../support/machine.js";
import { callRoutine, symbol } from "../../support/routine.js";
import * as model from "./model.js";

const RAM_K = 8;
const RAM_START = 0xe000;
const FILES_SIZE = 0x600;

let start: BoardSnapshot;
let files: model.Files;

beforeAll(() => {
  const machine = menuMachine({ ramK: RAM_K });
  enter(machine, "BASIC", "10 REM p", "20 END", 'SAVE"P"', 'SAVE"L",A', "NEW", "5 REM q", 'SAVE"Q"', "NEW", "15 REM u");
  const actions = [
    model.write({}, "A.DO", "OUTPUT", "a", 1),
    model.write({}, "B.DO", "OUTPUT", "b", 2),
    model.saveCode("C.CO", 100, 9),
    model.saveCode("D.CO", 200, 5),
  ];
  for (const { keys } of actions) press(machine, keys);
  settle(machine);
  start = machine.snapshot();
  files = model.readFiles(machine.memory);
});

/** All that a warm start goes by. */
function fileState(memory: Uint8Array): Buffer {
  const { DIRECTORY, DIRECTORY_END, TEXT_FILES, HIMEM, STACK_TOP, STRINGS_TOP, MAX_FILES, FILE_BLOCKS } = SYSTEM_RAM;
  const piece = (first: number, size: number): Uint8Array => memory.subarray(first, first + size);
  const table = memory[FILE_BLOCKS] | (memory[FILE_BLOCKS + 1] << 8);
  return Buffer.concat([
    piece(RAM_START, FILES_SIZE),
    piece(DIRECTORY, DIRECTORY_END - DIRECTORY),
    piece(symbol("move_journal"), 13),
    piece(symbol("rotation"), 13),
    piece(symbol("renaming"), 5),
    piece(TEXT_FILES, 10),
    piece(table, 13),
    piece(table + 4 + 265, 9),
    piece(MAX_FILES, 3),
    ...[HIMEM, STACK_TOP, STRINGS_TOP].map((word) => piece(word, 2)),
  ]);
}

/** Steps the machine while `goesOn`, and yields its RAM after each instruction that changed the files' state. */
function* changedStates(machine: Machine, goesOn: () => boolean): Generator<Uint8Array> {
  const { cpu } = machine.board;
  const stores = /^(02|12|22|32|34|35|36|7[0-57]|d9)$/;
  const isStore = Array.from({ length: 256 }, (_, opcode) => stores.test(opcode.toString(16).padStart(2, "0")));
  let last = fileState(machine.memory);
  while (goesOn()) {
    const opcode = machine.memory[cpu.registers[REGISTER.PC]];
    machine.run(cpu.state.halted ? 100 : 1);
    const state = isStore[opcode] ? fileState(machine.memory) : last;
    if (!state.equals(last)) yield machine.memory.slice(RAM_START);
    last = state;
  }
}

function statesAfterKey(machine: Machine, key: string): Generator<Uint8Array> {
  typeAhead(machine, key);
  return changedStates(machine, () => keyboardOf(machine).pending > 0 || !machine.board.cpu.state.halted);
}

function statesDuring(action: model.Action, before: string): Generator<Uint8Array> {
  const machine = newMachine({ ramK: RAM_K });
  machine.restore(start);
  press(machine, before + action.keys.replace(/{ENTER}$/, ""));
  return statesAfterKey(machine, "{ENTER}");
}

const restarted = newMachine({ ramK: RAM_K });

/** The part of a restart that concerns files. */
function filesAfterRestart(ram: Uint8Array): model.Files {
  restarted.memory.set(ram, RAM_START);
  callRoutine(restarted, "files_warm_start");
  callRoutine(restarted, "memory_enter_menu");
  const top = restarted.readWord(SYSTEM_RAM.HIMEM) - 267 * (restarted.memory[SYSTEM_RAM.MAX_FILES] + 1);
  expect([SYSTEM_RAM.FILE_BLOCKS, SYSTEM_RAM.STACK_TOP].map((word) => restarted.readWord(word))).toEqual([
    top,
    top - 2,
  ]);
  return model.readFiles(restarted.memory);
}

describe("a reset after any instruction leaves the other files whole, and the changed one sound", () => {
  const cases: [string, () => model.Action, string?][] = [
    ["making a text file", () => model.write(files, "N.DO", "OUTPUT", "n", 1)],
    ["rewriting one", () => model.write(files, "B.DO", "OUTPUT", "n", 1)],
    ["appending more than a buffer", () => model.write(files, "B.DO", "APPEND", "n", 14)],
    ["killing a program", () => model.kill("P.BA")],
    ["killing a text file", () => model.kill("B.DO")],
    ["killing machine code", () => model.kill("C.CO")],
    ["replacing machine code", () => model.saveCode("C.CO", 300, 4)],
    ["SAVE over an old program", () => model.saveProgram(files, "P.BA")],
    ["NEW", model.eraseProgram],
    ["replacing a line of a saved program", () => model.typeLine(files, "P.BA", "10 REM other"), 'LOAD"P"{ENTER}'],
    ["MERGE", () => model.mergeText(files, model.UNSAVED, "L.DO")],
    ["MERGE into a saved program", () => model.mergeText(files, "Q.BA", "L.DO"), 'LOAD"Q"{ENTER}'],
    ["lowering HIMEM", () => model.clear(100, 62800)],
    ["MAXFILES", () => model.setMaxFiles(2)],
  ];

  it.each(cases)("%s", (_, make, before = "") => {
    const action = make();
    const states = [...statesDuring(action, before)];
    expect(states.length).toBeGreaterThan(3);
    for (const [index, ram] of states.entries()) {
      expect(model.damaged(files, action, filesAfterRestart(ram), index < states.length - 1), `${index}`).toEqual([]);
    }
  });
});

it("leaves a file under its old name or its new one", () => {
  const action = model.rename(files, "B.DO", "LONGER.DO");
  const states = [...statesDuring(action, "")];
  expect(states.length).toBeGreaterThan(6);
  for (const ram of states) expect([files, { ...files, ...action.changes }]).toContainEqual(filesAfterRestart(ram));
});

it("survives a second reset at any instruction of the mending", () => {
  const action = model.typeLine(files, model.UNSAVED, "30 REM new");
  const moving = [...statesDuring(action, "")].filter((ram) => ram[symbol("move_journal") - RAM_START] !== 0);
  const machine = newMachine({ ramK: RAM_K });
  machine.memory.set(moving[moving.length >> 1], RAM_START);
  const states = [...changedStates(machine, () => !machine.board.cpu.state.halted)];
  expect(states.length).toBeGreaterThan(200);
  for (const ram of states) expect(filesAfterRestart(ram)).toEqual(files);
});

it.each([1, 6, 7, 18])("finishes a cut of %d characters for which there is no room", (count) => {
  const machine = newMachine({ ramK: RAM_K });
  machine.restore(start);
  enter(machine, "CLEAR 0,61000", 'SAVEM"FILL",0,0'); // Keeps the files below callRoutine's stack.
  const spare = machine.readWord(SYSTEM_RAM.STACK_TOP) - machine.readWord(SYSTEM_RAM.VARIABLES) - symbol("LEAST_STACK");
  enter(machine, `SAVEM"FILL",0,${spare}`, "MENU", "B.DO");
  press(machine, `{F7}${"{RIGHT}".repeat(count)}`);
  const before = model.readFiles(machine.memory);
  const text = before["B.DO"] ?? "";
  const after = { ...before, "B.DO": text.slice(count), [model.PASTE]: text.slice(0, count) };

  const states = [...statesAfterKey(machine, "{F6}")];
  const rotating = states.filter((ram) => ram[symbol("move_journal") - RAM_START] === symbol("MOVE_ROTATING"));
  expect(rotating.length).toBeGreaterThan(text.length);
  for (const ram of rotating) expect(filesAfterRestart(ram)).toEqual(after);
});
