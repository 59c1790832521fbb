/** The public library. All that it exports stays, so it is small. */
import { secondsToTStates } from "./board/scheduler.js";
import { importFile, readable } from "./host/files/index.js";
import { awaitMenu } from "./host/files/transfer.js";
import { InputError } from "./host/input-error.js";
import { parseKeys } from "./host/keys.js";
import { Machine } from "./host/machine.js";
import { trimRow } from "./host/screen.js";
import { freeRom } from "./node/rom.js";
import { loadFile } from "./script/load-file.js";

const TYPING_PATIENCE = secondsToTStates(30);

export interface Model100Options {
  /** A 32K system ROM in place of the free one. */
  rom?: Uint8Array;
}

/** A headless machine. Its time passes only inside these calls, as fast as the host can go. */
export interface Model100 {
  /** Adds a file in any form that `m100 FILE` takes, at the menu or at BASIC's prompt. */
  load(name: string, bytes: Uint8Array): void;
  /** Types text in which `{NAME}` is a key, as a script's `keys` does. */
  type(keys: string): void;
  run(seconds: number): void;
  /** The eight rows as Unicode, without the spaces that end them. */
  screen(): string[];
  /** The 240 x 64 pixels, row by row: 1 for dark. */
  pixels(): Uint8Array;
}

/** A cold 32K machine at its menu. */
export function createModel100({ rom = freeRom().image }: Model100Options = {}): Model100 {
  const machine = new Machine({ rom });
  awaitMenu(machine);
  return {
    load: (name, bytes) => void loadFile(machine, importFile(name, bytes).file),
    type(keys) {
      if (!machine.type(parseKeys(keys), TYPING_PATIENCE)) throw new InputError("the machine does not read its keys");
    },
    run(seconds) {
      if (!(Number.isFinite(seconds) && seconds >= 0)) throw new RangeError(`${seconds} is not a number of seconds`);
      machine.run(secondsToTStates(seconds));
    },
    screen: () => machine.screenRows().map(trimRow).map(readable),
    pixels: () => machine.lcd.pixels(),
  };
}
