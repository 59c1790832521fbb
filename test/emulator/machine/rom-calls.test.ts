import { describe, expect, it } from "vitest";
import { INTERRUPT, REGISTER } from "../../../emulator/cpu/state.js";
import type { Machine } from "../../../emulator/machine/machine.js";
import { type UnservedJump, watchRomCalls, watchUnservedJumps } from "../../../emulator/machine/rom-calls.js";
import { freeRom } from "../../../emulator/node/rom.js";
import { basicMachine, enter, menuMachine, press, screen, settle } from "../../support/machine.js";
import { callCode } from "../../support/machine-code.js";
import { callingOptionRom } from "../../support/option-rom.js";
import { secondsToTStates } from "../../support/time.js";

const { forPrograms, landings } = freeRom().jumps;
/** In the font. */
const UNSERVED = 0x7720;
/** Where the ROM's own code returns to, which is no place for a program to go. */
const LANDING = landings.find((address) => address > 0x1000 && !forPrograms.includes(address));

/** The machine halts at the first. */
function noticesOf(machine: Machine): UnservedJump[] {
  const notices: UnservedJump[] = [];
  watchUnservedJumps(machine, freeRom(), (jump) => {
    notices.push(jump);
    Object.assign(machine.board.cpu.state, { halted: true, interruptsEnabled: false });
  });
  return notices;
}

function expectStopAt(machine: Machine, notices: UnservedJump[], address: number, caller: string): void {
  machine.run(secondsToTStates(1));
  expect(notices).toEqual([{ address, caller }]);
  expect(machine.board.cpu.registers[REGISTER.PC]).toBe(address);
}

describe("a jump to an address that is not served is noticed before its target runs", () => {
  describe.each([UNSERVED, LANDING])("at %i", (to) => {
    it.each([
      ["a call", `xra a \\ cz ${to}`, "code at E001h"],
      ["a return", `lxi h,${to} \\ push h \\ ret`, "code at E004h"],
      ["a table", `lhld table \\ pchl \\ table: dw ${to}`, "code at E003h"],
      ["a hook", `lxi h,${to} \\ shld 0FADEh \\ ret`, "a program"],
      ["a vector", `lxi h,${to} \\ shld 0F600h \\ mvi a,0C3h \\ sta 0F5FFh \\ ret`, "code at F5FFh"],
    ])("by %s", (_, source, caller) => {
      const machine = basicMachine();
      const notices = noticesOf(machine);
      callCode(machine, source);
      expectStopAt(machine, notices, to, caller);
    });

    it("by an option ROM, through 008Eh", () => {
      const machine = menuMachine({ optionRom: callingOptionRom(` main ${to}`) });
      const notices = noticesOf(machine);
      press(machine, "CALLER{ENTER}");
      expectStopAt(machine, notices, to, "a program");
    });
  });

  it.each([
    ["the return of a routine of the ROM's", `lxi h,${UNSERVED} \\ push h \\ jmp 4222h`],
    ["the exit for errors", `lxi h,${UNSERVED} \\ shld 0F652h \\ jmp 08DBh`],
  ])("by %s", (_, source) => {
    const machine = basicMachine();
    const notices = noticesOf(machine);
    callCode(machine, source);
    expectStopAt(machine, notices, UNSERVED, "a program");
  });

  it("by an option ROM that leaves its bank elsewhere", () => {
    const optionRom = callingOptionRom(` jmp away\n org ${UNSERVED - 3}\naway: xra a\n out 0E8h`);
    const machine = menuMachine({ optionRom });
    const notices = noticesOf(machine);
    press(machine, "CALLER{ENTER}");
    expectStopAt(machine, notices, UNSERVED, "the option ROM");
  });

  it("in code that has run long enough to be translated", () => {
    const machine = basicMachine();
    const notices = noticesOf(machine);
    const countTo = "inx b \\ mov a,b \\ ora c \\ jnz loop \\ dcr d \\ jnz loop";
    callCode(
      machine,
      `lxi h,0FE9h \\ mvi d,20 \\ loop: call go \\ ${countTo} \\ lxi h,${UNSERVED} \\ jmp loop \\ go: pchl`,
    );
    machine.run(secondsToTStates(60));
    expect(machine.board.cpu.translator.translatedTime).toBeGreaterThan(0);
    expectStopAt(machine, notices, UNSERVED, "code at E018h");
  });
});

describe("no notice is given of", () => {
  const hooked = (hook: string, routine: string): string => `lxi h,hook \\ shld ${hook} \\ ret \\ hook: ${routine}`;
  const vectored = (vector: number, routine: string): string =>
    `lxi h,hook \\ shld ${vector + 1} \\ mvi a,0C3h \\ sta ${vector} \\ ret \\ hook: ${routine}`;

  it.each([
    ["a return by PCHL", "pop h \\ pchl", ""],
    ["a return to the statement loop", "pop h \\ pop h \\ ret", ""],
    ["the ports' code in RAM", "ret", "OUT168,INP(187)AND0"],
    ["a program that RUNM starts", "ret", 'CLEAR0,57344:SAVEM"P",57344,57344,57344\rRUNM"P"'],
    ["a program that the menu starts", "ret", 'CLEAR0,57344:SAVEM"P",57344,57344,57344\rMENU\rP.CO\rBASIC'],
    ["the LCD's hook", hooked("0FAE2h", "ret"), ""],
    ["a printer hook that swallows the byte", hooked("0FAE4h", "pop psw \\ ret"), 'LPRINT"a"CHR$(9)'],
    [
      "a key hook that gives the key",
      hooked("0FADEh", "push h \\ lxi h,7FF3h \\ shld 0FADEh \\ pop h \\ pop psw \\ xra a \\ ret"),
      "",
    ],
    ["a hook that takes LFILES over", hooked("0FB2Ch", "pop psw \\ ret"), "LFILES"],
    ["a timer hook", vectored(0xf5ff, "ret"), ""],
  ])("%s", (_, source, lines) => {
    const machine = basicMachine();
    const notices = noticesOf(machine);
    callCode(machine, source);
    settle(machine);
    expect(enter(machine, ...lines.split("\r"), "CLS:?6*7")).toEqual([" 42", "Ok"]);
    expect(notices).toEqual([]);
  });

  it("the end of an interrupt or of a loss of power, wherever it broke in", () => {
    const machine = basicMachine();
    const notices = noticesOf(machine);
    const { cpu } = machine.board;
    callCode(machine, vectored(0xf5f9, "push psw \\ ei \\ pop psw \\ ret"), ":FORI=0TO1STEP0:A=SQR(2)*RND(1):NEXT");
    machine.run(secondsToTStates(0.2));
    for (let phase = 0; phase < 200; phase++) {
      machine.run(1000 + phase);
      cpu.state.masks &= ~INTERRUPT.RST_5_5;
      machine.board.setWand(true);
      cpu.step();
      machine.board.setWand(false);
      if (phase % 20 > 0) continue;
      machine.switchOff();
      machine.switchOn();
    }
    expect([notices, machine.status.kind]).toEqual([[], "running"]);
  });

  it("an option ROM's own jumps, or its calls to what is served", () => {
    const machine = menuMachine({ optionRom: callingOptionRom(" lxi h,42\n main 39D4h\nstay: jmp stay") });
    const notices = noticesOf(machine);
    press(machine, "CALLER{ENTER}");
    machine.run(secondsToTStates(1));
    expect([notices, screen(machine)]).toEqual([[], ["42"]]);
  });
});

it("warns of an address once, and changes nothing in the run", () => {
  const ret = freeRom().image.findIndex((byte, at) => byte === 0xc9 && at > 0x1000 && !forPrograms.includes(at));
  const [watched, plain] = [basicMachine(), basicMachine()];
  const warnings: string[] = [];
  watchRomCalls(watched, freeRom(), ({ text }) => warnings.push(text));
  for (const machine of [watched, plain]) enter(machine, `FORI=1TO3:CALL${ret}:NEXT`);
  expect(warnings).toEqual([expect.stringContaining(`CALL went to ${ret.toString(16).toUpperCase()}h (${ret})`)]);
  expect(watched.snapshot()).toEqual(plain.snapshot());
});
