import { writeFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { assembleText } from "../../../emulator/asm/index.js";
import { InputError } from "../../../emulator/common/input-error.js";
import { COMMANDS } from "../../../emulator/debug/commands.js";
import { freeRom } from "../../../emulator/node/rom.js";
import { readPage } from "../../support/pages.js";
import { debugging } from "./support.js";

const program = (source, options = {}) =>
  debugging({ "p.asm": ` include m100.inc \\  org 0E000h \\ ${source}` }, options);

const COUNTER = `start: mvi b,3
loop: call bump
 dcr b
 jnz loop
done: ret
bump: lhld count
 inx h
 shld count
 ret
count: dw 0FFh`;

describe("stepping", () => {
  it("goes into a call, out of it and over it", () => {
    const { run, at } = program(COUNTER);
    expect(
      ["step", "step", "step 2", "finish", "next 2", "next", "until done"].map((command) => run(command) && at()),
    ).toEqual(["loop", "bump", "bump+4", "loop+3", "loop", "loop+3", "done"]);
    expect(run("print word[count], b")).toEqual(["word[count] = 0102h 258", "b = 00h 0"]);
    expect(run("continue")).toEqual(["The program has ended: the machine is back at the menu."]);
  });

  it("passes over interrupts, and meets each breakpoint once though one comes just before it", () => {
    const { session, run } = program("start: lxi h,0 \\ loop: inx h \\  jmp loop");
    const ticks = session.machine.board.cpu.state.rst75Count;
    run("step 6001", "assert hl==3000 && pc==loop");
    expect(run("trace 6001").filter((row) => !row.startsWith("E00"))).toEqual([]);
    run("break loop", ...new Array(3000).fill("continue"), "assert hl==6000");
    expect(session.machine.board.cpu.state.rst75Count - ticks).toBeGreaterThan(8);
  });

  it("steps within an interrupt that a breakpoint has stopped in, and out of it", () => {
    const { run, at } = program("start: jmp start");
    run("break SYS_TICK_VECTOR", "continue", "delete");
    expect(run("backtrace").at(-1)).toBe("interrupting E000h start (p.asm:3)");
    run("step", "assert pc==3Fh", "finish");
    expect(at()).toBe("start");
  });

  it.each([
    ["recurses", "f: dcr b \\  cnz f \\  ret", ""],
    ["reads a byte after its call", "f: xthl \\  inx h \\  xthl \\  ret", " db 76h \\ "],
    [
      "takes its return address, calls another and jumps back",
      "f: pop h \\  call g \\  inx h \\  pchl \\ g: ret",
      " db 76h \\ ",
    ],
    ["jumps by pushing and returning", "f: lxi h,g \\  push h \\  ret \\ g: ret", ""],
    ["calls one that returns for both", "f: call g \\  hlt \\ g: pop h \\  ret", ""],
    ["waits for an interrupt", "f: hlt \\  ret", ""],
  ])("goes over a routine that %s", (_, routine, inline) => {
    const { run, at } = program(`start: mvi b,4 \\  call f \\ ${inline}after: ret \\ ${routine}`);
    run("next 2");
    expect(at()).toBe("after");
  });

  it("finishes one level of a recursion, whatever has been pushed", () => {
    const { run } = program("start: mvi b,3 \\ f: push h \\  dcr b \\ deeper: cnz f \\  pop h \\  ret");
    run("break deeper if b==1", "continue");
    expect(run("backtrace")).toEqual(["at E004h deeper (p.asm:6)", "called from E004h deeper (p.asm:6)"]);
    run("finish", "assert b==0 && pc==deeper+3");
    expect(run("backtrace")).toHaveLength(1);
  });

  it("leaves the machine just as a run without it does", () => {
    const { session, run } = program("start: mvi a,'x' \\  rst 4 \\  jmp start");
    run("until start", "continue 0.1");
    const plain = session.machine.clone();
    run("watch access 0F000h,4096 if 0", "continue 0.3");
    plain.run(session.machine.now - plain.now);
    expect(JSON.stringify(session.machine.snapshot())).toBe(JSON.stringify(plain.snapshot()));
  });

  it("stops when time is up, and where the processor would hang", () => {
    expect(program("start: jmp start").run("continue 0.5")[0]).toBe("Stopped after 0.5 s at E000h start (p.asm:3)");
    expect(program("start: di \\  hlt").run("continue")[0]).toBe(
      "HLT at E001h with interrupts off: nothing will wake it.",
    );
  });
});

describe("breakpoints", () => {
  it.each([
    ["bump", "E00Ah bump (p.asm:8)"],
    ["BUMP+3", "E00Dh bump+3 (p.asm:9)"],
    ["9", "E00Dh bump+3 (p.asm:9)"],
    ["P.ASM:1", "E000h start (p.asm:3)"],
    ["E002h", "E002h loop (p.asm:4)"],
    ["*57346", "E002h loop (p.asm:4)"],
    ["ROM_GET_KEY", "12CBh ROM_GET_KEY"],
    ["", "E000h start (p.asm:3)"],
  ])("takes the place %s", (place, description) => {
    expect(program(COUNTER).run(`break ${place}`)).toEqual([`Breakpoint 1: ${description}`]);
  });

  it("stops only where the condition holds, and counts those hits", () => {
    const { run } = program(COUNTER);
    expect(run("break bump if [count]==1 && !z", "break done", "continue")[0]).toBe(
      "Breakpoint 1 at E00Ah bump (p.asm:8)",
    );
    run("assert b==1");
    expect(run("delete 2", "breaks")).toEqual(["1 E00Ah bump (p.asm:8) if [count]==1 && !z, 1 hit"]);
    expect(run("continue")[0]).toContain("has ended");
  });

  it("stops when a condition cannot be worked out", () => {
    expect(program(COUNTER).run("break bump if 1/(b-3)", "continue")[0]).toContain(
      "its condition failed: division by zero",
    );
  });

  it("follows labels through a restart, and drops those that are gone", () => {
    const { run, path } = program(COUNTER);
    run("break bump", "break done");
    writeFileSync(path("p.asm"), " org 0D000h\n nop\nbump: ret");
    expect(run("restart")).toContain("Deleted breakpoint 2: there is no name done");
    expect(run("continue")[0]).toBe("Breakpoint 1 at D001h bump (p.asm:3)");
    writeFileSync(path("p.asm"), " bad");
    expect(() => run("restart")).toThrow(/p.asm:1:2: bad is not/);
    run("assert pc==bump");
  });
});

describe("watchpoints", () => {
  it.each([
    ["count,2", "E00Eh bump+4 (p.asm:10) wrote 0100h to E012h count (was 00FFh)"],
    ["count+1", "E00Eh bump+4 (p.asm:10) wrote 01h to E013h count+1 (was 00h)"],
    ["count if value==2", "E00Eh bump+4 (p.asm:10) wrote 02h to E012h count (was 01h)"],
    ["read count", "E00Ah bump (p.asm:8) read FFh from E012h count"],
    ["access count+1", "E00Ah bump (p.asm:8) read 00h from E013h count+1"],
  ])("watch %s", (what, message) => {
    expect(program(COUNTER).run(`watch ${what}`, "continue")[0]).toBe(`Watchpoint 1: ${message}`);
  });

  it("sees what a call pushes, but not a call that is not taken", () => {
    const { run } = program("start: xra a \\  cnz start \\  cz start");
    expect(run("watch sp-2,2", "continue")[0]).toMatch(/E004h .* wrote E007h to/);
  });

  it("tells the ways of a port apart", () => {
    const { run } = program("start: di \\  mvi a,5 \\  out 71h \\  in 71h \\  ei \\  ret");
    expect(run("watch in 70h,16", "continue")[0]).toBe("Watchpoint 1: E005h start+5 (p.asm:6) read FFh from port 71h");
    expect(run("restart", "watch out 71h", "continue")[0]).toBe(
      "Watchpoint 2: E003h start+3 (p.asm:5) wrote 05h to port 71h",
    );
  });
});

describe("looking", () => {
  it("shows registers, memory, code and the trace after they are changed", () => {
    const { run } = program(COUNTER);
    run(
      "set hl = count",
      "set a -1",
      "set f=0",
      "set cy 1",
      "set z 1",
      "set de 1234h",
      "set bc 0",
      'poke count,"Hi",-1',
    );
    expect(run("regs").slice(0, 2)).toEqual(["A=FF BC=0000 DE=1234 HL=E012", "F=41 - Z - -- - - CY EI"]);
    expect(run("memory hl,3")).toEqual(["E012 48 69 FF Hi."]);
    expect(run("print m, loop")).toEqual(["m = 48h 72 'H'", "loop = E002h 57346"]);
    expect(run("break bump", "step 2", "list done,3")).toEqual([
      "E009 C9 ret 7 done: ret",
      "*> E00A 2A 12 E0 lhld count 8 bump: lhld count",
      "E00D 23 inx h 9 inx h",
    ]);
    expect(run("trace 1")).toEqual([expect.stringMatching(/^E002 call bump A=FF F=41 BC=0300 DE=1234 HL=E012 SP=/)]);
  });

  it("counts time by routine", () => {
    const { run } = program("start: di \\  mvi b,0 \\ slow: dcr b \\ .on: jnz slow \\ done: ret");
    // 256 turns of 4 + 10 T-states, less 3 for the last, at 2,457,600 a second.
    expect(run("step", "profile reset", "until done", "profile")).toEqual([
      "ms share routine",
      "1.46 99.8% slow",
      "0.00 0.2% start",
      "1.46 in all",
    ]);
  });

  it("knows the free ROM's labels on that ROM alone, and the entry points on any", () => {
    expect(program(COUNTER).run("print basic_ready")[0]).toContain(` ${freeRom().symbols.basic_ready}`);
    const rom = freeRom().image.with(100, 0);
    const { run } = program(COUNTER, { rom });
    expect(() => run("print basic_ready")).toThrow("there is no name basic_ready");
    expect(run("print 4231h")).toEqual(["4231h = 4231h 16945 ROM_CLEAR_SCREEN"]);
  });

  it("follows an option ROM by its own names", () => {
    const source = "opt: nop\n.spin: jmp .spin";
    const optionRom = assembleText(source).image.slice(0, 0x8000);
    const { run } = debugging({ "o.asm": source }, { optionRom, symbols: ["o.asm"] });
    expect(run("list 0000h,1")).toEqual(["ROM_RESET:"]);
    expect(run("break opt if option", "type BASIC{ENTER}CALL63012{ENTER}", "continue")[0]).toMatch(
      /^Breakpoint 1 at 0000h opt \(o.asm:1\)/,
    );
  });
});

describe("commands", () => {
  it("say what is wrong", () => {
    const { run } = program(COUNTER);
    for (const [command, message] of [
      ["frob", "there is no command frob: help lists them"],
      ["regs a", "regs takes nothing after it"],
      ["until", "say: until PLACE"],
      ["step 0", "0 is not a count from 1 to 100000"],
      ["continue soon", "soon is not a number of seconds up to 3600"],
      ["break E002", "there is no name E002; in hex it is E002h"],
      ["break 99", "has no code from line 99 on: an address is written *99"],
      ["break x.asm:1", "no code comes from a file x.asm"],
      ["break loop if", "a value is missing"],
      ["delete 7", "there is no breakpoint 7"],
      ["print (1", "a bracket is not closed in (1"],
      ["watch port 256", "256 is not within 0 to 255"],
      ["watch 0FFFFh,2", "the length has to be from 1 to 1"],
      ["set x 1", "set takes one of a, f, b"],
      ["set a 256", "256 is not within 0 to 255"],
      ["poke 0,1", "only RAM can be changed, from 8000h to FFFFh"],
      ["type {NOPE}", "there is no key {NOPE}"],
      ["view both", "say basic or code"],
      ["assert pc==0", "pc==0 does not hold: pc = E000h"],
    ]) {
      expect(() => run(command), command).toThrow(message);
    }
  });

  it.each([
    ["machine code", { "p.asm": ` org 0E000h \\ ${COUNTER}` }],
    ["BASIC", { "P.BA": '10 DIM A(2):A$="x" \\ 20 I=I+1:GOSUB 30:GOTO 20 \\ 30 RETURN' }],
  ])("never fail otherwise in %s, whatever follows them", (_, files) => {
    const { session, run } = debugging(files);
    session.limit = 2000;
    const names = COMMANDS.map(({ names: [name] }) => name).filter((name) => !["restart", "continue"].includes(name));
    const words = `0 1 20 -1 65535 0FFFFh a A$ A( I pc sp hl loop count if read port basic code , ( ) [ ] word[ = == < " ' : * / $ é constructor`;
    const operands = fc.array(fc.constantFrom(...words.split(" "), " ", " "), { maxLength: 4 });
    fc.assert(
      fc.property(fc.constantFrom(...names), operands, (name, parts) => {
        try {
          expect(run(`${name} ${parts.join("")}`).join()).not.toMatch(/undefined|NaN/);
        } catch (error) {
          if (!(error instanceof InputError) || /undefined|NaN/.test(error.message)) throw error;
        }
      }),
      { seed: 1, numRuns: 1500, endOnFailure: true },
    );
  });

  it("are all in the manual", () => {
    const page = readPage("debugger.md").replaceAll("\\|", "|");
    for (const { names, usage } of COMMANDS)
      expect(page).toContain(`\`${[names[0], usage].filter(Boolean).join(" ")}\``);
  });
});
