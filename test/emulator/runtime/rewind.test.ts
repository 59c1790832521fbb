import { describe, expect, it } from "vitest";
import { LinePrinter } from "../../../emulator/devices/printer.js";
import { filesOf, fullName, importFile } from "../../../emulator/files/index.js";
import { offerFiles } from "../../../emulator/runtime/file-commands.js";
import { Moments } from "../../../emulator/runtime/moments.js";
import { Rewind } from "../../../emulator/runtime/rewind.js";
import { basicMachine, enter, screen, showsMenu } from "../../support/machine.js";
import { steppedRuntime } from "../../support/runtime.js";
import { secondsToTStates } from "../../support/time.js";

const NOTE = importFile("NOTE.DO", Buffer.from("milk"));
const names = (machine) => filesOf(machine).map(fullName);

function live(...lines: string[]) {
  const machine = basicMachine();
  enter(machine, ...lines);
  const stepped = steppedRuntime(machine);
  const rewind = new Rewind(stepped.runtime);
  stepped.runtime.start();
  stepped.pass(1.5);
  const type = (text: string) => {
    stepped.runtime.act(() => stepped.runtime.keyboard.paste(`${text}\n`));
    stepped.pass(2);
  };
  const lookAt = (place: number) => Object.assign(rewind.lookBack(), { place });
  return { ...stepped, machine, rewind, type, lookAt };
}

describe("rewinding", () => {
  it("takes back a KILL, and play goes on from there", () => {
    const { machine, type, lookAt } = live("1 PRINT 6*7", 'SAVE"A"', "NEW");
    type('KILL"A.BA"');
    expect(names(machine)).toEqual([]);
    lookAt(0).accept();
    type('RUN"A"');
    expect(screen(machine).slice(-2)).toEqual([" 42", "Ok"]);
  });

  it("takes back a crash", () => {
    const { machine, type, lookAt } = live("1 REM", 'SAVE"A"');
    type("POKE 64704,243:POKE 64705,118:CALL 64704");
    expect(machine.status.kind).toBe("halted");
    lookAt(1).accept();
    type("?5");
    expect([screen(machine).slice(-2), names(machine)]).toEqual([[" 5", "Ok"], ["A.BA"]]);
  });

  it("shows the past on a copy while the machine stands still, and changes nothing if it is called off", () => {
    const { machine, type, lookAt, pass } = live("1 I=I+1:PRINT@0,I:GOTO 1");
    type("CLS:RUN");
    const look = lookAt(0);
    const [before, start] = [machine.board.snapshot(), machine.now];
    pass(3);
    expect(machine.board.snapshot()).toEqual(before);
    expect([screen(look.shown).pop(), look.when]).toEqual(["1 I=I+1:PRINT@0,I:GOTO 1", "0:04 ago"]);
    look.cancel();
    pass(1);
    expect(machine.now - start).toBeLessThan(secondsToTStates(1.2));
    expect(machine.now - start).toBeGreaterThan(secondsToTStates(0.8));
  });

  it("reaches back five minutes and no further, also to the oldest moment of all", () => {
    const { machine, pass, lookAt, rewind } = live();
    pass(400);
    const look = lookAt(0);
    expect(look.when).toMatch(/^5:[0-5]\d ago$/);
    const then = look.shown.now;
    look.accept();
    expect([machine.now, rewind.lookBack().last]).toEqual([then, 2]);
  });

  it.each([
    ["k", ["NOTE.DO"]],
    ["y", []],
  ])("asks about a file that the host has added, and heeds the answer %s", (key, files) => {
    const { machine, runtime, answer, asked, pass, lookAt } = live();
    offerFiles(runtime, [NOTE]);
    answer("y");
    pass(2);
    lookAt(0).accept();
    expect([asked[1].text, names(machine)]).toEqual(["Since that moment you have added NOTE.DO.", ["NOTE.DO"]]);
    answer(key);
    expect([names(machine), showsMenu(machine)]).toEqual([files, files.length > 0]);
  });

  it("asks again about a file that was kept through an earlier rewind, or added during the look", () => {
    const { runtime, answer, asked, lookAt } = live();
    const look = lookAt(1);
    offerFiles(runtime, [NOTE]);
    answer("y");
    look.accept();
    answer("k");
    lookAt(0).accept();
    expect(asked.map(({ title }) => title).slice(1)).toEqual(["Keep the added files?", "Keep the added files?"]);
  });

  it("does not ask about a file that was there already, or that the machine made", () => {
    const { runtime, answer, asked, pass, type, rewind } = live();
    offerFiles(runtime, [NOTE]);
    answer("y");
    pass(2);
    const mark = rewind.lookBack();
    mark.cancel();
    type('BASIC\n1 REM\nSAVE"A"');
    offerFiles(runtime, [NOTE]);
    answer("y");
    Object.assign(rewind.lookBack(), { place: mark.last }).accept();
    expect([asked.length, names(runtime.machine)]).toEqual([2, ["NOTE.DO"]]);
  });

  it("says that paper stays printed, if the printing is gone back over", () => {
    const { machine, type, pass, lookAt, rewind, told } = live();
    machine.devices.attach(new LinePrinter(machine.board, () => {}));
    type('LPRINT"x"');
    pass(3);
    const look = rewind.lookBack();
    look.place -= 2;
    look.accept();
    expect(told).toEqual([]);
    lookAt(0).accept();
    expect(told).toEqual(["Rewinding cannot take back what was printed."]);
  });

  it("is refused during a recording", () => {
    const { runtime, rewind } = live();
    runtime.keyboard.record(() => {});
    expect(() => rewind.lookBack()).toThrow("a recording cannot");
  });
});

it("keeps moments that equal plain snapshots, though they share their parts", () => {
  const machine = basicMachine();
  enter(machine, "1 PSET(RND(1)*240,RND(1)*64):IF RND(1)<.02 THEN BEEP:PRINT I:I=I+1", "2 GOTO 1");
  steppedRuntime(machine).runtime.keyboard.paste("RUN\n");
  const moments = new Moments(machine, () => 0);
  const plain = Array.from({ length: 30 }, (_, time) => {
    machine.run((time % 3) * 100_003);
    moments.note(false);
    return machine.snapshot();
  });
  const asText = (snapshot) => JSON.stringify([snapshot, [...snapshot.devices.values()]]);
  expect(moments.all.every(({ snapshot }, at) => asText(snapshot) === asText(plain[at]))).toBe(true);
  expect(new Set(moments.all.map(({ snapshot }) => snapshot.ram)).size).toBeLessThanOrEqual(21);
});
