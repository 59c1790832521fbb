import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { exportText, filesOf, fullName, listFiles, putFiles } from "../../../emulator/files/index.js";
import { Machine } from "../../../emulator/machine/machine.js";
import { SavedMachine } from "../../../emulator/node/saved-machine.js";
import { Moments } from "../../../emulator/runtime/moments.js";
import { decodeSave } from "../../../emulator/runtime/saving/format.js";
import { m100, scratchHome } from "../../support/home.js";
import { typeChords } from "../../support/machine.js";
import { folderWith } from "../../support/scratch.js";
import { firmwareFor, SISTERS } from "../../support/sisters/firmware.js";

const note = (name) => ({ name, type: "DO", bytes: Uint8Array.of(65) });
const names = (machine) => filesOf(machine).map(fullName);

it.each(SISTERS)("the %s keeps files from one command to the next", async (sister) => {
  scratchHome();
  const at = folderWith({ rom: firmwareFor(sister), "a.bas": '10 PRINT"A"\n', "b.txt": "text\n" });
  const files = (...args) => m100("files", ...args, "--rom", at("rom"));
  expect((await files("put", at("a.bas"), at("b.txt"))).status).toBe(0);
  expect((await files("get", "A.BA", "--text", "-o", "-")).stdout).toBe('10 PRINT"A"\n');
  await files("rm", "A.BA");
  const { stdout } = await files("ls");
  expect(stdout).toMatch(/^B.DO +6\n/);
  expect(stdout.includes("MSTMND.BA")).toBe(sister === "t102");
});

describe.each(["pc8201", "t200"])("the %s with three banks", (sister) => {
  const hardware = { rom: firmwareFor(sister), banks: 3 };
  const open = (home, changes = {}) =>
    SavedMachine.open({
      machine: { ...hardware, ...changes },
      path: join(home, "m.json"),
      access: "command",
      report() {},
    });

  function nextBank(machine) {
    typeChords(machine, [machine.model.menu.nextBank], 1e7);
    machine.runToMenu();
  }

  async function savedInSecondBank() {
    const home = scratchHome();
    const saved = await open(home);
    for (const name of ["ONE", "TWO", "THREE"]) {
      putFiles(saved.machine, [note(name)]);
      nextBank(saved.machine);
    }
    nextBank(saved.machine);
    saved.machine.switchOff();
    saved.save();
    saved.close();
    return home;
  }

  it.each([
    ["as it was", {}],
    ["from its files, when an option ROM is fitted", { optionRom: new Uint8Array(0x8000) }],
  ])("comes back %s", async (_, changes) => {
    const saved = await open(await savedInSecondBank(), changes);
    saved.close();
    const { machine } = saved;
    machine.switchOn();
    expect(machine.board.chips.memory.shownBank).toBe(1);
    const seen = [1, 2, 3].flatMap(() => {
      const found = names(machine);
      nextBank(machine);
      return found;
    });
    expect(seen).toEqual(["TWO.DO", "THREE.DO", "ONE.DO"]);
  });

  it("rewinds to before a change of bank and a file that the host has added there", () => {
    const machine = new Machine(hardware);
    putFiles(machine, [note("ONE")]);
    const picture = machine.lcd.pixels();
    const moments = new Moments(machine, () => 0);
    moments.note(false);
    nextBank(machine);
    putFiles(machine, [note("TWO")]);
    moments.note(true);
    moments.returnTo(moments.all.slice(0, 1));
    expect([names(machine), machine.lcd.pixels()]).toEqual([["ONE.DO"], picture]);
    nextBank(machine);
    expect(names(machine)).toEqual([]);
  });

  it("is not opened with fewer", async () => {
    await expect(open(await savedInSecondBank(), { banks: 1 })).rejects.toThrow(/with 3 banks, not the/);
  });
});

describe("a PC-8201A with two banks, as version 1 saved it", () => {
  const text = readFileSync(new URL("../../emulator/node/saves/version-1-banks.json", import.meta.url), "utf8");
  const hardware = { rom: firmwareFor("pc8201"), banks: 2 };

  it("has a board that still fits", () => {
    const machine = new Machine(hardware);
    machine.restore(decodeSave(text).save.board);
    expect([machine.board.chips.memory.shownBank, ...listFiles(machine).map(fullName)]).toEqual([1, "TWO.BA"]);
  });

  it("gives the files of each bank to another ROM", async () => {
    const path = folderWith({ "m.json": text })("m.json");
    const options = { machine: { ...hardware, optionRom: new Uint8Array(0x8000) }, path, access: "reader" };
    const { bank, files, otherBanks } = (await SavedMachine.open({ ...options, report() {} })).memory();
    expect([bank, files.map(exportText)]).toEqual([1, ["10 LOCATE 0,7\n"]]);
    expect(otherBanks).toMatchObject([{ bank: 0, files: [note("ONE")] }]);
  });
});

it("a Tandy 102 is saved as a Model 100 is, which is how the first release saved it", async () => {
  const saved = await SavedMachine.open({
    machine: { rom: firmwareFor("t102") },
    path: join(scratchHome(), "m.json"),
    access: "reader",
    report() {},
  });
  expect(saved.toSave()).not.toHaveProperty("model");
});

it("a ROM that keeps RAM in another way is saved whole, and its files are not touched", async () => {
  const home = scratchHome();
  const at = folderWith({ rom: firmwareFor("kc85"), "b.txt": "text\n" });
  for (const args of [["ls"], ["put", at("b.txt")], ["rm", "B.DO"]]) {
    const { status, stderr } = await m100("files", ...args, "--rom", at("rom"), "--model=m100");
    expect([status, stderr]).toEqual([2, expect.stringContaining("files cannot go in or out")]);
  }
  const machine = { rom: firmwareFor("kc85"), model: "m100", isOpaque: true };
  const open = () => SavedMachine.open({ machine, path: join(home, "m.json"), access: "command", report() {} });
  const first = await open();
  first.machine.memory[0x9000] = 42;
  first.save();
  first.close();
  const second = await open();
  second.close();
  expect(second.machine.memory[0x9000]).toBe(42);
});
