import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import type { Browser, BrowserContext, BrowserContextOptions, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { importFile } from "../../emulator/host/files/index.js";
import { freeRom } from "../../emulator/node/rom.js";
import { encodeLink } from "../../emulator/web/link.js";
import {
  click,
  DESKTOP,
  downloaded,
  drop,
  enter,
  isTold,
  launch,
  PHONE,
  pick,
  screenText,
  sees,
  serve,
} from "./browser.js";

let browser: Browser;
let server: Awaited<ReturnType<typeof serve>>;
let faults: string[] = [];
const folder = mkdtempSync(join(tmpdir(), "m100-web-"));

beforeAll(async () => {
  server = await serve();
  browser = await launch();
}, 120_000);

afterAll(async () => {
  await browser?.close();
  await server?.stop();
  rmSync(folder, { recursive: true });
});

afterEach(async () => {
  for (const context of browser.contexts()) await context.close();
  const seen = faults;
  faults = [];
  expect(seen).toEqual([]);
});

/** A browser that has never seen the page. An uncaught error or a breach of the page's policy fails the test. */
async function newVisitor(options: BrowserContextOptions = DESKTOP): Promise<BrowserContext> {
  const context = await browser.newContext({ ...options, permissions: ["clipboard-read", "clipboard-write"] });
  context.setDefaultTimeout(30_000);
  context.on("weberror", (error) => faults.push(`${error.error()}`));
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  return context;
}

async function visit(context?: BrowserContext, url = server.url, firstSight = "Select:"): Promise<Page> {
  const page = await (context ?? (await newVisitor())).newPage();
  await page.goto(url);
  if (firstSight) await sees(page, firstSight);
  return page;
}

async function inBasic(context?: BrowserContext): Promise<Page> {
  const page = await visit(context);
  await enter(page, "");
  await sees(page, "Ok");
  return page;
}

async function withNote(context?: BrowserContext): Promise<Page> {
  const page = await visit(context);
  await drop(page, { "note.do": "keep me\n" });
  await sees(page, "NOTE.DO");
  return page;
}

const savedText = (page: Page) => page.evaluate(() => localStorage.getItem("m100/machine") ?? "");

/** Replaces both copies, from a page of the same origin that has no machine. */
async function plantSave(context: BrowserContext, local: string, durable: string): Promise<void> {
  const page = await visit(context, `${server.url}offline.js`, "");
  const plant = ([first, second]: string[]) =>
    new Promise((done) => {
      localStorage.setItem("m100/machine", first);
      const request = indexedDB.open("m100");
      request.onupgradeneeded = () => request.result.createObjectStore("values");
      request.onsuccess = () => {
        const transaction = request.result.transaction("values", "readwrite");
        transaction.objectStore("values").put(second, "machine");
        transaction.oncomplete = () => done(true);
      };
    });
  await page.evaluate(plant, [local, durable]);
  await page.close();
  faults = faults.filter((fault) => !fault.includes("404")); // That page has no icon.
}

/** Pictures to look at, in .cache/screenshots. */
async function picture(page: Page, name: string): Promise<void> {
  await page.screenshot({ path: `.cache/screenshots/${name}.png` });
}

function m100(...args: string[]): Promise<{ status: unknown; stderr: string }> {
  return new Promise((resolve) =>
    execFile(process.execPath, ["tools/start.js", ...args], (error, _, stderr) =>
      resolve({ status: error?.code ?? 0, stderr }),
    ),
  );
}

describe("the machine", () => {
  it("plays MSTMND to a win", async () => {
    const page = await visit();
    await picture(page, "desktop");
    await enter(page, "mstmnd.ba");
    await sees(page, "(A/B)");
    await page.keyboard.type("bnn");
    const colours = [..."bgorwy"];
    let codes = colours.reduce(
      (all, _, i) =>
        i < 4 ? all.flatMap((code) => colours.filter((c) => !code.includes(c)).map((c) => code + c)) : all,
      [""],
    );
    const marks = (secret: string, guess: string) => {
      const exact = [...guess].filter((peg, i) => peg === secret[i]).length;
      return "X".repeat(exact) + "O".repeat([...guess].filter((peg) => secret.includes(peg)).length - exact);
    };
    for (let turn = 1; !(await screenText(page)).includes("YOU WIN"); turn++) {
      const [guess] = codes;
      await page.keyboard.type(guess);
      await sees(page, new RegExp(`Guess ${turn + 1} of|YOU WIN`));
      const answer = new RegExp(`${turn}  ${guess}  ([XO]+)`).exec(await screenText(page))?.[1];
      codes = codes.filter((code) => marks(code, guess) === answer);
    }
    expect(codes).toHaveLength(1);
    await picture(page, "game");
  });

  it("draws each dot as a square of whole pixels", async () => {
    const page = await inBasic();
    await enter(page, 'CLS:PSET(200,50):PRINT"DO";"NE"');
    await sees(page, "DONE");
    const found = await page.locator("#lcd").evaluate((canvas: HTMLCanvasElement) => {
      const { data } = (canvas.getContext("2d") as CanvasRenderingContext2D).getImageData(597, 147, 9, 9);
      const dark = Array.from({ length: 81 }, (_, i) => (data[i * 4 + 3] > 128 ? "#" : "."));
      return { size: [canvas.width, canvas.getBoundingClientRect().width], dots: dark.join("") };
    });
    expect(found).toEqual({ size: [720, 720], dots: `${".".repeat(27)}${"...###...".repeat(3)}${".".repeat(27)}` });
  });

  it("mirrors markup as text, copies the screen and reads out what is new", async () => {
    const page = await visit();
    await page.keyboard.press("ArrowRight");
    await sees(page, "Selected: TEXT", "#announcer");
    await enter(page, "basic", 'CLS:PRINT"<img src=x>é";CHR$(156)');
    await sees(page, "<img src=x>é♣", "#announcer");
    expect(await page.locator("img").count()).toBe(0);
    await click(page, "Copy");
    await isTold(page, "Copied");
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("<img src=x>é♣\nOk\n");
  });

  it("holds keys down for a program that reads the matrix, and breaks it with Ctrl-C", async () => {
    const page = await inBasic();
    const scan = [243, 175, 211, 185, 219, 232, 119, 251, 201]; // DI, XRA A, OUT B9h, IN E8h, MOV M,A, EI, RET
    await enter(
      page,
      `1 DATA ${scan}:FORI=0TO8:READB:POKE-9000+I,B:NEXT:CLS`,
      '2 CALL-9000,0,-8000:PRINT@0,"ROWS";PEEK(-8000):GOTO2',
      "RUN",
    );
    await sees(page, "ROWS 255");
    await page.keyboard.down("z");
    await page.keyboard.down("x");
    await sees(page, "ROWS 252");
    await page.keyboard.up("z");
    await sees(page, "ROWS 253");
    await page.keyboard.up("x");
    await sees(page, "ROWS 255");
    await page.keyboard.press("Control+c");
    await sees(page, "Break in 2");
  });

  it("types what is pasted, and names what it had to leave out", async () => {
    const page = await inBasic();
    await page.evaluate(() => navigator.clipboard.writeText("10 PRINT “A€”;6*7\r\nRUN\r\n"));
    await page.keyboard.press("Control+v");
    await sees(page, "A 42");
    await isTold(page, "€ (U+20AC) in line 1");
    await click(page, "Paste");
    await page.getByLabel("Text to type").fill("PRINT 7*8\n");
    await click(page, "Type it");
    await sees(page, " 56");
  });

  it("plays SOUND at its pitch and for its length, unless the sound is off", async () => {
    const context = await newVisitor();
    await context.addInitScript(() => {
      const heard: number[] = [];
      const { start } = AudioBufferSourceNode.prototype;
      AudioBufferSourceNode.prototype.start = function (when) {
        for (const sample of this.buffer?.getChannelData(0) ?? []) heard.push(sample);
        start.call(this, when);
      };
      Object.assign(window, { heard });
    });
    const page = await inBasic(context);
    const takeSamples = (): Promise<number[]> => page.evaluate("heard.splice(0)");
    await enter(page, 'SOUND 5586,25:PRINT"DO";"NE"');
    await sees(page, "DONE");
    const samples = await takeSamples();
    const rises = samples.flatMap((sample, i) => (sample > 0.02 && samples[i - 1] <= 0.02 ? [i] : []));
    const periods = rises
      .slice(1)
      .map((rise, i) => rise - rises[i])
      .sort((a, b) => a - b);
    expect(periods[periods.length >> 1]).toBe(Math.round(44_100 / 440));
    expect(rises.length).toBeGreaterThan(110); // Half a second is 220, of which a stalled host may drop some.
    expect(rises.length).toBeLessThan(235);
    await page.getByRole("switch", { name: "Sound" }).click();
    await enter(page, 'CLS:PRINT"QUI";"ET"');
    await sees(page, "QUIET");
    await takeSamples();
    await enter(page, 'BEEP:PRINT"DO";"NE"');
    await sees(page, "DONE");
    expect(await takeSamples()).toEqual([]);
  });

  it("gets through minutes of work at full speed, where a held key still types once", async () => {
    const page = await inBasic();
    await page.getByRole("switch", { name: "Full speed" }).click();
    await enter(page, 'CLS:PRINT"GO";"!":A$=INPUT$(1):FORI=1TO60000:NEXT:PRINT"<";A$;INKEY$;">"');
    await sees(page, "GO!");
    await page.keyboard.press("k", { delay: 300 });
    await sees(page, "<k>");
  });

  it("goes blank when it is switched off, and on from where it was at a key", async () => {
    const page = await inBasic();
    await page.getByRole("switch", { name: "POWER" }).click();
    await page.getByText("Switched off").waitFor();
    expect((await screenText(page)).trim()).toBe("");
    await page.keyboard.press("Space");
    await sees(page, "Ok");
  });

  it.each([390, 320])("fits a phone %i wide, and is worked by touch", async (width) => {
    const page = await visit(await newVisitor({ ...PHONE, viewport: { width, height: 660 } }));
    await picture(page, `phone-${width}`);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    const boxes = await page
      .locator(".key:visible")
      .evaluateAll((keys) => keys.map((key) => key.getBoundingClientRect().toJSON()));
    expect(boxes).toHaveLength(71);
    expect(boxes.filter((box) => box.width < 28 || box.height < 28 || box.bottom > 660)).toEqual([]);
    for (const key of "ENTER SHIFT / SHIFT ' GRPH 2 CAPS a SHIFT ' ; 6 SHIFT 8 7 ENTER".split(" ")) {
      await page.locator(`.key[data-key="${key}"]:visible`).tap();
    }
    await sees(page, "♣A 42");
  });
});

describe("files", () => {
  it("takes a dropped listing with its data, runs it and gives both back", async () => {
    const page = await visit();
    const listing = '10 OPEN "SCORES" FOR INPUT AS 1\n20 LINE INPUT#1,A$:PRINT “GOT ”;A$\n';
    await drop(page, { "My Report.txt": Buffer.from(`\ufeff${listing}`, "utf16le"), "scores.csv": "café\n" });
    await isTold(page, "My Report.txt: renamed to MYREPO.BA");
    await picture(page, "dropped");
    await click(page, "Run MYREPO.BA");
    await sees(page, "GOT café");
    await click(page, "Download SCORES.DO");
    expect(await downloaded(page, "The machine's bytes")).toEqual({
      name: "SCORES.DO",
      bytes: Buffer.from("caf\xbb\r\n", "latin1"),
    });
    await click(page, "Download MYREPO.BA");
    expect(`${(await downloaded(page, "Text")).bytes}`).toBe(listing.replace(/[“”]/g, '"'));
    await click(page, "Delete SCORES.DO");
    await click(page, "Delete");
    await page.locator("#file-list li", { hasText: "SCORES" }).waitFor({ state: "detached" });
  });

  it("takes a picked file under the name and type that are asked for", async () => {
    const page = await visit();
    await page.getByText("Options for the next file").click();
    await page.getByLabel("Name or type").fill("src.do");
    await pick(page, "Add files", "game.bas", "10 PRINT 1\n");
    await sees(page, "SRC.DO");
  });

  it("asks before it replaces a file or ends an application", async () => {
    const page = await withNote();
    await enter(page, "note.do");
    await sees(page, "keep me");
    await drop(page, { "note.do": "other\n" });
    await click(page, "Keep both: add as NOTE2.DO");
    await click(page, "Return to the menu");
    await sees(page, "NOTE2.DO");
    await enter(page, "note.do");
    await sees(page, "keep me");
  });

  it("refuses a bad file with its cause, and adds none that came with it", async () => {
    const page = await visit();
    await drop(page, { "good.do": "fine", "<b>.png": Uint8Array.of(0x89, 0x50, 0, 1, 2, 3, 4, 5, 6, 7, 0xff) });
    await isTold(page, "<b>.png: is not text");
    await drop(page, { "huge.txt": "x".repeat(1_100_000) });
    await isTold(page, "over 1 MB");
    await drop(page, { "big.txt": "some words\n".repeat(1500) });
    await isTold(page, /bytes missing.*Delete in the list/);
    expect(await screenText(page)).not.toMatch(/GOOD|BIG/);
  });

  it("runs the user's own ROM on a machine of its own, and sends it nowhere", async () => {
    const context = await newVisitor();
    const requests: string[] = [];
    context.on("request", (request) => requests.push(`${request.method()} ${request.url().replace("offline.js", "")}`));
    const page = await withNote(context);
    await pick(page, "Load your own ROM", "short.rom", new Uint8Array(100));
    await isTold(page, "exactly 32768 bytes");
    await pick(page, "Load your own ROM", "blank.rom", new Uint8Array(0x8000));
    await isTold(page, "does not reach its menu");
    const rom = Buffer.from(freeRom().image);
    rom.write("mine", rom.indexOf("m100 free") + 5);
    await pick(page, "Load your own ROM", "mine.rom", rom);
    await sees(page, "mine.rom", "#rom-name");
    await sees(page, "Select:");
    expect(await screenText(page)).toContain("m100 mine");
    expect(await screenText(page)).not.toContain("NOTE.DO");
    await click(page, "Remove your ROM");
    await sees(page, "NOTE.DO");
    expect(new Set(requests)).toEqual(new Set([`GET ${server.url}`]));
  });
});

describe("the saved machine", () => {
  it("goes on after a reload, with its variables", async () => {
    const page = await inBasic();
    await enter(page, "A=6*7:PRINT A");
    await sees(page, " 42");
    await page.reload();
    await sees(page, " 42");
    await enter(page, "PRINT A+1");
    await sees(page, " 43");
  });

  it("opens a save of version 1 from another ROM", async () => {
    const saves = "test/emulator/node/saves";
    const text = readFileSync(join(saves, readdirSync(saves).find((name) => name.endsWith(".json")) ?? ""), "utf8");
    const context = await newVisitor();
    await plantSave(context, text, text);
    const page = await visit(context);
    const { files } = JSON.parse(text).memory;
    await sees(page, files[0].name, "#file-list");
    expect(await page.locator("#file-list .name").allTextContents()).toEqual(
      files.map(({ name, type }) => `${name}.${type}`),
    );
  });

  it("sets a damaged copy aside and uses the other", async () => {
    const good = await savedText(await withNote());
    const context = await newVisitor();
    await plantSave(context, good.slice(0, 999), good);
    const page = await visit(context, server.url, "NOTE.DO");
    await isTold(page, "damaged");
    expect(`${(await downloaded(page, "Download it")).bytes}`).toBe(good.slice(0, 999));
  });

  it("leaves the save of a later version alone", async () => {
    const later = '{"format":"m100 saved machine","version":99}';
    const context = await newVisitor();
    await plantSave(context, later, later);
    const page = await withNote(context);
    await sees(page, /later m100.*nothing here is saved/, "#banner");
    expect(await savedText(page)).toBe(later);
  });

  it("says so while the storage is full, and saves once it is not", async () => {
    const page = await visit();
    await page.evaluate(() => {
      for (let size = 1 << 22; size > 0; size >>= 1) {
        try {
          localStorage.setItem(`filler ${size}`, "x".repeat(size));
        } catch {}
      }
    });
    await drop(page, { "note.do": "some words\n".repeat(100) });
    await sees(page, "storage is full", "#banner");
    await page.evaluate(() => localStorage.clear());
    await page.locator("#banner p").waitFor({ state: "detached" });
    expect(await savedText(page)).toContain('"NOTE"');
  });

  it("is restored from a backup", async () => {
    const { name, bytes } = await downloaded(await withNote(), "Back up");
    const page = await visit();
    await pick(page, "Restore", name, bytes.subarray(0, 5000));
    await isTold(page, "is damaged");
    await pick(page, "Restore", name, bytes);
    await click(page, "Replace my machine");
    await sees(page, "NOTE.DO");
  });

  it("moves between two tabs, and loses nothing", async () => {
    const context = await newVisitor();
    const first = await inBasic(context);
    const second = await visit(context, server.url, "");
    await enter(first, "A=6*7:PRINT A");
    await sees(first, " 42");
    await click(second, "Use it here");
    await sees(second, " 42");
    await enter(second, "A=A+1:PRINT A");
    await sees(second, " 43");
    await click(first, "Use it here");
    await sees(first, " 43");
    await sees(second, "moved to another tab", "#banner");
  });

  it("is not overwritten by a second tab in a browser without locks", async () => {
    const context = await newVisitor();
    await context.addInitScript(() => Object.defineProperty(navigator, "locks", { value: undefined }));
    const tabs = [await visit(context), await visit(context)];
    await drop(tabs[1], { "two.do": "2" });
    await sees(tabs[1], "TWO.DO");
    await drop(tabs[0], { "one.do": "1" });
    await sees(tabs[0], "Not saved: another tab", "#banner");
    expect(JSON.parse(await savedText(tabs[0])).memory.files.at(-1).name).toBe("TWO");
  });
});

describe("a link", () => {
  it("runs a program with its data on a scratch machine, and leaves the visitor's own alone", async () => {
    const sender = await visit();
    await drop(sender, {
      "hi.ba": '1 OPEN"NOTE"FORINPUTAS1:INPUT#1,A$:CLOSE:KILL"NOTE.DO":PRINT"SAYS ";A$',
      "note.do": "hello",
    });
    await click(sender, "Share HI.BA");
    await sender.getByRole("checkbox", { name: "NOTE.DO" }).check();
    await click(sender, "Copy link");
    await isTold(sender, "Copied");
    const link = await sender.evaluate(() => navigator.clipboard.readText());

    const page = await withNote();
    await page.goto(link);
    await sees(page, "SAYS hello");
    await picture(page, "link");
    await page.getByRole("link", { name: "Go to my machine" }).click();
    await sees(page, "NOTE.DO");
    expect(await screenText(page)).not.toContain("HI.BA");
  });

  it("says that it is damaged or too large, and stores nothing", async () => {
    const context = await newVisitor();
    const fragment = await encodeLink([importFile("A.BA", Buffer.from("10 PRINT 1")).file]);
    await sees(await visit(context, `${server.url}#${fragment.slice(0, -5)}`), "This link is damaged", "#banner");
    const page = await visit(context, `${server.url}#${fragment}${"A".repeat(100_000)}`);
    await sees(page, "This link is too large", "#banner");
    expect(await page.evaluate(async () => [localStorage.length, await indexedDB.databases()])).toEqual([0, []]);
  });
});

describe("m100 web", () => {
  it("writes under 300 KB that work from any folder, without a network", async () => {
    const site = join(folder, "a deep", "path");
    expect((await m100("web", "--out", site)).status).toBe(0);
    const sizes = readdirSync(site).map((name) => gzipSync(readFileSync(join(site, name))).length);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(300_000);
    const page = await visit(
      await newVisitor({ ...DESKTOP, offline: true }),
      `${pathToFileURL(join(site, "index.html"))}`,
    );
    await drop(page, { "note.do": "keep me" });
    await sees(page, "NOTE.DO");
    await page.reload();
    await sees(page, "NOTE.DO");
    expect((await m100("web", "--out", site)).status).toBe(0);
  });

  it("serves a page that opens again after the server has gone", async () => {
    const own = await serve();
    onTestFinished(async () => void (await own.stop()));
    const page = await visit(undefined, own.url);
    await page.evaluate(() => navigator.serviceWorker.ready.then(() => true));
    await own.stop();
    await page.reload();
    await sees(page, "Select:");
  });

  it("refuses a port that is in use, and someone else's index.html", async () => {
    const { port } = new URL(server.url);
    expect(await m100("web", "--port", port)).toEqual({ status: 2, stderr: expect.stringContaining("it is in use") });
    const site = join(folder, "blog");
    mkdirSync(site);
    writeFileSync(join(site, "index.html"), "mine");
    expect(await m100("web", "--out", site)).toEqual({ status: 2, stderr: expect.stringContaining("--force") });
    expect(readFileSync(join(site, "index.html"), "utf8")).toBe("mine");
    expect((await fetch(`${server.url}package.json`)).status).toBe(404);
  });
});
