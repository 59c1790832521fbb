import { describe, expect, it } from "vitest";
import { importFile } from "../../emulator/files/index.js";
import { freeRom } from "../../emulator/node/rom.js";
import { encodeLink } from "../../emulator/web/link.js";
import { click, downloaded, drop, enter, isTold, pick, screenText, sees } from "./browser.js";

import { newVisitor, picture, server, useBrowser, visit, withNote } from "./visitor.js";

useBrowser();

describe("files", () => {
  it("takes a listing out of a saved web page, whose named characters the browser decodes", async () => {
    const page = await visit();
    await drop(page, { "menu.html": "<html><pre>10 PRINT &quot;caf&eacute;&quot;;1&lt;2</pre></html>" });
    await click(page, "Run MENU.BA");
    await sees(page, "café-1");
  });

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
    await click(page, "Return to the menu");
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
    await isTold(page, /bytes missing.*Delete, in the list/);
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
    await isTold(page, "is not a known ROM");
    const rom = Buffer.from(freeRom().image);
    rom[0x7711] = 1; // A dot in the glyph of the space.
    await pick(page, "Load your own ROM", "mine.rom", rom);
    await sees(page, "mine.rom", "#rom-name");
    await sees(page, "Select:");
    expect(await screenText(page)).not.toContain("NOTE.DO");
    await enter(page, "basic", 'PRINT"DOT";PEEK(30481)');
    await sees(page, "DOT 1");
    await click(page, "Remove your ROM");
    await sees(page, "NOTE.DO");
    expect(new Set(requests)).toEqual(new Set([`GET ${server.url}`]));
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

  it("holds a program that was dropped as source with labels", async () => {
    const sender = await visit();
    await drop(sender, { "dice.bas": '// Counts\n@again:\n  N=N+1: IF N<6 THEN @again\n  PRINT "Got";N\n' });
    await click(sender, "Share DICE.BA");
    await click(sender, "Copy link");
    await isTold(sender, "Copied");
    await sees(await visit(await newVisitor(), await sender.evaluate(() => navigator.clipboard.readText())), "Got 6");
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
