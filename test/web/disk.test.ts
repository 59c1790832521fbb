import { expect, it } from "vitest";
import { click, downloaded, enter, isTold, pick, sees } from "./browser.js";
import { inBasic, newVisitor, picture, useBrowser } from "./visitor.js";

useBrowser();

it("runs a program from the disk, and keeps what it writes there for the next visit", async () => {
  const page = await inBasic(await newVisitor());
  await pick(page, "Add to the disk", "game.bas", '10 OPEN"0:SCORE"FOR OUTPUT AS 1:PRINT#1,"won":CLOSE:PRINT 6*7\n');
  await isTold(page, "Put 1 file on the disk.");
  await enter(page, 'run"0:game"');
  await sees(page, " 42");
  await sees(page, "SCORE.DO", "#disk-list");
  await page.locator("#disk").scrollIntoViewIfNeeded();
  await picture(page, "disk");
  await click(page, "Delete 0:GAME.BA");
  await click(page, "Delete");
  await sees(page, "1 file", "#disk-count");

  await page.reload();
  await sees(page, "SCORE.DO", "#disk-list");
  expect(await page.locator("#disk-list .name").allTextContents()).toEqual(["SCORE.DO"]);
  expect(await downloaded(page, "Download 0:SCORE.DO")).toEqual({ name: "SCORE.DO", bytes: Buffer.from("won\r\n") });
});

it("has no drive once it is unplugged", async () => {
  const page = await inBasic();
  await page.getByLabel("Plugged in").uncheck();
  await page.getByLabel("Plugged in").blur();
  await enter(page, "lfiles");
  await sees(page, "?FC Error");
});
