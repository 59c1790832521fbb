import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { exportText, fullName } from "../../../emulator/files/index.js";
import { freeRom } from "../../../emulator/node/rom.js";
import { SavedMachine, savePath } from "../../../emulator/node/saved-machine.js";
import { scratchHome } from "../../support/home.js";
import { enter, screen } from "../../support/machine.js";

/** Works as the free ROM does: only the last glyph of its font differs. */
function otherRom() {
  const rom = freeRom().image.slice();
  rom[0x7bf0] ^= 1;
  return rom;
}

async function open(rom = freeRom().image, access = "command") {
  const reports = [];
  const machine = { rom, strictLcd: true };
  const saved = await SavedMachine.open({
    machine,
    path: savePath(machine),
    access,
    report: (text) => reports.push(text),
  });
  onTestFinished(() => saved.close());
  return { saved, machine: saved.machine, reports };
}

async function saveWithProgram() {
  const { saved, machine } = await open();
  enter(machine, "BASIC", "10 INPUT A:PRINT A*2", 'SAVE"TWICE', "CLS:RUN");
  saved.save();
  saved.close();
}

const names = (saved) => saved.memory().files.map(fullName);

describe("the saved machine", () => {
  it("resumes in the middle of a program", async () => {
    scratchHome();
    await saveWithProgram();
    const { machine, reports } = await open();
    expect(enter(machine, "21")).toEqual(["? 21", " 42", "Ok"]);
    expect(reports).toEqual([]);
  });

  it("has changed after a key, but not for the menu's clock", async () => {
    scratchHome();
    const { saved, machine } = await open();
    saved.save();
    machine.run(10_000_000);
    expect(saved.hasChanged()).toBe(false);
    enter(machine, "BASIC");
    expect(saved.hasChanged()).toBe(true);
  });

  it("keeps its files on another ROM, but none of the system's RAM", async () => {
    scratchHome();
    await saveWithProgram();
    const { saved, machine, reports } = await open(otherRom());
    expect(screen(machine)[2]).toContain("TWICE.BA");
    expect(exportText(saved.memory().files[0])).toBe("10 INPUT A:PRINT A*2\n");
    expect(reports).toEqual([expect.stringContaining("the ROM has changed")]);
  });

  it("opens a file of version 1", async () => {
    copyFileSync(new URL("saves/version-1.json", import.meta.url), join(scratchHome(), "machine.json"));
    const { saved, machine } = await open(otherRom());
    expect(names(saved)).toEqual(["HELLO.BA", "NOTE.DO", "CODE.CO"]);
    expect(saved.memory().files.slice(0, 2).map(exportText)).toEqual(['10 PRINT "Hello"\n', "café\n"]);
    expect([...saved.memory().files[2].bytes]).toEqual([0x30, 0xf2, 1, 0, 0x30, 0xf2, 0xc9]);
    expect(enter(machine, "BASIC", "CLS:?HIMEM;PEEK(62100):LIST").slice(0, 2)).toEqual([" 62000  77", "5 REM unsaved"]);
  });

  it("has a file of its own for a user's ROM and for less RAM", () => {
    const rom = freeRom().image;
    expect(savePath({ rom: otherRom() })).toBe(savePath({ rom, ramK: 32 }));
    const paths = [
      savePath({ rom }),
      savePath({ rom, isOwnRom: true }),
      savePath({ rom: otherRom(), isOwnRom: true }),
      savePath({ rom, ramK: 8 }),
    ];
    expect(new Set(paths).size).toBe(4);
  });

  it.each([
    ["cut short", (text) => text.slice(0, 999)],
    ["empty", () => ""],
    ["changed in one place", (text) => text.replace('"TWICE"', '"TWICF"')],
    ["other JSON", () => "null"],
  ])("that is %s is set aside, and the last good one used", async (_, damage) => {
    const home = scratchHome();
    await saveWithProgram();
    const damaged = damage(readFileSync(join(home, "machine.json"), "utf8"));
    writeFileSync(join(home, "machine.json"), damaged);
    const { saved, reports } = await open();
    saved.save();
    expect(names(saved)).toEqual(["TWICE.BA"]);
    expect(reports[0]).toMatch(/is damaged: set aside as/);
    expect(readFileSync(reports[0].split(" as ")[1], "utf8")).toBe(damaged);
  });

  it.each([{ now: "x" }, { ram: { base64: "A?" } }])(
    "is rebuilt from its files if both boards have %j",
    async (harm) => {
      const home = scratchHome();
      await saveWithProgram();
      const save = JSON.parse(readFileSync(join(home, "machine.json"), "utf8"));
      const damaged = JSON.stringify({ ...save, board: { ...save.board, ...harm } });
      for (const name of ["machine.json", "machine.backup.json"]) writeFileSync(join(home, name), damaged);
      const { saved, reports } = await open();
      expect(reports.at(-1)).toBe("the saved machine was damaged: started cold and put the files back");
      saved.close();
      expect(names((await open()).saved)).toEqual(["TWICE.BA"]);
    },
  );

  it("of a later version is left alone", async () => {
    const home = scratchHome();
    writeFileSync(join(home, "machine.json"), '{"format":"m100 saved machine","version":2}');
    await expect(open()).rejects.toThrow("saved by a later m100");
    expect(readdirSync(home)).toEqual(["machine.json"]);
  });

  it("stays as it was when the disk refuses a save", async () => {
    const home = scratchHome();
    await saveWithProgram();
    const before = readFileSync(join(home, "machine.json"), "utf8");
    mkdirSync(join(home, "machine.json.tmp"));
    const { saved, machine } = await open();
    enter(machine, "1");
    expect(() => saved.save()).toThrow(`cannot save the machine in ${home}`);
    expect(readFileSync(join(home, "machine.json"), "utf8")).toBe(before);
  });

  it("is not overwritten after something else has changed it", async () => {
    const home = scratchHome();
    const { saved, reports } = await open();
    writeFileSync(join(home, "machine.json"), "another's");
    saved.save();
    expect(readFileSync(join(home, "machine.json"), "utf8")).toBe("another's");
    expect(reports).toEqual([expect.stringMatching(/saved as .*conflict/)]);
  });

  it("is locked while another process has it, and no longer", async () => {
    const home = scratchHome();
    const holder = spawn(process.execPath, ["-e", "process.stdin.resume()"]);
    writeFileSync(join(home, `machine.json.${holder.pid}.lock`), "terminal");
    await expect(open()).rejects.toThrow(`in use by another m100 (process ${holder.pid})`);
    holder.kill("SIGKILL");
    await once(holder, "exit");
    (await open()).saved.close();
    expect(readdirSync(home)).toEqual([]);
  });
});
