/** Which keys give which characters, on each machine. */
import type { Key } from "../../board/keyboard.js";

/** Keys that go down together: any modifiers, then the key itself. */
export type Chord = readonly Key[];

export interface KeyLayout {
  /** By character code. */
  readonly chords: ReadonlyMap<number, Chord>;
  /** What has a name but no key to itself. */
  readonly named: ReadonlyMap<string, Chord>;
}

type Entry = readonly [code: number, chord: Chord];

const LETTERS = "abcdefghijklmnopqrstuvwxyz";
const DIGITS = "1234567890";

/** Each of `keys` gives the character at the same place. */
function giving(modifiers: Chord, keys: string, characters: string): Entry[] {
  return [...keys].map((key, place) => [characters.charCodeAt(place), [...modifiers, key as Key]]);
}

/** `keys` give the codes from `first` on. A space stands for a code that none of them gives. */
function counting(modifiers: Chord, first: number, keys: string): Entry[] {
  return [...keys].flatMap((key, place) => (key === " " ? [] : [[first + place, [...modifiers, key as Key]] as const]));
}

const EVERY_MACHINE: readonly Entry[] = [
  ...giving([], LETTERS + DIGITS, LETTERS + DIGITS),
  ...counting(["SHIFT"], 0x41, LETTERS),
  ...counting(["CTRL"], 0x01, LETTERS),
  [8, ["BKSP"]],
  [9, ["TAB"]],
  [13, ["ENTER"]],
  [27, ["ESC"]],
  [28, ["RIGHT"]],
  [29, ["LEFT"]],
  [30, ["UP"]],
  [31, ["DOWN"]],
  [32, ["SPACE"]],
  [127, ["SHIFT", "BKSP"]],
];

function layout(entries: readonly Entry[], named: Readonly<Record<string, Chord>> = {}): KeyLayout {
  return {
    chords: new Map([...EVERY_MACHINE, ...entries]),
    named: new Map(Object.entries<Chord>({ DEL: ["SHIFT", "BKSP"], BREAK: ["SHIFT", "PAUSE"], ...named })),
  };
}

/** All but the CODE layers. */
const AMERICAN: readonly Entry[] = [
  [0, ["CTRL", "SHIFT", "2"]],
  ...giving([], "-=[;',./", "-=[;',./"),
  ...giving(["SHIFT"], `${DIGITS}-=[;',./`, '!@#$%^&*()_+]:"<>?'),
  ...giving(["GRPH"], "-[90", "\\`{}"),
  ...giving(["GRPH", "SHIFT"], "-[", "|~"),
  ...counting(["GRPH"], 0x80, "pmfxcaht1r/s'=ieyu;qwbn.o,lk2345   8            7   6"),
  ...counting(["GRPH", "SHIFT"], 0xe0, "z123456qwerasdfxupoij;m.,lkhtgyc"),
];

/** Also the KC-85's. It has every code. */
export const MODEL_100_KEYS = layout([
  ...AMERICAN,
  ...counting(["CODE"], 0xa0, "'xc      s  p;/0     [aou  d,v= 13897-eiqkljynz."),
  ...counting(["CODE", "SHIFT"], 0xa4, "'m0-= rc     aou     st    f                13897iedqkljy,vx"),
]);

/** Also the Tandy 200's. */
export const TANDY_102_KEYS = layout([
  ...AMERICAN,
  ...counting(["CODE"], 0xa0, "'zf      s  p;/0     [qou  dmc= 13897-eiaklj nvb x w ."),
  ...counting(["CODE", "SHIFT"], 0xa4, "'[0-= ry     qou     st    f            1   x w . ndaklj/mcz"),
]);

const M10_GRAPHICS = "[1234567890-^]qwertyuiop@asdfghjkl;:\\zxcvbnm,.";

export const M10_KEYS = layout(
  [
    [27, ["CTRL", "0"]],
    ...giving([], "-^@[]\\;:,./", "-^@[]\\;:,./"),
    ...giving(["SHIFT"], `${DIGITS}-^@[]\\;:,./`, "!\"#$%&'()_=~`{}|+*<>?"),
    ...counting(["GRPH", "SHIFT"], 0xa1, `${M10_GRAPHICS}/`),
    ...counting(["GRPH"], 0xd0, `/${M10_GRAPHICS}`),
  ],
  { ESC: ["CTRL", "0"] },
);

const PC_8201_GRAPHICS = "zxcvbnmlasdfghjkqwertyuiop@\\,./]";

export const PC_8201_KEYS = layout(
  [
    [0, ["CTRL", "@"]],
    ...giving([], "-@[]\\;:,./", "-@[]\\;:,./"),
    ...giving(["SHIFT"], `${DIGITS}-@[]\\;:,./`, "!\"#$%&'()_=^{}|+*<>?"),
    ...counting(["GRPH"], 0x80, PC_8201_GRAPHICS),
    ...counting(["GRPH", "SHIFT"], 0xa0, PC_8201_GRAPHICS),
  ],
  {
    BREAK: ["STOP"],
    PAUSE: ["CTRL", "s"],
    INSERT: ["INS"],
    PASTE: ["SHIFT", "INS"],
    F6: ["SHIFT", "F1"],
    F7: ["SHIFT", "F2"],
    F8: ["SHIFT", "F3"],
    F9: ["SHIFT", "F4"],
    F10: ["SHIFT", "F5"],
  },
);
