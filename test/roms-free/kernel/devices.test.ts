import { describe, expect, it } from "vitest";
import { basicMachine, enter, press, screen, settle } from "../../support/machine.js";
import { attachPrinter } from "../applications/support.js";
import { runSeconds, TICK } from "./support.js";

const CLOCK_HZ = 2_457_600;

function listeningMachine() {
  const machine = basicMachine();
  const changes: { period: number; now: number }[] = [];
  machine.board.peripherals.speaker = { drive: (period, _, now) => changes.push({ period, now }) };
  machine.run(6 * TICK);
  changes.length = 0; // The board has told a new speaker its state.
  return { machine, changes };
}

describe("the beeper", () => {
  it.each([1, 50, 255])("sounds the pitch for %i units of 49,064 T, within a hundredth", (length) => {
    const { machine, changes } = listeningMachine();
    enter(machine, `FOR I=1 TO 99:NEXT:SOUND 5586,${length}`);
    const start = changes.findIndex(({ period }) => period === 5586);
    expect(changes.slice(start + 1).map(({ period }) => period)).toEqual([0]);
    expect(Math.abs((changes[start + 1].now - changes[start].now) / (length * 49_064) - 1)).toBeLessThan(0.01);
  });

  it("beeps 128 cycles of 1006 Hz", () => {
    const { machine, changes } = listeningMachine();
    enter(machine, "BEEP");
    expect(changes).toHaveLength(256);
    const hertz = CLOCK_HZ / (changes[2].now - changes[0].now);
    expect(Math.abs(hertz - 1006)).toBeLessThan(6);
  });

  it("is cut short by BREAK, which stops the program", () => {
    const { machine, changes } = listeningMachine();
    enter(machine, '10 SOUND 999,255:PRINT "on"');
    press(machine, "CLS:RUN{ENTER}");
    runSeconds(machine, 0.5);
    press(machine, "{BREAK}");
    runSeconds(machine, 0.2);
    expect(screen(machine)).toEqual(["Break in 10", "Ok"]);
    expect(changes.at(-1)?.period).toBe(0);
  });

  it("goes on with a tone that OUT started, through ticks, keys and printing", () => {
    const { machine, changes } = listeningMachine();
    enter(machine, "OUT 188,210:OUT 189,85:OUT 184,195:OUT 186,233", 'PRINT@319,"x";:PSET(239,63)');
    expect(changes.at(-1)?.period).toBe(5586);
  });
});

describe("the printer", () => {
  function withBusyPrinter() {
    const machine = basicMachine();
    const printer = { busy: true, text: "", print: (byte: number) => (printer.text += String.fromCharCode(byte)) };
    machine.board.peripherals.printer = printer;
    press(machine, 'CLS:LPRINT "ab";{ENTER}');
    runSeconds(machine, 3);
    return { machine, printer };
  }

  it("is waited for", () => {
    const { machine, printer } = withBusyPrinter();
    expect([printer.text, screen(machine)]).toEqual(["", []]);
    printer.busy = false;
    settle(machine);
    expect(printer.text).toBe("ab\r");
  });

  it("gets a saved listing without the mark that ends one on the serial port", () => {
    const machine = basicMachine();
    const printed = attachPrinter(machine);
    enter(machine, "1 END", 'SAVE"LPT:"');
    expect(printed()).toBe("1 END\r");
  });

  it("is given up at a BREAK, with ?IO and a prompt that works", () => {
    const { machine } = withBusyPrinter();
    press(machine, "{BREAK}");
    expect(enter(machine, "?1")).toEqual(["?IO Error", "Ok", "?1", " 1", "Ok"]);
  });
});

it("reads every byte at 19200 baud in time, while it scrolls, draws, beeps, blinks, reads the clock and takes keys", () => {
  const machine = basicMachine();
  const BYTE_TIME = 1280;
  // PUSH H; LHLD A000h; INX H; SHLD A000h; POP H; RET
  machine.memory.set([0xe5, 0x2a, 0x00, 0xa0, 0x23, 0x22, 0x00, 0xa0, 0xe1, 0xc9], 0xa002);
  enter(
    machine,
    '10 OPEN"COM:98N1D"FOR INPUT AS 1:POKE 62973,2:POKE 62974,160:POKE 62972,195:PRINT CHR$(27)"P"',
    "20 PRINT TIME$;STRING$(30,65);INKEY$:LINE(0,0)-(239,63):DAY$=DAY$:BEEP:FOR I=1 TO 20:NEXT:GOTO 20",
  );
  press(machine, "CLS:RUN{ENTER}");
  runSeconds(machine, 0.5);
  const start = machine.now;
  const count = 6000;
  for (let byte = 1; byte <= count; byte++) {
    machine.board.receiveRs232(65);
    machine.board.chips.keyboard.setKey("k", ((byte * BYTE_TIME) / TICK) % 16 < 8);
    machine.board.runUntil(start + byte * BYTE_TIME);
  }
  expect(machine.readWord(0xa000)).toBe(count);
});
