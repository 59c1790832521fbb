import { describe, expect, it } from "vitest";
import { SYSTEM_RAM } from "../../../basic/addresses.js";
import { bytesOf } from "../../../basic/tokenizer.js";
import { UART_ERROR } from "../../../emulator/board/uart.js";
import type { Machine } from "../../../emulator/machine/machine.js";
import { basicMachine, enter, press, screen, settle, waitFor } from "../../support/machine.js";
import { callRoutine } from "../../support/routine.js";
import { T_STATES_PER_SECOND } from "../../support/time.js";
import { readFiles, UNSAVED } from "./model.js";

const { COM_COUNT, COM_IS_OPEN, MODEM_LATCH } = SYSTEM_RAM;

function receive(machine: Machine, text: string): void {
  for (const byte of bytesOf(text)) {
    machine.board.chips.uart.receive(byte);
    machine.run(machine.board.chips.uart.frameTStates);
  }
}

function listen(machine: Machine): number[] {
  const sent: number[] = [];
  machine.board.peripherals.serial = { cts: true, dsr: true, write: (byte) => sent.push(byte) };
  return sent;
}

function opened(setting: string, mode = "INPUT"): Machine {
  const machine = basicMachine();
  enter(machine, `MAXFILES=2:OPEN"COM:${setting}"FOR ${mode} AS 1`);
  return machine;
}

function breakOff(machine: Machine): string[] {
  machine.run(T_STATES_PER_SECOND / 2);
  press(machine, "{BREAK}");
  settle(machine);
  return screen(machine);
}

it.each([
  ["18N1D", 2048, 0x1c],
  ["27E2D", 1387, 0x13],
  ["36O1D", 512, 0x08],
  ["57I1Exyz", 128, 0x1c],
  ["96I2E", 8, 0x15],
])("%s programs the timer and the UART", (setting, divisor, format) => {
  const { pio, uart } = opened(setting).board.chips;
  expect([pio.period, uart.state.format]).toEqual([divisor, format]);
});

describe("input", () => {
  it.each([
    ["87I1D", " 127"],
    ["86I1D", " 63"],
  ])("%s clears the bit above the data", (setting, shown) => {
    const machine = opened(setting);
    receive(machine, "\xff");
    expect(enter(machine, "CLS:?ASC(INPUT$(1,1))")).toEqual([shown, "Ok"]);
  });

  it("queues 64 bytes at 19200 baud and loses the rest, wherever the ring starts", () => {
    const machine = opened("98N1D");
    const text = "abcdefghij".repeat(7);
    receive(machine, "xyz");
    enter(machine, "A$=INPUT$(3,1)");
    receive(machine, text);
    expect(enter(machine, "CLS:?INPUT$(64,1);PEEK(65414)").join("")).toBe(`${text.slice(0, 64)} 0Ok`);
  });

  it("sends XOFF at the 41st byte and XON when one is left", () => {
    const machine = opened("98N1E");
    const sent = listen(machine);
    const sentAfter = (step: () => void): number[] => {
      step();
      settle(machine);
      return sent.splice(0);
    };
    expect(sentAfter(() => receive(machine, "x".repeat(40)))).toEqual([]);
    expect(sentAfter(() => receive(machine, "x"))).toEqual([0x13]);
    expect(sentAfter(() => enter(machine, "A$=INPUT$(39,1)"))).toEqual([]);
    expect(sentAfter(() => enter(machine, "A$=INPUT$(1,1)"))).toEqual([0x11]);
  });

  it("drops 00h in lines and before EOF, but not in INPUT$", () => {
    const machine = opened("88N1D");
    receive(machine, "\0a\0b\r\n\0\0c");
    const shown = enter(machine, "CLS:LINE INPUT#1,A$:?A$;ASC(INPUT$(1,1));EOF(1);INPUT$(1,1)");
    expect(shown).toEqual(["ab 0  0 c", "Ok"]);
  });

  it("6D7Eh returns NZ for just the byte that came with a framing error", () => {
    const machine = opened("88N1D");
    receive(machine, "a");
    machine.board.receiveRs232(98, UART_ERROR.FRAMING);
    settle(machine);
    receive(machine, "c");
    const taken = [0, 1, 2].map(() => callRoutine(machine, 0x6d7e)).map(({ a, zero }) => `${a} ${zero}`);
    expect(taken).toEqual(["97 true", "98 false", "99 true"]);
  });

  it("is queued until the last number that uses the port is closed", () => {
    const machine = opened("88N1D");
    enter(machine, 'OPEN"COM:88N1D"FOR OUTPUT AS 2:CLOSE 2');
    receive(machine, "a");
    enter(machine, "CLOSE 1");
    receive(machine, "b");
    expect([machine.memory[COM_COUNT], machine.memory[COM_IS_OPEN]]).toEqual([1, 0]);
  });
});

describe("BREAK", () => {
  it("keeps the lines of a LOAD so far", () => {
    const machine = basicMachine();
    press(machine, 'LOAD"COM:68N1E"{ENTER}');
    receive(machine, "10 END\r\n20 PRI");
    expect(breakOff(machine)).toContain("?IO Error");
    expect(readFiles(machine.memory)[UNSAVED]).toBe("10 END\r\n");
    expect(machine.memory[COM_IS_OPEN]).toBe(0);
  });

  it("abandons output that XOFF holds", () => {
    const machine = opened("88N1E", "OUTPUT");
    const sent = listen(machine);
    receive(machine, "\x13");
    press(machine, '?#1,"held"{ENTER}');
    expect(breakOff(machine)).toContain("?IO Error");
    expect(sent).toEqual([]);
  });
});

describe("MDM:", () => {
  function onLine(hertz: number): { machine: Machine; sent: number[] } {
    const machine = basicMachine();
    const sent: number[] = [];
    const tone = (now: number): boolean => Math.floor((2 * hertz * now) / T_STATES_PER_SECOND) % 2 === 1;
    machine.board.peripherals.phone = { tone, write: (byte) => sent.push(byte) };
    press(machine, 'OPEN"MDM:8N1D"FOR OUTPUT AS 1:?#1,"a";:?"on";"line"{ENTER}');
    return { machine, sent };
  }

  it.each([1070, 1270, 2025, 2225])("opens on a carrier of %d Hz, and hangs up on closing", (hertz) => {
    const { machine, sent } = onLine(hertz);
    waitFor(machine, "a byte", () => sent.length > 0, 10);
    expect([sent, machine.board.chips.pio.period, machine.memory[MODEM_LATCH]]).toEqual([[97], 512, 3]);
    enter(machine, "CLOSE");
    expect(machine.memory[MODEM_LATCH]).toBe(0);
  });

  it.each([0, 440])("takes %d Hz for no carrier, and hangs up on BREAK", (hertz) => {
    const { machine } = onLine(hertz);
    expect(breakOff(machine)).toContain("?IO Error");
    expect(machine.memory[MODEM_LATCH]).toBe(0);
  });
});
