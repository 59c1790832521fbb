import { describe, expect, it } from "vitest";
import { SYSTEM_RAM } from "../../basic/addresses.js";
import { REGISTER } from "../../emulator/cpu/state.js";
import { insertTextFile } from "../../emulator/files/index.js";
import { GAMES, listing } from "../programs/game.js";
import { basicMachine, enter, press, screen, typeAhead, waitFor } from "../support/machine.js";
import { symbol } from "../support/routine.js";
import { secondsToTStates } from "../support/time.js";

const FAST = 0;
const PERIOD = 1;
const WORK = "OUT 0,0:FOR I=1 TO 20:A=A+I:NEXT:OUT 0,0";

/** A machine at the prompt that notes the time of each `OUT 0`. */
function timedMachine(pace, files = {}) {
  const machine = basicMachine();
  const marks = [];
  machine.memory[SYSTEM_RAM.PACE] = pace;
  machine.board.peripherals.expansion = { output: (port, _, now) => port === 0 && marks.push(now) };
  for (const [name, lines] of Object.entries(files)) {
    insertTextFile(machine, `${name}.DO`, Buffer.from(lines.join("\r\n"), "latin1"));
  }
  const time = (...commands) => {
    enter(machine, ...commands);
    expect(screen(machine).join()).not.toContain("Error");
    return marks.at(-1) - marks.at(-2);
  };
  return { machine, marks, time };
}

const timeOf = (pace, ...lines) => timedMachine(pace, { P: lines }).time('RUN"P"');
const fastWork = timeOf(FAST, `10 ${WORK}`);
const paceOf = (workTime) => (workTime > 2 * fastWork ? "period" : workTime < 1.1 * fastWork ? "fast" : "between");

describe("the setting", () => {
  it("is fast after a cold start", () => {
    expect(basicMachine().memory[SYSTEM_RAM.PACE]).toBe(FAST);
  });

  it("can be POKEd, and holds for commands as for programs", () => {
    const { time } = timedMachine(FAST);
    expect(paceOf(time("POKE 63841,1", WORK))).toBe("period");
    expect(paceOf(time(`10 ${WORK}`, "RUN"))).toBe("period");
    expect(paceOf(time("POKE 63841,0", "GOTO 10"))).toBe("fast");
  });

  it("lasts through the menu, a reset and the power switch", () => {
    const { machine, time } = timedMachine(PERIOD);
    enter(machine, "MENU");
    machine.board.reset();
    machine.runToMenu();
    machine.switchOff();
    machine.switchOn();
    expect(paceOf(time("BASIC", WORK))).toBe("period");
  });

  it.each([0, 0.13, 0.26, 0.39])("is followed by a running program within half a second, from phase %f s", (phase) => {
    const { machine, marks } = timedMachine(FAST, { P: [`10 ${WORK}:GOTO 10`] });
    press(machine, 'RUN"P"{ENTER}');
    machine.run(secondsToTStates(1 + phase));
    const paceAfter = (setting) => {
      machine.memory[SYSTEM_RAM.PACE] = setting;
      machine.run(secondsToTStates(0.5));
      const start = marks.length + (marks.length % 2);
      waitFor(machine, "a turn", () => marks.length >= start + 2);
      return paceOf(marks[start + 1] - marks[start]);
    };
    expect([PERIOD, FAST].map(paceAfter)).toEqual(["period", "fast"]);
  });
});

describe("a program's request", () => {
  it.each([
    ["1 REM pace fast", "fast"],
    ["1 'PACE FAST", "fast"],
    ["1 'Space Pace, Pace Fast please", "fast"],
    ["1 B=1+2:REM pace fast", "fast"],
    ["1 REM pace fas", "period"],
    ["1 REM", "period"],
    ["1 B=1+2", "period"],
    ["1 REM\r\n2 REM pace fast", "period"],
  ])("%j runs at the %s pace", (first, pace) => {
    expect(paceOf(timeOf(PERIOD, first, `10 ${WORK}`))).toBe(pace);
  });

  it.each(GAMES)("is made by %s", (name) => {
    expect(paceOf(timeOf(PERIOD, listing(name)[0], `10 ${WORK}`))).toBe("fast");
  });

  it("outlasts CLEAR and STOP, and leaves the setting alone", () => {
    const { machine, time } = timedMachine(PERIOD, { P: ["1 'pace fast", "5 CLEAR:STOP", `10 ${WORK}`] });
    expect(paceOf(time('RUN"P"', "PRINT 1", "CONT"))).toBe("fast");
    expect(machine.memory[SYSTEM_RAM.PACE]).toBe(PERIOD);
  });

  it("ends with the program", () => {
    const { time } = timedMachine(PERIOD, { P: ["1 'pace fast", '2 RUN"Q"'], Q: [`10 ${WORK}`] });
    expect(paceOf(time('RUN"P"'))).toBe("period");
    expect(paceOf(time('LOAD"P"', "NEW", WORK))).toBe("period");
  });
});

describe.each([FAST, PERIOD])("an empty loop at pace %i", (pace) => {
  it.each([
    ["FOR I=1 TO 100:NEXT", 5316],
    ["FOR I=1 TO 100\r\n2 NEXT", 5316],
    ["FOR I%=1 TO 100:NEXT", 1624],
    ["FOR I%=1 TO 100\r\n2 NEXT", 1624],
  ])("%j takes the factory's %i T-states a turn", (loop, turn) => {
    const share = timeOf(pace, `1 OUT 0,0:${loop}:OUT 0,0`) / (100 * turn);
    expect(share).toBeGreaterThan(0.9);
    expect(share).toBeLessThan(1.25);
  });
});

it("does not take a loop for a pause when its NEXT is part of an IF", () => {
  const [onOneLine, apart] = ["", ":"].map((gap) =>
    timeOf(FAST, `1 OUT 0,0:FOR I=1 TO 100:${gap}IF 1 THEN NEXT:OUT 0,0`),
  );
  expect(onOneLine / apart).toBeLessThan(1.1);
});

describe("the period pace", () => {
  const SET_UP = '1 CLS:A=0:B=37:L=7/3:A$="":B$="HELLO"+"":N(1)=0';
  const turnOf = (pace, statement) => {
    const loop = (body) =>
      timeOf(pace, SET_UP, "2 OUT 0,0:FOR I%=1 TO 8", `3 ${body}`, "4 NEXT:OUT 0,0:END", "5 RETURN");
    return (loop(statement) - loop(":")) / 8;
  };

  // The factory ROM's times in seconds, which are known to one or two digits.
  it.each([
    ["a character", `PRINT@0,"${"X".repeat(100)}";`, 100 * 0.0017],
    ["a dot of a line", "LINE(0,0)-(199,63)", 200 * 0.0006],
    ["a dot of a box", "LINE(0,0)-(49,19),1,BF", 1000 * 0.0006],
    ["CLS", "CLS", 0.3],
    ["a scroll", "PRINT@280,", 0.3],
  ])("takes the factory's time for %s", (_, statement, seconds) => {
    const share = turnOf(PERIOD, statement) / secondsToTStates(seconds);
    expect(share).toBeGreaterThan(0.85);
    expect(share).toBeLessThan(1.15);
  });

  // Old action games run 1.6 to 2.9 times too fast at the fast pace.
  it.each([
    "A$=INKEY$",
    "A=PEEK(-512+B)",
    "PSET(B,L)",
    'PRINT@B,"<*>";',
    'IF B$="X" THEN A=A+1:PRINT "a long part that is passed over"',
    "IF B>L THEN 4 ELSE 5",
    "GOSUB 5",
    "A=N(L)*2-B",
    "A=L*L+B",
    "A=SIN(L)",
    "PRINT@0,B;",
    'OPEN"P"FOR INPUT AS 1:A$=INPUT$(9,1):CLOSE',
    'A$=MID$(B$,2)+":"',
  ])("slows %s about as much", (statement) => {
    const slowing = turnOf(PERIOD, statement) / turnOf(FAST, statement);
    expect(slowing).toBeGreaterThan(1.5);
    expect(slowing).toBeLessThan(3.1);
  });

  it("does not charge for the digits of a remark, of DATA or of a string", () => {
    for (const text of ["REM #", "DATA #", 'A$="#"', "IF 1 THEN ELSE #"]) {
      const [digits, letters] = ["1", "Z"].map((filler) => turnOf(PERIOD, text.replace("#", filler.repeat(40))));
      expect(Math.abs(digits - letters)).toBeLessThan(2500); // Forty digits of a constant cost 12,000.
    }
  });

  it("waits longer for a quotient that does not come out", () => {
    const [exact, long] = ["A=B/2", "A=B/3"].map((statement) => turnOf(PERIOD, statement) - turnOf(FAST, statement));
    expect(long).toBeGreaterThan(1.5 * exact);
  });

  it.each([
    ["VARIABLE_COST", "N%=N%"],
    ["SUBSCRIPT_COST", "A%=N%(0)"],
    ["FLOAT_ADD_COST", "A=L+L"],
    ["FLOAT_COMPARE_COST", "A%=L<B"],
    ["FLOAT_MULTIPLY_COST", "A=B*B"],
    ["LONG_MULTIPLY_COST", "A=L*L"],
    ["SERIES_COST", "A=ATN(L)"],
    ["INTEGER_TO_FLOAT_COST", "A=A%"],
    ["FLOAT_TO_INTEGER_COST", "A%=L"],
    ["PRINT_AT_COST", 'PRINT@0,"";'],
    ["FILE_BYTE_COST", "A$=INPUT$(1,1)"],
  ])("waits out %s in %s", (cost, statement) => {
    const set = '1 B=37:L=7/3:N%=0:N%(0)=0:OPEN"P"FOR INPUT AS 1';
    const { machine, marks } = timedMachine(PERIOD, { P: [set, `2 OUT 0,0:${statement}:OUT 0,0`] });
    typeAhead(machine, 'RUN"P"{ENTER}');
    while (marks.length === 0) machine.run(1000);
    const { registers } = machine.board.cpu;
    const waits = [];
    while (marks.length === 1) {
      if (registers[REGISTER.PC] === symbol("wait_cost")) waits.push(registers[REGISTER.A]);
      machine.run(1);
    }
    expect(waits).toContain(symbol(cost));
  });

  it("takes longer to reach a later line or variable, as the factory ROM does", () => {
    const fillers = Array.from({ length: 50 }, (_, n) => `${n + 10} ${"ABCDE"[n % 5]}${Math.floor(n / 5)}=0`);
    const turns = (pace, statement) =>
      timeOf(
        pace,
        "1 F=0:GOTO 10",
        "2 RETURN",
        ...fillers,
        "60 L=0:GOTO 62",
        "61 RETURN",
        `62 OUT 0,0:FOR I%=1 TO 50:${statement}:NEXT:OUT 0,0`,
      );
    for (const [near, far] of [
      ["GOSUB 2", "GOSUB 61"],
      ["F=1", "L=1"],
    ]) {
      const eachPassed = (pace) => (turns(pace, far) - turns(pace, near)) / (50 * fillers.length);
      expect(eachPassed(PERIOD)).toBeGreaterThan(70);
      expect(eachPassed(FAST)).toBeLessThan(10);
    }
  });

  it.each(["SOUND 5586,25", "BEEP"])("leaves the length of %s alone", (statement) => {
    const [period, fast] = [PERIOD, FAST].map((pace) => timeOf(pace, `1 OUT 0,0:${statement}:OUT 0,0`));
    expect(Math.abs(period - fast)).toBeLessThan(secondsToTStates(0.005));
  });

  it("loses no tick", () => {
    const { machine } = timedMachine(PERIOD, { P: ["1 CLS:A=SQR(2):LINE(0,0)-(99,63),1,BF:GOTO 1"] });
    press(machine, 'RUN"P"{ENTER}');
    const before = machine.board.cpu.state.rst75Count;
    machine.run(secondsToTStates(10));
    expect(Math.abs(machine.board.cpu.state.rst75Count - before - 2560)).toBeLessThanOrEqual(1);
  });

  it.each(["LIST", "EDIT", "MENU"])("ends at %s", (command) => {
    const [period, fast] = [PERIOD, FAST].map((pace) => {
      const lines = Array.from({ length: 20 }, (_, index) => `${index + 1} REM`);
      const { machine } = timedMachine(pace, { P: lines });
      enter(machine, 'LOAD"P"');
      const busy = () => machine.now - machine.idleTime;
      const before = busy();
      enter(machine, command);
      return busy() - before;
    });
    expect(period / fast).toBeLessThan(1.1);
  });
});
