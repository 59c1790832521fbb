/** Drive 0: with a drive that works. */
import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { insertTextFile } from "../../../emulator/files/index.js";
import { request } from "../../emulator/devices/disk/client.js";
import { enter, menuMachine, press, screen, settle, waitForText } from "../../support/machine.js";
import { CODE, TOKENS, withDisk } from "./support.js";

const LISTING = '10 PRINT 7\r\n20 PRINT"B"\r\n';
const sample = (name: string) => readFileSync(`test/conformance/cases/host-files/${name}`, "latin1");

describe("LFILES", () => {
  it("lists four names to a row, and goes on", () => {
    const { say } = withDisk({ "E.DO": "", "SIXSIX.CO": "", "c.do": "", "B.TX": "", "A.BA": TOKENS });
    expect(say('?"x";:LFILES 0:?"y"')).toEqual(["x", "A     .BA B     .TX C     .DO E     .DO", "SIXSIX.CO", "y"]);
    expect(withDisk().say("LFILES")).toEqual([]);
  });

  it("finds a drive that another client has left in its sector mode", () => {
    const { say, drive } = withDisk({ "A.DO": "" });
    for (const byte of request(8)) drive.receive(byte, 0);
    expect(say("LFILES")).toEqual(["A     .DO"]);
  });

  it("lets a program's hook come first", () => {
    const { say, machine } = withDisk({ "A.DO": "" });
    enter(machine, "CLEAR 9,60000:POKE 64300,96:POKE 64301,234");
    machine.memory.set([0x3e, 0x2a, 0xe7, 0xc9], 60000); // MVI A,'*'; RST 4; RET
    expect(say("LFILES")).toEqual(["*", "A     .DO"]);
    machine.memory.set([0xf1, 0xc9], 60003); // POP PSW; RET
    expect(say("LFILES")).toEqual(["*"]);
  });
});

describe("programs", () => {
  it("are saved tokenized or as text, replacing what was there", () => {
    const { machine, say, disk, ram } = withDisk({ "P.BA": "old\0", "q.do": "old" });
    enter(machine, "10 PRINT 7", '20 PRINT"B"');
    for (const name of ['"0:P"', '"0:Q",A', '"0:r.do"', '"0:S.BA"']) expect(say(`SAVE${name}`)).toEqual([]);
    expect(disk()).toEqual({ "P.BA": TOKENS, "Q.DO": LISTING, "R.DO": LISTING, "S.BA": TOKENS });
    expect(ram()).toEqual({});
  });

  it("are loaded into the unsaved program, the .BA before the .DO", () => {
    const { machine, say, ram } = withDisk({
      "P.BA": TOKENS,
      "P.DO": "5 PRINT 5",
      "T.10": "6 PRINT 6",
      "U.DO": "8 ?8",
    });
    enter(machine, "1 END", 'SAVE"KEPT"');
    const before = ram();
    expect(say('LOAD"0:P"')).toEqual([]);
    expect(say("LIST")).toEqual(["10 PRINT 7", '20 PRINT"B"']);
    const runs = ['RUN"0:P.BA"', 'LOAD"0:P.DO",R', 'RUN"0:T.10"', 'RUN"0:U"'].map(say);
    expect(runs).toEqual([[" 7", "B"], [" 5"], [" 6"], [" 8"]]);
    expect(ram()).toEqual(before);
  });

  it("are merged from text only", () => {
    const { machine, say } = withDisk({ "P.BA": TOKENS, "T.DO": LISTING });
    enter(machine, "15 PRINT 15");
    expect([say('MERGE"0:P"'), say('MERGE"0:T"'), say("RUN")]).toEqual([["?FC Error"], [], [" 7", " 15", "B"]]);
  });

  const forms = ["crlf.100", "cr-only.BAS", "mixed-ends.100", "lf-only.bas", "ctrl-z-leftovers.100", "text-named.BA"];
  const tokenized = ["", "-foreign-links", "-end-mark", "-line-26"].map((form) => `tokenized${form}.BA`);
  it.each([...forms, ...tokenized])("run from a file such as %s", (name) => {
    expect(withDisk({ "P.BA": sample(name) }).say('RUN"0:P"')).toEqual(["READY"]);
  });

  it.each(["\x1a", "\x1a\x1a\x1a", "\0", "\0\0rubbish"])("end before %j", (end) => {
    const { say, ram } = withDisk({ "P.BA": TOKENS + end });
    expect([say('LOAD"0:P"'), say('SAVE"P"')]).toEqual([[], []]);
    expect(ram()).toEqual({ "P.BA": TOKENS });
  });

  it("come back the same whatever their length", () => {
    const { machine, say, disk } = withDisk();
    for (const length of [0, 127, 128, 129, 256]) {
      enter(machine, "NEW", ...(length ? [`1 REM${"x".repeat(length - 6 - 10)}`, "2 REM1234"] : []));
      expect([say('SAVE"0:P"'), say("NEW"), say('LOAD"0:P"'), say('SAVE"0:Q"')].flat()).toEqual([]);
      expect(disk()["P.BA"]).toHaveLength(length);
      expect(disk()["Q.BA"]).toBe(disk()["P.BA"]);
    }
  });

  it("keep their whole lines if the file is damaged or too large, and harm no other file", () => {
    const line = (length: number) => `\x01\x01\x1e\x00\x8e${"x".repeat(length - 1)}\0`;
    const files = {
      "LONG.BA": TOKENS + line(260),
      "OVER.BA": TOKENS + line(261),
      "BIG.BA": TOKENS + line(200).repeat(160),
    };
    const { machine, say, ram, store } = withDisk(files);
    insertTextFile(machine, "KEEP.DO", Buffer.from("kept"));
    for (const cut of [2, 3, 6]) {
      store.write("CUT.BA", Buffer.from(TOKENS + line(9).slice(0, cut), "latin1"));
      expect([say('LOAD"0:CUT"'), say("RUN")]).toEqual([["?EF Error"], [" 7", "B"]]);
    }
    expect(['RUN"0:LONG"', 'LOAD"0:OVER"', 'LOAD"0:BIG"'].map(say)).toEqual([
      [" 7", "B"],
      ["?LS Error"],
      ["?OM Error"],
    ]);
    expect(say("RUN")).toEqual([" 7", "B"]);
    expect(ram()).toEqual({ "KEEP.DO": "kept" });
  });
});

describe("machine code", () => {
  it("is loaded and run, but not below HIMEM", () => {
    const { say } = withDisk({ "C.CO": CODE, "CUT.CO": CODE.slice(0, -1) });
    const header = ["Top: 60000", "End: 60003", "Exe: 60000"];
    expect(say('LOADM"0:C"')).toEqual([...header, "?OM Error"]);
    expect(say('CLEAR 9,60000:LOADM"0:C":CLS:?PEEK(60003)')).toEqual([" 201"]);
    expect(say('RUNM"0:C.CO":?"!"')).toEqual([...header.slice(0, 2), "Exe: 60000*!"]);
    expect(say('RUNM"0:CUT"')).toEqual([...header, "?EF Error"]);
  });

  it("is saved with its header, and every byte is data", () => {
    const { machine, say, disk } = withDisk();
    const bytes = Uint8Array.from({ length: 256 }, (_, n) => n);
    say('CLEAR 9,60000:OPEN"COM:36I1E"FOR INPUT AS 1:CLOSE');
    machine.memory.set(bytes, 60000);
    expect(say('SAVEM"0:ALL",60000,60255,60001')).toEqual([]);
    expect(disk()).toEqual({ "ALL.CO": `\x60\xea\x00\x01\x61\xea${String.fromCharCode(...bytes)}` });
    machine.memory.fill(0, 60000, 60256);
    say('LOADM"0:ALL"');
    expect(machine.memory.slice(60000, 60256)).toEqual(bytes);
  });
});

describe("data files", () => {
  it("are written, added to and read", () => {
    const { machine, say, disk } = withDisk();
    say('OPEN"0:D"FOR OUTPUT AS 1:?#1,"a,";1;CHR$(0);CHR$(26):CLOSE');
    say('OPEN"0:D"FOR APPEND AS 1:?#1,"b"CHR$(10)"c";:END');
    say('OPEN"0:E.DAT"FOR APPEND AS 1:CLOSE 1');
    expect(disk()).toEqual({ "D.DO": "a, 1 \r\nb\nc", "E.DA": "" });
    enter(machine, '1 OPEN"0:D"FOR INPUT AS 1:INPUT#1,A$,B:?A$;B;EOF(1);LEN(INPUT$(3,1));EOF(1):INPUT#1,A$');
    expect(say("RUN")).toEqual(["a 1  0  3 -1", "?EF Error in 1"]);
    expect(say('CLOSE:OPEN"0:E.DAT"FOR INPUT AS 1:?EOF(1)')).toEqual(["-1"]);
  });

  it("keep an LF that comes before any CR", () => {
    expect(withDisk({ "D.DO": "\n" }).say('OPEN"0:D"FOR INPUT AS 1:?ASC(INPUT$(1,1))')).toEqual([" 10"]);
  });

  it("may be larger than RAM", () => {
    const lines = Array.from({ length: 420 }, (_, n) => `${n}`.padEnd((n * 37) % 250, "abc"));
    const text = lines.map((line) => `${line}\r\n`).join("");
    const { machine, say, disk } = withDisk({ "BIG.DO": text });
    enter(
      machine,
      '1 CLEAR 999:OPEN"0:BIG"FOR INPUT AS 1',
      "2 IF EOF(1) THEN ?N;L:END",
      "3 LINE INPUT#1,A$:IF VAL(A$)=N THEN N=N+1:L=L+LEN(A$)+2:GOTO 2",
    );
    expect(text.length).toBeGreaterThan(50 * 1024);
    expect(say("RUN")).toEqual([` 420  ${text.length}`]);
    say('OPEN"0:OUT"FOR OUTPUT AS 1:FOR I=1 TO 200:?#1,STRING$(198,"x"):NEXT:CLOSE');
    expect(disk()["OUT.DO"]).toBe(`${"x".repeat(198)}\r\n`.repeat(200));
  });

  it("are open one at a time, beside files in RAM", () => {
    const { say, ram } = withDisk({ "A.DO": "text", "B.BA": TOKENS });
    say('MAXFILES=2:OPEN"0:A"FOR INPUT AS 1');
    const refused = ['OPEN"0:C"FOR OUTPUT AS 2', "LFILES", 'NAME"0:B.BA"AS"0:C.BA"', 'LOAD"0:B",R'];
    for (const line of refused) expect(say(line)).toEqual(["?AO Error"]);
    expect(say('OPEN"COPY"FOR OUTPUT AS 2:?#2,INPUT$(4,1);:RUN"0:B"')).toEqual([" 7", "B"]);
    expect(ram()).toEqual({ "COPY.DO": "text" });
  });
});

it("kills and renames, and the program goes on", () => {
  const { say, disk } = withDisk({ "A.DO": "a", "B.BA": TOKENS });
  expect(say('X=5:OPEN"0:A"FOR INPUT AS 1:KILL"0:B.BA":NAME"0:A.DO"AS"0:c.do":?X')).toEqual([" 5"]);
  expect(disk()).toEqual({ "C.DO": "a" });
});

it("refuses what is missing or wrongly named, and changes nothing", () => {
  const files = { "A.DO": "a", "B.DO": "b", "LIST.BA": "1 END" };
  const { machine, say, disk } = withDisk(files);
  enter(machine, "1 REM kept");
  const refusals = {
    FF: [
      'LOAD"0:X"',
      'LOAD"0:A.BA"',
      'RUN"0:X.DO"',
      'LOADM"0:A"',
      'OPEN"0:X"FOR INPUT AS 1',
      'KILL"0:A"',
      'NAME"0:X.DO"AS"0:Y.DO"',
    ],
    FC: [
      'NAME"0:A.DO"AS"0:B.DO"',
      'NAME"0:A.DO"AS"0:A.BA"',
      'NAME"0:A.DO"AS"C.DO"',
      'NAME"A.DO"AS"0:C.DO"',
      'SAVE"0:LIST"',
      'CLOAD"0:A"',
    ],
    NM: ['SAVE"0:"', 'SAVE"0:A/B"', 'SAVE"0:A.BA",A', 'SAVE"0:A.CO"', 'LOAD"0:SEVENTH.BA"', 'LOAD"1:A"'],
  };
  for (const [error, lines] of Object.entries(refusals)) {
    for (const line of lines) expect(say(line), line).toEqual([`?${error} Error`]);
  }
  expect(say("LIST")).toEqual(["1 REM kept"]);
  expect(disk()).toEqual(files);
});

it("serves TEXT's Load and Save keys", () => {
  const { machine, disk, ram } = withDisk({ "IN.DO": "one\ntwo\n" }, menuMachine());
  enter(machine, "TEXT", "NOTE");
  for (const keys of ["top {F2}0:IN{ENTER}", "{F3}0:OUT{ENTER}", "{F2}0:NONE{ENTER}"]) {
    press(machine, keys);
    settle(machine);
  }
  waitForText(machine, "aborted");
  press(machine, "{F8}");
  settle(machine);
  expect(screen(machine).join()).toContain("NOTE.DO");
  expect([ram()["NOTE.DO"], disk()["OUT.DO"]]).toEqual(Array(2).fill("top one\r\ntwo\r\n"));
});
