import { describe, expect, it } from "vitest";
import { SYSTEM_RAM } from "../../../basic/addresses.js";
import type { Machine } from "../../../emulator/machine/machine.js";
import { enter, menuMachine, newMachine, press, screen, showsMenu, waitForText } from "../../support/machine.js";
import { callingOptionRom } from "../../support/option-rom.js";
import { peek } from "../../support/routine.js";
import { machineWith } from "../applications/support.js";
import { runSeconds } from "./support.js";

const menuLists = (machine: Machine, name: string) => showsMenu(machine) && screen(machine).join().includes(name);

describe("an option ROM", () => {
  function optionRom(header: string): Uint8Array {
    const rom = new Uint8Array(0x8000);
    rom.set([0x32, 0xfd, 0xff, 0x20, 0x32, 0xfe, 0xff, 0x76]); // STA FFFDh; RIM; STA FFFEh; HLT
    rom.set(Buffer.from(header), 0x40);
    return rom;
  }
  const wasEnteredWithInterruptsOff = (machine: Machine) =>
    machine.memory[0xfffd] === 1 && !(machine.memory[0xfffe] & 8);

  it("is on the menu once, by its name, and starts from there", () => {
    const machine = menuMachine({ optionRom: optionRom("TCMyROM1") });
    machine.board.reset();
    machine.runToMenu();
    expect(screen(machine)[2]).toMatch(/^ SCHEDL +MyROM1 +-\.- +-\.-$/);
    expect(peek(machine, "OPTION_ROM_FOUND", 1)).toEqual([0xff]);
    press(machine, "{RIGHT}{DOWN}");
    machine.board.chips.keyboard.setKey("ENTER", true);
    runSeconds(machine, 0.5);
    expect(wasEnteredWithInterruptsOff(machine)).toBe(true);
  });

  it("leaves the menu when it is taken out", () => {
    const machine = newMachine();
    machine.restore(menuMachine({ optionRom: optionRom("TCMyROM1") }).snapshot());
    machine.board.reset();
    machine.runToMenu();
    expect(menuLists(machine, "MyROM1")).toBe(false);
    expect(peek(machine, "OPTION_ROM_FOUND", 1)).toEqual([0]);
  });

  it("without the signature has no entry, and CALL 63012 starts it", () => {
    const machine = menuMachine({ optionRom: optionRom("TXMyROM1") });
    expect(menuLists(machine, "MyROM1")).toBe(false);
    enter(machine, "BASIC");
    press(machine, "FOR I=1 TO 99:NEXT:CALL 63012{ENTER}");
    runSeconds(machine, 1);
    expect(wasEnteredWithInterruptsOff(machine)).toBe(true);
  });

  it("has no entry, and harms none, when the directory is full", () => {
    const full = machineWith(Object.fromEntries(Array.from({ length: 19 }, (_, n) => [`F${n}.DO`, ""])));
    const machine = newMachine({ optionRom: optionRom("TCMyROM1") });
    machine.restore(full.snapshot());
    machine.board.reset();
    machine.runToMenu();
    const directory = (one: Machine) => peek(one, "DIRECTORY", SYSTEM_RAM.DIRECTORY_END - SYSTEM_RAM.DIRECTORY);
    expect(directory(machine)).toEqual(directory(full));
    expect(peek(machine, "OPTION_ROM_FOUND", 1)).toEqual([0xff]);
  });

  it("calls the main ROM through 008Eh and 26C8h, with interrupts on, and comes back", () => {
    const machine = menuMachine({
      optionRom: callingOptionRom(`
        mvi a,'?'
        main 4B44h
        main 12CBh
        main 0FE9h
        main 4B44h
        lxi h,4071
        main 39D4h
        main 5F2Fh
        main 5797h`),
    });
    press(machine, "CALLER{ENTER}");
    waitForText(machine, "?");
    runSeconds(machine, 1);
    press(machine, "x");
    waitForText(machine, "?X4071");
    press(machine, " ");
    waitForText(machine, "Select:");
  });
});
