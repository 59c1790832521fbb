import { execFileSync } from "node:child_process";
import { isDeepStrictEqual } from "node:util";
import { describe, expect, it } from "vitest";
import { Board } from "../../../emulator/board/board.js";
import { Cpu8085 } from "../../../emulator/cpu/cpu8085.js";
import { INSTRUCTIONS } from "../../../emulator/cpu/instructions.js";
import { INTERRUPT, REGISTER } from "../../../emulator/cpu/state.js";
import type { Policy } from "../../../emulator/cpu/translator/shared-code.js";
import { basicMachine, enter, newMachine, press } from "../../support/machine.js";
import { pick, seeded } from "../../support/random.js";
import { secondsToTStates } from "../../support/time.js";
import { opcode, RAM_CODE, ROM_SIZE, randomByte, randomMemory, STACK, withWord } from "./random-code.js";

/** More seeds make a longer search: M100_SEEDS=5000 npx vitest run translator. */
const SEEDS = Number(process.env.M100_SEEDS ?? 30);

const EAGER: Policy = { warmUp: 1, samplePeriod: 2000, sampleLength: 2000, translationCost: 1, costPerInstruction: 60 };

const [NOP, RET, HLT] = ["nop", "ret", "hlt"].map(opcode);

/** A CPU on a bus that answers from a seed, notes all that it sees, and does all that a bus can do to a batch. */
function rig(seed: number, roms: Uint8Array[], ramStart: number, policy?: Policy) {
  const random = seeded(seed);
  const log: unknown[] = [];
  const otherMaps = [
    { rom: roms[0], firstWritable: 0xc000 },
    { rom: roms[1], firstWritable: 0x10000 },
    { rom: new Uint8Array(0), firstWritable: 0 },
  ];
  const output = (port: number, value: number): void => {
    log.push(["out", port, value, cpu.state.time]);
    const effect = random(8);
    if (effect === 0) cpu.map({ rom: pick(random, roms), firstWritable: ramStart });
    if (effect === 4 && roms.length > 2) cpu.map(pick(random, otherMaps));
    if (effect === 1) cpu.setInterrupt(INTERRUPT.RST_7_5, true);
    if (effect === 2) cpu.stopRequested = true;
    if (effect === 3) cpu.memory[RAM_CODE + port] = value;
  };
  const input = (port: number): number => {
    log.push(["in", port, cpu.state.time]);
    return random(0x100);
  };
  const writeSod = (level: boolean) => log.push(["sod", level, cpu.state.time]);
  const cpu: Cpu8085 = new Cpu8085({ input, output, readSid: () => random(2) === 0, writeSod }, policy);
  cpu.map({ rom: roms[0], firstWritable: ramStart });
  cpu.registers[REGISTER.SP] = STACK;
  return { cpu, log };
}

/** A translating CPU and the reference, to which the same things are done. */
function twins(seed: number, roms: Uint8Array[], ramStart = ROM_SIZE, policy = EAGER) {
  const [translated, reference] = [rig(seed, roms, ramStart, policy), rig(seed, roms, ramStart)];
  const both = (act: (cpu: Cpu8085, log: unknown[]) => unknown): void => {
    for (const { cpu, log } of [translated, reference]) act(cpu, log);
  };
  const runAndCompare = (tStates: number, what: string): void => {
    both((cpu) => cpu.runUntil(cpu.state.time + tStates));
    const [actual, wanted] = [translated, reference].map(({ cpu, log }) => [cpu.snapshot(), log.splice(0)]);
    if (JSON.stringify(actual) !== JSON.stringify(wanted)) expect(actual, what).toEqual(wanted);
    if (Buffer.compare(translated.cpu.memory, reference.cpu.memory) !== 0) expect.fail(`${what}: memory differs`);
  };
  const runBatches = (count: number, tStates = 1000): void => {
    for (let batch = 0; batch < count; batch++) runAndCompare(tStates + batch, `batch ${batch}`);
  };
  const translatedTime = (): number => translated.cpu.translator?.translatedTime ?? 0;
  return { both, runAndCompare, runBatches, translatedTime, translating: translated.cpu, state: reference.cpu.state };
}

function romWith(code: number[]): Uint8Array {
  const rom = new Uint8Array(ROM_SIZE);
  rom.set(code);
  return rom;
}

describe("translated code equals the reference core", () => {
  it("on random programs, with interrupts, changing code, bank switches and a jump watch", () => {
    let translatedTime = 0;
    let busyTime = 0;
    for (let seed = 1; seed <= SEEDS; seed++) {
      const random = seeded(seed);
      const ramStart = pick(random, [ROM_SIZE, ROM_SIZE, 0xe000]);
      // With a third ROM, the bus also changes how much of memory is RAM.
      const memories = Array.from({ length: seed % 4 === 0 ? 3 : 2 }, () => randomMemory(random, ramStart));
      const [memory] = memories;
      const pair = twins(
        seed,
        memories.map((bank) => bank.slice(0, ROM_SIZE)),
        ramStart,
      );
      const marks = (): Uint8Array => new Uint8Array(0x10000).map((_, at) => ((at * seed) % 7) & 3);
      pair.both((cpu, log) => {
        if (seed % 3 !== 0) return;
        const targets = marks();
        const report = (from: number, to: number): void => {
          log.push(["jump", from, to]);
          if (from % 4 === 0) targets[to] = 0;
        };
        cpu.jumpWatch = { origins: marks(), targets, report };
      });
      for (let batch = 0; batch < 600; batch++) {
        if (batch % 20 === 0) pair.both((cpu) => cpu.memory.set(memory.subarray(ROM_SIZE), ROM_SIZE));
        const input = pick(random, Object.values(INTERRUPT));
        const raised = random(4) === 0 || pair.state.halted;
        pair.both((cpu) => cpu.setInterrupt(input, raised));
        if (random(8) === 0) pair.both((cpu) => cpu.registers.set([8], REGISTER.PC));
        pair.runAndCompare(1 + random(1500), `seed ${seed}, batch ${batch}`);
      }
      translatedTime += pair.translatedTime();
      busyTime += pair.state.time - pair.state.haltedTime;
    }
    expect(translatedTime / busyTime).toBeGreaterThan(0.25);
  }, 3_600_000);

  it.each([
    ["ROM", 0x1000],
    ["RAM", RAM_CODE],
  ])("on every instruction in %s, whichever flags are read after it", (_, start) => {
    const random = seeded(start);
    const followers = ["nop", "inr b", "dad b", "inx d", "stc", "cmp c", "daa", "ral"].map(opcode);
    const operations = INSTRUCTIONS.filter((instruction) => instruction.opcode !== HLT);
    // Each case ends in RET, as does whatever it jumps to, and the stack is full of the address of a HLT.
    const memory = new Uint8Array(0x10000).fill(RET);
    const stop = 0x0707;
    memory[stop] = HLT;
    memory.fill(stop & 0xff, STACK - 8, STACK + 16);
    const cases = operations.flatMap(({ opcode, immediateBytes }) =>
      [NOP, pick(random, followers)].map((follower) => {
        const operand = [randomByte(random), pick(random, [0x7f, 0x80, 0xff])].slice(0, immediateBytes);
        return [opcode, ...operand, follower];
      }),
    );
    const addressOf = (index: number): number => start + 5 * index;
    for (const [index, code] of cases.entries()) memory.set(code, addressOf(index));
    const longSamples = { ...EAGER, samplePeriod: 20_000, sampleLength: 120_000 };
    const pair = twins(start, [memory.slice(0, ROM_SIZE)], ROM_SIZE, longSamples);
    const ram = memory.subarray(ROM_SIZE);

    const seenTranslated = new Set<number>();
    for (let round = 0; round < 40; round++) {
      for (const [index, code] of cases.entries()) {
        const registers = Array.from({ length: 8 }, () => randomByte(random));
        registers[REGISTER.F] &= ~0x08;
        pair.both((cpu) => {
          cpu.reset();
          cpu.memory.set(ram, ROM_SIZE);
          cpu.registers.set([...registers, STACK, addressOf(index)]);
        });
        const before = pair.translatedTime();
        pair.runAndCompare(400, `${INSTRUCTIONS[code[0]].mnemonic}, ${code}, from ${registers}`);
        if (pair.translatedTime() > before) seenTranslated.add(code[0]);
      }
    }
    expect(seenTranslated.size).toBe(operations.length);
  });

  it.each([
    ["a store", withWord("sta", RAM_CODE + 6)],
    ["the bus", [NOP, opcode("out"), 6]],
  ])("when %s turns the very next instruction into one that reads the flags, and back", (_, patch) => {
    const [writer, reader] = [opcode("cmp c"), opcode("push psw")];
    const loop = [opcode("xri"), writer ^ reader, opcode("stc"), ...patch, NOP, ...withWord("jmp", RAM_CODE)];
    const pair = twins(1, [romWith([opcode("mvi a"), writer, ...withWord("jmp", RAM_CODE)])]);
    pair.both((cpu) => cpu.memory.set(loop, RAM_CODE));
    pair.runBatches(200);
    expect(pair.translatedTime()).toBeGreaterThan(10_000);
  });

  it.each([0xfffc, 0xfffd, 0xfffe, 0xffff])("when code runs on past an instruction at %i to address 0", (address) => {
    const pair = twins(1, [romWith([opcode("inr b"), opcode("inr c"), opcode("dad d"), ...withWord("jmp", 0xfff0)])]);
    pair.both((cpu) => cpu.memory.set([opcode("lxi d")], address));
    pair.runBatches(100);
    expect(pair.translatedTime()).toBeGreaterThan(0);
  });

  it("when the ROM's last instructions change the code in RAM that they run into", () => {
    const rom = romWith([opcode("mvi a"), opcode("inr b"), ...withWord("jmp", ROM_SIZE - 6)]);
    rom.set([opcode("xri"), opcode("inr b") ^ opcode("dcr c"), ...withWord("sta", ROM_SIZE), NOP], ROM_SIZE - 6);
    const pair = twins(1, [rom]);
    pair.both((cpu) => cpu.memory.set([NOP, ...withWord("jmp", ROM_SIZE - 6)], ROM_SIZE));
    pair.runBatches(100);
    expect(pair.translatedTime()).toBeGreaterThan(10_000);
  });

  it.each(["push b", "pop b"])("when %s runs the stack through all of memory", (syntax) => {
    const pair = twins(1, [romWith([opcode("inx b"), ...Array(12).fill(opcode(syntax)), ...withWord("jmp", 0)])]);
    pair.both((cpu) => cpu.registers.set([STACK + 1], REGISTER.SP));
    pair.runBatches(30, 50_000);
    expect(pair.translatedTime()).toBeGreaterThan(100_000);
  });

  it("on random programs that work the interrupt enable and masks, wherever a request comes", () => {
    for (let seed = 1; seed <= SEEDS; seed++) {
      const random = seeded(seed);
      const steps = (): number[][] => [
        ...["ei", "ei", "di", "nop"].map((name) => [opcode(name)]),
        [opcode("mvi a"), random(0x100) & pick(random, [0x1f, 0x1f, 0xff]), opcode("sim")],
        [opcode("rim"), opcode("out"), 0],
      ];
      const rom = romWith(withWord("jmp", 0x100)).fill(RET, 0x24, 0x40);
      rom.set([...Array.from({ length: 20 }, () => pick(random, steps())).flat(), ...withWord("jmp", 0x100)], 0x100);
      const pair = twins(seed, [rom]);
      for (let batch = 0; batch < 300; batch++) {
        const request = random(3) === 0 ? pick(random, Object.values(INTERRUPT)) : 0;
        pair.both((cpu) => Object.assign(cpu.state, { requests: request }));
        pair.runAndCompare(1 + random(600), `seed ${seed}, batch ${batch}`);
      }
      expect(pair.translatedTime()).toBeGreaterThan(0);
    }
  });

  it("on random programs that drive the LCD, heeding its busy flag or not", () => {
    const steps = (random): number[][] => [
      [opcode("out"), 0xff],
      [opcode("in"), 0xfe, opcode("add b"), opcode("mov b a"), opcode("rlc"), opcode("out"), 0xff],
      [opcode("in"), 0xfe, opcode("mov m a"), opcode("inr l")],
      [opcode("in"), pick(random, [0xff, 0xf0, 0xfe]), opcode("add b"), opcode("mov b a")],
      [opcode("mvi a"), pick(random, [0x38, 0x39, 0x3a, 0x3b, random(0x100)]), opcode("out"), 0xfe],
      [opcode("mvi a"), pick(random, [0, 1, 2, random(0x100)]), opcode("out"), 0xb9],
      ...Array(4).fill(Array(random(9)).fill(NOP)),
    ];
    for (let seed = 1; seed <= SEEDS; seed++) {
      const random = seeded(seed);
      const start = [opcode("mvi a"), 3, opcode("out"), 0xb8, opcode("out"), 0xb9, ...withWord("lxi h", 0x9000)];
      start.push(...withWord("lxi sp", STACK));
      // Every third program only polls and writes, round about the end of the busy time, and so fills the queue.
      const body = Array.from({ length: 12 }, () =>
        seed % 3 === 0 ? [...steps(random)[1], ...Array(4 + random(5)).fill(NOP)] : pick(random, steps(random)),
      );
      const rom = romWith([...start, ...body.flat(), ...withWord("jmp", start.length)]);
      const boards = [true, false].map((translate) => new Board({ rom, translate }));
      for (let batch = 0; batch < 20; batch++) {
        // The first seeds run long enough to be translated, and the others only in the interpreter.
        const time = boards[0].now + 1 + random(seed <= 3 ? 3_000_000 : 60_000);
        for (const board of boards) board.runUntil(time);
        const [actual, wanted] = boards.map((board) => board.snapshot());
        if (!isDeepStrictEqual(actual, wanted)) expect(actual, `seed ${seed}, batch ${batch}`).toEqual(wanted);
      }
    }
  });

  it("on a whole machine that runs BASIC", () => {
    const machine = basicMachine();
    enter(machine, "10 FOR I=1 TO 1E9:A$=STR$(SQR(I)/3):IF I MOD 9=0 THEN PRINT A$;TIME$:PSET(I MOD 240,9)", "20 NEXT");
    const reference = newMachine({ translate: false });
    reference.restore(machine.snapshot());
    for (const each of [machine, reference]) {
      press(each, "RUN{ENTER}");
      each.run(secondsToTStates(60));
    }
    expect(machine.snapshot()).toEqual(reference.snapshot());
    expect(machine.board.cpu.translator?.translatedTime).toBeGreaterThan(secondsToTStates(20));
    expect(reference.board.cpu.translator).toBeUndefined();
  });
});

describe("the translator", () => {
  it("shares its work between machines that agree in ROM, RAM size and watch, and only between those", () => {
    const patient = { ...EAGER, translationCost: 100_000 };
    const timeTranslated = (batches: number, { register = "b", ramStart = ROM_SIZE, watched = 0 } = {}): number => {
      const pair = twins(1, [romWith([opcode(`inr ${register}`), ...withWord("jmp", 0)])], ramStart, patient);
      const marks = new Uint8Array(0x10000).fill(watched);
      pair.both((cpu) => Object.assign(cpu, { jumpWatch: { origins: marks, targets: marks, report() {} } }));
      pair.runBatches(batches);
      return pair.translatedTime();
    };
    expect(timeTranslated(300)).toBeGreaterThan(0);
    expect(timeTranslated(10)).toBeGreaterThan(0);
    expect(timeTranslated(10, { register: "c" })).toBe(0);
    expect(timeTranslated(10, { ramStart: 0xe000 })).toBe(0);
    expect(timeTranslated(10, { watched: 1 })).toBe(0);
  });

  it("leaves nothing of one CPU to the next that is given its workspace", () => {
    let last: Cpu8085 | undefined;
    for (let seed = 1; seed <= SEEDS; seed++) {
      // Programs come round again, with and without a watch, to meet their own tables and those of others.
      const random = seeded(seed % 4);
      const ramStart = pick(random, [ROM_SIZE, 0xe000]);
      const memory = randomMemory(random, ramStart);
      last?.translator?.workspace.giveBack();
      const pair = twins(seed, [memory.slice(0, ROM_SIZE)], ramStart);
      if (last) expect(pair.translating.memory).toBe(last.memory);
      last = pair.translating;
      pair.runAndCompare(0, `seed ${seed}, at the start`);
      const marks = new Uint8Array(0x10000).fill(1);
      pair.both((cpu, log) => {
        cpu.memory.set(memory.subarray(ROM_SIZE), ROM_SIZE);
        if (seed % 3 === 0) cpu.jumpWatch = { origins: marks, targets: marks, report: (...jump) => log.push(jump) };
      });
      for (let batch = 0; batch < 100; batch++) {
        pair.both((cpu) => cpu.setInterrupt(INTERRUPT.TRAP, pair.state.halted));
        pair.runAndCompare(1000, `seed ${seed}, batch ${batch}`);
      }
    }
    expect(last?.translator?.translatedTime).toBeGreaterThan(0);
  });

  it.each([
    ["has no WebAssembly", "delete globalThis.WebAssembly"],
    ["refuses to compile", "WebAssembly.Module = function () { throw new WebAssembly.CompileError() }"],
    [
      "compiles only the interpreter",
      "const { Module } = WebAssembly; WebAssembly.Module = function (bytes) { WebAssembly.Module = null; return new Module(bytes) }",
    ],
  ])("does without translated code if the engine %s", (_, refusal) => {
    const script = `
      const { Cpu8085 } = await import("./emulator/cpu/cpu8085.ts");
      ${refusal};
      const cpu = new Cpu8085({}, ${JSON.stringify(EAGER)});
      cpu.map({ rom: Uint8Array.of(${[opcode("inx b"), ...withWord("jmp", 0)]}), firstWritable: ${ROM_SIZE} });
      cpu.registers[${REGISTER.SP}] = ${STACK};
      cpu.runUntil(16 * 0x1234);
      console.log(JSON.stringify([...cpu.registers.slice(2, 4), cpu.translator?.translatedTime ?? 0]));`;
    const output = execFileSync(process.execPath, ["--import", "tsx", "--input-type=module", "--eval", script]);
    expect(JSON.parse(`${output}`)).toEqual([0x12, 0x34, 0]);
  });
});
