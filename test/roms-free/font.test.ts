import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { freeRom } from "../../emulator/node/rom.js";
import { readGlyphs } from "../../roms-free/font/font.js";

const drawing = readFileSync(new URL("../../roms-free/font/glyphs.txt", import.meta.url), "utf8");
const glyphs = readGlyphs(drawing);
const glyph = (code: number) => glyphs[code - 32];
const rowsUsed = (character: string) => glyph(character.charCodeAt(0)).reduce((rows, column) => rows | column);

it("lies at 7711h, five bytes a glyph and then six", () => {
  const { image } = freeRom();
  expect([...image.subarray(0x7711, 0x7bf1)]).toEqual(glyphs.flat());
  expect([...image.subarray(30481 + 5 * (76 - 32)).subarray(0, 5)]).toEqual([0x7f, 0x40, 0x40, 0x40, 0x40]); // L
  expect([...image.subarray(30961 + 6 * (255 - 128)).subarray(0, 6)]).toEqual([0x55, 0xaa, 0x55, 0xaa, 0x55, 0xaa]);
});

it("keeps to the metrics that programs lay out their screens by", () => {
  for (const tall of "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789") expect(rowsUsed(tall), tall).toBe(0b0111_1111);
  for (const short of "acemnorsuvwxz") expect(rowsUsed(short), short).toBe(0b0111_1100);
  const descending = [...Array(95).keys()].map((n) => String.fromCharCode(32 + n)).filter((c) => rowsUsed(c) & 0x80);
  expect(descending.join("")).toBe(",;gjpqy");
  expect([rowsUsed("_"), rowsUsed("-"), rowsUsed("|")]).toEqual([1 << 6, 1 << 3, 0b0111_0111]);
});

it("gives every printing code from 128 up, and every ASCII one, a glyph of its own", () => {
  const shapes = glyphs.filter((_, index) => index + 32 !== 127).map(String);
  expect(new Set(shapes).size).toBe(223);
});

it("reads a drawing with CR LF line ends", () => {
  expect(readGlyphs(drawing.replaceAll("\n", "\r\n"))).toEqual(glyphs);
});

it("names the glyph that is drawn wrongly", () => {
  expect(() => readGlyphs(drawing.replace(".....  ..#..", ".....  ..#."))).toThrow("glyph 33 must be 8 rows of 5");
  expect(() => readGlyphs(drawing.replace("33 ", "34 "))).toThrow("34 where glyph 33 belongs");
  expect(() => readGlyphs(drawing.slice(0, drawing.indexOf("\n240")))).toThrow("must end with glyph 255");
});
