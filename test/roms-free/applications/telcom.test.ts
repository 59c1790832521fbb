import { describe, expect, it } from "vitest";
import { SYSTEM_RAM } from "../../../basic/addresses.js";
import type { Machine } from "../../../emulator/machine/machine.js";
import { CELL_HEIGHT, CELL_WIDTH } from "../../../emulator/machine/screen.js";
import { press, runProgram, screen, settle, waitFor, waitForText } from "../../support/machine.js";
import { secondsToTStates, T_STATES_PER_SECOND } from "../../support/time.js";
import { FarEnd } from "./far-end.js";
import { codes, fileText, give, giveLine, machineWith, prose, queue, restart, type } from "./support.js";

const RELAY_OPEN = 0x80;

function inTelcom(files: Record<string, string>, ...commands: string[]): { machine: Machine; farEnd: FarEnd } {
  const machine = machineWith(files);
  const farEnd = new FarEnd(machine);
  for (const line of ["TELCOM", ...commands]) giveLine(machine, line);
  return { machine, farEnd };
}

const inTerminal = (files: Record<string, string> = {}) => inTelcom(files, "stat 88n1e", "term");
const rows = (machine: Machine): string[] => screen(machine).slice(0, 7).filter(Boolean);

function reversedLabelCells(machine: Machine): number[] {
  const columns = Array.from({ length: 40 }, (_, column) => column);
  return columns.filter((column) => machine.lcd.isDark((column + 1) * CELL_WIDTH - 1, 7 * CELL_HEIGHT));
}

describe("Stat", () => {
  it.each([
    [",20", "M7I1E,20 pps"],
    ["m8n2d", "M8N2D,10 pps"],
    ["37e1e,30", "37E1E,10 pps"],
    ["37e1e,200", "37E1E,10 pps"],
    ["37e1,20", "M7I1E,10 pps"],
  ])("%s gives %s, also after the menu", (argument, status) => {
    const { machine } = inTelcom({}, `stat ${argument}`, "menu", "TELCOM");
    expect(screen(machine)[0]).toBe(status);
  });
});

describe("Find", () => {
  it("gives just the prompt when there is no ADRS.DO", () => {
    expect(rows(inTelcom({}, "find bob").machine).slice(1)).toEqual(["Telcom: find bob", "Telcom:"]);
  });

  it("goes on to the next match at More, and to the prompt after a last record that has no line end", () => {
    const { machine } = inTelcom({ "ADRS.DO": "Bob :1\r\nAnn :2\r\nBobby :3" }, "find bob");
    give(machine, "F3");
    give(machine, "F3");
    expect(rows(machine).slice(2)).toEqual(["Bob :1", "Bobby :3", "Telcom:"]);
  });

  it("dials nothing for a record that has no colon", () => {
    const { machine } = inTelcom({ "ADRS.DO": "Bob 1\r\nAnn :2\r\n" }, "find bob");
    give(machine, "F2");
    expect(rows(machine).slice(2)).toEqual(["Bob 1", "Calling Bob 1", "Telcom:"]);
  });

  it("dials no more of a record than could be typed", () => {
    const { machine } = inTelcom({ "ADRS.DO": `Bob :${"-".repeat(253)}123` }, "find bob");
    give(machine, "F2");
    expect(rows(machine).slice(-2)).toEqual(["Calling Bob :1", "Telcom:"]);
  });
});

describe("dialling", () => {
  /** The times, in milliseconds, for which the relay was open and closed in turn. */
  function dial(rate: string, number: string): number[] {
    const { machine } = inTelcom({}, `stat ,${rate}`);
    const isOffHook = (): boolean => machine.memory[SYSTEM_RAM.MODEM_LATCH] !== 0;
    queue(machine, ...codes(`call ${number}\r`));
    waitFor(machine, "the line to be taken", isOffHook);
    const times = [0];
    while (isOffHook()) {
      machine.run(T_STATES_PER_SECOND / 1000);
      const isOpen = (machine.board.chips.pio.state.portB & RELAY_OPEN) !== 0;
      if (isOpen === (times.length % 2 === 1)) times.push(0);
      times[times.length - 1]++;
    }
    return times.slice(0, -1);
  }

  function expectTimes(times: number[], wanted: number[]): void {
    expect(times.map((time, at) => (Math.abs(time / wanted[at] - 1) < 0.15 ? wanted[at] : time))).toEqual(wanted);
  }

  it("pulses each digit after two seconds, and waits two more at =", () => {
    expectTimes(dial("10", "2=1"), [2100, 60, 40, 60, 2940, 60, 840]);
  });

  it("gives ten pulses for 0, twice as fast at 20 pps", () => {
    expectTimes(dial("20", "0"), [2100, ...Array(9).fill([30, 20]).flat(), 30, 820]);
  });

  it("logs on from a record once there is a carrier, and goes to terminal mode", () => {
    const { machine, farEnd } = inTelcom({ "ADRS.DO": "Bob :1<a?:b^M!>>: x\r\n" }, "find bob");
    queue(machine, ...codes("c"));
    machine.run(secondsToTStates(5));
    expect(farEnd.heard).toBe("");
    farEnd.hasCarrier = true;
    farEnd.send("Name:");
    waitForText(machine, "Bye");
    farEnd.send("");
    expect(farEnd.heard).toBe("ab\r>");
    expect(rows(machine).at(-1)).toBe("Calling Bob :1Name:");
  });

  it("pauses two seconds at = in a log-on sequence", () => {
    const { machine, farEnd } = inTelcom({});
    farEnd.hasCarrier = true;
    queue(machine, ...codes("call <a=b>\r"));
    const [first, second] = ["a", "ab"].map((heard) => {
      waitFor(machine, heard, () => farEnd.heard === heard);
      return (1000 * machine.now) / T_STATES_PER_SECOND;
    });
    expectTimes([second - first], [2000]);
  });

  it("hangs up on BREAK while a log-on sequence waits for a character", () => {
    const { machine, farEnd } = inTelcom({});
    farEnd.hasCarrier = true;
    queue(machine, ...codes("call <a?:b>\r"));
    waitFor(machine, "the sequence to start", () => farEnd.heard === "a");
    farEnd.send("x");
    type(machine, "{BREAK}");
    expect([farEnd.heard, rows(machine).slice(-2)]).toEqual(["a", ["Calling x", "Telcom:"]]);
    expect(machine.memory[SYSTEM_RAM.MODEM_LATCH]).toBe(0);
  });

  it("sends nothing of the next record when a log-on sequence is left open", () => {
    const { machine, farEnd } = inTelcom({ "ADRS.DO": "Bob :<a\r\nsecret\r\n" }, "find bob");
    farEnd.hasCarrier = true;
    queue(machine, "F2");
    waitForText(machine, "Bye");
    farEnd.send("");
    expect(farEnd.heard).toBe("a");
  });

  it.each([
    ["term", ["Telcom: term", "M7I1E,10 pps", "Telcom:"]],
    ["call <>", ["Telcom: call <>", "Calling", "Telcom:"]],
  ])("hangs up on BREAK when %s finds no carrier", (command, wanted) => {
    const { machine } = inTelcom({});
    queue(machine, ...codes(`${command}\r`));
    machine.run(secondsToTStates(3));
    type(machine, "{BREAK}");
    expect(rows(machine).slice(1)).toEqual(wanted);
    expect(machine.memory[SYSTEM_RAM.MODEM_LATCH]).toBe(0);
  });
});

describe("terminal mode", () => {
  it("sends the code of every key but BREAK and LABEL", () => {
    const { machine, farEnd } = inTerminal();
    type(machine, "{DEL}{LEFT}{PAUSE}{BREAK}{LABEL}{CTRL-C}{CTRL-SHIFT-2}z");
    expect(farEnd.heard).toBe("\x7f\x1d\x13\x03\0z");
  });

  it("keeps the rows that scroll off for Prev, whose key is not sent", () => {
    const { machine, farEnd } = inTerminal();
    farEnd.send("\r\n".repeat(5));
    type(machine, "{F1}xy");
    const kept = machine.memory.subarray(SYSTEM_RAM.SCREEN_TEXT - 40, SYSTEM_RAM.SCREEN_TEXT);
    expect([Buffer.from(kept).toString().trimEnd(), farEnd.heard]).toEqual(["Telcom: stat 88n1e", "y"]);
  });

  it("remembers Half and Echo across the menu", () => {
    const { machine } = inTerminal();
    give(machine, "F4", "F5", "F8", ...codes("yes\r"), "F8");
    for (const line of ["TELCOM", "term"]) giveLine(machine, line);
    expect(screen(machine)[7]).toBe("Prev Down  Up  Half Echo           Bye");
  });

  it("works, and can be left, on a port that was never opened", () => {
    const machine = runProgram("10 CALL 21608");
    type(machine, "abc{F8}y{ENTER}");
    expect(rows(machine).at(-1)).toBe("Telcom:");
  });
});

describe("a download", () => {
  function downloading(files: Record<string, string>): { machine: Machine; farEnd: FarEnd } {
    const terminal = inTerminal(files);
    give(terminal.machine, "F2", ...codes("d\r"));
    return terminal;
  }

  it("replaces the file with what arrives, under a reversed label, and refuses an upload meanwhile", () => {
    const { machine, farEnd } = downloading({ "A.DO": "below", "D.DO": "old", "Z.DO": "above" });
    farEnd.send("a\rb\nc\x1a\x7f\r\n");
    type(machine, "{F4}typed{F3}");
    farEnd.send("d");
    expect(rows(machine).slice(-2)).toEqual(["Upload aborted", "d"]);
    expect(reversedLabelCells(machine)).toEqual([5, 6, 7, 8]);
    give(machine, "F2");
    expect(reversedLabelCells(machine)).toEqual([]);
    expect(["A.DO", "D.DO", "Z.DO"].map((name) => fileText(machine, name))).toEqual([
      "below",
      "a\r\nb\nc\r\nd",
      "above",
    ]);
  });

  it.each(["{ENTER}", "a.ba{ENTER}", "{BREAK}"])("is aborted by the answer %s", (keys) => {
    const { machine } = inTerminal();
    type(machine, `{F2}${keys}`);
    expect(rows(machine).at(-1)).toBe("Download aborted");
  });

  it("stops when memory is full, and keeps what was stored", () => {
    const large = prose(29_100, 300);
    const { machine, farEnd } = downloading({ "A.DO": large });
    const sent = prose(450, 1e9);
    farEnd.send(sent);
    settle(machine);
    const stored = fileText(machine, "D.DO");
    expect(rows(machine)).toContain("Download aborted");
    expect([stored.length > 50, sent.startsWith(stored), fileText(machine, "A.DO")]).toEqual([true, true, large]);
  });

  it("survives a reset", () => {
    const { machine, farEnd } = downloading({ "A.DO": "above" });
    farEnd.send("so far");
    restart(machine, "reset");
    expect([fileText(machine, "D.DO"), fileText(machine, "A.DO")]).toEqual(["so far", "above"]);
  });
});

describe("an upload", () => {
  it("with a width leaves tabs alone and drops a single space after a full row", () => {
    const { machine, farEnd } = inTerminal({ "U.DO": "a\tbc de\x01" });
    give(machine, "F3", ...codes("u\r10\r"));
    farEnd.send("");
    expect(farEnd.heard).toBe("a\tbc\rde^A\r");
  });

  it("waits at XOFF under a reversed label, and stops at BREAK", () => {
    const { machine, farEnd } = inTerminal({ "U.DO": "text" });
    farEnd.send("\x13");
    type(machine, "{F3}u{ENTER}{ENTER}");
    expect([screen(machine)[7].includes("Wait"), reversedLabelCells(machine)]).toEqual([true, [10, 11, 12, 13]]);
    press(machine, "{BREAK}");
    farEnd.send("\x11");
    expect([rows(machine).at(-1), farEnd.heard, reversedLabelCells(machine)]).toEqual(["Upload aborted", "", []]);
  });

  it.each(["5{ENTER}", "{BREAK}"])("is aborted by the width %s", (keys) => {
    const { machine, farEnd } = inTerminal({ "U.DO": "text" });
    type(machine, `{F3}u{ENTER}${keys}`);
    expect([rows(machine).at(-1), farEnd.heard]).toEqual(["Upload aborted", ""]);
  });
});
