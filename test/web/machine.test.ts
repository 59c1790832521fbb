import { describe, expect, it } from "vitest";
import { click, enter, isTold, PHONE, screenText, sees } from "./browser.js";
import { winMastermind } from "./mastermind.js";
import { inBasic, newVisitor, picture, useBrowser, visit } from "./visitor.js";

useBrowser();

describe("the machine", () => {
  it("plays MSTMND to a win", async () => {
    const page = await visit();
    await picture(page, "desktop");
    await enter(page, "mstmnd.ba");
    const player = { type: (keys: string) => page.keyboard.type(keys), screen: () => screenText(page) };
    expect(await winMastermind(player)).toHaveLength(1);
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

  it("stops before a call that needs a factory ROM, and goes to the menu", async () => {
    const page = await inBasic();
    await enter(page, "CALL30496");
    await sees(page, /needs a factory ROM.*7720h.*under Machine/s, "dialog[open]");
    await picture(page, "factory-rom");
    await click(page, "Go to the menu, with all files intact");
    await sees(page, "MSTMND.BA");
  });

  it.each([390, 320])("fits a phone %i wide, and is worked by touch", async (width) => {
    const page = await visit(await newVisitor({ ...PHONE, viewport: { width, height: 660 } }));
    await picture(page, `phone-${width}`);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    const boxes = await page
      .locator(".key:visible")
      .evaluateAll((keys) => keys.map((key) => key.getBoundingClientRect().toJSON()));
    expect(boxes).toHaveLength(71);
    expect((await page.locator("#tools").boundingBox())?.height).toBe(40);
    expect(boxes.filter((box) => box.width < 28 || box.height < 28 || box.bottom > 660)).toEqual([]);
    for (const key of "ENTER SHIFT / SHIFT ' GRPH 2 CAPS a SHIFT ' ; 6 SHIFT 8 7 ENTER".split(" ")) {
      await page.locator(`.key[data-key="${key}"]:visible`).tap();
    }
    await sees(page, "♣A 42");
  });
});
