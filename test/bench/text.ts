/** How long TEXT and EDIT take over a key, in emulated milliseconds, drawing included. */
import { SYSTEM_RAM } from "../../basic/addresses.js";
import { INTERRUPT } from "../../emulator/cpu/state.js";
import type { Machine } from "../../emulator/machine/machine.js";
import {
  codes,
  control,
  editing,
  give,
  giveLine,
  type Key,
  machineWith,
  prose,
  queue,
} from "../roms-free/applications/support.js";
import { secondsToTStates } from "../support/time.js";

const FILE_SIZE = 20_000;
const MIDDLE = "middle!";
const KEYS_A_SECOND = 15;
const PROGRAM_LINES = 300;
const MILLISECOND = secondsToTStates(0.001);

const repeated = (letter: string, count: number): Key[] => Array(count).fill(control(letter));
const milliseconds = (tStates: number): number => Math.round(tStates / MILLISECOND);

function meanTime(machine: Machine, keys: Key[]): number {
  return milliseconds(keys.reduce((sum: number, key) => sum + give(machine, key), 0) / keys.length);
}

/** The most keys that wait at once when they come at a steady rate. The buffer holds 32. */
function longestQueue(machine: Machine, keys: Key[]): number {
  let longest = 0;
  for (const key of keys) {
    // The ROM masks the tick while it takes a key from the buffer.
    while (machine.board.cpu.state.masks & INTERRUPT.RST_7_5) machine.run(20);
    queue(machine, key);
    longest = Math.max(longest, machine.memory[SYSTEM_RAM.KEY_COUNT]);
    machine.run(secondsToTStates(1 / KEYS_A_SECOND));
  }
  return longest;
}

function atPlace(text: string, way: Key[], [page, row]: string): Record<string, number> {
  const machine = editing(text);
  const figures: Record<string, number> = { "get there": milliseconds(give(machine, ...way)) };
  figures["first key"] = meanTime(machine, codes("x"));
  figures["later keys"] = meanTime(machine, codes(prose(200, 300).replaceAll("\n", "")));
  figures.move = meanTime(machine, repeated("S", 20));
  const [scrolling, typing] = [machine.clone(), machine.clone()];
  give(machine, control(page)); // to the window's edge
  figures.scroll = meanTime(machine, repeated(row, 20));
  figures.page = meanTime(machine, repeated(page, 8));
  figures["queue, typing"] = longestQueue(typing, codes(prose(1500, 300).replaceAll("\n", "")));
  figures["queue, scrolling"] = longestQueue(scrolling, repeated(row, 100));
  return figures;
}

function measureText(): void {
  for (const [kind, paragraph] of Object.entries({ "300-byte paragraphs": 300, "one paragraph": 1e9 })) {
    const words = prose(FILE_SIZE - MIDDLE.length, paragraph);
    const text = words.slice(0, FILE_SIZE / 2) + MIDDLE + words.slice(FILE_SIZE / 2);
    console.log(`TEXT on ${FILE_SIZE} bytes in ${kind}`);
    console.table({
      "start, down": atPlace(text, [control("W")], "BX"),
      "middle, up": atPlace(text, ["F1", ...codes(`${MIDDLE}\r`)], "TE"),
      "end, up": atPlace(text, [control("Z")], "TE"),
    });
  }
}

function measureEdit(): void {
  const program = Array.from({ length: PROGRAM_LINES }, (_, at) => `${at + 1} IF A>${at} THEN PRINT "line";A:GOTO 1`);
  const basic = machineWith({ "P.DO": program.join("\r\n") });
  giveLine(basic, "BASIC");
  queue(basic, ...codes('LOAD"P.DO"\r'));
  basic.run(secondsToTStates(300));
  giveLine(basic, 'KILL"P.DO"');
  const entering = milliseconds(give(basic, ...codes("EDIT\r")));
  give(basic, control("R"), ...codes(":REM"));
  console.log(`EDIT of ${PROGRAM_LINES} lines: ${entering} to enter, ${milliseconds(give(basic, "F8"))} to leave`);
}

export function benchText(): void {
  measureText();
  measureEdit();
}
