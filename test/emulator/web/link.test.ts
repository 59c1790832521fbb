import { readdirSync } from "node:fs";
import { deflateSync } from "node:zlib";
import fc from "fast-check";
import { expect, it } from "vitest";
import { InputError } from "../../../emulator/common/input-error.js";
import { exportText, importFile, type RamFile } from "../../../emulator/files/index.js";
import { bundledGames, readHostFile } from "../../../emulator/node/host-files.js";
import { decodeLink, encodeLink, LONGEST_FRAGMENT } from "../../../emulator/web/link.js";

/** Made from the format's description with Python's zlib. Links are out in the world: this must always open. */
const VERSION_1 = "run=1.eJzz8FQAAidHLgbuBi6GxUoenkoMfv4hrgoKLv7MDIm8XABrmQYw";

const program = importFile("A.BA", Buffer.from("10 PRINT 1")).file;
const fragmentOf = (packed: Uint8Array) => `run=1.${deflateSync(packed).toString("base64url")}`;
const seeded = { seed: 100, numRuns: 150 };

it("opens a link of version 1, also after a letter has wrapped it and ended it with a full stop", async () => {
  for (const fragment of [VERSION_1, `${VERSION_1.slice(0, 20)}%20${VERSION_1.slice(20)}).`]) {
    const files = await decodeLink(fragment);
    expect(files.map((file) => [file.name, file.type, exportText(file)])).toEqual([
      ["HI", "BA", '10 PRINT"HI"\n'],
      ["NOTE", "DO", "a\n"],
    ]);
  }
});

it("carries the games", async () => {
  const games = bundledGames();
  expect(await decodeLink(await encodeLink(games))).toEqual(games);
});

it("carries a program that came in any form", async () => {
  const folder = "test/conformance/cases/host-files";
  const samples = readdirSync(folder).filter((name) => !/^(?:refuse-|\.)/.test(name));
  expect(samples.length).toBeGreaterThan(30);
  for (const name of samples) {
    const { file } = readHostFile(`${folder}/${name}`, { role: "program" });
    expect(await decodeLink(await encodeLink([file])), name).toEqual([file]);
  }
});

it("carries documents and data byte for byte", async () => {
  const property = fc.asyncProperty(fc.uint8Array({ minLength: 1, maxLength: 200 }), async (bytes) => {
    const files: RamFile[] = [
      program,
      { name: "TEXT", type: "DO", bytes: bytes.filter((byte) => byte !== 0x1a) },
      { name: "A B", type: "CO", bytes: Uint8Array.of(0, 0xe0, bytes.length, 0, 0, 0, ...bytes) },
    ];
    expect(await decodeLink(await encodeLink(files))).toEqual(files);
  });
  await fc.assert(property, seeded);
});

it("has room for a machine full of bytes that cannot be compressed", async () => {
  const noise = fc.sample(fc.noBias(fc.integer({ min: 0x20, max: 0xff })), { seed: 100, numRuns: 30_000 });
  const files: RamFile[] = [program, { name: "NOISE", type: "DO", bytes: Uint8Array.from(noise) }];
  expect(await decodeLink(await encodeLink(files))).toEqual(files);
});

it("refuses a link that is cut anywhere, or has a character changed", async () => {
  for (let at = 0; at < VERSION_1.length - 1; at++) {
    await expect(decodeLink(VERSION_1.slice(0, at))).rejects.toThrow("This link is damaged");
    const changed = VERSION_1.slice(0, at) + (VERSION_1[at] === "g" ? "A" : "g") + VERSION_1.slice(at + 1);
    await expect(decodeLink(changed)).rejects.toThrow("This link is damaged");
  }
});

it("refuses a link that is too long, or that unpacks to too much", async () => {
  await expect(decodeLink("A".repeat(LONGEST_FRAGMENT + 1))).rejects.toThrow("too large");
  await expect(decodeLink(fragmentOf(new Uint8Array(20_000_000)))).rejects.toThrow("too large");
});

it("names a later version, and a first file that cannot run", async () => {
  await expect(decodeLink("run=2.AAAA")).rejects.toThrow("later m100");
  const note: RamFile = { name: "NOTE", type: "DO", bytes: Uint8Array.of(65) };
  await expect(decodeLink(await encodeLink([note]))).rejects.toThrow("is text, which cannot be run");
});

it("gives files or a clear error for whatever is inside", async () => {
  const parts = fc.tuple(
    fc.constantFrom("A     BA", "A     CO", "A     XX", ""),
    fc.nat(20),
    fc.uint8Array({ maxLength: 20 }),
  );
  const property = fc.asyncProperty(parts, async ([label, length, bytes]) => {
    const outcome = await decodeLink(fragmentOf(Uint8Array.of(...Buffer.from(label), length, 0, ...bytes))).catch(
      (error) => error,
    );
    expect(outcome instanceof InputError || outcome[0].name === "A").toBe(true);
  });
  await fc.assert(property, seeded);
});
