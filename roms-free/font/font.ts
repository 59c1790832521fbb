/**
 * Reads the font as `glyphs.txt` draws it: bands of glyphs side by side, each band a line of character codes above
 * eight lines of dots, with `#` for dark. Codes below 128 are five dots wide, and the rest six.
 */
const FIRST_CODE = 32;
const FIRST_WIDE_CODE = 128;
const CODE_COUNT = 256;
const HEIGHT = 8;

/** The glyphs from code 32 on. Each is its columns from the left, with bit 0 the top dot. */
export function readGlyphs(drawing: string): number[][] {
  const glyphs: number[][] = [];
  for (const band of drawing.trim().split(/(?:\r?\n){2,}/)) {
    const [codes, ...lines] = band.split("\n").map((line) => line.trim().split(/ +/));
    codes.forEach((code, place) => {
      const expected = FIRST_CODE + glyphs.length;
      if (code !== String(expected)) throw new Error(`the font has ${code} where glyph ${expected} belongs`);
      const rows = lines.map((line) => line[place] ?? "");
      glyphs.push(columnsOf(expected, rows));
    });
  }
  if (FIRST_CODE + glyphs.length !== CODE_COUNT) throw new Error(`the font must end with glyph ${CODE_COUNT - 1}`);
  return glyphs;
}

function columnsOf(code: number, rows: readonly string[]): number[] {
  const width = code < FIRST_WIDE_CODE ? 5 : 6;
  if (rows.length !== HEIGHT || rows.some((row) => row.length !== width || /[^.#]/.test(row))) {
    throw new Error(`glyph ${code} must be ${HEIGHT} rows of ${width} dots, each . or #`);
  }
  return Array.from({ length: width }, (_, x) => rows.reduce((bits, row, y) => bits | (+(row[x] === "#") << y), 0));
}

/** The font as assembly source. */
export function fontSource(drawing: string): string {
  return readGlyphs(drawing)
    .map((columns) => `        db      ${columns.join(", ")}\n`)
    .join("");
}
