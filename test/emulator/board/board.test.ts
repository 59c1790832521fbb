// What a program cannot see for itself: the picture, the sockets, the power, and time.
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Board, LcdBusyError } from "../../../emulator/board/board.js";
import { UART_ERROR } from "../../../emulator/board/uart.js";
import { T_STATES_PER_SECOND } from "../../support/time.js";
import { RESULTS } from "./chip-programs.js";
import { boardFor, resultsOf } from "./test-board.js";

const asm = String.raw;
const BAUD_19200 = asm`put TIMER_LOW,8 \ put TIMER_HIGH,SQUARE_WAVE \ put PIO_COMMAND,TIMER_START`;
const OPEN_RS232 = asm`${BAUD_19200} \ put PORT_B,25h`;

function darkPixels(board) {
  return [...board.chips.lcd.pixels()].flatMap((dark, at) => (dark ? [[at % 240, Math.floor(at / 240)]] : []));
}

describe("the LCD", () => {
  const dotOnDriver9 = (column, last) =>
    boardFor(asm`put PORT_A,0 \ put PORT_B,0EEh \ mvi a,39h \ call lcd_command
      mvi a,80h | ${column} \ call lcd_command \ mvi a,02h \ call lcd_write \ mvi a,${last} \ call lcd_command`);

  it.each([
    ["by driver, page and bit", 39, 0x3e, [[239, 49]]],
    ["from its start page", 39, 0x7e, [[239, 41]]],
    ["nowhere past column 239", 40, 0x3e, []],
    ["nowhere while the display is off", 39, 0x38, []],
  ])("shows a dot %s", (_, column, last, pixels) => {
    const board = dotOnDriver9(column, last);
    board.runUntil(10_000);
    expect(darkPixels(board)).toEqual(pixels);
  });

  it("keeps the picture through RESET, but not without power", () => {
    const board = dotOnDriver9(0, 0x3e);
    board.runUntil(10_000);
    board.reset();
    expect(darkPixels(board)).toHaveLength(1);
    board.switchOff();
    board.switchOn();
    expect(darkPixels(board)).toEqual([]);
  });

  it("in strict mode, refuses an access 30 T-states after the last, and takes one after 34", () => {
    const twoWrites = (nops) =>
      asm`put PORT_A,4 \ put PORT_B,0ECh \ out LCD_DATA \ ${"nop\n".repeat(nops)} out LCD_DATA`;
    expect(() => boardFor(twoWrites(5), { strictLcd: true }).runUntil(1000)).toThrow(LcdBusyError);
    expect(() => boardFor(twoWrites(5), { strictLcd: true }).runUntil(1000)).toThrow(/driver 2/);
    expect(() => boardFor(twoWrites(6), { strictLcd: true }).runUntil(1000)).not.toThrow();
    expect(() => boardFor(twoWrites(5)).runUntil(1000)).not.toThrow();
  });
});

describe("the UART", () => {
  function sendTwo(setUp) {
    const board = boardFor(asm`${setUp} \ put UART_DATA,0FFh \ put UART_DATA,41h`);
    const sent = [];
    board.peripherals.serial = { cts: true, dsr: true, write: (byte) => sent.push({ byte, at: board.now }) };
    board.runUntil(100_000);
    return sent;
  }

  it.each([
    ["8N1", 0x1c, 0xff, 10],
    ["7E2", 0x13, 0x7f, 11],
    ["6O1", 0x08, 0x3f, 9],
    ["5N1.5", 0x05, 0x1f, 7.5],
  ])("sends %s in its bits and its time", (_, format, word, bits) => {
    const [first, second] = sendTwo(asm`${OPEN_RS232} \ put UART_CONTROL,${format}`);
    expect(first.byte).toBe(word);
    expect(Math.abs(second.at - first.at - bits * 128)).toBeLessThan(10);
  });

  it("sends nothing on RS-232 without a clock, or while it is switched to the modem", () => {
    expect(sendTwo("put PORT_B,25h")).toEqual([]);
    expect(sendTwo(BAUD_19200)).toEqual([]);
  });

  it("holds RST 6.5 until the byte is read, and shows that byte's errors", () => {
    const pending = asm`rim \ ani 20h \ report`;
    const read = asm`report_port UART_DATA,0FFh \ report_port UART_CONTROL,0Eh`;
    const board = boardFor(asm`${OPEN_RS232} \ put UART_CONTROL,13h \ ${pending} \ delay 2000
      ${pending} \ ${read} \ ${pending} \ delay 2000 \ ${read}`);
    board.runUntil(1000);
    board.receiveRs232(0x01);
    board.receiveRs232(0xc2);
    board.runUntil(3500);
    board.receiveRs232(0x03, UART_ERROR.PARITY | UART_ERROR.FRAMING);
    expect(resultsOf(board)).toEqual([0, 0x20, 0x42, 0x02, 0, 0x03, 0x0c]);
  });
});

describe("the sockets", () => {
  it("prints port A as the strobe rises", () => {
    const board = boardFor(asm`put PORT_A,41h \ put CONTROL_LATCH,2 \ put PORT_A,42h \ put CONTROL_LATCH,2
      put CONTROL_LATCH,0 \ put PORT_A,43h \ put 0E0h,2`);
    const printed = [];
    board.peripherals.printer = { busy: false, print: (byte) => printed.push(byte) };
    board.runUntil(1000);
    expect(printed).toEqual([0x41, 0x43]);
  });

  it("shows a busy printer, the wand and the handshake on port C, but the switches with the modem selected", () => {
    const board = boardFor(asm`put PORT_B,25h \ report_port PORT_C,3Eh \ put PORT_B,2Dh \ report_port PORT_C,30h
      rim \ ani 10h \ report`);
    board.peripherals.printer = { busy: true, print() {} };
    board.peripherals.serial = { cts: false, dsr: true, write() {} };
    board.setWand(true);
    expect(resultsOf(board)).toEqual([0x1c, 0, 0x10]);
  });

  it("joins SOD, SID and the motor to the cassette", () => {
    const board = boardFor(asm`put CONTROL_LATCH,8 \ mvi a,0C0h \ sim \ mvi a,0 \ sim \ mvi a,40h \ sim
      rim \ ani 80h \ report \ put CONTROL_LATCH,0`);
    const seen = [];
    board.peripherals.cassette = {
      setMotor: (on) => seen.push(`motor ${on}`),
      record: (level) => seen.push(level),
      play: () => true,
    };
    expect(resultsOf(board)).toEqual([0x80]);
    expect(seen).toEqual(["motor true", true, false, "motor false"]);
  });

  it("drives the beeper from PB5, or from the timer while PB2 is 0 and PB5 is 1", () => {
    const board = boardFor(asm`put PORT_B,0CDh \ put TIMER_LOW,low 5586 \ put TIMER_HIGH,high 5586 | SQUARE_WAVE
      put PIO_COMMAND,TIMER_START \ put PORT_B,0C9h \ put PORT_B,0E9h \ put PORT_B,0EDh`);
    const heard = [];
    board.peripherals.speaker = { drive: (period, level) => heard.push(period || level) };
    board.runUntil(1000);
    expect(heard).toEqual([true, false, 5586, true]);
  });

  it("runs the option ROM from the next fetch, until a reset", () => {
    const optionRom = new Uint8Array(0x8000).fill(0x76); // HLT
    const board = boardFor("put CONTROL_LATCH,1", { optionRom });
    board.runUntil(1000);
    expect(board.cpu.state.halted).toBe(true);
    board.reset();
    expect(board.cpu.memory[0]).toBe(0x31);
  });
});

describe("the power", () => {
  const withTrap = (handler) => boardFor(asm`.idle: jmp .idle \ org 24h \ jmp trap \ org 1000h \ trap: ${handler}`);

  it("warns by TRAP and port D8h, and goes at once with PB4", () => {
    const board = withTrap(asm`report_port UART_CONTROL,80h \ put PORT_B,0FDh \ mvi a,1 \ report`);
    board.cpu.memory.set([0xaa, 0xaa], RESULTS);
    board.runUntil(1000);
    board.switchOff();
    board.runUntil(2000);
    expect(board.isOn).toBe(false);
    expect([...board.cpu.memory.subarray(RESULTS, RESULTS + 2)]).toEqual([0x00, 0xaa]);
  });

  it("goes by itself if firmware does nothing, and leaves the clock running", () => {
    const board = withTrap("nop");
    board.switchOff();
    board.runUntil(90 * T_STATES_PER_SECOND);
    expect(board.isOn).toBe(false);
    expect(board.chips.clock.time).toMatchObject({ minute: 1, second: 30 });
  });
});

describe("time", () => {
  const BUSY = asm`mvi a,6 \ call clock_command \ ${OPEN_RS232} \ mvi a,ONLY_RST_7_5 \ sim \ ei
    .again: in TIMER_LOW \ out UART_DATA \ out PORT_A \ out LCD_DATA \ add b \ mov b,a \ hlt \ jmp .again`;

  it("goes on past 2^32 T-states, with the ticks exact", () => {
    const board = boardFor(asm`mvi a,5 \ call clock_command \ mvi a,ONLY_RST_7_5 \ sim \ ei \ .idle: hlt \ jmp .idle`);
    board.runUntil(1800 * T_STATES_PER_SECOND + 1000);
    expect(board.now).toBeGreaterThan(2 ** 32);
    expect(board.cpu.state.rst75Count).toBe(1800 * 256);
    expect(board.chips.clock.time).toMatchObject({ minute: 30, second: 0 });
  });

  it("gives the same run however it is cut up, and across a snapshot", () => {
    const whole = boardFor(BUSY);
    whole.runUntil(50_000);
    fc.assert(
      fc.property(fc.array(fc.nat(49_000), { maxLength: 5 }), (cuts) => {
        let board = new Board({ rom: whole.systemRom });
        for (const cut of cuts.sort((a, b) => a - b)) {
          board.runUntil(cut);
          const snapshot = board.snapshot();
          board = new Board({ rom: whole.systemRom });
          board.restore(snapshot);
        }
        board.runUntil(50_000);
        expect(JSON.stringify(board.snapshot())).toBe(JSON.stringify(whole.snapshot()));
      }),
      { seed: 1, numRuns: 15 },
    );
  });

  it("starts a whole second when the clock is let go after being set", () => {
    const { clock } = boardFor("").chips;
    clock.takeCommand(2, 1000);
    expect(clock.state.nextSecond).toBeGreaterThan(2 ** 50);
    clock.takeCommand(0, 5000);
    expect(clock.state.nextSecond).toBe(5000 + T_STATES_PER_SECOND);
  });
});
