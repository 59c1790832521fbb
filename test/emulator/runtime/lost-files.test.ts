// A crash, and the ways back: at once, from the history, and at the next start.
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { exportText, fullName } from "../../../emulator/files/index.js";
import { freeRom } from "../../../emulator/node/rom.js";
import { SavedMachine, savePath } from "../../../emulator/node/saved-machine.js";
import { deleteFile } from "../../../emulator/runtime/file-commands.js";
import { offerHistory } from "../../../emulator/runtime/lost-files.js";
import { Rewind } from "../../../emulator/runtime/rewind.js";
import { Autosave } from "../../../emulator/runtime/saving/autosave.js";
import { m100, scratchHome } from "../../support/home.js";
import { enter, typeAhead } from "../../support/machine.js";
import { stillRuntime } from "../../support/runtime.js";
import { folderWith } from "../../support/scratch.js";

const FILES = { "A.DO": "1 END\n", "B.BA": "1 END\n" };
const COLD_START = "POKE 62960,0:CALL 0";
const WIPE_DIRECTORY = "FOR I=63842 TO 64138:POKE I,0:NEXT";
const EMPTY_ONE = 'OPEN"A"FOR OUTPUT AS 1:CLOSE';

async function liveMachine() {
  scratchHome();
  const options = { rom: freeRom().image };
  const report = (text) => expect.fail(text);
  const saved = await SavedMachine.open({
    machine: options,
    path: savePath(options),
    access: "terminal",
    report,
  });
  onTestFinished(() => saved.close());
  const { machine } = saved;
  const live = stillRuntime(machine, { autosave: new Autosave(saved, report) });
  enter(machine, "BASIC", "1 END", 'SAVE"A",A', 'SAVE"B', "NEW");
  live.runtime.save();
  const type = (line) => {
    typeAhead(machine, `${line}{ENTER}`);
    machine.run(25_000_000);
    live.runtime.save();
  };
  const files = () => Object.fromEntries(saved.memory().files.map((file) => [fullName(file), exportText(file)]));
  return { ...live, saved, type, files };
}

describe("in a live machine", () => {
  it.each([COLD_START, WIPE_DIRECTORY, 'KILL"A.DO":KILL"B.BA"'])("one answer undoes %s", async (crash) => {
    const { type, asked, answer, files, runtime } = await liveMachine();
    type(crash);
    runtime.save();
    expect(asked).toHaveLength(1);
    answer("y");
    expect([files(), runtime.machine.status.kind]).toEqual([FILES, "menu"]);
  });

  it("a crash just before a rewind raises no alarm during it or after it", async () => {
    const { asked, files, runtime } = await liveMachine();
    const rewind = new Rewind(runtime);
    rewind.lookBack().cancel();
    typeAhead(runtime.machine, `${COLD_START}{ENTER}`);
    runtime.machine.run(25_000_000);
    const look = Object.assign(rewind.lookBack(), { place: 0 });
    asked.length = 0;
    runtime.save();
    look.accept();
    expect([asked, files()]).toEqual([[], FILES]);
  });

  it("the files are offered again after a crash and RESET", async () => {
    const { type, asked, answer, files, runtime } = await liveMachine();
    type("POKE 62960,0");
    runtime.reset();
    type("");
    expect(asked.at(-1).text).toContain("has lost A.DO, B.BA");
    answer("y");
    expect(files()).toEqual(FILES);
  });

  it("the history offers to mend a damaged directory that the user has left as it was", async () => {
    const { type, asked, answer, runtime } = await liveMachine();
    type(WIPE_DIRECTORY);
    asked.length = 0;
    offerHistory(runtime);
    answer("y");
    expect(runtime.machine.screenRows().join()).toContain("B.BA");
  });

  it("the unsaved program and a file that has been made since are kept too", async () => {
    const { type, answer, files, runtime } = await liveMachine();
    type("5 BEEP");
    type(COLD_START);
    for (const line of ["BASIC", "7 CLS", 'SAVE"C']) type(line);
    answer("y");
    expect(files()).toEqual({ ...FILES, "C.BA": "7 CLS\n" });
    expect(enter(runtime.machine, "BASIC", "CLS:LIST")[0]).toBe("5 BEEP");
  });

  it.each(['KILL"A.DO"', EMPTY_ONE])("%s is mentioned without a question, and can be undone", async (line) => {
    const { type, told, asked, answer, files, runtime } = await liveMachine();
    type(line);
    expect([told, asked]).toEqual([["The machine has lost A.DO."], []]);
    offerHistory(runtime);
    answer("1");
    expect(files()).toEqual(FILES);
  });

  it("killing the files one by one raises no question", async () => {
    const { type, asked, answer, files, runtime } = await liveMachine();
    for (const name of Object.keys(FILES)) type(`KILL"${name}"`);
    expect(asked).toEqual([]);
    offerHistory(runtime);
    answer("1");
    expect(files()).toEqual(FILES);
  });

  it("a new name is no loss, and the user's own deleting is no alarm", async () => {
    const { type, told, answer, saved, runtime } = await liveMachine();
    type('NAME"A.DO"AS"C.DO":MENU');
    expect(saved.history.entries).toEqual([]);
    deleteFile(runtime, saved.memory().files[0]);
    answer("y");
    runtime.coldStart();
    answer("y");
    expect(told).toEqual(["Deleted C.DO.", "The machine is empty."]);
    expect(saved.history.entries.map(({ files }) => files.map(fullName))).toEqual([["B.BA"], ["C.DO"]]);
  });
});

describe("m100 files", () => {
  it("works again after a program has wiped the directory", async () => {
    const { type, saved } = await liveMachine();
    type(WIPE_DIRECTORY);
    saved.close();
    expect(await m100("files", "ls")).toMatchObject({ status: 0, stdout: expect.stringMatching(/^A.DO.*\nB.BA/) });
    expect(await m100("files", "rm", "A")).toMatchObject({ status: 0, stderr: expect.stringContaining("had crashed") });
    expect((await m100("files", "ls")).stderr).toBe("");
  });

  it("lists and restores what a crash has erased", async () => {
    const { type, saved } = await liveMachine();
    type(COLD_START);
    saved.close();
    expect((await m100("files", "history")).stdout).toMatch(
      /^ 1 {2}[-\d :]{16} {2}lost +A.DO \(7 bytes\), B.BA \(6 bytes\)\n$/,
    );
    expect((await m100("files", "restore")).stderr).toBe("m100: brought back A.DO, B.BA\n");
    expect((await m100("files", "get", "A", "--text", "-o", "-")).stdout).toBe("1 END\n");
  });

  it("restores an earlier version by name or by entry, and keeps what that replaces", async () => {
    const at = folderWith({ "1/N.DO": "one", "2/N.DO": "two", "3/N.DO": "three" });
    for (const version of [1, 2, 3]) await m100("files", "put", "-f", at(`${version}/N.DO`));
    const restored = async (...args) => {
      await m100("files", "restore", ...args);
      return (await m100("files", "get", "N", "-o", "-")).stdout;
    };
    expect([await restored("--from", "2"), await restored("n")]).toEqual(["one", "three"]);
    for (const [args, cause] of [
      [[], "no file has been lost"],
      [["X"], "the history has no file X"],
      [["--from", "9"], "no entry 9"],
      [["--from", at("1/N.DO")], "not a saved machine"],
    ]) {
      expect(await m100("files", "restore", ...args)).toMatchObject({
        status: 2,
        stderr: expect.stringContaining(cause),
      });
    }
  });

  it("restores from the history in a save of version 1", async () => {
    copyFileSync(new URL("../node/saves/version-1-history.json", import.meta.url), join(scratchHome(), "machine.json"));
    await m100("files", "restore");
    expect((await m100("files", "get", "NOTE", "--text", "-o", "-")).stdout).toBe("café\n");
  });

  it("says where the files are after a change of RAM, and fetches one from there", async () => {
    const other = join(scratchHome(), "machine.json");
    copyFileSync(new URL("../node/saves/version-1.json", import.meta.url), other);
    expect((await m100("files", "ls", "--ram", "8")).stderr).toContain(
      "machine.json: to get back, give no --rom and no --ram",
    );
    await m100("files", "restore", "NOTE", "--from", other, "--ram", "8");
    expect(await m100("files", "get", "NOTE", "--text", "-o", "-", "--ram", "8")).toMatchObject({
      stdout: "café\n",
      stderr: "",
    });
  });
});
