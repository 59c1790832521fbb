import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { AssemblyError, assembleText } from "../../../emulator/asm/index.js";
import { readIntelHex, writeIntelHex } from "../../../emulator/asm/intel-hex.js";
import { recoverSource } from "../../../emulator/asm/recover-source.js";
import { joined } from "../../../emulator/asm/segments.js";
import { freeRom } from "../../../emulator/node/rom.js";
import { build } from "./support.js";

const piece = fc.oneof(
  fc.uint8Array({ maxLength: 20 }).map((bytes) => [...bytes]),
  fc.string({ maxLength: 40 }).map((text) => [...Buffer.from(text)]),
  fc.tuple(fc.nat(255), fc.nat(40)).map(([byte, length]) => new Array(length).fill(byte)),
  fc.tuple(fc.constantFrom(0xc3, 0xcd, 0xca, 0x21, 0x3a), fc.nat(60), fc.constantFrom(0, 0xf0)),
);
const content = fc.array(piece, { maxLength: 12 }).map((pieces) => Uint8Array.from([...pieces.flat(), 0xc3]));
const code = fc
  .tuple(content, content, fc.option(fc.constantFrom(0, 0xf000, 0xf005, 0x1234), { nil: undefined }), fc.boolean())
  .map(([low, high, start, atTop]) => ({
    segments: [
      { address: atTop ? 0xf000 : 0, bytes: low },
      { address: atTop ? 0x10000 - high.length : 0xf000, bytes: high },
    ],
    start,
  }));

const statements = (source) =>
  source
    .split("\n")
    .map((line) => line.replace(/;.*/, "").replace(/\s+/g, " ").trim())
    .filter(Boolean);

describe("the disassembler", () => {
  it("turns any bytes into source that assembles back to them", () => {
    fc.assert(
      fc.property(code, fc.boolean(), (original, allCode) => {
        const names = new Map([
          [0, "ZERO"],
          [0x1234, "FAR"],
        ]);
        const { segments, start } = assembleText(recoverSource(original, { allCode, names }));
        expect({ segments, start }).toEqual(original);
      }),
      { seed: 1, numRuns: 60 },
    );
  });

  it("does so for the whole of the free ROM", () => {
    const { image, entryPoints } = freeRom();
    const source = recoverSource(
      { segments: [{ address: 0, bytes: image }], start: undefined },
      { entries: entryPoints },
    );
    expect(Buffer.from(joined(assembleText(source).segments).bytes).equals(image)).toBe(true);
  });

  const program = build(
    ` org 0F000h \\ hook: ret \\ go: lxi h,text \\  lxi b,0 \\  rst 1 \\  db 0C3h \\ patch: mvi a,0 \\  sta patch+1 \\  jmp 11A2h \\ text: db 'say "a"',1 \\  ds 20 \\  end go`,
  );

  it("follows the code, and names what it refers to", () => {
    expect(
      statements(
        recoverSource(program, {
          names: new Map([
            [0x11a2, "PUT"],
            [0, "RESET"],
          ]),
        }),
      ),
    ).toEqual([
      "PUT equ 11A2h",
      "org 0F000h",
      "db 0C9h",
      "LF001: lxi h,LF011",
      "lxi b,0000h",
      "rst 1",
      "db 0C3h",
      "LF009: mvi a,00h",
      "sta LF009+1",
      "jmp PUT",
      'LF011: db "say ""a"""',
      "db 01h",
      "ds 20,00h",
      "end LF001",
    ]);
  });

  it("takes more entries, or everything, for code", () => {
    expect(statements(recoverSource(program, { entries: [0xf000] }))).toContain("LF000: ret");
    expect(statements(recoverSource(program, { allCode: true }))).toContain("LF011: mov m,e");
  });
});

describe("Intel HEX", () => {
  it("is written with lengths, addresses and sums that add up to zero", () => {
    expect(writeIntelHex(build(" org 30h \\  db 2,33h,7Ah \\  end 30h"))).toBe(":0300300002337A1E\r\n:00003001CF\r\n");
  });

  it("reads back what was written", () => {
    fc.assert(
      fc.property(code, (original) => {
        expect(readIntelHex("f", writeIntelHex(original))).toEqual({ ...original, start: original.start || undefined });
      }),
      { seed: 2, numRuns: 40 },
    );
  });

  it("takes the records of later tools, and CP/M's ending", () => {
    const text = ":020000040000fa\n\n  :01001000559A\n:040000050000F00007\n:0000000000\njunk";
    expect(readIntelHex("f", text)).toEqual({ segments: [{ address: 16, bytes: Uint8Array.of(0x55) }], start: 0xf000 });
  });

  it.each([
    ["hello", "f:1:1: this is no record of Intel HEX"],
    [":010010005500", "f:1:12: the checksum is wrong"],
    [":020010005599", "f:1:2: the record has 1 bytes, not 2"],
    [":01001000559A\n:01001000559A\n", "f:2:1: there is no end record"],
    [":00000006FA", "f:1:8: there is no record of type 6"],
    [":020000040001F9", "f:1:4: the record reaches past FFFFh"],
    [":02FFFF000102FD", "f:1:4: the record reaches past FFFFh"],
  ])("refuses %s", (text, message) => {
    expect(() => readIntelHex("f", text)).toThrow(AssemblyError);
    expect(() => readIntelHex("f", text)).toThrow(message);
  });
});
