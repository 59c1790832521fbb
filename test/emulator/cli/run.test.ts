import { readdirSync, readFileSync } from "node:fs";
import { PNG } from "pngjs";
import { describe, expect, it } from "vitest";
import { freeRom } from "../../../emulator/node/rom.js";
import { m100 } from "../../support/home.js";
import { folderWith } from "../../support/scratch.js";

const run = (program, ...args) => m100("run", folderWith({ "p.ba": program })("p.ba"), "--keys", "", ...args);
/** A .CO file that loads and starts at E000h. */
const code = (...bytes) => Uint8Array.of(0x00, 0xe0, bytes.length, 0, 0x00, 0xe0, ...bytes);

describe("m100 run", () => {
  it("plays a bundled game by name, the same way each time", async () => {
    const first = await m100("run", "MSTMND.BA", "--keys", "bnnbbbb");
    expect(first).toMatchObject({ status: 0, stdout: expect.stringContaining("1  bbbb") });
    expect((await m100("run", "MSTMND.BA", "--keys", "bnnbbbb")).stdout).toBe(first.stdout);
  });

  it.each([
    ["1 PRINT 1", 0, "back at its prompt"],
    ['1 PRINT CHR$(27)"V":PRINT@280,;', 0, "back at its prompt"],
    ["1 MENU", 0, "back at the menu"],
    ["1 POWER OFF", 0, "turned itself off"],
    ["1 INPUT A", 0, "has not changed for 2 s"],
    ["1 PSET(0,0,I):I=1-I:PRINT@99,;:GOTO 1", 0, "still running at the timeout, 3 s"],
    ["1 I=1-I:PRINT CHR$(65+I)CHR$(8);:GOTO 1", 0, "still running at the timeout"],
    ["10 PRINT 1/0", 1, "BASIC error: ?/0 Error in 10"],
    ['1 PRINT CHR$(27)"V":PRINT@280,;:RETURN', 1, "Error in 1"],
    ["1 ON ERROR GOTO 2:ERROR 5\n2 RESUME 3\n3 END", 0, "back at its prompt"],
  ])("%j stops with status %i: %s", async (program, status, reason) => {
    expect(await run(program, "--timeout", "3")).toMatchObject({ status, stderr: expect.stringContaining(reason) });
  });

  it("sees an error that later keys have cleared away, and keys that are never read", async () => {
    expect(await run("1 NEXT", "--keys", "CLS{ENTER}")).toMatchObject({ status: 1, stdout: `Ok${"\n".repeat(8)}` });
    expect((await run("1 GOTO 1", "--keys", "ab", "--timeout", "1")).stderr).toContain("has not read all the keys");
  });

  it("prints the machine's characters as Unicode, and pictures the pixels", async () => {
    const png = folderWith()("lcd.png");
    const { stdout } = await run(
      '1 PRINT"é█"DATE$:PSET(239,63)',
      "--png",
      png,
      "--png-scale",
      "2",
      "--clock",
      "1984-05-06",
    );
    expect(stdout).toMatch(/^é█05\/06\/84\nOk\n/);
    const { width, height, data } = PNG.sync.read(readFileSync(png));
    const isDark = (x, y) => data[(y * width + x) * 4] < 128;
    expect([width, height, isDark(478, 126), isDark(477, 126)]).toEqual([480, 128, true, false]);
  });

  it("takes data in, and writes out only what was made or changed", async () => {
    const program = '1 OPEN"IN"FOR INPUT AS 1:INPUT#1,A:CLOSE:OPEN"OUT"FOR OUTPUT AS 1:PRINT#1,A*2:A$=INPUT$(1)';
    const at = folderWith({ "p.ba": program, "in.txt": "21\n" });
    await m100("run", at("p.ba"), at("in.txt"), "--out", at("out"));
    expect(readdirSync(at("out"))).toEqual(["OUT.DO"]);
    expect(readFileSync(at("out/OUT.DO"), "latin1")).toBe(" 42 \r\n");
  });

  it("follows a script once the program runs", async () => {
    const at = folderWith({
      "p.ba": '1 LPRINT"x":INPUT A:PRINT A+1',
      good: "printer\n|x{0D}\nline 4\nexpect  5",
      bad: "timeout 1s\nexpect  5",
    });
    expect((await m100("run", at("p.ba"), "--script", at("good"))).status).toBe(0);
    expect(await m100("run", at("p.ba"), "--script", at("bad"))).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("line 2"),
    });
  });

  it("runs machine code, with HIMEM lowered for it", async () => {
    const at = folderWith({ "c.co": code(0x3e, 0x2a, 0xe7, 0xcd, 0xcb, 0x12, 0xc9) }); // Prints *, and waits for a key.
    expect(await m100("run", at("c.co"))).toMatchObject({ status: 0, stdout: expect.stringMatching(/^\*\n/) });
    expect((await m100("run", at("c.co"), "--keys", "x")).stderr).toMatch(/lowered HIMEM.*\n.*back at the menu\n$/);
  });

  it.each([
    [["NOSUCH.BA"], "NOSUCH.BA: no such file"],
    [["MSTMND.BA", "--keys", "{NOPE}"], "no key {NOPE}"],
    [["MSTMND.BA", "--keys", "a", "--script", "b"], "cannot be used with"],
    [["MSTMND.BA", "--timeout", "-1"], "Give seconds"],
    [["MSTMND.BA", "--ram", "12"], "8, 16, 24, 32"],
    [["MSTMND.BA", "--as", "A.DO"], "MSTMND.BA"],
    [["MSTMND.BA", "--record", "s.m100"], "needs a terminal"],
    [["MSTMND.BA", "--serial-connect", "a:b"], "not an address"],
    [["MSTMND.BA", "--sound", "x", "--tape-out", "x"], "another output"],
  ])("%j is status 2", async (args, message) => {
    expect(await m100("run", ...args)).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining(message),
    });
  });

  it("takes an option ROM", async () => {
    const rom = Buffer.alloc(0x8000);
    rom.write("TCEXTRAS", 0x40);
    expect((await run("1 MENU", "--option-rom", folderWith({ rom })("rom"))).stdout).toContain("EXTRAS");
  });
});

describe("a call to a factory address that the free ROM does not serve", () => {
  const UNSERVED = 0x1234;

  it("is named, from BASIC and from machine code", async () => {
    expect((await run(`7 CALL ${UNSERVED}`, "--timeout", "1")).stderr).toContain("CALL in line 7 went to 1234h (4660)");
    const at = folderWith({ "c.co": code(0x00, 0xcd, 0x34, 0x12) });
    expect((await m100("run", at("c.co"), "--timeout", "1")).stderr).toContain("code at E001h went to 1234h");
  });

  it("is named by m100 test too", async () => {
    const at = folderWith({ "t.m100": `test t\nbasic\nline CALL ${UNSERVED}\n` });
    const { stdout, stderr } = await m100("test", at("t.m100"));
    expect(stdout + stderr).toMatch(/CALL went to 1234h.*--rom/);
  });

  it("is not seen in a served call, in a return, or on another ROM", async () => {
    expect((await run("1 CALL 16945:POKE 50000,225:POKE 50001,233:CALL 50000")).stderr).not.toContain("warning");
    const rom = freeRom().image.with(0x7711 + 5, 0xaa); // A changed glyph.
    const args = ["--timeout", "1", "--rom", folderWith({ rom })("rom")];
    expect((await run(`7 CALL ${UNSERVED}`, ...args)).stderr).not.toContain("warning");
  });
});

it("m100 rom writes the image, and --version the package's", async () => {
  const at = folderWith();
  await m100("rom", "-o", at("rom"));
  expect(readFileSync(at("rom")).equals(freeRom().image)).toBe(true);
  const { version } = JSON.parse(readFileSync(new URL("../../../package.json", import.meta.url), "utf8"));
  expect(await m100("--version")).toMatchObject({ status: 0, stdout: `${version}\n` });
});
