/** What the recorded exchanges leave open, with a disk in memory. */
import { describe, expect, it, vi } from "vitest";
import { describeNames, offersIn } from "../../../../emulator/devices/disk/directory.js";
import { Drive } from "../../../../emulator/devices/disk/drive.js";
import { MemoryStore } from "../../../../emulator/devices/disk/memory-store.js";
import { APPEND, Client, field, NEW, READ, request } from "./client.js";

const DONE = [0x12, 0x01, 0x00, 0xec];
const PROGRAM = "\x09\x80\x0a\x00\xa3\x00";

function driveWith(files: Record<string, string> = {}) {
  const store = new MemoryStore(
    Object.entries(files).map(([path, text]) =>
      path.endsWith("/") ? [path.slice(0, -1), "folder"] : [path, Buffer.from(text, "latin1")],
    ),
  );
  const names = (folder = "") =>
    store
      .list(folder)
      .map(({ name }) => name)
      .sort();
  return { client: new Client(new Drive(store)), store, names };
}

describe("frames", () => {
  it("skips further Zs in place of the type", () => {
    expect(driveWith().client.send([0x5a, 0x5a, 0x5a, ...request(7)])).toEqual(DONE);
  });

  it("drops a frame after two seconds without a byte, and not before", () => {
    const { client } = driveWith();
    client.send([0x5a, 0x5a, 0x07]);
    client.now += 1.9;
    expect(client.send([0x00, 0xf8])).toEqual(DONE);
    client.send([0x5a, 0x5a, 0x04, 0x80]);
    client.now += 2.1;
    expect(client.send(request(7))).toEqual(DONE);
  });

  it.each([
    [0, 25],
    [0, 27],
    [1, 0],
    [2, 1],
    [3, 1],
    [4, 0],
    [4, 129],
    [5, 1],
    [7, 255],
    [8, 1],
    [13, 24],
  ])("answers 36h to request %i with %i bytes", (type, length) =>
    expect(driveWith().client.ask(type, Array(length).fill(1))).toBe(0x36),
  );

  it("answers no request that a TPDD1 does not know", () => {
    const { client } = driveWith();
    const answered = [...Array(256).keys()].filter(
      (type) => type !== 8 && type !== 0x5a && client.send(request(type)).length,
    );
    expect(answered).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 13]);
  });

  it("takes only whole commands in FDC mode", () => {
    const { client } = driveWith();
    client.send(request(8));
    const replies = ["DX\r", `${"9".repeat(1000)}\r`, "M0\r", "X 1,2\r", "M 1\r"].map((line) => client.send(line));
    expect(replies.map((reply) => String.fromCharCode(...reply))).toEqual([
      "C1000000",
      "C1000000",
      "C1000000",
      "D1000000",
      "",
    ]);
    expect(client.ask(7)).toBe(0);
  });
});

describe("requests", () => {
  it("answers 30h before a name is chosen or a file is open", () => {
    const { client } = driveWith();
    const results = [
      client.ask(1, [READ]),
      client.ask(5),
      client.ask(13, field("A.DO")),
      client.ask(3),
      client.write("x"),
    ];
    expect(results).toEqual([0x30, 0x30, 0x30, 0x30, 0x30]);
    expect(client.close()).toBe(0);
  });

  it("tells a missing file, a taken name and a bad mode or action apart", () => {
    const { client } = driveWith({ "A.DO": "a", "B.DO": "b" });
    expect([client.open("X.DO", APPEND), client.delete("X.DO"), client.rename("X.DO", "Y.DO")]).toEqual([
      0x10, 0x10, 0x10,
    ]);
    expect([client.open("A.DO", NEW), client.rename("A.DO", "B.DO"), client.rename("A.DO", "A.DO")]).toEqual([
      0x11, 0x11, 0x11,
    ]);
    expect([client.open("A.DO", 0), client.open("A.DO", 4), client.search("A.DO", 3)]).toEqual([0x36, 0x36, 0x36]);
  });

  it("never formats", () => {
    const { client, names } = driveWith({ "A.DO": "a" });
    expect(client.ask(6)).toBe(0x50);
    expect(names()).toEqual(["A.DO"]);
  });

  it.each([0, 1, 128])("answers 3Fh past the end of %i bytes", (size) => {
    const { client } = driveWith({ "A.DO": "x".repeat(size) });
    client.open("A.DO", READ);
    expect([client.ask(3), client.ask(3), client.ask(3)]).toEqual(["x".repeat(size), 0x3f, 0x3f]);
  });

  it("lets a file grow to 65,534 bytes and no further", () => {
    const { client } = driveWith();
    expect(client.save("A.CO", "x".repeat(65_533))).toBe(0);
    expect(client.save("A.CO", "yz", APPEND)).toBe(0x6e);
    expect(client.save("A.CO", "y", APPEND)).toBe(0);
    expect(client.list()).toEqual(["A.CO 65534"]);
    expect(client.save("B.CO", "x".repeat(65_535))).toBe(0x6e);
  });

  it("changes nothing until the close, and forgets a file that gets none", () => {
    const { client, names } = driveWith({ "A.DO": "a" });
    for (const [name, mode] of [
      ["A.DO", APPEND],
      ["B.DO", NEW],
    ] as const) {
      expect([client.open(name, mode), client.write("lost")]).toEqual([0, 0]);
      client.choose("C.DO");
      client.close();
    }
    expect(names()).toEqual(["A.DO"]);
    expect(client.load("A.DO")).toBe("a");
  });

  it("keeps the chosen name through a delete and a close", () => {
    const { client } = driveWith({ "A.DO": "old" });
    const results = [
      client.delete("A.DO"),
      client.ask(1, [NEW]),
      client.write("new"),
      client.close(),
      client.ask(1, [READ]),
    ];
    expect(results).toEqual([0, 0, 0, 0, 0]);
    expect(client.ask(3)).toBe("new");
  });

  it("goes on from a saved state", () => {
    const { client } = driveWith({ "A.DO": `${"a".repeat(128)}b` });
    client.open("A.DO", READ);
    client.ask(3);
    const state = client.drive.save();
    for (let times = 0; times < 2; times++) {
      expect(client.ask(3)).toBe("b");
      client.drive.restore(state);
    }
  });
});

describe("names", () => {
  it("reads a name up to a 00h, without padding, in upper case", () => {
    const { client, names } = driveWith();
    client.ask(0, [...Buffer.from("new.do\0rubbish".padEnd(24)), 0x46, 0]);
    expect([client.ask(1, [NEW]), client.close()]).toEqual([0, 0]);
    expect(names()).toEqual(["NEW.DO"]);
  });

  const bad = [
    "",
    "A",
    "A.",
    ".DO",
    "SEVENTH.DO",
    "A.DOC",
    "A B.DO",
    "A.B.DO",
    "../A.DO",
    "CON.DO",
    "com1.DO",
    "A.<>",
    "\xe9.DO",
  ];
  it.each([...bad, ...[...'/\\:*?"<>|\x01\x7f'].map((character) => `A${character}.DO`)])("makes no file %j", (name) => {
    const { client, names } = driveWith({ "OLD.DO": "" });
    expect([client.open(name, NEW), client.rename("OLD.DO", name)]).toEqual([0x36, 0x36]);
    expect(names()).toEqual(["OLD.DO"]);
  });

  it("fits host names to the disk's, those that fit as they are going first", () => {
    const offered = {
      "Long name one.doc": "LONG_N.DO",
      "Long name two.doc": "LONG~2.DO",
      "long~1.do": "LONG~1.DO",
      "NOTES.DO": "NOTES.DO",
      "notes.do": "NOTE~1.DO",
      "A.DOC": "A~1.DO",
      "a.do": "A.DO",
      "my.old.txt": "MY_OLD.TX",
      "é😀?.c": "___.C",
      README: "README.DO",
    };
    const { client } = driveWith(Object.fromEntries(Object.keys(offered).map((name) => [name, encodeURI(name)])));
    expect(client.list()).toHaveLength(10);
    for (const [hostName, name] of Object.entries(offered)) expect(client.load(name)).toBe(encodeURI(hostName));
  });

  it("lists in the order of the padded names' bytes", () => {
    const { client } = driveWith({ "A!.DO": "", "a.do": "", "_.DO": "", "A.CO": "", "b.do": "" });
    expect(client.list()).toEqual(["A.CO 0", "A.DO 0", "A!.DO 0", "B.DO 0", "_.DO 0"]);
  });

  it("gives a deleted file's name to no other before the next list", () => {
    const { client } = driveWith({ "chapter1.do": "1", "chapter2.do": "2", "chapter3.do": "3" });
    expect([client.delete("CHAP~1.DO"), client.delete("CHAPTE.DO"), client.delete("CHAPTE.DO")]).toEqual([0, 0, 0x10]);
    expect(client.load("CHAP~2.DO")).toBe("3");
    expect(client.list()).toEqual(["CHAPTE.DO 1"]);
  });

  it("says which files have other names or are left out", () => {
    const { store } = driveWith({
      "a.do": "",
      "sub/": "",
      "game.bas": "10 END",
      ".git": "",
      "BIG.DO": "x".repeat(65_535),
    });
    expect(describeNames(store)).toEqual([
      "game.bas is GAME.DO on the disk",
      "BIG.DO is left off the disk: it is over 65534 bytes",
    ]);
  });

  it("lists 2,000 clashing names with a few steps for each", () => {
    const { client, store } = driveWith(
      Object.fromEntries(Array.from({ length: 2000 }, (_, n) => [`program${n}.ba`, PROGRAM])),
    );
    const [list, read] = [vi.spyOn(store, "list"), vi.spyOn(store, "read")];
    expect(new Set(client.list()).size).toBe(2000);
    expect([list.mock.calls.length, read.mock.calls.length]).toEqual([1, 4000]);

    // Each name that is tried is looked up among the reserved ones.
    const reserved = new Map();
    const tried = vi.spyOn(reserved, "get");
    offersIn(store, "", reserved);
    expect(tried.mock.calls.length).toBeLessThan(2 * 2000);
  });
});

describe("contents", () => {
  it("offers a listing as a .DO, and a .DO up to its end mark, and adds to neither", () => {
    const { client } = driveWith({ "LIST.BA": "10 END\n", "MARK.DO": "text\x1a\x1a", "REAL.BA": `${PROGRAM}\x1a` });
    expect(client.list()).toEqual(["LIST.DO 7", "MARK.DO 4", "REAL.BA 7"]);
    expect([client.load("LIST.DO"), client.load("MARK.DO")]).toEqual(["10 END\n", "text"]);
    expect([client.open("LIST.DO", APPEND), client.open("MARK.DO", APPEND)]).toEqual([0x50, 0x50]);
  });

  it("never writes over a file that is left out or has another name", () => {
    const { client } = driveWith({ "big.do": "x".repeat(65_535), "LIST.BA": "10 END", "A.DO": "", "X.Y/": "" });
    for (const name of ["BIG.DO", "LIST.BA", "X.Y"]) {
      expect([client.choose(name), client.open(name, NEW), client.rename("A.DO", name)]).toEqual(["", 0x11, 0x11]);
    }
  });
});

describe("folders", () => {
  it("has no parent at the top", () => {
    const { client } = driveWith({ "^/": "" });
    client.greet();
    expect([client.open("^.<>", READ), client.open("^.<>", NEW)]).toEqual([0x10, 0x36]);
    expect(client.list()).toEqual(["^~1.<> 0"]);
  });

  it("lists the parent first, and neither deletes nor renames it", () => {
    const { client } = driveWith({ "my games/": "", "my games/!.DO": "" });
    client.greet();
    client.open("MY_GAM.<>", READ);
    expect(client.greet()).toBe("MY_GAM");
    expect([client.delete("^.<>"), client.rename("^.<>", "A.<>")]).toEqual([0x50, 0x50]);
    expect(client.list()).toEqual(["^.<> 0", "!.DO 0"]);
  });

  it("keeps a folder that holds something, and renames it with what it holds", () => {
    const { client, names } = driveWith({ "SUB/": "", "SUB/A.DO": "a" });
    client.greet();
    expect([client.delete("SUB.<>"), client.open("SUB.<>", APPEND), client.rename("SUB.<>", "A.DO")]).toEqual([
      0x50, 0x36, 0x36,
    ]);
    expect(client.rename("SUB.<>", "NEW.<>")).toBe(0);
    expect([names(), names("NEW")]).toEqual([["NEW"], ["A.DO"]]);
  });
});
