/** kitty's keyboard protocol, in which a terminal also says when a key comes up. */
import type { KeyPress } from "../input/key-map.js";

/** Every key as a sequence, with its repeats, its release, its other meanings and its text; and changes of focus. */
export const KITTY_KEYS_ON = "\x1b[>31u\x1b[?1004h";
export const KITTY_KEYS_OFF = "\x1b[<u\x1b[?1004l";

/** The protocol's flags for releases, and for all keys. */
const RELEASES_OF_ALL_KEYS = 0b1010;

// biome-ignore format: a table
const BY_CODE: Readonly<Record<number, string>> = {
  9: "TAB", 13: "ENTER", 27: "ESC", 127: "BKSP", 57414: "ENTER", 57417: "LEFT", 57418: "RIGHT", 57419: "UP",
  57420: "DOWN", 57421: "PAGEUP", 57422: "PAGEDOWN", 57423: "HOME", 57424: "END", 57425: "INSERT", 57426: "DELETE",
};

const SHIFT = 1;
const ALT = 2;
const CTRL = 4;
/** Super, Hyper and Meta. */
const HOST_MODIFIERS = 0b111000;
/** Keys without a character, such as Shift itself, have codes for private use. */
const NO_CHARACTER = /^\p{C}?$/u;
const LAST_CODE_POINT = 0x10ffff;

/** If `reply` is the one that gives the protocol's flags, whether every key's release will be told. */
export function tellsReleases(reply: string): boolean | undefined {
  const flags = /^\[\?(\d+)u$/.exec(reply)?.[1];
  return flags === undefined ? undefined : (Number(flags) & RELEASES_OF_ALL_KEYS) === RELEASES_OF_ALL_KEYS;
}

/** `modifiers` are bits, as in xterm. */
export function namedKey(key: string, modifiers: number): KeyPress {
  if ((modifiers & (SHIFT | ALT | CTRL)) === 0) return { key };
  return { key, shift: !!(modifiers & SHIFT), alt: !!(modifiers & ALT), ctrl: !!(modifiers & CTRL) };
}

function characters(codes: string): string[] {
  return codes.split(":").map((code) => (code && +code <= LAST_CODE_POINT ? String.fromCodePoint(+code) : ""));
}

/** `codes` are those of the key, of the key with Shift, and of the key in its place on a US keyboard. */
export function decodeKittyKey(codes: string, modifiers: number, text: string): KeyPress[] {
  if (modifiers & HOST_MODIFIERS) return [];
  const name = BY_CODE[Number.parseInt(codes, 10)];
  if (name) return [namedKey(name, modifiers)];
  const [plain, shifted, american] = characters(codes);
  const typed = (modifiers & SHIFT && shifted) || plain;
  const alt = !!(modifiers & ALT);
  let presses: KeyPress[];
  if (modifiers & CTRL) presses = [{ key: (plain > "~" && american) || typed.toLowerCase(), ctrl: true, alt }];
  else if (text) presses = characters(text).map((key) => ({ key }));
  else presses = [{ key: typed, alt }];
  return presses.filter(({ key }) => !NO_CHARACTER.test(key));
}
