/** Splits what a terminal sends into keys and pastes. */
import type { KeyPress } from "../input/key-map.js";

export type InputEvent = KeyPress | { paste: string };

const ESC = "\x1b";
const PASTE_START = `${ESC}[200~`;
const PASTE_END = `${ESC}[201~`;

const ESCAPE_PATIENCE_MS = 50;
/** A paste whose end got lost must not swallow the keyboard. */
const PASTE_PATIENCE_MS = 3000;

const CONTROL_NAMES: Readonly<Record<string, string>> = {
  "\r": "ENTER",
  "\n": "ENTER",
  "\t": "TAB",
  "\b": "BKSP",
  "\x7f": "BKSP",
  [ESC]: "ESC",
};

// biome-ignore format: a table
const BY_FINAL: Readonly<Record<string, string>> = {
  A: "UP", B: "DOWN", C: "RIGHT", D: "LEFT", H: "HOME", F: "END", M: "ENTER", Z: "TAB",
  P: "F1", Q: "F2", R: "F3", S: "F4",
};

// biome-ignore format: a table
const BY_NUMBER: Readonly<Record<string, string>> = {
  1: "HOME", 2: "INSERT", 3: "DELETE", 4: "END", 5: "PAGEUP", 6: "PAGEDOWN", 7: "HOME", 8: "END",
  11: "F1", 12: "F2", 13: "F3", 14: "F4", 15: "F5", 17: "F6", 18: "F7", 19: "F8",
  20: "F9", 21: "F10", 23: "F11", 24: "F12",
};

/** The modifiers that rxvt gives as the end of a key's number, as bits: Shift 1, Ctrl 4. */
const BY_ENDING: Readonly<Record<string, number>> = { "~": 0, $: 1, "^": 4, "@": 5 };

/** What the keypad sends after ESC O in application mode is its character plus this. */
const KEYPAD_OFFSET = 0x40;

// These match what follows ESC. The Linux console has a second bracket before F1 to F5.
// rxvt ends a key's number with $ for Shift, which elsewhere only comes before a final letter after a ? or a semicolon.
const SEQUENCE = /^(\[\[|\[|O)([0-?]{0,32})((?<=^\[\d+)\$|[ -/]?[@-~])/;
const UNFINISHED = /^(?:\[\[|[[O][0-?]{0,32}[ -/]?)?$/;

function decodeCharacter(character: string): KeyPress {
  const name = CONTROL_NAMES[character];
  if (name) return { key: name };
  const code = character.charCodeAt(0);
  return code < 0x20 ? { key: String.fromCharCode(code + 0x40).toLowerCase(), ctrl: true } : { key: character };
}

function decodeSequence(opener: string, parameters: string, final: string): KeyPress | undefined {
  if (opener === "[[") return { key: `F${final.charCodeAt(0) - 0x40}` };
  if (opener === "O" && /[j-y]/.test(final)) return { key: String.fromCharCode(final.charCodeAt(0) - KEYPAD_OFFSET) };
  // rxvt has small letters for the arrows with Shift or Ctrl.
  if (/[a-d]/.test(final) && parameters === "") {
    return { key: BY_FINAL[final.toUpperCase()], shift: opener === "[", ctrl: opener === "O" };
  }
  const [first, second = "1"] = parameters.split(";");
  const key = final in BY_ENDING ? BY_NUMBER[first] : BY_FINAL[final];
  const modifiers = BY_ENDING[final] || Number(second) - 1;
  if (key === undefined) return undefined;
  return modifiers > 0 ? { key, shift: !!(modifiers & 1), alt: !!(modifiers & 2), ctrl: !!(modifiers & 4) } : { key };
}

export class InputDecoder {
  private held = "";
  private inPaste = false;
  private afterReturn = false;

  /** If something is unfinished, the milliseconds to wait for more before calling `flush`. */
  get patience(): number | undefined {
    if (this.inPaste) return PASTE_PATIENCE_MS;
    return this.held === "" ? undefined : ESCAPE_PATIENCE_MS;
  }

  feed(text: string): InputEvent[] {
    this.held += text;
    return this.decode(false);
  }

  /** Takes an unfinished sequence for the keys that it consists of, and an unfinished paste as it is. */
  flush(): InputEvent[] {
    if (this.inPaste) this.held += PASTE_END;
    return this.decode(true);
  }

  private decode(final: boolean): InputEvent[] {
    const events: InputEvent[] = [];
    for (let length = 0; this.held !== ""; this.held = this.held.slice(length)) {
      length = this.inPaste ? this.takePaste(events) : this.takeKey(events, final);
      if (length === 0) break;
    }
    return events;
  }

  /** These add to `events` and return how much they used, or 0 if more has to come first. */
  private takePaste(events: InputEvent[]): number {
    const end = this.held.indexOf(PASTE_END);
    if (end < 0) return 0;
    events.push({ paste: this.held.slice(0, end) });
    this.inPaste = false;
    return end + PASTE_END.length;
  }

  private takeKey(events: InputEvent[], final: boolean): number {
    const [first, second] = this.held;
    const endsLine = first === "\n" && this.afterReturn;
    this.afterReturn = first === "\r";
    if (first !== ESC) {
      if (!endsLine) events.push(decodeCharacter(first));
      return first.length;
    }
    if (this.held.startsWith(PASTE_START)) {
      this.inPaste = true;
      return PASTE_START.length;
    }
    const rest = this.held.slice(1, 40);
    const sequence = SEQUENCE.exec(rest);
    if (sequence) {
      const press = decodeSequence(sequence[1], sequence[2], sequence[3]);
      if (press) events.push(press);
      return 1 + sequence[0].length;
    }
    if (!final && UNFINISHED.test(rest)) return 0;
    const isAlt = second !== undefined && second > " " && second < "\x7f";
    events.push(isAlt ? { key: second, alt: true } : { key: "ESC" });
    return isAlt ? 2 : 1;
  }
}
