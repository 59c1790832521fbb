import { expect, it } from "vitest";
import { firmwareFor } from "../support/sisters/firmware.js";
import { click, drop, enter, pick, screenText, sees } from "./browser.js";
import { picture, useBrowser, visit } from "./visitor.js";

useBrowser();

it("runs a Tandy 200 at 240 x 128, and keeps its second bank", async () => {
  const page = await visit();
  await pick(page, "Load your own ROM", "t200.rom", firmwareFor("t200"));
  await sees(page, "Microsoft 0");
  await page.selectOption("#rom-banks", "2");
  await page.waitForEvent("load");
  await sees(page, "Microsoft 0");
  await click(page, "F1");
  await sees(page, "Microsoft 1");
  await drop(page, { "note.do": "in the second bank\n" });
  await sees(page, "NOTE.DO", "#file-list");
  const { width, height } = await page.locator("#lcd").boundingBox();
  expect(width / height).toBeCloseTo(240 / 128, 1);
  await picture(page, "tandy-200");
  await page.reload();
  await sees(page, "NOTE  .DO");
  expect(await screenText(page)).toContain("Microsoft 1");
});

it.each(["m10", "pc8201"])("types on the %s with its own keys, the host's and the drawn ones", async (sister) => {
  const page = await visit();
  await pick(page, "Load your own ROM", "own.rom", firmwareFor(sister));
  await sees(page, "Test firmware");
  await enter(page, "");
  await sees(page, "Ok");
  await page.keyboard.type('"*=');
  await click(page, "@");
  await sees(page, '"*=@');
  await picture(page, sister);
});
