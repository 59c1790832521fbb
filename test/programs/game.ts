/** Plays the bundled games through the key matrix and the screen. */

import { readFileSync } from "node:fs";
import { SYSTEM_RAM } from "../../basic/addresses.js";
import { importFile, putFiles } from "../../emulator/files/index.js";
import { keyboardOf } from "../../emulator/input/keyboard.js";
import { type Chord, parseKeys } from "../../emulator/input/keys.js";
import { keysToStart } from "../../emulator/input/menu-keys.js";
import type { Machine } from "../../emulator/machine/machine.js";
import { MODEL_100 } from "../../emulator/machine/models/model-100.js";
import { trimRow } from "../../emulator/machine/screen.js";
import { isAtPrompt } from "../../emulator/machine/status.js";
import { menuMachine, showsMenu, typeAhead, typeChords, waitFor } from "../support/machine.js";

export const GAMES = ["MSTMND", "CODBRK", "MATCH", "BULLS"] as const;
export type GameName = (typeof GAMES)[number];

/** A line that reads a key goes on for a moment after the key has come. */
const WAITING_TICKS = 3;
/** Longer than MATCH ever thinks. */
const PATIENCE_SECONDS = 1200;

export function listing(name: GameName): string[] {
  return readFileSync(new URL(`../../programs/${name}.BA`, import.meta.url), "latin1")
    .trimEnd()
    .split("\n");
}

const lineNumber = (line: string): number => Number.parseInt(line, 10);

const aboutToStart = new Map<string, Machine>();

/** At the menu, with the program's name typed and only ENTER to come. */
function machineFor(name: GameName, lines: string[]): Machine {
  const source = lines.join("\n");
  let machine = aboutToStart.get(source);
  if (!machine) {
    machine = menuMachine();
    const { file } = importFile(`${name}.BA`, Buffer.from(source, "latin1"));
    putFiles(machine, [file]);
    typeChords(machine, keysToStart(file, machine).slice(0, -1), Number.POSITIVE_INFINITY);
    aboutToStart.set(source, machine);
  }
  return machine.clone();
}

export interface GameOptions {
  /** Lines that replace the program's own of the same number, or are added. */
  patch?: string[];
  /** Runs just before the game is started. */
  prepare?(machine: Machine): void;
}

/** A game that is started from the menu, and is always at rest: waiting for a key, or over. */
export class Game {
  readonly machine: Machine;
  private readonly inkeyLine: number | undefined;

  constructor(name: GameName, { patch = [], prepare }: GameOptions = {}) {
    const lines = [...listing(name), ...patch];
    this.inkeyLine = lines.filter((line) => line.includes("K$=INKEY$")).map(lineNumber)[0];
    this.machine = machineFor(name, lines);
    prepare?.(this.machine);
    typeAhead(this.machine, "{ENTER}");
    this.rest();
  }

  /** All eight, without the spaces that end them. */
  get rows(): string[] {
    return this.machine.screenRows().map(trimRow);
  }

  get message(): string {
    return this.rows[6];
  }

  get prompt(): string {
    return this.rows[7];
  }

  get hasLeft(): boolean {
    return showsMenu(this.machine);
  }

  /** Types text in which `{NAME}` is a key. */
  press(keys: string): this {
    for (const chord of parseKeys(keys, MODEL_100)) this.pressChord(chord);
    return this;
  }

  /** Types each answer and ENTER. */
  answer(...answers: string[]): this {
    return this.press(answers.map((answer) => `${answer}{ENTER}`).join(""));
  }

  /** Throws if the game falls back to BASIC's prompt. */
  pressChord(chord: Chord): void {
    keyboardOf(this.machine).type([chord]);
    this.rest();
  }

  /** Runs until the game waits for a key, going round its INKEY$ line, or has left and the ROM waits. */
  private rest(): void {
    const { machine } = this;
    let ticks = 0;
    let { idleTime } = machine;
    let { revision } = machine.lcd;
    const isAtRest = (): boolean => {
      const isReading = machine.idleTime > idleTime || machine.readWord(SYSTEM_RAM.CURRENT_LINE) === this.inkeyLine;
      const hasKeys = keyboardOf(machine).pending > 0 || machine.memory[SYSTEM_RAM.KEY_COUNT] > 0;
      idleTime = machine.idleTime;
      ticks = isReading && !hasKeys && machine.lcd.revision === revision ? ticks + 1 : 0;
      revision = machine.lcd.revision;
      return ticks >= WAITING_TICKS;
    };
    waitFor(machine, "the game to want a key", isAtRest, PATIENCE_SECONDS);
    if (isAtPrompt(machine.status)) throw new Error(`The game has stopped:\n${this.rows.join("\n")}`);
  }
}

export function bullsWords(): string[] {
  return listing("BULLS").flatMap((line) => line.match(/^\d+ DATA (.*)/)?.[1].split(",") ?? []);
}
