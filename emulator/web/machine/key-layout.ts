/** Where the keys are drawn: as on the machine, and ten across for a phone. */
import { isKey, type Key, type KeyMatrix, M10_MATRIX, PC_8201_MATRIX } from "../../board/key-matrices.js";

/** A row's height, and its keys. `NAME*2` is twice as wide, `NAME*2*2` also reaches into the next row, and `_` is a gap. */
type Row = readonly [height: number, keys: string];

interface Drawing {
  readonly wide: readonly Row[];
  readonly narrow: readonly Row[];
}

const MODEL_100: Drawing = {
  wide: [
    [0.62, "F1 F2 F3 F4 _*.4 F5 F6 F7 F8 _*.4 PASTE LABEL PRINT PAUSE _*.4 LEFT RIGHT UP DOWN"],
    [0.3, "_"],
    [1, "ESC 1 2 3 4 5 6 7 8 9 0 - = BKSP*1.5"],
    [1, "TAB*1.5 q w e r t y u i o p [*1.25 ENTER*1.75*2"],
    [1, "CTRL*1.75 a s d f g h j k l ; ' _*1.75"],
    [1, "CAPS SHIFT*1.25 z x c v b n m , . / SHIFT*2.25"],
    [1, "_*2.25 GRPH*1.25 SPACE*7.5 CODE*1.25 NUM*1.25 _"],
  ],
  narrow: [
    [0.75, "F1 F2 F3 F4 F5 F6 F7 F8"],
    [0.75, "ESC TAB CAPS PASTE LABEL PRINT PAUSE"],
    [1, "1 2 3 4 5 6 7 8 9 0"],
    [1, "q w e r t y u i o p"],
    [1, "a s d f g h j k l ;"],
    [1, "SHIFT*1.5 z x c v b n m BKSP*1.5"],
    [1, "- = [ ' , . / ENTER*3"],
    [1, "CTRL GRPH SPACE*3 CODE NUM"],
    [1.15, "LEFT UP DOWN RIGHT"],
  ],
};

const M10: Drawing = {
  wide: [
    ...MODEL_100.wide.slice(0, 2),
    [1, "_*.5 1 2 3 4 5 6 7 8 9 0 - ^ BKSP*2"],
    [1, "TAB q w e r t y u i o p @ [ ENTER*1.5*2"],
    [1, "CTRL*1.25 a s d f g h j k l ; : ]*.75 _*1.5"],
    [1, "SHIFT*1.5 \\ z x c v b n m , . / SHIFT*2"],
    [1, "_*2.25 CAPS*1.25 SPACE*7.5 GRPH*1.25 NUM*1.25 _"],
  ],
  narrow: [
    MODEL_100.narrow[0],
    [0.75, "TAB CAPS PASTE LABEL PRINT PAUSE"],
    ...MODEL_100.narrow.slice(2, 6),
    [1, "- ^ @ [ ] : , . / \\"],
    [1, "CTRL GRPH SPACE*3 NUM ENTER*2"],
    MODEL_100.narrow[8],
  ],
};

const PC_8201: Drawing = {
  wide: [
    [0.62, "F1*1.6 F2*1.6 F3*1.6 F4*1.6 F5*1.6 _*.4 STOP*1.6 INS*1.6 _*.4 LEFT RIGHT UP DOWN"],
    MODEL_100.wide[1],
    [1, "ESC 1 2 3 4 5 6 7 8 9 0 - [ BKSP*1.5"],
    [1, "TAB*1.25 q w e r t y u i o p @ \\ ]*1.25"],
    [1, "CTRL*1.5 a s d f g h j k l ; : ENTER*2"],
    MODEL_100.wide[5],
    [1, "_*2.25 GRPH*1.25 SPACE*7.5 _*3.5"],
  ],
  narrow: [
    [0.75, "F1 F2 F3 F4 F5"],
    [0.75, "ESC TAB CAPS INS STOP"],
    ...MODEL_100.narrow.slice(2, 6),
    [1, "- @ [ ] : , . / \\"],
    [1, "CTRL GRPH SPACE*3 ENTER*2"],
    MODEL_100.narrow[8],
  ],
};

const DRAWINGS = new Map<KeyMatrix, Drawing>([
  [M10_MATRIX, M10],
  [PC_8201_MATRIX, PC_8201],
]);

export function drawingOf(matrix: KeyMatrix): Drawing {
  return DRAWINGS.get(matrix) ?? MODEL_100;
}

export const ARROWS: readonly Key[] = ["LEFT", "RIGHT", "UP", "DOWN"];

/** For a phone on its side. The style sheet puts the arrows beside the screen. */
export function lowRows({ wide: [[, strip], _gap, ...rest] }: Drawing): Row[] {
  return [[1, strip.replace(` _*.4 ${ARROWS.join(" ")}`, "")], ...rest];
}

/** In fractions of the keyboard's width and height. */
export interface Place {
  key: Key;
  left: number;
  top: number;
  width: number;
  height: number;
}

const sum = (numbers: readonly number[]): number => numbers.reduce((total, number) => total + number, 0);

export function placeKeys(rows: readonly Row[]): Place[] {
  const heights = rows.map(([height]) => height);
  return rows.flatMap(([height, text], row) => {
    const cells = text.split(" ").map((cell) => cell.split("*"));
    const widths = cells.map(([, width = 1]) => Number(width));
    return cells.flatMap(([key, , span = 1], column) => {
      if (!isKey(key)) return [];
      return {
        key,
        left: sum(widths.slice(0, column)) / sum(widths),
        top: sum(heights.slice(0, row)) / sum(heights),
        width: widths[column] / sum(widths),
        height: (height * Number(span)) / sum(heights),
      };
    });
  });
}
