import { expect, it } from "vitest";
import { SYSTEM_RAM } from "../../../basic/addresses.js";
import { bytesOf } from "../../../basic/tokenizer.js";
import { insertTextFile } from "../../../emulator/files/index.js";
import type { Machine } from "../../../emulator/machine/machine.js";
import { basicMachine } from "../../support/machine.js";
import { callRoutine, peek } from "../../support/routine.js";
import { readFiles } from "./model.js";

const { USER_ENTRIES, TEXT_FILES, CODE_FILES, VARIABLES } = SYSTEM_RAM;
const SECOND_ENTRY = USER_ENTRIES + 11;
const SCRATCH = 0xe000;

/** The one file starts at 8003h. */
function withFile(): Machine {
  const machine = basicMachine();
  insertTextFile(machine, "A B.DO", bytesOf("text"));
  return machine;
}

it("20AFh looks up the name at FC93h", () => {
  const find = (name: string) => callRoutine(withFile(), 0x20af, { memory: { FILE_NAME: bytesOf(name) } });
  expect(find("A B   DO")).toMatchObject({ zero: false, hl: USER_ENTRIES, de: 0x8003 });
  expect(find("A B   BA").zero).toBe(true);
});

it("20ECh gives the first free entry, and 6B2Dh the end of a text", () => {
  expect(callRoutine(withFile(), 0x20ec).hl).toBe(SECOND_ENTRY);
  expect(callRoutine(withFile(), 0x6b2d, { hl: 0x8003 }).hl).toBe(0x8007);
});

it.each([
  ["A B.DO", USER_ENTRIES],
  ["TELCOM", SYSTEM_RAM.DIRECTORY + 22],
  ["A", undefined],
  ["A B.DOC", undefined],
])("5AA9h looks for %s", (name, entry) => {
  const { zero, hl } = callRoutine(withFile(), 0x5aa9, { de: SCRATCH, memory: { [SCRATCH]: bytesOf(`${name}\0`) } });
  expect(zero ? undefined : hl).toBe(entry);
});

it.each([
  ["A B   DO", "A B.DO"],
  ["SIXSIX  ", "SIXSIX"],
  ["      CO", ".CO"],
])("59ADh writes %j as %s", (name, shown) => {
  const machine = basicMachine();
  callRoutine(machine, 0x59ad, { de: SCRATCH, hl: SCRATCH + 16, memory: { [SCRATCH]: bytesOf(name) } });
  expect(peek(machine, SCRATCH + 16, shown.length + 1)).toEqual([...bytesOf(`${shown}\0`)]);
});

it("6B61h inserts bytes until memory is full, and then gives carry and changes nothing", () => {
  const machine = basicMachine();
  const text = "x".repeat(28_400);
  insertTextFile(machine, "A.DO", bytesOf(text));
  const end = 0x8003 + text.length;
  let inserted = 0;
  while (inserted < 1000 && !callRoutine(machine, 0x6b61, { a: 0x23, hl: end + inserted }).carry) inserted++;
  expect(inserted).toSatisfy((count: number) => count > 0 && count < 1000);
  expect(readFiles(machine.memory)["A.DO"] === text + "#".repeat(inserted)).toBe(true);
});

// Such programs expect 6B6Dh to shift CODE_FILES and not TEXT_FILES, wherever the gap is, and put that right themselves.
it.each([
  {
    name: "NEW   BA",
    flags: 0x80,
    place: TEXT_FILES,
    back: 2,
    body: "\x01\x01\x0a\0\x80\0\0\0",
    content: "10 END\r\n",
  },
  { name: "NEW   CO", flags: 0xa0, place: VARIABLES, back: 0, body: "\0\xe0\x01\0\0\0\xc9", content: undefined },
])("lets a program build $name with 6B6Dh, 2239h and 2146h", ({ name, flags, place, back, body, content }) => {
  const machine = withFile();
  const before = readFiles(machine.memory);
  const start = machine.readWord(place) - back;
  const oldCodeFiles = machine.readWord(CODE_FILES);
  callRoutine(machine, 0x6b6d, { hl: start, bc: body.length });
  const [pointer, value] =
    place === TEXT_FILES ? [TEXT_FILES, machine.readWord(TEXT_FILES) + body.length] : [CODE_FILES, oldCodeFiles];
  const memory = { [start]: bytesOf(body), [pointer]: [value & 0xff, value >> 8], FILE_NAME: bytesOf(name) };
  callRoutine(machine, 0x2239, { hl: SECOND_ENTRY, a: flags, de: start, memory });
  callRoutine(machine, 0x2146);
  expect(readFiles(machine.memory)).toEqual({ ...before, [`NEW.${name.slice(6)}`]: content ?? body });
});
