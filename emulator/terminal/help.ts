import { hasKey, namedChord } from "../input/keys.js";
import type { Model } from "../machine/model.js";
import type { Panel } from "./scene.js";

const KEYS = [
  "[[1]]-[[8]] F1-F8",
  "[[b]]   BREAK",
  "[[u]]   PAUSE",
  "[[v]]   PASTE",
  "[[l]]   LABEL",
  "[[p]]   PRINT",
  "[[e]]   DEL",
];

const MODIFIERS = [
  "[[g]] GRPH with next key",
  "[[c]] CODE with next key",
  "[[s]] SHIFT with next key",
  "[[t]] CTRL with next key",
  "[[k]] CAPS LOCK on/off",
  "[[n]] NUM on/off",
  "",
  "[[m]] mute on/off",
  "[[i]] save a PNG",
  "[[j]] record a GIF, save it",
];

const COMMANDS = [
  "[[q]] quit",
  "[[a]] add a file from the host",
  "[[w]] rewind",
  "[[y]] history of files",
  "[[d]] display: next view",
  "[[f]] full speed on/off",
  "[[z]] pace: period or fast",
  "[[o]] power switch",
  "[[r]] RESET (keeps the files)",
  "[[x]] cold start (erases them)",
];

const DIRECT = [
  "",
  "Without Ctrl-] first, where the terminal passes them on:",
  "[[F1]]-[[F8]], arrows (also with Shift or Ctrl), Esc, Tab and Ctrl keys as they are",
  "[[Ctrl-C]] BREAK    [[Ctrl-S]] PAUSE    [[Delete]] DEL    [[Alt]] GRPH",
  "[[F9]] PASTE    [[F10]] LABEL    [[F11]] PRINT    [[F12]] or [[Ctrl-\\]] same as Ctrl-]",
  "",
  "[[Esc]] closes this.",
];

const COMPACT = [
  "[[q]] quit  [[a]] add file  [[d]] view  [[m]] mute",
  "[[f]] full speed  [[o]] power  [[r]] RESET",
  "[[x]] cold start  [[1]]-[[8]] F1-F8  [[e]] DEL",
  "[[b]] BREAK  [[u]] PAUSE  [[v]] PASTE  [[y]] history",
  "[[l]] LABEL  [[p]] PRINT  [[k]] CAPS  [[n]] NUM",
  "[[g]] GRPH  [[c]] CODE  [[s]] SHIFT  [[t]] CTRL",
  "[[z]] pace  [[w]] rewind  [[i]] PNG  [[j]] GIF",
];

const FULL_WIDTH = 74;
const OPTIONAL_KEY = /\[\[(\w+)\]\] +(PASTE|LABEL|PRINT|CODE|NUM)(?: with next key| on\/off)?/g;

function shownLength(text: string): number {
  return text.replace(/\[\[|\]\]/g, "").length;
}

function padded(text: string, width: number): string {
  return text + " ".repeat(width - shownLength(text));
}

/** Blanks the entries for keys that the machine lacks. A host's function key stands in only for a key, not for a chord. */
function withOwnKeys(row: string, model: Model): string {
  return row.replace(OPTIONAL_KEY, (entry, hostKey, name) => {
    const isThere = hostKey.length === 1 ? namedChord([], name, model) : hasKey(model, name);
    return isThere ? entry : " ".repeat(shownLength(entry));
  });
}

export function helpFor(model: Model): Panel {
  const full = [
    ...COMMANDS.map((command, i) => padded(command, 32) + padded(KEYS[i] ?? "", 16) + (MODIFIERS[i] ?? "")),
    ...DIRECT,
  ];
  return {
    title: "After Ctrl-], press",
    rows: (width) => (width < FULL_WIDTH ? COMPACT : full).map((row) => withOwnKeys(row, model)),
  };
}
