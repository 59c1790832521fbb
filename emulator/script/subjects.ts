/** Reads what a block is checked against, as rows of machine text. */

import type { Rectangle } from "../board/lcd.js";
import { hexBytes } from "../common/bytes.js";
import { unless } from "../common/catching.js";
import { machineText } from "../files/formats/export.js";
import { listFiles, type RamFile } from "../files/index.js";
import { fileNamed } from "../files/ram/file-system.js";
import { LayoutError } from "../files/ram/layout.js";
import { isReversed } from "../machine/cells.js";
import type { Machine } from "../machine/machine.js";
import type { ScriptPorts } from "./ports.js";
import type { Subject } from "./steps.js";

/** Reading a file or the pixels is too dear for every tick. This still looks several times while a check holds. */
const LOOK_INTERVAL_SECONDS = 0.03;
const SIXTEEN_BYTES = /\w\w(?: \w\w){0,15}/g;

export interface RowSource {
  /** For a message, such as "the screen". */
  readonly title: string;
  /** Undefined while the thing does not exist. An array that has been given out does not change. */
  read(): readonly string[] | undefined;
}

function sampled<Value>(machine: Machine, read: () => Value): () => Value {
  let last = { time: machine.now, value: read() };
  return () => {
    if (machine.now - last.time >= machine.tStates(LOOK_INTERVAL_SECONDS)) last = { time: machine.now, value: read() };
    return last.value;
  };
}

/** A condition for every tick, which tries `test` only on a value that is not the last one. */
export function testOnChange<Value>(read: () => Value, test: (value: Value) => boolean): () => boolean {
  let last: { value: Value; passes: boolean } | undefined;
  return () => {
    const value = read();
    if (!last || last.value !== value) last = { value, passes: test(value) };
    return last.passes;
  };
}

function grid({ x, y, width, height }: Rectangle, cell: (x: number, y: number) => string): string[] {
  return Array.from({ length: height }, (_, down) => {
    let row = "";
    for (let across = 0; across < width; across++) row += cell(x + across, y + down);
    return row;
  });
}

/** Reads a RAM file: undefined if there is none of that name, or while the ROM is moving the files. */
export function fileSource(machine: Machine, name: string): () => RamFile | undefined {
  return sampled(machine, () => unless(LayoutError, () => fileNamed(listFiles(machine), name)));
}

/** A document's lines, a program's listing, or machine code in hexadecimal. */
export function fileRows(file: RamFile): string[] {
  return file.type === "CO" ? (hexBytes(file.bytes).match(SIXTEEN_BYTES) ?? []) : machineText(file).split("\r\n");
}

export function rowSource(subject: Subject, machine: Machine, ports: ScriptPorts): RowSource {
  switch (subject.kind) {
    case "screen":
      return { title: "the screen", read: () => machine.screenRows() };
    case "printer":
      return { title: "the printer's output", read: () => [...ports.printer.rows] };
    case "sent":
      return { title: "the serial output", read: () => [...ports.sent.rows] };
    case "pixels":
      return { title: "the LCD", read: () => grid(subject.area, (x, y) => (machine.lcd.isDark(x, y) ? "#" : ".")) };
    case "reverse": {
      const cells = { x: 0, y: 0, width: machine.model.screen.columns, height: machine.model.screen.rows };
      const read = (): string[] => grid(cells, (column, row) => (isReversed(machine, row, column) ? "#" : " "));
      return { title: "the reverse video", read: sampled(machine, read) };
    }
    case "contents": {
      const file = fileSource(machine, subject.name);
      const read = (): string[] | undefined => {
        const found = file();
        return found && fileRows(found);
      };
      return { title: subject.name, read: sampled(machine, read) };
    }
  }
}
