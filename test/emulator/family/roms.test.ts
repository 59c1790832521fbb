import { describe, expect, it } from "vitest";
import { encodeProgram } from "../../../basic/program.js";
import { writeWord } from "../../../basic/words.js";
import { assemble } from "../../../emulator/asm/index.js";
import { crc32 } from "../../../emulator/common/bytes.js";
import { Model100 } from "../../../emulator/index.js";
import { Machine } from "../../../emulator/machine/machine.js";
import { freeRom } from "../../../emulator/node/rom.js";
import { identifyRom } from "../../../emulator/runtime/own-rom.js";
import { casesIn } from "../../conformance/family/cases.js";
import { m100 } from "../../support/home.js";
import { screen, typeChords, waitForText } from "../../support/machine.js";
import { folderWith } from "../../support/scratch.js";
import { faultyPc8201Firmware, firmwareFor, SISTERS } from "../../support/sisters/firmware.js";

/** The same firmware, which starts by way of another address. */
function otherVersion(sister) {
  const rom = firmwareFor(sister).slice();
  rom.copyWithin(8, 0, 3);
  writeWord(rom, 1, 8);
  return rom;
}

describe("a ROM image", () => {
  it.each(SISTERS)("of the %s is recognised", (sister) => {
    expect(identifyRom("rom", firmwareFor(sister))).toEqual({ rom: firmwareFor(sister), model: sister });
  });

  it("of the M10 may have 16 bytes more", () => {
    expect(identifyRom("rom", Buffer.concat([firmwareFor("m10"), Buffer.alloc(16)])).rom).toEqual(firmwareFor("m10"));
  });

  it("of another version is as good as the usual one, on the board that is named", () => {
    const machine = new Model100({ rom: otherVersion("kc85"), model: "kc85" });
    machine.addFile("A.DO", "text");
    expect(machine.getText("A.DO")).toBe("text");
  });

  it.each([undefined, "t102"])("with other words in its menu takes files, on the board %s", (model) => {
    const rom = Buffer.from(freeRom().image);
    rom.write("Octe", rom.indexOf("Byte"));
    const machine = new Model100({ rom, model });
    machine.addFile("A.DO", "text");
    expect([machine.screen()[7], machine.getText("A.DO")]).toEqual([expect.stringMatching(/Octes free$/), "text"]);
  });

  it("of home-made firmware runs if it shows Select:, as in the first release", () => {
    const source = ` lxi sp,0 \n${[..."Select:"].map((letter, at) => ` mvi a,'${letter}'\n sta ${0xff18 + at}\n`).join("")} mvi a,1Bh\n sim\nidle: ei\n jmp idle\n org 3Ch\n ret`;
    const rom = Buffer.concat([assemble({ file: "a.asm", read: () => source }).image], 0x8000);
    expect(new Model100({ rom }).screen()[7]).toMatch(/^Select:/);
  });

  it("that keeps RAM in another way takes keys, and its files are left alone", () => {
    const machine = new Model100({ rom: firmwareFor("kc85"), model: "m100" });
    const menu = machine.pixels();
    machine.type("{ENTER}");
    machine.run(1);
    expect(machine.pixels()).not.toEqual(menu);
    expect(() => machine.addFile("A.DO", "text")).toThrow("this ROM does not keep them where the Model 100's does");
  });

  it.each([
    [otherVersion("kc85"), [], /rom is not a known ROM of any of these machines: .*Tandy 200.*--model/],
    [new Uint8Array(0x12000), [], /rom is not a known ROM/],
    [new Uint8Array(0x8000).fill(0x76), ["--model=m10"], /rom does not start on the Olivetti M10's board/],
    [Buffer.concat([firmwareFor("pc8201")], 0x20000), [], /PC-8300/],
    [firmwareFor("t200").slice(0, 0xa000), [], /the Tandy 200 has exactly 73728 bytes, but this has 40960/],
    [firmwareFor("kc85"), ["--model=t200"], /the Tandy 200 has exactly 73728 bytes/],
    [firmwareFor("kc85"), ["--banks=2"], /the Kyotronic KC-85 takes one bank of RAM, not 2/],
    [firmwareFor("pc8201"), ["--ram=24"], /takes 16K or 32K of RAM, not 24K/],
    [undefined, ["--model=t102"], /the free ROM is the Model 100's alone.*--rom/],
  ])("is refused, case %#", async (rom, flags, message) => {
    const at = folderWith({ rom: rom ?? "", "a.bas": "10 END" });
    const { status, stderr } = await m100("run", at("a.bas"), ...(rom ? ["--rom", at("rom")] : []), ...flags);
    expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
  });

  it("or a number of banks that does not fit is a RangeError in the library", () => {
    expect(() => new Model100({ banks: 2 })).toThrow(RangeError);
    expect(() => new Model100({ rom: freeRom().image.slice(1) })).toThrow(RangeError);
  });
});

describe("the PC-8201A's own ROM", () => {
  /** Sets the last four bytes so that the image has the CRC, by running the register backwards. */
  function withCrc(rom, crc) {
    let register = ~crc;
    for (let bit = 0; bit < 32; bit++) register = register < 0 ? ((register ^ 0xedb88320) << 1) | 1 : register << 1;
    new DataView(rom.buffer).setInt32(rom.length - 4, register ^ ~crc32(rom.subarray(0, -4)), true);
    return rom;
  }

  function afterSleeps(rom, bankKeys = []) {
    const machine = new Machine({ rom, banks: 3 });
    machine.runToMenu();
    typeChords(machine, bankKeys, 1e7);
    machine.runToMenu();
    typeChords(machine, [["ENTER"]], 1e7);
    waitForText(machine, "Ok");
    for (const key of "ab") {
      machine.switchOff();
      machine.restore(machine.snapshot());
      machine.switchOff();
      machine.switchOn();
      typeChords(machine, [[key]], 1e7);
    }
    return screen(machine)[1];
  }

  it.each([0x30555035, 0x4c534662])("resumes in any bank, for the image with the CRC %i", (crc) => {
    const rom = withCrc(faultyPc8201Firmware(), crc);
    expect([afterSleeps(rom), afterSleeps(rom, [["SHIFT", "F5"]])]).toEqual(["ab", "ab"]);
  });

  it("is the only one that is helped", () => {
    expect(afterSleeps(firmwareFor("pc8201"))).toBe("ab");
    const [sound, faulty] = [firmwareFor("pc8201"), faultyPc8201Firmware()].map((rom) => {
      const machine = new Machine({ rom });
      machine.runToMenu();
      machine.switchOff();
      return machine.readWord(0xf9ae);
    });
    expect(faulty).toBe(sound - 2);
  });
});

describe("the PC-8201A's programs", () => {
  const rom = firmwareFor("pc8201");
  const RECORDED = casesIn("nec-tokens.jsonl");
  const programOf = (hexLines) => Buffer.from(hexLines.map((line) => `0180${line}`).join(""), "hex");
  const TOKENIZED = programOf(RECORDED.map(({ hex }) => hex));
  const LISTING = RECORDED.map(({ text }) => `${text}\n`).join("");

  it("reach its ROM as the text that was given, though a Model 100 has other keywords", () => {
    const machine = new Model100({ rom });
    // Most lines are a bare keyword. An operator would be taken for a wrapped line's rest, and the last ones for prose.
    const listing = `${LISTING.replace(/^\d+ (?:TO|STEP|AND|OR|[-+*/^<=>])\n/gm, "")}999 END\n`;
    machine.addFile("a.bas", listing);
    expect(machine.getText("A.BA")).toBe(listing);
  });

  it("go in and out tokenized, byte for byte but for the links", () => {
    const machine = new Model100({ rom });
    machine.addFile("A.BA", TOKENIZED);
    machine.addFile("B.BA", machine.getFile("A.BA"));
    expect(machine.getText("B.BA")).toBe(LISTING);
  });

  it("that hold no number are read in the dialect of the machine that gets them", () => {
    const print = encodeProgram([{ number: 10, tokens: Uint8Array.of(0x91) }]);
    const machine = new Model100({ rom });
    machine.addFile("A.BA", print);
    expect(machine.getText("A.BA")).toBe("10 PRINT\n");
  });

  it("are listed, and refused by the checker and by a Model 100", async () => {
    const at = folderWith({ "A.BA": TOKENIZED, "a.bas": "10 LOCATE 1,1" });
    expect((await m100("list", at("A.BA"))).stdout).toBe(LISTING);
    expect((await m100("check", at("A.BA"))).stderr).toContain("is in the PC-8201A's BASIC");
    expect((await m100("check", at("a.bas"), "--model=pc8201")).stderr).toContain("cannot be checked");
    expect((await m100("run", at("A.BA"))).stderr).toContain("tokenized for another BASIC than the Model 100's");
  });
});
