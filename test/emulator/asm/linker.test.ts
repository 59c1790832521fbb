import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { hexBytes } from "../../../emulator/common/bytes.js";
import { build, errors } from "./support.js";

const FLOATING = { floating: true, imageSize: 32, fill: 0xff };
const link = (source, options = {}) => build(source, { ...FLOATING, ...options });
const at = ({ image, symbols }, label, length) => hexBytes(image.subarray(symbols.get(label)).subarray(0, length));

describe("sections", () => {
  it("fills the gaps between pins exactly", () => {
    const rom = link("org 5 \\ pin: ret \\ org 8 \\ ds 18,255 \\ six: ds 6 \\ two: dw pin \\ one: db 1 \\ four: ds 4");
    expect(Object.fromEntries(rom.symbols)).toMatchObject({ pin: 5, two: 6, six: 26 });
    expect(at(rom, "two", 3)).toBe("05 00 FF");
    expect(rom).toMatchObject({ free: 0, lost: 0 });
  });

  it("keeps together what falls through, and what has local labels", () => {
    const rom = link("org 2 \\ ret \\ one: inr a \\ fallthrough \\ two: inr b \\ .x: ret");
    expect(at(rom, "one", 3)).toBe("3C 04 C9");
    expect(rom.symbols.get("two.x") - rom.symbols.get("one")).toBe(2);
  });

  it("tells names apart by their case", () => {
    expect(at(link("N equ 7 \\ n: db N"), "n", 1)).toBe("07");
  });

  it("never overlaps sections", () => {
    const sizes = fc.array(fc.integer({ min: 1, max: 300 }), { minLength: 1, maxLength: 30 });
    const pins = fc.uniqueArray(fc.integer({ min: 0, max: 99 }), { maxLength: 20 });
    fc.assert(
      fc.property(sizes, pins, (lengths, slots) => {
        const source = [
          ...slots.map((slot) => `org ${slot * 40}\ndb 254`),
          ...lengths.map((length, n) => `s${n}: ds ${length},${n}`),
        ];
        const { image, symbols, free, lost } = link(source.join("\n"), { imageSize: 0x4000 });
        for (const [n, length] of lengths.entries()) {
          expect([...image.subarray(symbols.get(`s${n}`)).subarray(0, length)]).toEqual(new Array(length).fill(n));
        }
        expect(slots.every((slot) => image[slot * 40] === 254)).toBe(true);
        expect(free + lost).toBe(image.filter((byte) => byte === 0xff).length);
      }),
      { seed: 1, numRuns: 60 },
    );
  });
});

describe("jumps", () => {
  it("drops one by putting its target next, and only one for each target", () => {
    const rom = link("far: inr b \\ jmp tail \\ other: ret \\ near: inr a \\ jmp tail \\ tail: ret");
    expect(at(rom, "near", 2)).toBe("3C C9");
    expect(at(rom, "far", 4)).toBe(`04 C3 ${hexBytes(Uint8Array.of(rom.symbols.get("tail"), 0))}`);
  });

  it.each([
    ["to itself", "go: jmp go"],
    ["to a pinned section", "go: jmp pin \\ org 20 \\ pin: ret"],
    ["to an expression", "go: jmp tail+0 \\ tail: ret"],
    ["into a section", "go: jmp tail.x \\ tail: nop \\ .x: ret"],
    ["with a label after it", "go: jmp tail \\ .end: \\ other: ret \\ tail: ret"],
  ])("keeps one %s", (_, source) => expect(at(link(source), "go", 1)).toBe("C3"));

  it("keeps one jump of a ring", () => {
    expect(at(link("one: inr a \\ jmp two \\ two: inr b \\ jmp one"), "one", 5)).toBe("3C 04 C3 00 00");
  });

  it("puts a routine at its entry if it fits there, and else a jump", () => {
    const rom = link("entry 0,big \\ entry 4,small \\ org 8 \\ pin: ret \\ entry 8,pin \\ big: ds 5 \\ small: ds 4");
    expect(hexBytes(rom.image.subarray(0, 9))).toBe("C3 09 00 FF 00 00 00 00 C9");
  });
});

describe("variables", () => {
  it("packs each into the tightest piece of RAM, the largest first", () => {
    const rom = link("varspace 100,110 \\ varspace 200,203 \\ one var 1 \\ three var N \\ eight var 8 \\ N equ 3");
    expect(Object.fromEntries(rom.symbols)).toMatchObject({ eight: 100, one: 108, three: 200 });
    expect(rom.freeVariableBytes).toBe(1);
  });

  it("shares bytes between overlays, and only between them", () => {
    const variable = fc.record({ size: fc.integer({ min: 1, max: 9 }), overlay: fc.constantFrom("", ",p", ",q") });
    fc.assert(
      fc.property(fc.array(variable, { maxLength: 12 }), (variables) => {
        const lines = variables.map(({ size, overlay }, n) => `v${n} var ${size}${overlay}`);
        const { symbols } = link(["varspace 100,110", "varspace 200,320", ...lines].join("\n"));
        const placed = variables.map((one, n) => ({ ...one, start: symbols.get(`v${n}`) }));
        for (const a of placed) {
          expect(a.start + a.size).toBeLessThanOrEqual(a.start < 200 ? 110 : 320);
          const clashes = placed.filter((b) => b !== a && a.start < b.start + b.size && b.start < a.start + a.size);
          expect(clashes.filter((b) => !a.overlay || !b.overlay || a.overlay === b.overlay)).toEqual([]);
        }
      }),
      { seed: 1, numRuns: 100 },
    );
    expect(link("varspace 100,104 \\ x var 4,p \\ y var 4,q").symbols.get("y")).toBe(100);
  });
});

it.each([
  ["one: nop \\ two: ret", "1:6: the code runs off its section: end it, or say fallthrough or noreturn"],
  ["one: db 1 \\ fallthrough", "1:6: the code runs off its section: end it, or say fallthrough or noreturn"],
  ["one: call one \\ noreturn \\ two ret", "3:1: two is not an instruction, a directive or a macro"],
  ["one: ds 30 \\ two: ds 3", "2:6: the image is full: 3 bytes do not fit, this section among them"],
  ['part "P",2 \\ one: ds 3', "1:1: P is 1 bytes over its budget"],
  ["one: nop \\ ds one \\ ret", "2:4: an address is not known this early"],
  ["varspace 9,8", "1:12: the range ends before it starts"],
  ["varspace 0,2 \\ v var 3 \\ go: lda v \\ ret", "2:1: no room in RAM for the 3 bytes of v"],
  ["varspace 0,2 \\ v var -1", "2:1: -1 is not a size"],
])("reports %s", (source, expected) => expect(errors(source, FLOATING)).toEqual([expected]));
