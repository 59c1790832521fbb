import { describe, expect, it, vi } from "vitest";
import { SYSTEM_RAM } from "../../../basic/addresses.js";
import { exportText, filesOf, importFile } from "../../../emulator/files/index.js";
import { offerFiles } from "../../../emulator/runtime/file-commands.js";
import { basicMachine, enter, menuMachine, runScript, screen, showsMenu, typeAhead } from "../../support/machine.js";
import { steppedRuntime, stillRuntime } from "../../support/runtime.js";

const NOTE = importFile("NOTE.DO", Buffer.from("milk"));

describe("adding a file", () => {
  it("asks before it leaves TEXT, even if the text looks like the menu", () => {
    const machine = menuMachine();
    enter(machine, "TEXT", "A", "Select: tea");
    const { runtime, asked, answer } = stillRuntime(machine);
    offerFiles(runtime, [NOTE]);
    expect([asked.map(({ title }) => title), screen(machine)[0]]).toEqual([["Return to the menu?"], "Select: tea\x8f"]);
    answer("y");
    expect([showsMenu(machine), filesOf(machine).map(exportText)]).toEqual([true, ["Select: tea\n", "milk"]]);
  });

  it("takes no copy of the machine and one reset at the menu", () => {
    const machine = menuMachine();
    const clone = vi.spyOn(machine, "clone");
    const { runtime, told } = stillRuntime(machine);
    offerFiles(runtime, [NOTE]);
    expect([told, clone.mock.calls.length, machine.board.resets]).toEqual([["Added NOTE.DO."], 0, 1]);
  });
});

describe("the pace", () => {
  it("is remembered, and outlasts a reset, a snapshot and a cold start", () => {
    const machine = basicMachine();
    const kept = [];
    const { runtime, answer } = stillRuntime(machine, { keepPace: (pace) => kept.push(pace) });
    const before = machine.snapshot();
    runtime.setPace("period");
    const changes = [() => machine.restore(before), () => runtime.reset(), () => [runtime.coldStart(), answer("y")]];
    for (const change of changes) {
      change();
      expect(machine.memory[SYSTEM_RAM.PACE]).toBe(1);
    }
    expect(kept).toEqual(["period"]);
  });

  it("outlasts a crash that cold-starts the machine", () => {
    const machine = basicMachine();
    const { runtime, pass } = steppedRuntime(machine);
    runtime.setPace("period");
    runtime.start();
    typeAhead(machine, "POKE 62960,0:CALL 0{ENTER}");
    pass(10);
    expect([showsMenu(machine), machine.pace]).toEqual([true, "period"]);
  });

  it("leaves the RAM of a user's own ROM alone", () => {
    const machine = menuMachine({ isOwnRom: true, pace: "period" });
    expect(() => stillRuntime(machine).runtime.setPace("period")).toThrow("Only the free ROM");
    expect([machine.pace, machine.memory[SYSTEM_RAM.PACE]]).toEqual([undefined, 0]);
  });

  it("is set by a script", () => {
    runScript(
      `basic\npace period\nline ?PEEK(${SYSTEM_RAM.PACE})+4\nexpect  5\npace fast\nline ?PEEK(${SYSTEM_RAM.PACE})+7\nexpect  7`,
    );
    expect(() => runScript("pace slow")).toThrow("pace takes period or fast");
  });
});
