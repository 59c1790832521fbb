/** What a browser's key event means to the machine. */
import type { KeyPress } from "../../input/key-map.js";

export type KeyEvent = Pick<KeyboardEvent, "key" | "code" | "shiftKey" | "ctrlKey" | "altKey" | "metaKey">;

const NAMES: Readonly<Record<string, string>> = {
  " ": "SPACE",
  ArrowLeft: "LEFT",
  ArrowRight: "RIGHT",
  ArrowUp: "UP",
  ArrowDown: "DOWN",
  Backspace: "BKSP",
  Escape: "ESC",
};
const NAMED_ALIKE = /^(?:Enter|Tab|Delete|Insert|Home|End|PageUp|PageDown|Pause|F[1-9]|F1[01])$/;
/** With Ctrl: paste and zoom. */
const BROWSER_SHORTCUT = /^[v+=0-]$/;

function namedPress({ key, shiftKey: shift, ctrlKey: ctrl }: KeyEvent): KeyPress | undefined {
  // Ctrl turns the Pause key into Break.
  if (key === "Cancel" || (key === "Pause" && ctrl)) return { key: "PAUSE", shift: true };
  const leavesOrPastes = key === "Tab" ? shift || ctrl : key === "Insert" && (shift || ctrl);
  if (leavesOrPastes) return undefined;
  const name = NAMES[key] ?? (NAMED_ALIKE.test(key) ? key.toUpperCase() : undefined);
  return name ? { key: name, shift, ctrl } : undefined;
}

/**
 * Undefined for a key that is left to the browser.
 * @param altMakesCharacters Alt is AltGr, or a Mac's Option, and has already gone into `key`.
 */
export function pressOf(event: KeyEvent, altMakesCharacters: boolean): KeyPress | undefined {
  const { key, code, shiftKey, ctrlKey, altKey, metaKey } = event;
  if (metaKey) return undefined;
  if (key === " " || [...key].length !== 1) return altKey ? undefined : namedPress(event);
  if (altMakesCharacters || (ctrlKey && altKey)) return { key };
  if (!ctrlKey) return { key, alt: altKey };
  // On a layout without Latin letters, Ctrl goes by the key's place.
  const letter = (key > "~" && /^Key(.)$/.exec(code)?.[1]) || key;
  return shiftKey || BROWSER_SHORTCUT.test(letter.toLowerCase())
    ? undefined
    : { key: letter.toLowerCase(), ctrl: true };
}
