import { describe, expect, it } from "vitest";
import { RAM_SIZES_K } from "../../../emulator/board/board.js";
import type { Machine } from "../../../emulator/machine/machine.js";
import {
  basicMachine,
  enter,
  menuMachine,
  newMachine,
  press,
  screen,
  showsMenu,
  waitFor,
} from "../../support/machine.js";
import { peek, symbol } from "../../support/routine.js";
import { columnsOfText, glyphColumns, runSeconds, shownColumns } from "./support.js";

function offAndOn(machine: Machine): void {
  machine.switchOff();
  machine.switchOn();
}

function withSavedFile(): Machine {
  const machine = basicMachine();
  enter(machine, '10 PRINT "kept"', 'SAVE"KEEP"');
  return machine;
}

const menuLists = (machine: Machine, name: string) => showsMenu(machine) && screen(machine).join().includes(name);

describe("a cold start", () => {
  it.each(RAM_SIZES_K)("finds %iK of RAM, whatever it holds", (ramK) => {
    const machine = newMachine({ ramK });
    for (let at = machine.board.ramStart; at < 0x10000; at++) machine.memory[at] = (at * 167) >> 3;
    machine.runToMenu();
    expect(screen(machine)[7]).toContain(` ${29638 - (32 - ramK) * 1024} Bytes free`);
    expect(screen(machine)[0]).toMatch(/^Jan 01,2000 Sun 00:00:0/);
    expect(peek(machine, 0xfffc, 4)).toEqual([0, 0, 0, 0]);
  });

  it.each([
    [
      "CTRL and PAUSE are held",
      (machine) => ["CTRL", "PAUSE"].map((k) => machine.board.chips.keyboard.setKey(k, true)),
    ],
    ["the mark of set-up RAM is gone", (machine) => machine.memory[symbol("WARM_MARK") + 1]++],
    ["the RAM has another size than it had", (machine) => machine.memory.fill(0xa0, 0xfac1, 0xfac2)],
  ])("comes when %s", (_, cause) => {
    const machine = withSavedFile();
    cause(machine);
    machine.board.reset();
    machine.runToMenu();
    expect(menuLists(machine, "KEEP.BA")).toBe(false);
    expect(menuLists(machine, "29638 Bytes")).toBe(true);
  });
});

describe("a warm start", () => {
  it.each([
    ["RESET", (machine) => machine.board.reset()],
    ["the switch at the prompt", offAndOn],
    [
      "the switch in TEXT",
      (machine) => {
        enter(machine, "MENU", "TEXT", "NOTE", "words");
        offAndOn(machine);
      },
    ],
    ["CALL 0", (machine) => press(machine, "CALL 0{ENTER}")],
    [
      "POWER OFF",
      (machine) => {
        machine.memory.set(
          [...Buffer.from("POWER OFF\r")].flatMap((code) => [code, 0]),
          symbol("KEY_BUFFER"),
        );
        machine.memory[symbol("KEY_COUNT")] = 10;
        waitFor(machine, "the power to go", () => !machine.board.isOn, 1);
        machine.switchOn();
      },
    ],
  ])("follows %s, with the files and the clock kept", (_, cause) => {
    const machine = withSavedFile();
    enter(machine, 'DATE$="03/04/05"');
    cause(machine);
    runSeconds(machine, 1);
    expect(menuLists(machine, "KEEP.BA")).toBe(true);
    expect(screen(machine)[0]).toContain("Mar 04,2005");
  });

  it("calls the boot vector and types the IPL name", () => {
    const machine = withSavedFile();
    enter(machine, 'IPL"KEEP.BA"');
    machine.memory.set([0x21, 0xfd, 0xff, 0x34, 0xc9], 0xa000); // LXI H,FFFDh; INR M; RET
    machine.memory.set([0xc3, 0x00, 0xa0], symbol("BOOT_VECTOR"));
    offAndOn(machine);
    expect(screen(machine)).toEqual(["kept", "Ok"]);
    expect(machine.memory[0xfffd]).toBe(1);
  });
});

describe("resuming", () => {
  it("goes on in a program wherever the switch caught it, with the screen whole and the year unchanged", () => {
    const running = basicMachine();
    enter(running, 'DATE$="06/15/85"', '10 FOR I=1 TO 12:PRINT STRING$(30,64+I);MID$(DATE$,7):NEXT:PRINT"end";');
    enter(running, "20 CALL 30300:POKE -3,118:CALL -3");
    press(running, "CLS:RUN{ENTER}");
    const rows = [6, 7, 8, 9, 10, 11, 12].map((i) => `${String.fromCharCode(64 + i).repeat(30)}85`);
    for (let cut = 0; cut < 150; cut++) {
      running.run(cut < 100 ? 1009 : 23003);
      const machine = running.clone();
      machine.switchOff();
      machine.board.switchOn();
      runSeconds(machine, 1.5);
      expect(screen(machine), `cut ${cut}`).toEqual([...rows, "end"]);
      expect(shownColumns(machine).map(String), `cut ${cut}`).toEqual(columnsOfText(machine).map(String));
    }
  });

  it("follows POWER OFF,RESUME, with reverse video but not drawn dots", () => {
    const machine = basicMachine();
    enter(machine, '10 CLS:PRINT CHR$(27)"pA"CHR$(27)"q":PSET(99,50):FOR I=1 TO 99:NEXT:POWER OFF,RESUME:PRINT "on"');
    press(machine, "RUN{ENTER}");
    waitFor(machine, "the power to go", () => !machine.board.isOn, 2);
    machine.switchOn();
    expect(screen(machine)).toEqual(["A", "on", "Ok"]);
    expect(shownColumns(machine)[0].slice(0, 6)).toEqual(glyphColumns(65).map((column) => column ^ 0xff));
    expect(machine.lcd.isDark(99, 50)).toBe(false);
  });

  it.each([
    ["machine code that waits for a key", ['CALL 4811:?"on"'], "on"],
    ["a program that has disabled BREAK", ['10 POKE 63056,128:A$=INPUT$(1):?"on"', "RUN"], "on"],
    ["TELCOM", ["MENU", "TELCOM"], "Telcom:"],
  ])("goes on in %s", (_, lines, row) => {
    const machine = basicMachine();
    enter(machine, ...lines);
    offAndOn(machine);
    expect(showsMenu(machine)).toBe(false);
    expect(enter(machine, "")).toContain(row);
  });

  it("keeps what was typed at the menu", () => {
    const machine = menuMachine();
    press(machine, "BAS");
    offAndOn(machine);
    expect(enter(machine, "IC")).toContain("Ok");
  });

  it("leaves the serial port open as it was", () => {
    const machine = basicMachine();
    const sent: number[] = [];
    machine.board.peripherals.serial = { cts: true, dsr: true, write: (byte) => sent.push(byte) };
    enter(machine, '10 OPEN"COM:88N1D"FOR OUTPUT AS 1:A$=INPUT$(1):PRINT#1,CHR$(200);', "RUN");
    offAndOn(machine);
    enter(machine, "");
    expect(sent).toEqual([200]);
  });

  it.each([85, 89])("counts on from the year %i", (year) => {
    const machine = basicMachine();
    enter(machine, `DATE$="12/31/${year}":TIME$="23:59:59"`);
    runSeconds(machine, 2);
    expect(enter(machine, "CLS:PRINT DATE$")[0]).toBe(`01/01/${year + 1}`);
  });

  it("counts a new year that came while the power was off", () => {
    const machine = basicMachine();
    enter(machine, 'DATE$="12/31/99":TIME$="23:59:50"');
    machine.switchOff();
    runSeconds(machine, 20);
    machine.switchOn();
    expect(screen(machine)[0]).toContain("Jan 01,2000");
  });
});

describe("auto power-off", () => {
  it("comes after the POWER time without a key, and power-on returns to the same line", () => {
    const machine = basicMachine();
    enter(machine, "POWER 10:CLS");
    runSeconds(machine, 40);
    press(machine, "?6*");
    runSeconds(machine, 52);
    expect(machine.board.isOn).toBe(true);
    runSeconds(machine, 8);
    expect(machine.board.isOn).toBe(false);
    machine.switchOn();
    expect(enter(machine, "7")).toEqual(["Ok", "?6*7", " 42", "Ok"]);
  });

  it.each([
    ["abandons a direct-mode INPUT$", 'POWER 10:CLS:?"a";:A$=INPUT$(2):?"b"', ["a", "Ok"]],
    ["spares the prompt after an INPUT$ that has ended", "POWER 10:CLS:A$=INPUT$(1)", ["Ok"]],
  ])("%s", (_, command, rows) => {
    const machine = basicMachine();
    enter(machine, command, "");
    runSeconds(machine, 62);
    expect(machine.board.isOn).toBe(false);
    machine.switchOn();
    expect(enter(machine, "?7")).toEqual([...rows, "?7", " 7", "Ok"]);
  });

  it.each([
    ["at the menu", ["POWER 10:MENU"], false],
    ["after POWER CONT", ["POWER 10:POWER CONT"], true],
    ["in a program's INPUT", ["10 POWER 10:INPUT A", "RUN"], true],
  ])("comes or not %s", (_, lines, staysOn) => {
    const machine = basicMachine();
    enter(machine, ...lines);
    runSeconds(machine, 70);
    expect(machine.board.isOn).toBe(staysOn);
  });
});
