/** How long TEXT takes over a key in a 20K file, in emulated milliseconds, drawing included. */
import { secondsToTStates } from "../../emulator/board/scheduler.js";
import type { Machine } from "../../emulator/host/machine.js";
import { codes, control, editing, give, type Key, prose } from "../roms-free/applications/support.js";

const FILE_SIZE = 20_000;
const MIDDLE = "middle!";
const TYPED = codes("the quick brown fox jumps over the lazy dog, and then does it all again ");
/** Keys that are all waiting at once. */
const BURST = 30;
const MILLISECOND = secondsToTStates(0.001);

const repeated = (letter: string, count: number): Key[] => Array(count).fill(control(letter));

function measure(machine: Machine, keys: Key[]): string {
  const times = keys.map((key) => give(machine, key) / MILLISECOND);
  const mean = times.reduce((sum, time) => sum + time) / times.length;
  return keys.length === 1 ? mean.toFixed(0) : `${mean.toFixed(0)} (${Math.max(...times).toFixed(0)})`;
}

function atPlace(text: string, way: Key[]): Record<string, string> {
  const machine = editing(text);
  // The first page key only takes the cursor to the window's edge.
  const travel = (name: string, page: string, row: string) => (): Record<string, string> => {
    give(machine, control(page));
    return { [name]: measure(machine, repeated(row, 20)), [`page ${name}`]: measure(machine, repeated(page, 8)) };
  };
  const [up, down] = [travel("up", "T", "E"), travel("down", "B", "X")];
  return {
    "get there": (give(machine, ...way) / MILLISECOND).toFixed(0),
    "first key": measure(machine, codes("x")),
    type: measure(machine, TYPED),
    "type fast": (give(machine, ...TYPED.slice(0, BURST)) / BURST / MILLISECOND).toFixed(0),
    left: measure(machine, repeated("S", 20)),
    ...(way[0] === control("Z") ? { ...up(), ...down() } : { ...down(), ...up() }),
  };
}

for (const [kind, paragraph] of Object.entries({ "300-byte paragraphs": 300, "one paragraph": 1e9 })) {
  const words = prose(FILE_SIZE - MIDDLE.length, paragraph);
  const text = words.slice(0, FILE_SIZE / 2) + MIDDLE + words.slice(FILE_SIZE / 2);
  console.log(`${kind}: mean (longest) ms`);
  console.table({
    start: atPlace(text, [control("W")]),
    middle: atPlace(text, ["F1", ...codes(`${MIDDLE}\r`)]),
    end: atPlace(text, [control("Z")]),
  });
}
