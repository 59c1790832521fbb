import { describe, expect, it } from "vitest";
import { HostClock } from "../../../emulator/runtime/host-clock.js";
import { Pacer } from "../../../emulator/runtime/pacer.js";
import { basicMachine, enter, press } from "../../support/machine.js";

const SECOND = 2_457_600;

/** The machine's seconds that pass in some of a pretended host's, on which each look at the clock takes 1 ms. */
function pace(machine, hurry, hostSeconds) {
  let milliseconds = 0;
  const pacer = new Pacer(machine, () => milliseconds++, machine.run.bind(machine));
  const start = machine.now;
  while (milliseconds < hostSeconds * 1000) {
    const delay = pacer.advance(() => hurry);
    milliseconds += delay;
  }
  pacer.advance(() => false);
  return (machine.now - start) / SECOND;
}

function running(line) {
  const machine = basicMachine();
  enter(machine, line);
  press(machine, "RUN{ENTER}");
  return machine;
}

describe("the pacer", () => {
  it("runs at 2.4576 MHz", () => {
    expect(pace(running("1 A=A+1:GOTO 1"), false, 2)).toBeCloseTo(2, 1);
  });

  it("hurries a program that has work to do", () => {
    expect(pace(running("1 A=A+1:GOTO 1"), true, 0.2)).toBeGreaterThan(4);
  });

  it.each(["1 END", "1 A$=INPUT$(1)", '1 A$=INKEY$:IF A$="" THEN 1'])(
    "does not hurry the wait for a key after %s",
    (line) => {
      expect(pace(running(line), true, 3)).toBeLessThan(3.8);
    },
  );

  it("does not race after the host has slept", () => {
    const machine = basicMachine();
    const times = [0, 3_600_000, 3_600_000];
    const start = machine.now;
    new Pacer(machine, () => times.shift(), machine.run.bind(machine)).advance(() => false);
    expect((machine.now - start) / SECOND).toBeLessThan(1);
  });
});

describe("the host's clock", () => {
  const leapDay = () => new Date(2028, 1, 29, 13, 4, 5);
  const read = (machine) => enter(machine, 'CLS:?DAY$" "DATE$" "LEFT$(TIME$,5)')[0];

  it("is set, and set again when the machine has run ahead", () => {
    const machine = basicMachine();
    const clock = new HostClock(machine, leapDay);
    clock.set();
    machine.run(120 * SECOND);
    expect(read(machine)).toBe("Tue 02/29/28 13:06");
    clock.correct();
    expect(read(machine)).toBe("Tue 02/29/28 13:04");
  });

  it("gives way to a time that the user has set", () => {
    const machine = basicMachine();
    const clock = new HostClock(machine, leapDay);
    clock.set();
    enter(machine, 'TIME$="01:02:03"');
    clock.correct();
    expect(read(machine)).toBe("Tue 02/29/28 01:02");
  });
});
