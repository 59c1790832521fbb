// Nothing is lost or cut when m100 is killed, or the disk fills, in the middle of writing.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath, pathToFileURL } from "node:url";
import { build } from "esbuild";
import { expect, it } from "vitest";
import { parseWav, WAV_HEADER_SIZE, wavHeader } from "../../emulator/devices/wav.js";
import { decodeSave } from "../../emulator/runtime/saving/format.js";
import { m100 } from "../support/home.js";
import { folderWith } from "../support/scratch.js";
import { MAIN } from "../support/terminal.js";

const KILLS = Number(process.env.M100_KILLS ?? 1000);
const AT_ONCE = 2;
/** A few rounds of the worker's. */
const LONGEST_WAIT_MS = 25;
const WORKER = fileURLToPath(new URL("../../.cache/kills/worker.mjs", import.meta.url));

/** The round whose contents these are, whole. */
function roundOf(bytes) {
  const text = Buffer.from(bytes).toString();
  expect(text === text.slice(0, 8).repeat(1000)).toBe(true);
  return Number(text.slice(0, 8));
}

/** Returns how many of the kills came in the middle of a write. */
async function killOften(at, kills) {
  let [finished, tape, midWrite] = [0, Buffer.alloc(0), 0];
  for (let kill = 0; kill < kills; kill++) {
    const worker = spawn(process.execPath, [WORKER, at("."), `${finished + 2}`], {
      stdio: ["ignore", "pipe", "inherit"],
    });
    const closed = once(worker, "close");
    worker.stdout.on("data", (text) => (finished = Number(/(\d+)\n$/.exec(text)[1])));
    await Promise.race([once(worker.stdout, "data"), closed]);
    await sleep(Math.random() * LONGEST_WAIT_MS);
    worker.kill("SIGKILL");
    expect(await closed).toEqual([null, "SIGKILL"]);

    for (const name of ["machine.json", "machine.backup.json"]) {
      const { files } = decodeSave(readFileSync(at(name), "utf8")).save.memory;
      expect(files.map((file) => file.name)).toEqual(["MINE", "ROUND"]);
      expect(Buffer.from(files[0].bytes).toString()).toBe("precious");
      expect([finished, finished + 1]).toContain(roundOf(files[1].bytes));
    }
    expect([finished, finished + 1]).toContain(roundOf(readFileSync(at("output"))));
    expect(parseWav(readFileSync(at("replace.wav"))).length).toBe(4486);
    const longer = readFileSync(at("append.wav"));
    expect(parseWav(longer).length * 2).toBeGreaterThan(tape.length);
    expect(longer.subarray(WAV_HEADER_SIZE, WAV_HEADER_SIZE + tape.length).equals(tape)).toBe(true);
    tape = longer.subarray(WAV_HEADER_SIZE, WAV_HEADER_SIZE + parseWav(longer).length * 2);

    const drafts = readdirSync(at(".")).filter((name) => name.endsWith(".tmp"));
    if (drafts.length > 0 || !longer.subarray(0, WAV_HEADER_SIZE).equals(wavHeader(longer.length - WAV_HEADER_SIZE)))
      midWrite++;
    for (const name of drafts) rmSync(at(name));
    if (statSync(at("append.wav")).size > 2 ** 20) {
      rmSync(at("append.wav"));
      tape = Buffer.alloc(0);
    }
  }
  return midWrite;
}

it(`${KILLS} kills at random moments lose and cut no file`, async () => {
  const entryPoints = [fileURLToPath(new URL("kill-worker.ts", import.meta.url))];
  // The bundle finds the ROM from where its source is.
  const define = { "import.meta.url": JSON.stringify(pathToFileURL(MAIN)) };
  await build({ entryPoints, define, outfile: WORKER, bundle: true, format: "esm", platform: "node" });
  const folders = [];
  while (folders.length < AT_ONCE) {
    const at = folderWith({ "MINE.DO": "precious" });
    await m100("files", "put", at("MINE.DO"));
    await m100("files", "rm", "MSTMND", "MATCH", "BULLS", "CODBRK");
    folders.push(at);
  }
  const midWrite = (await Promise.all(folders.map((at) => killOften(at, KILLS / AT_ONCE)))).reduce((a, b) => a + b);
  console.info(`${midWrite} of ${KILLS} kills came in the middle of a write`);
  expect(midWrite).toBeGreaterThan(0);
});

const LONG = "# a comment\n".repeat(400);

it.skipIf(process.platform === "win32").each([
  ["test -u OLD", `${LONG}basic\ntimeout 1s\nscreen\n`],
  ["files get MSTMND.BA -f -o OLD", "old"],
  ["list MSTMND.BA -o OLD", "old"],
  ["rom -o OLD", "old"],
  ["run BEEP.BA --sound OLD", "old"],
  ["run CSAVE.BA --tape-out OLD", Buffer.concat([wavHeader(100), Buffer.alloc(100, 1)])],
])("m100 %s leaves the old file as it was when the disk is full", (line, old) => {
  const at = folderWith({ OLD: old, "BEEP.BA": "1 BEEP", "CSAVE.BA": '1 CSAVE"A"' });
  const command = [process.execPath, "--import", import.meta.resolve("tsx"), MAIN, ...line.split(" ")];
  const options = { cwd: at("."), env: { ...process.env, TSX_DISABLE_CACHE: "1" }, encoding: "utf8" };
  const { status, stderr } = spawnSync("sh", ["-c", 'ulimit -f 2; exec "$@"', "sh", ...command], options);
  expect([status, stderr]).toEqual([2, expect.stringContaining("OLD: the file would be too large")]);
  expect(readFileSync(at("OLD"))).toEqual(Buffer.from(old));
  expect(readdirSync(at(".")).sort()).toEqual(["BEEP.BA", "CSAVE.BA", "OLD"]);
});
