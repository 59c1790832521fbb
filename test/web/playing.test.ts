import { GifReader } from "omggif";
import { PNG } from "pngjs";
import { describe, expect, it } from "vitest";
import { click, downloaded, enter, isTold, PHONE, screenText, sees } from "./browser.js";
import { inBasic, newVisitor, picture, useBrowser, visit } from "./visitor.js";

useBrowser();

describe("the way in", () => {
  it("starts a game from its button, even one that has been deleted", async () => {
    const page = await inBasic();
    await enter(page, 'KILL"MSTMND.BA"', "MENU");
    await sees(page, /^(?!.*MSTMND).*Select:/s);
    for (const _ of ["put back", "there"]) {
      await page.getByRole("button", { name: "Mastermind" }).click();
      await sees(page, "(A/B)");
      await page.keyboard.press("F8");
      await sees(page, "Select:");
    }
  });

  it("opens the name that is clicked in the menu, whatever has been typed there", async () => {
    const page = await visit();
    await page.keyboard.type("xy");
    await sees(page, "Select: xy");
    const rows = (await screenText(page)).split("\n");
    const row = rows.findIndex((text) => text.includes("MSTMND"));
    await page.locator("#lcd").click({ position: { x: rows[row].indexOf("MSTMND") * 18 + 9, y: row * 24 + 12 } });
    await sees(page, "(A/B)");
  });
});

describe("the keys", () => {
  it("keeps SHIFT down under one thumb, and lets it go with the thumb", async () => {
    const page = await inBasic(await newVisitor(PHONE));
    const shift = page.locator('[data-key="SHIFT"]:visible');
    await shift.dispatchEvent("pointerdown", { pointerId: 99, button: 0 });
    for (const key of "ab") await page.locator(`[data-key="${key}"]`).tap();
    await shift.dispatchEvent("pointerup", { pointerId: 99 });
    await page.locator('[data-key="c"]').tap();
    await sees(page, /ABc/);
  });

  it("shows that a program is paused", async () => {
    const page = await inBasic();
    await enter(page, '1 PRINT"GO";"ING":GOTO1', "RUN");
    await sees(page, "GOING");
    await click(page, "PAUSE");
    await page.locator("#paused").waitFor();
    await picture(page, "paused");
    await click(page, "PAUSE");
    await page.locator("#paused").waitFor({ state: "hidden" });
  });

  it("leaves a warning up when the next key comes at once", async () => {
    const page = await inBasic();
    await page.locator("#typing").evaluate((field) => {
      for (const key of "€q") {
        for (const type of ["keydown", "keyup"]) field.dispatchEvent(new KeyboardEvent(type, { key, bubbles: true }));
      }
    });
    await sees(page, /^q/m);
    await isTold(page, "€");
  });

  it("pastes the text that comes with a picture, and has Enter after the Paste dialog", async () => {
    const page = await inBasic();
    await page.locator("#typing").evaluate((field) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", "PRINT 6");
      clipboardData.items.add(new File(["picture"], "image.png", { type: "image/png" }));
      field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
    });
    await page.locator("#paste").press("Enter");
    await page.getByLabel("Text to type").fill("*7");
    await page.getByRole("button", { name: "Type it" }).press("Enter");
    await sees(page, "PRINT 6*7");
    await page.keyboard.press("Enter");
    await sees(page, " 42");
  });
});

describe("the past", () => {
  it("is shown while the slider moves, and play goes on from it or from the present", async () => {
    const page = await inBasic();
    await enter(page, 'KILL"MSTMND.BA"', 'LPRINT"X":PRINT"GO";"NE"');
    await sees(page, "GONE");
    const dots = () => page.locator("#lcd").evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
    await click(page, "Rewind");
    const present = await dots();
    await page.keyboard.press("Home");
    await sees(page, /ago.*cannot take back what was printed/, "dialog");
    expect(await dots()).not.toBe(present);
    await page.keyboard.press("Escape");
    await page.locator("dialog").waitFor({ state: "detached" });
    await enter(page, "?6*7");
    await sees(page, / 42/);
    await click(page, "Rewind");
    await page.keyboard.press("Home");
    await page.keyboard.press("Enter");
    await sees(page, /MSTMND\.BA.*Select:/s);
  });

  it("is rewound over a crash and a power-off, with no word of either left", async () => {
    const page = await inBasic();
    await enter(page, "POKE 62960,0:CALL 0");
    await sees(page, "Bring the files back?", "dialog");
    await click(page, "Cancel");
    await page.click("#power");
    await page.locator(".asleep").waitFor();
    await click(page, "Rewind");
    await page.keyboard.press("Home");
    expect(await page.locator(".asleep").isVisible()).toBe(false);
    await page.keyboard.press("Enter");
    await sees(page, /MSTMND\.BA.*Select:/s);
    expect(await page.locator("#notice-list").textContent()).toBe("");
  });

  it("is kept in a PNG and a GIF", async () => {
    const page = await inBasic();
    await click(page, "Record GIF");
    await enter(page, 'CLS:PSET(200,50):PRINT"DO";"NE"');
    await sees(page, "DONE");
    const { data, width } = PNG.sync.read((await downloaded(page, "PNG")).bytes);
    expect([799, 800, 803, 804].map((x) => data[(200 * width + x) * 4] < 128)).toEqual([false, true, true, false]);
    const gif = new GifReader((await downloaded(page, "Save GIF")).bytes);
    expect(gif.width).toBe(960);
    expect(gif.numFrames()).toBeGreaterThan(1);
  });
});
