/** The Model 100's sister machines, which run only on a ROM that the user brings. */
import { M10_MATRIX } from "../../board/key-matrices.js";
import { MODEL_100_BOARD } from "../../board/wirings/model-100.js";
import { PC_8201_BOARD } from "../../board/wirings/pc-8201.js";
import { TANDY_200_BOARD, TANDY_200_TICK } from "../../board/wirings/tandy-200.js";
import { type Addresses, type Menu, type Model, stringSpace } from "../model.js";
import { M10_KEYS, MODEL_100_KEYS, PC_8201_KEYS, TANDY_102_KEYS } from "./key-layouts.js";
import { MODEL_100 } from "./model-100.js";
import { mendResume } from "./pc-8201-resume.js";
import { KC_85_RAM, M10_RAM, PC_8201_RAM, TANDY_200_RAM } from "./sister-addresses.js";

const { columns } = MODEL_100.screen;
/** As in a script. Nothing shorter is known to work. */
const STROKE_TICKS = 12;
const MENU: Menu = { takesNames: true, isSeenEarly: true };

const showsMenu: Model["isAtMenu"] = (_, rowText) =>
  rowText(1).startsWith(" BASIC ") && rowText(0).includes("Microsoft");

/** What a machine with system RAM of its own has, unless it says otherwise. */
function sisterWith(addresses: Addresses): Omit<Model, "id" | "name" | "startAddress" | "board" | "keys"> {
  return {
    strokeTicks: STROKE_TICKS,
    addresses,
    monthCopies: [],
    screen: MODEL_100.screen,
    tick: MODEL_100.tick,
    menu: MENU,
    rowAddress: (_, row) => addresses.SCREEN_TEXT + row * columns,
    isAtMenu: showsMenu,
    // What the menu starts has no string space, but after CLEAR 0 neither has BASIC.
    isInApplication: (ram, isBelowOk) => stringSpace(ram, addresses) === 0 && !isBelowOk,
  };
}

const TANDY_102: Model = {
  ...MODEL_100,
  id: "t102",
  name: "Tandy 102",
  startAddress: 0x1ba7,
  keys: TANDY_102_KEYS,
  strokeTicks: STROKE_TICKS,
  font: undefined,
  menu: MENU,
  // Owners patch their own names over Microsoft's.
  isAtMenu: (ram, rowText) => showsMenu(ram, rowText) || MODEL_100.isAtMenu(ram, rowText),
};

const KC_85: Model = {
  ...sisterWith(KC_85_RAM),
  id: "kc85",
  name: "Kyotronic KC-85",
  startAddress: 0x79e1,
  board: { ...MODEL_100_BOARD, ramSizesK: [16, 24, 32] },
  keys: MODEL_100_KEYS,
};

/** The European one. */
const M10: Model = {
  ...sisterWith(M10_RAM),
  id: "m10",
  name: "Olivetti M10",
  startAddress: 0x7a23,
  board: { ...MODEL_100_BOARD, matrix: M10_MATRIX },
  keys: M10_KEYS,
  monthCopies: [0xf65c],
};

const PC_8201: Model = {
  ...sisterWith(PC_8201_RAM),
  id: "pc8201",
  name: "NEC PC-8201A",
  startAddress: 0x7c94,
  board: PC_8201_BOARD,
  keys: PC_8201_KEYS,
  dialect: "N82",
  showsLabels: true,
  menu: { ...MENU, takesNames: false, nextBank: ["SHIFT", "F5"] },
  // It keeps its string space everywhere, so only the screen tells BASIC from TEXT: its prompt, or lines of a program.
  isInApplication: (_ram, _isBelowOk, rowText) =>
    !Array.from({ length: MODEL_100.screen.rows }, (_, row) => rowText(row)).some((text) =>
      /^(?:Ok *$|\d+ )/.test(text),
    ),
  mend: mendResume,
};

const RING_ROWS = 16;
/** Which row of the ring is at the top. */
const RING_START = 0xfeae;

const TANDY_200: Model = {
  ...sisterWith(TANDY_200_RAM),
  id: "t200",
  name: "Tandy 200",
  startAddress: 0x98ab,
  board: TANDY_200_BOARD,
  keys: TANDY_102_KEYS,
  screen: { rows: RING_ROWS, columns },
  tick: TANDY_200_TICK,
  menu: { ...MENU, takesNames: false, deafSeconds: 1, nextBank: ["F1"] },
  rowAddress: (ram, row) => TANDY_200_RAM.SCREEN_TEXT + ((row + ram[RING_START]) % RING_ROWS) * columns,
};

export const SISTERS: readonly Model[] = [TANDY_102, TANDY_200, KC_85, M10, PC_8201];
