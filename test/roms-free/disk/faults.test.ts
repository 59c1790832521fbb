/** Drive 0: with no drive, with one that fails, and beside a program's own use of the port. */
import { describe, expect, it, vi } from "vitest";
import { SYSTEM_RAM } from "../../../basic/addresses.js";
import { DiskError } from "../../../emulator/devices/disk/protocol.js";
import { insertTextFile } from "../../../emulator/files/index.js";
import type { Machine } from "../../../emulator/machine/machine.js";
import { basicMachine, enter, press, screen, settle, waitFor, waitForText } from "../../support/machine.js";
import { secondsToTStates, T_STATES_PER_SECOND } from "../../support/time.js";
import { CODE, TOKENS, withDisk } from "./support.js";

const LISTING = Array.from({ length: 30 }, (_, n) => `${n + 1} REM the quick brown fox\r\n`).join("");
const FILES = {
  "P.BA": TOKENS.repeat(40),
  "T.DO": LISTING,
  "C.CO": `\x60\xea\x00\x02\x00\x00${CODE.repeat(60)}`,
  ...Object.fromEntries([..."VWXYZ"].map((name) => [`${name}.DO`, ""])),
};
/** Each takes six replies or more. */
const TRANSFERS = [
  'LOAD"0:P"',
  'MERGE"0:T"',
  'LOADM"0:C"',
  'SAVE"0:NEW"',
  'SAVE"0:NEW",A',
  'SAVEM"0:NEW",0,600',
  "LFILES",
];
const DATA_TRANSFERS = [
  'OPEN"0:T"FOR INPUT AS 1:FOR I=1 TO 30:LINE INPUT#1,A$:NEXT',
  'OPEN"0:T"FOR APPEND AS 1:FOR I=1 TO 4:?#1,SPACE$(99):NEXT:CLOSE',
];

/** With a program, files in RAM and on the disk, and a way to return to that state. */
function furnished() {
  const rig = withDisk(FILES);
  const { machine } = rig;
  insertTextFile(machine, "KEEP.DO", Buffer.from(LISTING));
  enter(machine, "1 END", 'SAVE"KEEP"', 'SAVEM"KEEP",0,9', "CLEAR 256,60000", 'LOAD"KEEP.DO"');
  return { ...rig, rig, kept: rig.ram() };
}

/** Types a line, and runs until the drive has made `count` more replies. */
function start(rig: ReturnType<typeof withDisk>, line: string, count: number): void {
  const wanted = rig.replies + count;
  press(rig.machine, `CLS:${line}{ENTER}`);
  waitFor(rig.machine, `${count} replies`, () => rig.replies >= wanted);
}

function secondsUntil(machine: Machine, text: string): number {
  const from = machine.now;
  waitForText(machine, text);
  const seconds = (machine.now - from) / T_STATES_PER_SECOND;
  settle(machine);
  return seconds;
}

describe("with no drive", () => {
  it.each([...TRANSFERS, ...DATA_TRANSFERS, 'KILL"0:A.DO"', 'NAME"0:A.DO"AS"0:B.DO"'])(
    "%s fails in a second",
    (line) => {
      const machine = basicMachine();
      enter(machine, 'MAXFILES=2:OPEN"LCD:"FOR OUTPUT AS 2');
      press(machine, `CLS:${line}{ENTER}`);
      expect(secondsUntil(machine, line === "LFILES" ? "?FC Error" : "?NM Error")).toBeLessThan(0.9);
      expect(enter(machine, 'CLS:?#2,"open"')).toEqual(["open", "Ok"]);
    },
  );

  it("sends nothing while DSR is off", () => {
    const machine = basicMachine();
    const write = vi.fn();
    machine.board.peripherals.serial = { cts: true, dsr: false, write };
    expect(enter(machine, "CLS:LFILES")).toEqual(["?FC Error", "Ok"]);
    expect(write).not.toHaveBeenCalled();
  });

  it("gives DSR a moment to follow DTR", () => {
    const { machine } = withDisk({ "A.DO": "" });
    const end = Object.assign(machine.board.peripherals.serial ?? {}, { dsr: false });
    press(machine, "CLS:LFILES{ENTER}");
    machine.run(secondsToTStates(0.1));
    end.dsr = true;
    waitForText(machine, "A     .DO", 1);
  });

  it("takes no echo for a drive", () => {
    const machine = basicMachine();
    machine.board.peripherals.serial = { cts: true, dsr: true, write: (byte) => machine.board.receiveRs232(byte) };
    expect(enter(machine, 'CLS:LOAD"0:A"')).toEqual(["?NM Error", "Ok"]);
  });
});

describe("a reply", () => {
  const faults = {
    "is cut short": (reply: number[], count: number) => reply.slice(0, count % 2 ? 1 : -1),
    "has a wrong checksum": (reply: number[]) => [...reply.slice(0, -1), reply[reply.length - 1] ^ 1],
  };
  const cases = Object.entries(faults).flatMap(([name, fault]) =>
    [...TRANSFERS, ...DATA_TRANSFERS].map((line) => [name, line, fault] as const),
  );
  it.each(cases)("that %s ends %s with ?IO, wherever it comes", (_, line, fault) => {
    const { rig, machine, ram, kept, disk } = furnished();
    for (let spoiled = 0; spoiled < 6; spoiled++) {
      rig.replies = 0;
      rig.tamper = (reply, count) => (count === spoiled ? fault(reply, count) : reply);
      start(rig, line, spoiled + 1);
      expect(secondsUntil(machine, "?IO Error")).toBeLessThan(1.5);
      enter(machine, "CLOSE");
      expect([ram(), disk()]).toEqual([kept, FILES]);
    }
  });

  it.each([
    ["of the wrong type", [0x12, 0x01, 0x00, 0xec]],
    ["that is empty", [0x10, 0x00, 0xef]],
    ["of no known type", [0x13, 0x01, 0x00, 0xeb]],
  ])("%s is ?IO", (_, wrong) => {
    const rig = withDisk(FILES);
    rig.tamper = (reply) => (reply[0] === 0x10 ? wrong : reply);
    expect(rig.say('OPEN"0:T"FOR INPUT AS 1:?EOF(1)')).toEqual(["?IO Error"]);
    expect(rig.say("?EOF(1)")).toEqual(["?CF Error"]);
  });

  it.each([
    ["as long as a real drive takes", () => {}, 20, 30],
    ["until BREAK", (machine: Machine) => press(machine, "{BREAK}"), 0, 0.5],
    [
      "until DSR goes off",
      (machine: Machine) => Object.assign(machine.board.peripherals.serial ?? {}, { dsr: false }),
      0,
      0.5,
    ],
  ])("that never comes is awaited %s", (_, act, least, most) => {
    const rig = withDisk(FILES);
    rig.tamper = (reply, count) => (count === 0 ? reply : []);
    start(rig, 'LOAD"0:P"', 2);
    act(rig.machine);
    expect(secondsUntil(rig.machine, "?IO Error")).toSatisfy((seconds) => seconds >= least && seconds < most);
  });
});

describe("a disk", () => {
  const writers = [
    'SAVE"0:NEW"',
    'SAVE"0:NEW",A',
    'SAVEM"0:NEW",0,9',
    DATA_TRANSFERS[1],
    'OPEN"0:NEW"FOR OUTPUT AS 1:END',
  ];
  const refuse = (result: number) => () => {
    throw new DiskError(result);
  };

  it("that is full gives ?FL, and one that is protected ?IO", () => {
    const { say, store, ram, kept, disk } = furnished();
    store.write = refuse(0x61);
    for (const line of writers) expect(say(line), line).toEqual(["?FL Error"]);
    store.requireWritable = refuse(0x50);
    for (const line of [...writers, 'KILL"0:T.DO"', 'SAVE"0:P"']) expect(say(line), line).toEqual(["?IO Error"]);
    expect([ram(), disk()]).toEqual([kept, FILES]);
  });

  it("keeps a file as it was if it cannot take all that is added", () => {
    const files = { "BIG.DO": "x".repeat(65_400) };
    const { say, disk } = withDisk(files);
    for (const rest of ["?#1,SPACE$(99):CLOSE 1", "?#1,SPACE$(200)"]) {
      expect(say(`OPEN"0:BIG"FOR APPEND AS 1:?#1,SPACE$(99):${rest}`)).toEqual(["?FL Error"]);
    }
    expect([say("CLOSE"), disk()]).toEqual([[], files]);
  });
});

describe.each([0, 23, 47, 71, 95])("%i ms into a block", (ms) => {
  it("BREAK ends a transfer with ?IO, and the next one works", () => {
    const { rig, machine, say, ram, kept, disk } = furnished();
    for (const line of TRANSFERS) {
      say('LOAD"KEEP.DO"');
      start(rig, line, line === "LFILES" ? 0 : 3);
      machine.run(secondsToTStates(line === "LFILES" ? 0 : ms / 1000));
      press(machine, "{BREAK}");
      expect(secondsUntil(machine, "?IO Error"), line).toBeLessThan(0.5);
      expect([ram(), disk()]).toEqual([kept, FILES]);
    }
    expect(say('RUN"0:T"')).toEqual([]);
  });

  it.each(["{F2}0:T", "{F3}0:NEW"])("BREAK ends %s in TEXT", (keys) => {
    const { rig, machine, ram, disk } = furnished();
    enter(machine, "MENU", "KEEP.DO");
    press(machine, `${keys}{ENTER}`);
    waitFor(machine, "a block", () => rig.replies > 3);
    machine.run(secondsToTStates(ms / 1000));
    press(machine, "{BREAK}");
    settle(machine);
    press(machine, "{F8}");
    waitForText(machine, "Bytes free");
    expect(ram()["KEEP.DO"].startsWith(LISTING)).toBe(true);
    expect(ram()["KEEP.DO"].length).toBeLessThan(2 * LISTING.length);
    expect(disk()).toEqual(FILES);
  });

  it("a reset leaves no part of a file", () => {
    const { rig, machine, ram, kept, disk } = furnished();
    for (const line of ['SAVE"0:NEW"', 'LOAD"0:P"']) {
      start(rig, line, 4);
      machine.run(secondsToTStates(ms / 1000));
      machine.board.reset();
      waitForText(machine, "Bytes free");
      machine.run(secondsToTStates(2));
      expect([ram(), disk()]).toEqual([kept, FILES]);
      enter(machine, "BASIC");
    }
  });
});

it("saves and kills with memory as full as it can be", () => {
  const { machine, say, ram, kept, disk } = furnished();
  let space = Number(say("?FRE(0)")[0]) + 256;
  while (say(`CLEAR ${space}`).length > 0) space -= 8;
  const files = Buffer.from(machine.memory.subarray(0x8000, 0x8600));
  const lines = ['SAVE"0:A"', 'SAVE"0:A",A', 'SAVEM"0:A",0,300', 'OPEN"0:B"FOR OUTPUT AS 1:?#1,1:KILL"0:T.DO"'];
  expect(lines.flatMap(say)).toEqual([]);
  expect(Object.keys(disk())).toEqual(expect.arrayContaining(["A.BA", "A.DO", "A.CO", "B.DO"]));
  expect([ram(), Buffer.from(machine.memory.subarray(0x8000, 0x8600))]).toEqual([kept, files]);
});

it("lets a program that reads a file be stopped and go on", () => {
  const rig = withDisk(FILES);
  enter(rig.machine, '1 OPEN"0:T"FOR INPUT AS 1', "2 LINE INPUT#1,A$:N=N+VAL(A$):IF NOT EOF(1) THEN 2 ELSE ?N");
  start(rig, "RUN", 4);
  press(rig.machine, "{BREAK}");
  waitForText(rig.machine, "Break in 2");
  expect(rig.say("CONT")).toEqual([" 465"]);
});

it("loses no byte, and no key, while the user types", () => {
  const rig = withDisk({ "T.DO": LISTING.repeat(5) });
  start(rig, 'LOAD"0:T"', 3);
  enter(rig.machine, '?"typed ahead"');
  expect(screen(rig.machine)).toEqual(["Ok", '?"typed ahead"', "typed ahead", "Ok"]);
});

describe("the serial port", () => {
  function portOf({ memory, board: { chips } }: Machine) {
    const { COM_SETTING, FLOW_CONTROL, COM_IS_OPEN, COM_MASK } = SYSTEM_RAM;
    const ram = [
      ...memory.subarray(COM_SETTING, COM_SETTING + 5),
      ...[FLOW_CONTROL, COM_IS_OPEN, COM_MASK].map((at) => memory[at]),
    ];
    return { ram, dtr: chips.dtr, format: memory[COM_IS_OPEN] && [chips.uart.state.format, chips.uart.frameTStates] };
  }

  it.each(["", ":CLOSE"])("is as before, after OPEN%s", (close) => {
    const rig = withDisk(FILES);
    rig.say(`MAXFILES=2:OPEN"COM:57I2E"FOR OUTPUT AS 2${close}`);
    const before = portOf(rig.machine);
    for (const line of [
      "LFILES",
      `${DATA_TRANSFERS[0]}:CLOSE 1`,
      `${DATA_TRANSFERS[1]} 1`,
      'OPEN"0:NO"FOR INPUT AS 1',
    ]) {
      expect(rig.say(line).join()).not.toMatch(/\?(?!FF)/);
      expect(portOf(rig.machine), line).toEqual(before);
    }
  });

  it("keeps DTR on from block to block", () => {
    const { say, machine } = withDisk(FILES);
    say('OPEN"0:T"FOR INPUT AS 1:?EOF(1)');
    expect(machine.board.chips.dtr).toBe(true);
  });

  it("is left alone while a program has bytes to read", () => {
    const { say, machine } = withDisk(FILES);
    say('OPEN"COM:98N1D"FOR INPUT AS 1');
    machine.board.receiveRs232(0x41);
    expect([say("LFILES"), say("?INPUT$(1,1)")]).toEqual([["?FC Error"], ["A"]]);
  });
});
