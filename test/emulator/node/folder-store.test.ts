import { execFileSync } from "node:child_process";
import { chmodSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import fc from "fast-check";
import { expect, it } from "vitest";
import { Drive } from "../../../emulator/devices/disk/drive.js";
import { MemoryStore } from "../../../emulator/devices/disk/memory-store.js";
import { FolderStore } from "../../../emulator/node/folder-store.js";
import { folderWith } from "../../support/scratch.js";
import { APPEND, Client, contentsOf, field, NEW, READ, request } from "../devices/disk/client.js";

const isPosix = process.platform !== "win32";

/** The disk is the folder `disk`, beside a file and a folder that are none of its business. */
function served(files: Record<string, string> = {}, isReadOnly = false) {
  const inside = Object.entries({ "A.DO": "a", ...files }).map(([name, text]) => [`disk/${name}`, text]);
  const path = folderWith({ "OUT.DO": "outside", "disk2/B.DO": "outside", ...Object.fromEntries(inside) });
  return { path, client: new Client(new Drive(new FolderStore(path("disk"), isReadOnly))) };
}

it("refuses what is no folder", () => {
  const { path } = served();
  expect(() => new FolderStore(path("none"))).toThrow(/none: no such file or folder/);
  expect(() => new FolderStore(path("OUT.DO"))).toThrow(/OUT.DO: is not a folder/);
});

it("sees the host's changes at each choice and list, but not while it reads a file", () => {
  const { path, client } = served();
  expect(client.open("A.DO", READ)).toBe(0);
  writeFileSync(path("disk/A.DO"), "changed");
  expect(client.ask(3)).toBe("a");
  expect(client.choose("A.DO")).toBe("A.DO 7");
  writeFileSync(path("disk/b.do"), "b");
  expect(client.list()).toEqual(["A.DO 7", "B.DO 1"]);
});

it("keeps the host's spelling of a file that it adds to", () => {
  const { path, client } = served({ "Notes.doc": "one" });
  expect(client.save("NOTES.DO", "two", APPEND)).toBe(0);
  expect(contentsOf(path("disk"))).toEqual({ "A.DO": "a", "Notes.doc": "onetwo" });
});

it("does not write over a file that appears before the close", () => {
  const { path, client } = served();
  client.open("B.DO", NEW);
  writeFileSync(path("disk/B.DO"), "the host's");
  expect(client.close()).toBe(0x11);
  expect(client.load("B.DO")).toBe("the host's");
});

it("changes nothing when it is read-only", () => {
  const { path, client } = served({}, true);
  client.greet();
  const opened = [client.open("B.DO", NEW), client.open("A.DO", APPEND), client.open("SUB.<>", NEW)];
  expect([...opened, client.delete("A.DO"), client.rename("A.DO", "B.DO")]).toEqual([0x50, 0x50, 0x50, 0x50, 0x50]);
  expect(client.load("A.DO")).toBe("a");
  expect(contentsOf(path("disk"))).toEqual({ "A.DO": "a" });
});

it.runIf(isPosix && process.getuid?.() !== 0)("answers 50h where the host gives no permission", () => {
  const { path, client } = served({ "SECRET.BA": "\0" });
  chmodSync(path("disk/A.DO"), 0o444);
  chmodSync(path("disk/SECRET.BA"), 0);
  expect(client.list()).toEqual(["A.DO 1", "SECRET.BA 0"]);
  expect([client.open("A.DO", APPEND), client.delete("A.DO"), client.load("SECRET.BA")]).toEqual([0x50, 0x50, 0x50]);
});

it("answers 70h once the folder has gone, and goes back to the top once the current one has", () => {
  const { path, client } = served({ "SUB/B.DO": "b" });
  client.greet();
  client.open("SUB.<>", READ);
  rmSync(path("disk/SUB"), { recursive: true });
  expect([client.choose("A.DO"), client.ask(5), client.choose("A.DO")]).toEqual([0x71, 0x30, "A.DO 1"]);
  rmSync(path("disk"), { recursive: true });
  expect([client.ask(7), client.choose("A.DO")]).toEqual([0x70, 0x70]);
});

it.runIf(isPosix)("serves only plain files, and links that stay inside", () => {
  const { path, client } = served();
  const links = {
    "IN.DO": "A.DO",
    "OUT.DO": "../OUT.DO",
    "NEXT.DO": "../disk2/B.DO",
    "NONE.DO": "../NONE.DO",
    UP: "..",
  };
  for (const [name, target] of Object.entries(links)) symlinkSync(target, path(`disk/${name}`));
  execFileSync("mkfifo", [path("disk/PIPE.DO")]);
  const before = contentsOf(path(""));
  client.greet();
  expect(client.list()).toEqual(["A.DO 1", "IN.DO 1"]);
  for (const name of ["OUT.DO", "NONE.DO", "PIPE.DO"])
    expect([client.load(name), client.save(name, "x")]).toEqual([0x10, 0x11]);
  expect(client.save("IN.DO", "b", APPEND)).toBe(0);
  expect(contentsOf(path(""))).toEqual({ ...before, "disk/A.DO": "ab" });
  expect([client.delete("IN.DO"), client.load("A.DO")]).toEqual([0, "ab"]);
});

it.runIf(isPosix)("checks a link again on opening and on closing", () => {
  const { path, client } = served({ "B.DO": "b" });
  const leadOutside = (name: string) => {
    rmSync(path(`disk/${name}`));
    symlinkSync("../OUT.DO", path(`disk/${name}`));
  };
  client.choose("A.DO");
  leadOutside("A.DO");
  expect(client.ask(1, [READ])).toBe(0x10);
  expect([client.open("B.DO", APPEND), client.write("x")]).toEqual([0, 0]);
  leadOutside("B.DO");
  expect(client.close()).toBe(0x10);
  expect(contentsOf(path(""))["OUT.DO"]).toBe("outside");
});

it("is copied with its folders and with what it leaves out, and the copy's changes stay there", () => {
  const { path } = served({ "SUB/B.DO": "b", "BIG.DO": "x".repeat(65_535) });
  const before = contentsOf(path(""));
  const client = new Client(new Drive(MemoryStore.copyOf(new FolderStore(path("disk")))));
  client.greet();
  expect([client.open("BIG.DO", NEW), client.delete("A.DO"), client.rename("SUB.<>", "NEW.<>")]).toEqual([0x11, 0, 0]);
  expect([client.open("NEW.<>", READ), client.save("B.DO", "c", APPEND), client.load("B.DO")]).toEqual([0, 0, "bc"]);
  expect(contentsOf(path(""))).toEqual(before);
});

it("takes random bytes and requests without harm, and changes a file only at a close, a delete or a rename", () => {
  const name = fc.oneof(
    {
      weight: 8,
      arbitrary: fc.constantFrom("A.DO", "B.BA", "SUB.<>", "^.<>", "NEW.<>", "../OUT.DO", "...<>", "OUT.DO"),
    },
    fc.string({ unit: fc.constantFrom(..."A./\\<>\0 "), maxLength: 9 }),
  );
  const bytes = fc.array(fc.integer({ min: 0, max: 255 }), { maxLength: 40 });
  const choose = name.map((chosen) => request(0, [...field(chosen), 0]));
  const open = fc.integer({ min: 1, max: 3 }).map((mode) => request(1, [mode]));
  const write = bytes.map((data) => request(4, data));
  const rename = name.map((chosen) => request(13, field(chosen)));
  const any = fc.tuple(fc.integer({ min: 0, max: 14 }), bytes).map(([type, data]) => request(type, data));
  const step = fc.oneof(
    fc.tuple(choose, open, write, fc.constantFrom(request(2), request(3))),
    fc.tuple(choose, fc.oneof(rename, fc.constant(request(5)))),
    fc.tuple(bytes, any),
  );
  const { path, client } = served({ "SUB/A.DO": "sub" });
  const filesNow = () => Object.entries(contentsOf(path(""))).filter(([file]) => !file.endsWith("/"));
  let [files, changes] = [filesNow(), 0];
  for (const sends of fc.sample(step, { seed: 1983, numRuns: 800 })) {
    client.now += 2;
    client.greet();
    for (const sent of sends) {
      client.send(sent);
      const now = filesNow();
      if (![2, 5, 13].includes(sent[2])) expect(now).toEqual(files);
      if (JSON.stringify(now) !== JSON.stringify(files)) changes++;
      files = now;
    }
  }
  expect(changes).toBeGreaterThan(20);
  expect(files.filter(([file]) => !/^disk(\/[^./][^/]*)+$/.test(file))).toEqual([
    ["OUT.DO", "outside"],
    ["disk2/B.DO", "outside"],
  ]);

  client.send([...fc.sample(fc.uint8Array({ minLength: 100_000, maxLength: 100_000 }), { seed: 1, numRuns: 1 })[0]]);
  client.now += 2;
  client.send("M1\r");
  expect(client.ask(7)).toBe(0);
  expect(filesNow()).toEqual(files);
});
