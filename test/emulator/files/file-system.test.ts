import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  addFiles,
  exportText,
  fullName,
  importFile,
  insertTextFile,
  listFiles,
  removeFiles,
} from "../../../emulator/files/index.js";
import { MODEL_100 } from "../../../emulator/machine/models/model-100.js";

const word = ({ memory }, at) => memory[at] | (memory[at + 1] << 8);
const hex = (ram, from, to) => Buffer.from(ram.memory.subarray(from, to)).toString("hex");
const pointers = (ram) => [0xfbae, 0xfbb0, 0xfbb2, 0xfbb4, 0xfbb6].map((at) => word(ram, at));
const names = (ram) => listFiles(ram).map(fullName);

const program = (name, text) => importFile(`${name}.BA`, Buffer.from(text)).file;
const document = (name, text) => ({ name, type: "DO", bytes: Uint8Array.from(Buffer.from(text)) });
const code = (name, top, entry) => ({
  name,
  type: "CO",
  bytes: Uint8Array.of(top, top >> 8, 1, 0, entry, entry >> 8, 0xc9),
});

/** A cold 32K machine at its menu, from the documented values. */
function coldRam() {
  const memory = new Uint8Array(0x10000);
  const view = new DataView(memory.buffer);
  // biome-ignore format: a table
  const words = {
    f5f0: 0x8a4d, f5f4: 0xf5f0, fac0: 0x8000, f99a: 0x8001, f9a5: 0x8003, f67c: 0x8001, fa8c: 0xf999, fbae: 0x8003,
    fbb0: 0x8004, fbb2: 0x8004, fbb4: 0x8004, fbb6: 0x8004, f678: 0xf3d8, fb67: 0xf3d8, fc83: 0xf3da,
  };
  for (const [at, value] of Object.entries(words)) view.setUint16(Number.parseInt(at, 16), value, true);
  Object.assign(memory, { 32771: 0x1a, 63897: 0x88, 63908: 0xc8, 63919: 0x48, 64642: 1 });
  return { memory, model: MODEL_100 };
}

describe("adding files", () => {
  it("lays programs out oldest first, documents newest first, then machine code", () => {
    const ram = coldRam();
    addFiles(ram, [
      code("C", 0xf000, 0),
      document("D", "d"),
      program("A", "10 PRINT 1"),
      document("E", "e"),
      program("B", "1 END"),
    ]);
    expect(hex(ram, 0x8001, 0x8021)).toBe(
      "09800a00a32031000000 1180010080000000 0000 651a 641a 1a 00f001000000c9".replaceAll(" ", ""),
    );
    expect(pointers(ram)).toEqual([0x8015, 0x801a, 0x8021, 0x8021, 0x8021]);
    expect(hex(ram, 0xf9ba, 0xf9c5)).toBe(`a01a80${Buffer.from("C     CO").toString("hex")}`);
    expect([word(ram, 0xf67c), word(ram, 0xfbb8), word(ram, 0xf88c)]).toEqual([0x8013, 0x8012, 0x8019]);
  });

  it("replaces a different file only when asked, and takes the same one quietly", () => {
    const ram = coldRam();
    addFiles(ram, [program("Z", "1 END"), program("A", "1 CLS")]);
    expect(addFiles(ram, [program("A", "1 cls")]).notes).toEqual([{ text: "A.BA is already there" }]);
    expect(() => addFiles(ram, [program("A", "1 BEEP")])).toThrow("already has a different A.BA");
    addFiles(ram, [program("A", "1 BEEP")], { replace: true });
    expect(listFiles(ram).map(exportText)).toEqual(["1 END\n", "1 BEEP\n"]);
  });

  it("leaves 512 bytes at the menu, and changes nothing if they would not be left", () => {
    const ram = coldRam();
    const room = 0xf3d8 - 512 - 0x8004;
    addFiles(ram, [document("OLD", "x".repeat(99))]);
    const before = { memory: ram.memory.slice() };
    expect(() => addFiles(ram, [document("A", ""), document("B", "x".repeat(room - 95))])).toThrow(
      /7 bytes missing.*remove files/,
    );
    expect(hex(ram)).toBe(hex(before));
    addFiles(ram, [document("B", "x".repeat(room - 101))]);
    expect(word(ram, 0xfbb6)).toBe(0xf3d8 - 512);
  });

  it("refuses a twentieth file, and fills the lowest free slot", () => {
    const ram = coldRam();
    addFiles(
      ram,
      Array.from({ length: 19 }, (_, i) => document(`F${i}`, "")),
    );
    expect(() => addFiles(ram, [document("X", "")])).toThrow("the directory is full");
    removeFiles(ram, ["f5.do", "F2"]);
    addFiles(ram, [document("X", "")]);
    expect(names(ram)[2]).toBe("X.DO");
  });

  it("lowers HIMEM, with all that hangs from it, for machine code that runs but not for data", () => {
    const ram = coldRam();
    expect(addFiles(ram, [code("DATA", 50000, 0)]).himemLowered).toBe(false);
    expect(addFiles(ram, [code("RUNS", 62000, 62000)]).himemLowered).toBe(true);
    const top = 62000 - 267 * 2 - 2;
    expect([0xf5f4, 0xfb67, 0xf678, 0xfc83, top + 2, top + 4].map((at) => word(ram, at))).toEqual([
      62000,
      top,
      top,
      top + 2,
      top + 6,
      top + 271,
    ]);
  });

  it("says so if HIMEM cannot come down far enough", () => {
    const ram = coldRam();
    expect(addFiles(ram, [code("LOW", 0x8100, 0x8100)]).notes[0].text).toMatch(/cannot run yet.* 803 bytes missing/);
    expect(word(ram, 0xf5f4)).toBe(0xf5f0);
  });

  it("by opening a hole gives the same files and pointers as laying them out", () => {
    const [inserted, laidOut] = [coldRam(), coldRam()];
    for (const ram of [inserted, laidOut])
      addFiles(ram, [program("P", "1 END"), document("D", "d"), code("C", 0xf000, 0)]);
    insertTextFile(inserted, "N.DO", Buffer.from("a\nb "));
    addFiles(laidOut, [document("N", "a\nb ")]);
    expect(hex(inserted, 0x8000, 0x8100) + hex(inserted, 0xf962, 0xfa8b)).toBe(
      hex(laidOut, 0x8000, 0x8100) + hex(laidOut, 0xf962, 0xfa8b),
    );
    expect(pointers(inserted)).toEqual(pointers(laidOut));
  });
});

describe("reading files", () => {
  it("copes with stale addresses and an editor's gap", () => {
    const ram = coldRam();
    addFiles(ram, [document("A", "aaa"), document("B", "b\0\0\0b")]);
    ram.memory[0xf9ba + 1] -= 3;
    expect(listFiles(ram).map(exportText)).toEqual(["aaa", "bb"]);
  });

  it("notices a move that is half done", () => {
    const ram = coldRam();
    addFiles(ram, [document("A", "aaa")]);
    ram.memory[0xfbb0]++;
    expect(() => listFiles(ram)).toThrow("in the middle of a change");
  });

  it("gives back what any run of additions and removals has left", () => {
    const step = fc.tuple(
      fc.constantFrom("A", "B", "C"),
      fc.constantFrom("BA", "DO", "CO"),
      fc.option(fc.stringMatching(/^[a-z]{0,40}$/)),
    );
    fc.assert(
      fc.property(fc.array(step, { maxLength: 25 }), (steps) => {
        const ram = coldRam();
        const model = new Map();
        const content = (file) => (file.type === "CO" ? hex({ memory: file.bytes }) : exportText(file));
        for (const [name, type, text] of steps) {
          const file = {
            BA: program(name, `1 REM${text}`),
            DO: document(name, `${text}`),
            CO: code(name, `${text}`.length, 0),
          }[type];
          if (text !== null) {
            addFiles(ram, [file], { replace: true });
            model.set(fullName(file), content(file));
          } else if (model.delete(fullName(file))) removeFiles(ram, [fullName(file)]);
        }
        expect(new Map(listFiles(ram).map((file) => [fullName(file), content(file)]))).toEqual(model);
      }),
      { seed: 100 },
    );
  });
});
