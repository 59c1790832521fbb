import { isDeepStrictEqual } from "node:util";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { SYSTEM_RAM } from "../../../basic/addresses.js";
import { NEVER } from "../../../emulator/board/scheduler.js";
import { keyboardOf } from "../../../emulator/input/keyboard.js";
import { chordForCode, chordsForText } from "../../../emulator/input/keys.js";
import { MODEL_100 } from "../../../emulator/machine/models/model-100.js";
import { basicMachine, enter, menuMachine, press, screen, settle, typeChords } from "../../support/machine.js";
import { secondsToTStates, T_STATES_PER_TICK } from "../../support/time.js";

function keysOf(machine = basicMachine()) {
  const keyboard = keyboardOf(machine);
  const wait = (seconds: number) => machine.run(secondsToTStates(seconds));
  const paste = (text: string) => {
    const notes = keyboard.paste(text);
    machine.runUntil(() => keyboard.pending === 0, 1e9);
    settle(machine);
    return notes;
  };
  /** As a terminal sends a key that is held. */
  const repeat = (chord, times: number, look = () => {}) => {
    for (let done = 0; done < times; done++) {
      keyboard.tap(chord);
      wait(1 / 30);
      look();
    }
  };
  return { machine, wait, keyboard, paste, repeat };
}

describe("a script's keys", () => {
  it.each([
    ["at the prompt", "", 60],
    ["while the tick is masked now and then", "10 PRINT RND(1);INKEY$:GOTO 10", 60],
    ["while short tones hold up the tick", "10 SOUND 999,RND(1)*3:A$=INKEY$:GOTO 10", 60],
    ["with interrupts off for good", "10 POKE 64704,243:POKE 64705,118:CALL 64704", 6],
  ])("go down and up just when they would if they were looked at every tick, %s", (_, program, phases) => {
    const machine = basicMachine();
    if (program) press(machine, `${program}{ENTER}RUN{ENTER}`);
    const start = machine.snapshot();
    const keyboard = keyboardOf(machine);
    const chords = chordsForText("aAb", MODEL_100);
    const eachTick = {
      due: NEVER,
      fire() {
        keyboard.fire();
        this.due += T_STATES_PER_TICK;
      },
    };
    machine.devices.attach(eachTick);
    for (let phase = 0; phase < phases; phase++) {
      const [quick, slow] = [false, true].map((looksEachTick) => {
        eachTick.due = NEVER;
        machine.restore(start);
        machine.run(phase * 7919);
        if (looksEachTick) {
          eachTick.due = (Math.floor(machine.now / T_STATES_PER_TICK) + 1) * T_STATES_PER_TICK;
          keyboard.type(chords);
          machine.runUntil(() => keyboard.pending === 0, NEVER);
        } else typeChords(machine, chords, NEVER);
        return machine.board.snapshot();
      });
      if (!isDeepStrictEqual(quick, slow)) expect(quick, `phase ${phase}`).toEqual(slow);
    }
  });
});

describe("a paste", () => {
  it("loses none of a doubled key, at a thousand phases of the tick, the scan and the clock's round", () => {
    const { machine, keyboard } = keysOf();
    const start = machine.snapshot();
    const text = "440011aa";
    const ROUND = 3 * 125 * T_STATES_PER_TICK;
    const damaged = Array.from({ length: 1000 }, (_, phase) => phase).filter((phase) => {
      machine.restore(start);
      machine.run((phase * ROUND) / 1000 + phase);
      keyboard.paste(text);
      machine.runUntil(() => keyboard.pending === 0, 1e9);
      return screen(machine)[1] !== text;
    });
    expect(damaged).toEqual([]);
  });

  it.each(["CAPS", "NUM"])("is typed as it stands with %s latched, which stays so", (latch) => {
    const { machine, keyboard, paste, wait } = keysOf();
    keyboard.toggle(latch);
    paste('CLS:PRINT "jy"\n');
    keyboard.tap(["j"]);
    wait(0.2);
    expect(screen(machine)).toEqual(["jy", "Ok", latch === "CAPS" ? "J" : "1"]);
  });

  it("tells of a line that BASIC cuts, and of a last line that is not entered", () => {
    const { paste } = keysOf();
    expect(paste(`1 '${"x".repeat(251)}\n2 END\n`)).toEqual([]);
    expect(paste(`1 END\n2 '${"x".repeat(252)}\n`)).toEqual([expect.stringMatching(/^Line 2 .*cut short.* 254/)]);
    expect(paste("1 END\r\n2 END")).toEqual([expect.stringContaining("press Enter")]);
    expect(paste("word")).toEqual([]);
  });

  it("says neither in TEXT", () => {
    const { machine, paste } = keysOf(menuMachine());
    enter(machine, "TEXT", "A");
    expect(paste(`${"x".repeat(255)}\nlast`)).toEqual([]);
  });
});

describe("a terminal's repeats", () => {
  it.each([["."], ["RIGHT"]])("of %s do not pile up at a program that is slow to read", (key) => {
    const { machine, keyboard, repeat } = keysOf();
    enter(machine, '1 IF INKEY$>"" THEN FOR I=1 TO 400:NEXT', "2 GOTO 1");
    press(machine, "RUN{ENTER}");
    repeat([key], 90);
    expect(keyboard.pending + machine.memory[SYSTEM_RAM.KEY_COUNT]).toBeLessThanOrEqual(4);
  });

  it("stop soon after the key is let go at the prompt", () => {
    const { machine, repeat, wait } = keysOf();
    repeat(["."], 1);
    wait(0.4);
    repeat(["."], 90);
    wait(0.4);
    const typed = screen(machine).join("");
    wait(3);
    expect(screen(machine).join("")).toBe(typed);
  });

  it("are not taken for the zeros of a number that is typed quickly", () => {
    const { machine, repeat, wait } = keysOf();
    const text = `a=1${"0".repeat(30)}`;
    for (const key of text) repeat([key], 1);
    wait(2);
    expect(screen(machine)[1]).toBe(text);
  });

  it("are one held key to a program that reads the matrix", () => {
    const { machine, repeat, wait } = keysOf();
    const isDown = () => machine.board.chips.keyboard.isDown("SPACE");
    press(machine, "1 GOTO 1{ENTER}RUN{ENTER}");
    repeat(["SPACE"], 15);
    const looks = [];
    repeat(["SPACE"], 60, () => looks.push(isDown()));
    wait(0.2);
    expect([new Set(looks), isDown()]).toEqual([new Set([true]), false]);
  });
});

describe("fingers on the keys", () => {
  it("type every character once, however the presses are timed and overlap", () => {
    const { machine, wait, keyboard } = keysOf();
    const start = machine.snapshot();
    const gap = fc.integer({ min: 0, max: 60_000 });
    const stroke = fc.tuple(fc.constantFrom(...'aabAB1!"{é'), gap, gap, fc.boolean());
    const property = fc.property(fc.array(stroke, { minLength: 30, maxLength: 38 }), (strokes) => {
      machine.restore(start);
      for (const [index, [character, down, up, overlaps]] of strokes.entries()) {
        keyboard.down(index, chordForCode(character === "é" ? 187 : character.charCodeAt(0), MODEL_100));
        machine.run(down);
        keyboard.up(index - 1);
        if (!overlaps) keyboard.up(index);
        machine.run(up);
      }
      keyboard.allUp();
      wait(3);
      expect(screen(machine)[1]).toBe(strokes.map(([character]) => character.replace("é", "\xbb")).join(""));
    });
    fc.assert(property, { seed: 100, numRuns: 60, endOnFailure: true });
  });

  it("leave repeating to the ROM, and only tap while keys cannot be held", () => {
    const { machine, wait, keyboard } = keysOf();
    keyboard.down("key", ["a"]);
    wait(0.5);
    expect(screen(machine)[1]).toBe("a");
    wait(1);
    expect(screen(machine)[1]).toMatch(/^a{6,10}$/); // After a second, 14 a second.
    keyboard.holdsKeys = false;
    keyboard.down("other", ["b"]);
    keyboard.down("other", ["b"]);
    wait(3);
    expect(screen(machine)[1]).toMatch(/^a{6,10}bb$/);
  });

  it("show a bare SHIFT to a program, but keep it out of a character that needs none", () => {
    const { machine, wait, keyboard } = keysOf();
    const modifierColumn = 0xff;
    keyboard.down("shift", ["SHIFT"]);
    expect(machine.board.chips.keyboard.read(modifierColumn)).toBe(0xfe);
    keyboard.down("key", ["1"]); // A French keyboard's digits are shifted.
    wait(0.2);
    expect(screen(machine)[1]).toBe("1");
  });
});

it("keeps CAPS down, as its lamp says, when the machine goes back to a snapshot", () => {
  const { machine, keyboard, wait } = keysOf();
  const before = machine.snapshot();
  keyboard.toggle("CAPS");
  machine.restore(before);
  expect([keyboard.lamps, machine.board.chips.keyboard.isDown("CAPS")]).toEqual([["CAPS"], true]);
  keyboard.tap(["a"]);
  wait(0.2);
  expect(screen(machine)[1]).toBe("A");
});
