import { expect, it } from "vitest";
import { listFiles } from "../../../emulator/files/index.js";
import type { Machine } from "../../../emulator/machine/machine.js";
import { freeRom } from "../../../emulator/node/rom.js";
import { guardJumps } from "../../../emulator/runtime/jump-guard.js";
import { Rewind } from "../../../emulator/runtime/rewind.js";
import { basicMachine, enter, press, screen, settle } from "../../support/machine.js";
import { callCode } from "../../support/machine-code.js";
import { stillRuntime } from "../../support/runtime.js";
import { secondsToTStates } from "../../support/time.js";

const { image, jumps } = freeRom();
/** Two addresses that are not served, and that do no harm. */
const [HARMLESS, OTHER] = [...image.keys()].filter((at) => image[at] === 0xc9 && !jumps.forPrograms.includes(at));

function guarded(machine: Machine = basicMachine()) {
  const still = stillRuntime(machine);
  guardJumps(still.runtime, freeRom());
  return { ...still, machine };
}

function runInto(machine: Machine, source: string, rest?: string): void {
  callCode(machine, source, rest);
  machine.run(secondsToTStates(1));
}

it("holds the machine, says why, and leads to the menu with every file, an open one too", () => {
  const { machine, asked, answer } = guarded();
  enter(machine, "1 REM", 'SAVE"P"', 'IPL"P.BA"', 'OPEN"D"FOROUTPUTAS1:?#1,"kept";');
  runInto(machine, "call 7720h");
  expect(asked).toMatchObject([{ text: /^Stopped before code at E000h went to 7720h \(30496\)/, advice: "own-rom" }]);
  const held = machine.memory.slice();
  machine.run(secondsToTStates(1));
  expect(machine.memory).toEqual(held);

  answer("m");
  expect(machine.status.kind).toBe("menu");
  const files = listFiles(machine).map(({ name, bytes }) => [name, bytes.length]);
  expect(files.sort()).toEqual([
    ["D", 4],
    ["P", 6],
  ]);
});

it("takes out the hooks and vectors that would keep the menu from working", () => {
  const { machine, asked, answer } = guarded();
  runInto(machine, "lxi h,7720h \\ shld 0FADEh \\ shld 0F5F7h \\ mvi a,0C3h \\ sta 0F5F6h \\ ret");
  answer("m");
  expect(enter(machine, "BASIC", "CLS:?6*7")).toEqual([" 42", "Ok"]);
  expect(asked).toHaveLength(1);
});

it("goes on regardless, and asks again only of a later program and another address", () => {
  const { machine, runtime, asked, answer } = guarded();
  runInto(machine, `call ${HARMLESS} \\ call ${OTHER} \\ ret`, ':CLS:?"on"');
  answer("g");
  settle(machine);
  expect([screen(machine), asked.length]).toEqual([["on", "Ok"], 1]);

  runtime.start();
  enter(machine, `CALL${HARMLESS}`);
  press(machine, `CALL${OTHER}{ENTER}`);
  machine.run(secondsToTStates(1));
  expect(asked.map(({ text }) => text)).toEqual([expect.any(String), expect.stringContaining(`(${OTHER})`)]);
});

it("asks again of a machine that was saved while it was held, but not of one at a HLT", () => {
  const first = guarded();
  runInto(first.machine, `call ${HARMLESS} \\ ret`, ':CLS:?"on"');
  const { machine, answer } = guarded(first.machine.clone());
  answer("g");
  settle(machine);
  expect(screen(machine)).toEqual(["on", "Ok"]);

  runInto(machine, "di \\ hlt");
  expect(guarded(machine.clone()).asked).toEqual([]);
});

it.each(["m", "g"])("asks again after a rewind over the answer %s, to the stop or to before it", (key) => {
  const { machine, runtime, asked, answer } = guarded();
  const rewind = new Rewind(runtime);
  const goBackTo = (place: number) => Object.assign(rewind.lookBack(), { place }).accept();
  rewind.lookBack().cancel();
  runInto(machine, `call ${HARMLESS} \\ ret`);
  rewind.lookBack().cancel();
  answer(key);
  settle(machine);
  goBackTo(1);
  expect(asked).toHaveLength(2);
  answer(key);
  goBackTo(0);
  runInto(machine, `call ${HARMLESS} \\ ret`);
  expect(asked).toHaveLength(3);
});

it("ignores an answer that comes after the machine has been reset", () => {
  const { machine, runtime, answer } = guarded();
  runInto(machine, "di \\ call 7720h");
  runtime.reset();
  machine.runToMenu();
  answer("g");
  expect(enter(machine, "BASIC", "CLS")).toEqual(["Ok"]);
});
