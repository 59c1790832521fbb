import type { Page } from "playwright-core";
import { describe, expect, it } from "vitest";
import { click, drop, isTold, PHONE } from "./browser.js";
import { newVisitor, picture, server, useBrowser, visit } from "./visitor.js";

useBrowser();

const WINDOWS = [
  [1920, 950],
  [1536, 730],
  [1366, 650],
  [390, 844],
  [320, 568],
  [568, 320],
  [592, 280],
];

/** Those of the elements that are cut off by the window, or have something else in front of their middle. */
function outOfSight(page: Page, selector: string): Promise<string[]> {
  return page.locator(selector).evaluateAll((all) => {
    if (all.length === 0) return ["there are none"];
    const hidden = all.filter((element) => {
      const { left, top, right, bottom } = element.getBoundingClientRect();
      const front = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
      return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight || !element.contains(front);
    });
    return hidden.map((element) => element.ariaLabel ?? element.outerHTML);
  });
}

describe.each(WINDOWS)("a window of %i by %i", (width, height) => {
  const isPhone = width < 600;
  const visitor = () => newVisitor({ ...(isPhone && { ...PHONE, deviceScaleFactor: 2 }), viewport: { width, height } });

  it("shows the games, the LCD and the keys together, and notices in front of them", async () => {
    const page = await visit(await visitor());
    await picture(page, `first-${width}x${height}`);
    expect(await outOfSight(page, "#games button, #games h2, #lcd, .key:visible")).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    const arrow = await page.locator('[data-key="UP"]').boundingBox();
    if (isPhone) expect(Math.min(arrow?.width ?? 0, arrow?.height ?? 0)).toBeGreaterThanOrEqual(39);

    await drop(page, { "huge.do": "x".repeat(40_000) });
    await isTold(page, /huge/i);
    expect(await outOfSight(page, "#notice-list li, #close-notices")).toEqual([]);

    await click(page, "Rewind");
    await picture(page, `rewind-${width}x${height}`);
    const [lcd, dialog] = await Promise.all(["#lcd", "dialog"].map((part) => page.locator(part).boundingBox()));
    expect(lcd && dialog && lcd.y >= 0 && lcd.y + lcd.height <= dialog.y).toBe(true);
  });

  it("keeps a banner in view", async () => {
    const page = await visit(await visitor(), `${server.url}#run=1.broken`);
    await picture(page, `banner-${width}x${height}`);
    await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    expect(await outOfSight(page, "#banner p")).toEqual([]);
  });
});
