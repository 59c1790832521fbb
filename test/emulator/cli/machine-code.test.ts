import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { describe, expect, it, onTestFinished } from "vitest";
import { m100 } from "../../support/home.js";
import { followPage } from "../../support/pages.js";
import { folderWith } from "../../support/scratch.js";

const HELLO = ` include "M100.INC"
 org 60000
text: db "Héllo ♡",0
go: lxi h,text
 call ROM_PUT_TEXT
 jmp ROM_GET_KEY
 end go
`;
const CODE = [0x48, 0xbb, 0x6c, 0x6c, 0x6f, 0x20, 0x9e, 0, 0x21, 0x60, 0xea, 0xcd, 0xa2, 0x11, 0xc3, 0xcb, 0x12];

/** Makes a folder with these files the current one. */
function enterFolder(files = {}) {
  const before = process.cwd();
  process.chdir(folderWith(files)("."));
  onTestFinished(() => process.chdir(before));
}

const read = (name) => [...readFileSync(name)];

describe("m100 asm", () => {
  it("writes a .CO file, a binary, a listing and symbols", async () => {
    enterFolder({ "src/hi.asm": HELLO });
    expect(await m100("asm", "src/hi.asm", "-l", "hi.lst", "-s", "hi.sym")).toMatchObject({
      status: 0,
      stderr: "m100: hi.CO: 17 bytes, EA60h to EA70h\n",
    });
    expect(read("hi.CO")).toEqual([0x60, 0xea, 17, 0, 0x68, 0xea, ...CODE]);
    expect([...(await m100("asm", "src/hi.asm", "--format", "bin", "-o", "-")).bytes]).toEqual(CODE);
    expect(readFileSync("hi.lst", "utf8")).toMatch(/EA6B {2}CD A2 11 +5 {2}call ROM_PUT_TEXT/);
    expect(readFileSync("hi.sym", "utf8")).toMatch(/^text +equ +0EA60h\ngo +equ +0EA68h\n$/);
  });

  it("lets several files of a program include m100.inc", async () => {
    enterFolder({ "a.asm": " include m100.inc\n include b.asm", "b.asm": " include m100.inc\n dw ROM_GET_KEY" });
    expect([...(await m100("asm", "a.asm", "--format", "bin", "-o", "-")).bytes]).toEqual([0xcb, 0x12]);
  });

  it("is not needed for run and for scripts, which take source as debug does", async () => {
    const script = "load hi.asm\nexpect HI.DO\nload hi.asm as HI.CO\nline HI.CO\nexpect Héllo";
    enterFolder({ "hi.asm": HELLO, "s.m100": script, "bad.asm": " foo", "bad.m100": "load bad.asm as B.CO" });
    expect((await m100("run", "hi.asm", "s.m100", "--keys", "", "--still", "1")).stdout).toContain("Héllo ♡");
    expect((await m100("test", "s.m100")).stdout).toBe("1 passed, 0 failed\n");
    for (const refused of [await m100("run", "bad.asm"), await m100("test", "bad.m100")])
      expect(refused).toMatchObject({ status: 2, stderr: expect.stringContaining("bad.asm:1:2: foo is not") });
  });

  it("is not needed for source that follows the program, whose warnings are told", async () => {
    enterFolder({ "main.bas": '1 CLEAR 0,60000:RUNM"UP"', "up.asm": " org 60000\n mvi a,121h\n jmp 20h" });
    const warning = expect.stringContaining("up.asm:2:8: warning: 289 is cut to its low byte, 33");
    const ran = await m100("run", "main.bas", "up.asm", "--keys", "");
    expect(ran).toMatchObject({ status: 0, stdout: expect.stringMatching(/^!$/m), stderr: warning });
    expect(await m100("asm", "up.asm")).toMatchObject({ status: 0, stderr: warning });
  });

  it.each(["HI.CO", "HI.BA", "HI.DO"])("writes %s, which runs", async (name) => {
    enterFolder({ "hi.asm": HELLO });
    await m100("asm", "hi.asm", "-o", name);
    expect((await m100("run", name, "--keys", "", "--still", "1")).stdout).toContain("Héllo ♡");
  });

  it("writes a loader that leaves the gaps alone, and notices damage", async () => {
    enterFolder({ "a.asm": " org 0FCC0h\n jmp far\n org 62000\n ds 100,1\nfar: mvi a,'!'\n jmp 20h" });
    await m100("asm", "a.asm", "-o", "A.DO");
    expect((await m100("run", "A.DO", "--keys", "")).stdout).toMatch(/^!\nOk/);
    writeFileSync("A.DO", readFileSync("A.DO", "utf8").replace("ABAB", "ABAC"));
    expect((await m100("run", "A.DO", "--keys", "")).stdout).toContain("The DATA is damaged");
  });

  it.each([
    ["UTF-16", Buffer.from("\ufeff db 'é'\r\n", "utf16le")],
    ["UTF-8 with a mark", Buffer.from("\ufeff db 'é'")],
    ["the machine's own codes, padded as CP/M does", Buffer.from("\tDB\t'\xbb'\r\n\f\r\n\x1a\x1a\x1a", "latin1")],
  ])("reads source in %s", async (_, bytes) => {
    enterFolder({ "a.asm": bytes });
    expect([...(await m100("asm", "a.asm", "--format", "bin", "-o", "-")).bytes]).toEqual([0xbb]);
  });

  it("takes constants from the command line", async () => {
    enterFolder({ "a.asm": " db ON,N" });
    expect([...(await m100("asm", "a.asm", "-D", "on", "-D", "N=FFh", "--format", "bin", "-o", "-")).bytes]).toEqual([
      1, 255,
    ]);
  });

  it("prints errors as editors read them, as text, and writes nothing", async () => {
    enterFolder({ "a.asm": " org 60000\n jmp x\n include lib/b.inc", "lib/b.inc": " \x1b[2J" });
    expect(await m100("asm", "a.asm")).toMatchObject({
      status: 2,
      stderr: "a.asm:2:6: x is not defined\nlib/b.inc:1:2: ␛[2J is not an instruction, a directive or a macro\n",
    });
    expect(existsSync("a.CO")).toBe(false);
  });

  it.each([
    [" org 62958\n jmp 0", "runs 1 byte into the system's RAM at F5F0h: org 62957 would fit"],
    [" org 100h\n ret", "starts at 0100h, below RAM (8000h)"],
  ])("warns of a place where it cannot run", async (source, warning) => {
    enterFolder({ "a.asm": source });
    expect(await m100("asm", "a.asm")).toMatchObject({ status: 0, stderr: expect.stringContaining(warning) });
  });
});

it("m100 disasm gives source that m100 asm turns back into the same file", async () => {
  enterFolder({ "hi.asm": HELLO });
  for (const [name, ...options] of [["a.co"], ["a.hex"], ["a.bin", "--org", "EA60h", "--entry", "60008"]]) {
    await m100("asm", "hi.asm", "-o", name);
    writeFileSync("unnamed", readFileSync(name));
    await m100("disasm", "unnamed", "-o", "back.asm", ...options);
    expect(readFileSync("back.asm", "utf8")).toMatch(/call +ROM_PUT_TEXT/);
    await m100("asm", "back.asm", "-o", `back-${name}`);
    expect(read(`back-${name}`)).toEqual(read(name));
  }
});

describe("m100 debug in a batch", () => {
  it("ends with 1 at a failed assert and 2 at a wrong command, naming the line", async () => {
    enterFolder({ "hi.asm": HELLO, "a.dbg": "# note\r\n\r\nstep\r\nassert hl==0\r\nregs" });
    const { status, stdout, stderr } = await m100("debug", "hi.asm", "-x", "a.dbg");
    expect([status, stderr]).toEqual([1, "m100: a.dbg:4: hl==0 does not hold: hl = EA60h  60000  text\n"]);
    expect(stdout).not.toContain("regs");
    expect(await m100("debug", "hi.asm", "-e", "nope")).toMatchObject({ status: 2 });
  });

  it("takes labels from a symbol file, and gives up on a wait after the timeout", async () => {
    enterFolder({ "hi.asm": HELLO });
    await m100("asm", "hi.asm", "-s", "hi.sym");
    const { status, stdout } = await m100(
      "debug",
      "hi.CO",
      "-s",
      "hi.sym",
      "--timeout",
      "1",
      "-e",
      "c",
      "-e",
      "quit",
      "-e",
      "nope",
    );
    expect(status).toBe(0);
    expect(stdout).toMatch(/starts at EA68h go\n.*lxi h,text\n> c\nStopped after 1 s/);
  });

  it("stops at a call that the free ROM does not serve", async () => {
    enterFolder({ "a.asm": " org 60000\n call 1234h" });
    expect((await m100("debug", "a.asm", "-e", "c")).stdout).toMatch(
      /went to 1234h.*\n > 1234 .*\nin the ROM, from EA60h/,
    );
  });
});

it.each([
  ["asm", "name the source file"],
  ["asm none.asm", "none.asm: no such file or folder"],
  ["asm binary", "binary: this is not a text file"],
  ["asm empty.asm", "empty.asm holds no code or data"],
  ["asm bare.asm", "bare.asm does not say where it loads"],
  ["asm bare.asm -o bare.exe", "or give --format"],
  ["asm bare.asm --format bin -o ./bare.asm", "./bare.asm would overwrite the input"],
  ["asm bare.asm -o a.bin -l a.bin", "a.bin would overwrite another output"],
  ["asm bare.asm -o no/a.bin", "no/a.bin: no such file or folder"],
  ["asm bare.asm -D 1", "Give NAME or NAME=VALUE"],
  ["asm big.asm -o B.DO", "a loader has to fit in RAM below its code"],
  ["disasm empty.asm", "empty.asm holds no code or data"],
  ["disasm binary -o binary", "binary would overwrite the input"],
  ["disasm binary --format co", "binary is shorter than its .CO header says"],
  ["disasm binary --org 0FFFFh", "run past FFFFh"],
  ["disasm binary --entry 8", "--entry 0008h is not within binary"],
  ["asm includes.asm", "includes.asm:2:10: binary: this is not a text file\nincludes.asm:3:2: foo is not"],
  ["disasm binary --org here", "Give a number"],
  ["disasm bare.asm --format hex", "bare.asm:1:1: this is no record of Intel HEX"],
  ["debug data.asm -e c", "entry address"],
  ["debug big.asm -x none", "none: no such file or folder"],
])("m100 %s is refused", async (command, message) => {
  enterFolder({
    binary: Uint8Array.of(0, 0x90, 99, 1, 2, 3, 4, 5),
    "includes.asm": " nop\n include binary\n foo",
    "empty.asm": "",
    "bare.asm": " ret",
    "big.asm": " org 45000\n ds 9000,1",
    "data.asm": " org 60000\n db 1\n end 0",
  });
  expect(await m100(...command.split(" "))).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});

it("docs/machine-code.md does what it says", async () => {
  enterFolder();
  await followPage("machine-code.md", ".", async (commands) => {
    let output = "";
    for (const [, line] of commands.matchAll(/^npx m100 (.*)/gm)) {
      const { status, stdout } = await m100(...line.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', "")));
      expect(status).toBe(0);
      output += stdout;
    }
    return output;
  });
});
