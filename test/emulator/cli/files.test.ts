import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, it } from "vitest";
import { openSavedMachine } from "../../../emulator/cli/files/own-machine.js";
import { m100, scratchHome } from "../../support/home.js";
import { enter } from "../../support/machine.js";

const SAMPLES = fileURLToPath(new URL("../../conformance/cases/host-files/", import.meta.url));
const GAMES = readdirSync(new URL("../../../programs/", import.meta.url))
  .filter((name) => name.endsWith(".BA"))
  .sort();

const sample = (name) => join(SAMPLES, name);
const listed = async (...flags) => (await m100("files", "ls", ...flags)).stdout.match(/^\S+\.(BA|DO|CO)/gm) ?? [];
const text = async (name) => (await m100("files", "get", name, "--text", "-o", "-")).stdout;
const refusal = (words) => ({ status: 2, stderr: expect.stringMatching(words) });

function hostFile(home, name, content) {
  writeFileSync(join(home, name), content);
  return join(home, name);
}

describe("m100 files", () => {
  it("shows a new machine with the games, and brings them back", async () => {
    const home = scratchHome();
    expect(await listed()).toEqual(GAMES);
    await m100("files", "rm", ...GAMES);
    expect(await listed()).toEqual([]);
    await m100("files", "put", hostFile(home, "mstmnd.ba", "1 END"));
    expect((await m100("files", "games")).stderr).toContain("kept your changed MSTMND.BA");
    expect([(await listed()).sort(), await text("MSTMND")]).toEqual([GAMES, "1 END\n"]);
    await m100("files", "games", "--force");
    expect(await text("MSTMND")).toBe((await m100("list", "MSTMND.BA")).stdout);
  });

  it("gives back the machine's own bytes, or text", async () => {
    const home = scratchHome();
    await m100("files", "put", sample("crlf.100"), sample("machine-code.CO"), hostFile(home, "note.txt", "café\n"));
    expect((await m100("files", "get", "crlf", "MACHIN.CO", "note.do", "-o", home)).status).toBe(0);
    expect(readFileSync(join(home, "CRLF.BA"))).toEqual(readFileSync(sample("tokenized.BA")));
    expect(readFileSync(join(home, "MACHIN.CO"))).toEqual(readFileSync(sample("machine-code.CO")));
    expect(readFileSync(join(home, "NOTE.DO"), "latin1")).toBe("caf\xbb\r\n");
    expect(await text("NOTE.DO")).toBe("café\n");
  });

  it("overwrites nothing unasked, in either direction", async () => {
    const home = scratchHome();
    await m100("files", "put", hostFile(home, "a.txt", "one"));
    const path = hostFile(home, "a.txt", "two");
    expect(await m100("files", "put", path)).toMatchObject(refusal(/different A.DO.*--force/));
    expect(await m100("files", "get", "A.DO", "-o", path)).toMatchObject(refusal(/exists.*--force/));
    expect([await text("A.DO"), readFileSync(path, "utf8")]).toEqual(["one", "two"]);
    await m100("files", "put", path, "--force");
    expect(await text("A.DO")).toBe("two");
  });

  it.each(readdirSync(SAMPLES).filter((name) => name.startsWith("refuse-")))(
    "refuses %s, and changes nothing",
    async (name) => {
      const home = scratchHome();
      expect(await m100("files", "put", sample("crlf.100"), sample(name))).toMatchObject(
        refusal(/^m100: .*refuse.*\n$/i),
      );
      expect(readdirSync(home)).toEqual([]);
    },
  );

  it("removes all the files named, or none", async () => {
    scratchHome();
    expect(await m100("files", "rm", "MSTMND.BA", "NONE.DO")).toMatchObject(refusal(/no file NONE.DO/));
    expect(await listed()).toEqual(GAMES);
  });

  it("ends a running program only with leave", async () => {
    scratchHome();
    const saved = await openSavedMachine({}, "command", () => {});
    enter(saved.machine, "BASIC", "1 INPUT A", "RUN");
    saved.save();
    saved.close();
    expect(await m100("files", "put", sample("crlf.100"))).toMatchObject(refusal(/inside a program.*--menu/));
    expect((await m100("files", "put", sample("crlf.100"), "--menu")).status).toBe(0);
    expect(await listed()).toEqual(["CRLF.BA"]);
  });

  it("takes the machine's options before its name too", async () => {
    scratchHome();
    await m100("--ram", "8", "files", "put", sample("crlf.100"));
    expect([await listed("--ram", "8"), await listed()].map((names) => names.includes("CRLF.BA"))).toEqual([
      true,
      false,
    ]);
  });

  it("reports a folder that cannot be written", async () => {
    process.env.M100_HOME = hostFile(scratchHome(), "not a folder", "");
    expect(await m100("files", "put", sample("crlf.100"))).toMatchObject(
      refusal(/cannot save the machine in .*not a folder/),
    );
  });
});

describe("m100 tokenize and m100 list", () => {
  it("undo each other", async () => {
    const output = join(scratchHome(), "out.bas");
    expect(await m100("list", sample("tokenized-foreign-links.BA"), "-o", output)).toMatchObject({
      status: 0,
      stderr: "",
    });
    expect((await m100("tokenize", "--strict", output)).bytes).toEqual(readFileSync(sample("tokenized.BA")));
    expect((await m100("list", "--raw", output)).bytes).toEqual(readFileSync(sample("crlf.100")));
  });

  it.each(["prose-before.100", "wrapped.100", "duplicate-lines.100", "unsorted.100"])(
    "fail on %s only with --strict",
    async (name) => {
      const output = join(scratchHome(), "OUT.BA");
      expect((await m100("tokenize", "--strict", sample(name), "-o", output)).status).toBe(1);
      expect(existsSync(output)).toBe(false);
      expect((await m100("tokenize", sample(name), "-o", output)).status).toBe(0);
    },
  );

  it("refuse what no machine holds, and what is no program", async () => {
    expect(await m100("tokenize", sample("refuse-too-big.100"))).toMatchObject(refusal(/too big/));
    expect(await m100("list", sample("machine-code.CO"))).toMatchObject(refusal(/is machine code/));
  });
});
