import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { BrowserContext, Page } from "playwright-core";
import { chromium } from "playwright-core";
import { describe, expect, it, onTestFinished } from "vitest";
import { freeRom } from "../../emulator/node/rom.js";
import { click, downloaded, drop, enter, isTold, launchOptions, pick, screenText, sees } from "./browser.js";

import { inBasic, newVisitor, picture, server, useBrowser, visit, withNote } from "./visitor.js";

useBrowser();

const savedText = (page: Page) => page.evaluate(() => localStorage.getItem("m100/machine") ?? "");

const durableText = (page: Page) =>
  page.evaluate(
    () =>
      new Promise((done) => {
        const opening = indexedDB.open("m100");
        opening.onsuccess = () => {
          const request = opening.result.transaction("values").objectStore("values").get("machine");
          request.onsuccess = () => done(request.result);
        };
      }),
  );

/** Replaces both copies, from a page of the same origin that has no machine. `others` go into the same database. */
async function plantSave(context: BrowserContext, local: string, durable: string, others = {}): Promise<void> {
  const page = await visit(context, `${server.url}offline.js`, "");
  const plant = ([first, values]) =>
    new Promise((done) => {
      localStorage.setItem("m100/machine", first);
      const request = indexedDB.open("m100");
      request.onupgradeneeded = () => request.result.createObjectStore("values");
      request.onsuccess = () => {
        const transaction = request.result.transaction("values", "readwrite");
        for (const [name, value] of Object.entries(values)) transaction.objectStore("values").put(value, name);
        transaction.oncomplete = () => done(true);
      };
    });
  await page.evaluate(plant, [local, { machine: durable, ...others }]);
  await page.close();
}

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

  it("outlasts a browser that is killed", async () => {
    const profile = mkdtempSync(join(tmpdir(), "m100-profile-"));
    onTestFinished(() => rmSync(profile, { recursive: true, maxRetries: 5 }));
    const killed = await chromium.launchPersistentContext(profile, launchOptions());
    const page = await withNote(killed);
    await page.waitForTimeout(2000);
    const session = await killed.browser()?.newBrowserCDPSession();
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    const closed = new Promise((resolve) => killed.on("close", resolve));
    for (const { id } of processInfo) {
      try {
        process.kill(id, "SIGKILL");
      } catch {} // It has followed its parent already.
    }
    await closed;
    const next = await chromium.launchPersistentContext(profile, launchOptions());
    onTestFinished(() => next.close());
    expect(await screenText(await visit(next))).toContain("NOTE.DO");
  });

  it("gives way to a scratch machine in a browser that stores nothing", async () => {
    const context = await newVisitor();
    await context.addInitScript(() => {
      const get = () => {
        throw new DOMException("denied", "SecurityError");
      };
      for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(window, name, { get });
    });
    await sees(await withNote(context), /store nothing.*nothing here is saved/, "#banner");
  });

  it("opens a disk as it is stored, with its folders", async () => {
    const context = await newVisitor();
    const bytes = new TextEncoder().encode("won\r\n");
    await plantSave(context, "", "", { "disk/SCORE.DO": bytes, "disk/OLD": "folder", "disk/OLD/LAST.DO": bytes });
    const page = await visit(context);
    await sees(page, "2 files", "#disk-count");
    expect(await page.locator("#disk-list .name").allTextContents()).toEqual(["OLD/LAST.DO", "SCORE.DO"]);
    expect((await downloaded(page, "Download 0:SCORE.DO")).bytes).toEqual(Buffer.from(bytes));
  });

  it("opens a save of version 1 from another ROM", async () => {
    const text = readFileSync("test/emulator/node/saves/version-1.json", "utf8");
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

  it("closes its dialogs when it moves to another tab", async () => {
    const context = await newVisitor();
    const first = await withNote(context);
    await click(first, "Delete NOTE.DO");
    await sees(first, "Delete NOTE.DO?", "dialog");
    const second = await visit(context, server.url, "");
    await click(second, "Use it here");
    await first.locator("dialog").waitFor({ state: "detached" });
    await sees(second, "NOTE.DO");
  });

  it("asks to be kept, and is saved after the browser has closed its database", async () => {
    const context = await newVisitor();
    await context.addInitScript(() => {
      if (navigator.storage) navigator.storage.persist = async () => Reflect.set(window, "askedToPersist", true);
      const { transaction } = IDBDatabase.prototype;
      IDBDatabase.prototype.transaction = function (...args) {
        Reflect.set(window, "database", this);
        return transaction.apply(this, args);
      };
    });
    const page = await visit(context);
    expect(await page.evaluate("askedToPersist")).toBe(true);
    await page.evaluate("database.close()");
    await drop(page, { "note.do": "keep me\n" });
    await expect.poll(() => durableText(page), { timeout: 30_000 }).toContain('"NOTE"');
  });

  it("says where the files are after a change of ROM", async () => {
    const page = await withNote();
    await pick(page, "Load your own ROM", "own.rom", freeRom().image);
    await isTold(page, /files that you had are in the other machine.*remove your ROM/);
    await click(page, "Remove your ROM");
    await sees(page, "NOTE.DO");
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

describe("the files", () => {
  async function crashed(line: string): Promise<Page> {
    const page = await withNote();
    await enter(page, "");
    await sees(page, "Ok");
    await enter(page, line);
    await sees(page, "Bring the files back?", "dialog");
    return page;
  }

  it.each(["POKE 62960,0:CALL 0", "FOR I=63842 TO 64138:POKE I,0:NEXT"])(
    "come back at a click after %s",
    async (line) => {
      const page = await crashed(line);
      await click(page, "Bring them back");
      await sees(page, "NOTE.DO");
    },
  );

  it("stay in the history after a crash and a reload", async () => {
    const page = await crashed("POKE 62960,0:CALL 0");
    await picture(page, "crash");
    await page.keyboard.press("Enter");
    await page.reload();
    await sees(page, "Select:");
    expect(await screenText(page)).not.toContain("NOTE.DO");
    await click(page, "History");
    await picture(page, "history");
    await page.getByRole("button", { name: /lost: / }).click();
    await sees(page, "NOTE.DO");
  });
});
