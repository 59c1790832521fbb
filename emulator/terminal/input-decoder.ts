/** Splits what a terminal sends into keys, pastes, releases and replies. */
import type { KeyPress } from "../input/key-map.js";
import { decodeKittyKey, namedKey, tellsReleases } from "./kitty-keys.js";

export interface HostKey extends KeyPress {
  /** Names the key in the release that is to come, if one is. */
  finger?: string;
  isRepeat?: boolean;
}

export type InputEvent = HostKey | { paste: string };
/** A key has come up, or all have because the window has lost the focus. */
export type Release = { release: string } | { blur: true };
/** A reply to a question is given without its ESC. */
export type TerminalEvent = InputEvent | Release | { reply: string };

export function isInput(event: TerminalEvent): event is InputEvent {
  return "key" in event || "paste" in event;
}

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
const SEQUENCE = /^(\[\[|\[|O)([0-?]{0,128})((?<=^\[\d+)\$|[ -/]?[@-~])/;
const UNFINISHED = /^(?:\[\[|[[O][0-?]{0,128}[ -/]?)?$/;
const REPLY = /^\[(?:\?.*|[\d;]*t)$/;
// The replies of kitty and iTerm2 are text, up to ST or BEL.
const TEXT_REPLY = new RegExp(`^((?:_Gi=|\\]1337;)[ -~]*)(?:${ESC}\\\\|\x07)`);
const UNFINISHED_TEXT_REPLY = new RegExp(`^(?:_(?:G[ -~]*)?|\\](?:1[ -~]*)?)${ESC}?$`);
const LONGEST_SEQUENCE = 256;
const FOCUS_LOST = "[O";
const REPEAT = "2";
const RELEASE = "3";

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
  const modifiers = BY_ENDING[final] || Number.parseInt(second, 10) - 1;
  return key === undefined ? undefined : namedKey(key, Math.max(0, modifiers));
}

export class InputDecoder {
  private held = "";
  private inPaste = false;
  private afterReturn = false;
  private expectsReleases = false;

  /** If something is unfinished, the milliseconds to wait for more before calling `flush`. */
  get patience(): number | undefined {
    if (this.inPaste) return PASTE_PATIENCE_MS;
    return this.held === "" ? undefined : ESCAPE_PATIENCE_MS;
  }

  feed(text: string): TerminalEvent[] {
    this.held += text;
    return this.decode(false);
  }

  /** Takes an unfinished sequence for the keys that it consists of, and an unfinished paste as it is. */
  flush(): TerminalEvent[] {
    if (this.inPaste) this.held += PASTE_END;
    return this.decode(true);
  }

  private decode(final: boolean): TerminalEvent[] {
    const events: TerminalEvent[] = [];
    for (let length = 0; this.held !== ""; this.held = this.held.slice(length)) {
      length = this.inPaste ? this.takePaste(events) : this.takeKey(events, final);
      if (length === 0) break;
    }
    return events;
  }

  /** These add to `events` and return how much they used, or 0 if more has to come first. */
  private takePaste(events: TerminalEvent[]): number {
    const end = this.held.indexOf(PASTE_END);
    if (end < 0) return 0;
    events.push({ paste: this.held.slice(0, end) });
    this.inPaste = false;
    return end + PASTE_END.length;
  }

  private takeKey(events: TerminalEvent[], final: boolean): number {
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
    const rest = this.held.slice(1, LONGEST_SEQUENCE);
    const textReply = TEXT_REPLY.exec(rest);
    if (textReply) {
      events.push({ reply: textReply[1] });
      return 1 + textReply[0].length;
    }
    const sequence = SEQUENCE.exec(rest);
    if (sequence) {
      events.push(...this.eventsOf(sequence));
      return 1 + sequence[0].length;
    }
    if (!final && (UNFINISHED.test(rest) || UNFINISHED_TEXT_REPLY.test(rest))) return 0;
    const isAlt = second !== undefined && second > " " && second < "\x7f";
    events.push(isAlt ? { key: second, alt: true } : { key: "ESC" });
    return isAlt ? 2 : 1;
  }

  private eventsOf([whole, opener, parameters, final]: RegExpExecArray): TerminalEvent[] {
    if (whole === FOCUS_LOST) return [{ blur: true }];
    if (REPLY.test(whole)) {
      this.expectsReleases = tellsReleases(whole) ?? this.expectsReleases;
      return [{ reply: whole }];
    }
    const [codes, state = "", text = ""] = parameters.split(";");
    const [modifiers, action] = state.split(":");
    const finger = (codes.split(":")[0] || "1") + final;
    if (action === RELEASE) return [{ release: finger }];
    const presses =
      opener === "[" && final === "u"
        ? decodeKittyKey(codes, Number(modifiers || 1) - 1, text)
        : [decodeSequence(opener, parameters, final) ?? []].flat();
    // Text that no key made, as from an input method, has no release.
    if (!this.expectsReleases || codes === "0") return presses;
    return presses.map((press) => ({ ...press, finger, isRepeat: action === REPEAT }));
  }
}
