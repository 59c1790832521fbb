import { describe, expect, it } from "vitest";
import { click, downloaded, enter, isTold, pick, sees } from "./browser.js";
import { inBasic, newVisitor, useBrowser, withNote } from "./visitor.js";

useBrowser();

/** A port whose far end sends back what it gets, in capitals. Like a real one, it cannot be opened twice. */
function fakeSerialPort(): void {
  const speeds: number[] = [];
  let stream: TransformStream | undefined;
  const port = {
    async open({ baudRate }: { baudRate: number }) {
      if (stream) throw new Error("The port is already open.");
      speeds.push(baudRate);
      const upper = (byte: number) => (byte > 96 ? byte - 32 : byte);
      stream = new TransformStream({ transform: (bytes, out) => out.enqueue(bytes.map(upper)) });
      Object.assign(port, { readable: stream.readable, writable: stream.writable });
    },
    async close() {
      if (stream?.readable.locked) throw new Error("Cannot cancel a locked stream.");
      stream = undefined;
    },
    async setSignals() {},
  };
  Object.defineProperty(navigator, "serial", { value: { requestPort: async () => port } });
  Object.assign(window, { speeds });
}

describe("the ports", () => {
  it("prints on paper that can be read, saved and torn off", async () => {
    const page = await inBasic();
    await enter(page, 'LPRINT"<b>";CHR$(156):LPRINT 42');
    await sees(page, /<b>♣\n 42 \n/, "#paper");
    expect(`${(await downloaded(page, "Save the paper")).bytes}`).toBe("<b>♣\n 42 \n");
    await click(page, "Tear off");
    await enter(page, 'LPRINT"NEW"');
    await sees(page, /^NEW\n$/, "#paper");
  });

  it("records a program as a WAV file, and plays that to a CLOAD that is waiting", async () => {
    const page = await inBasic();
    await enter(page, "1 PRINT 6*7", 'CSAVE"A"', 'PRINT"DO";"NE"');
    await sees(page, "DONE");
    const { name, bytes } = await downloaded(page, "Save WAV");
    await pick(page, "Insert a WAV", "a.mp3", "ID3");
    await isTold(page, "not a WAV file");
    await enter(page, "NEW", 'CLOAD"A",R');
    await sees(page, 'CLOAD"A",R');
    await pick(page, "Insert a WAV", name, bytes);
    await sees(page, " 42");
  });

  it("talks through Web Serial at each speed, and gives the port back to the disk drive", async () => {
    const context = await newVisitor();
    await context.addInitScript(fakeSerialPort);
    const page = await inBasic(context);
    await click(page, "Connect");
    await sees(page, "in place of", "#serial-state");
    for (const speed of "58") {
      const open = `OPEN"COM:${speed}8N1D"FOR`;
      await enter(page, `1 MAXFILES=2:${open}OUTPUTAS1:${open}INPUTAS2:?#1,"hi${speed}":INPUT#2,A$:?A$:CLOSE`, "RUN");
      await sees(page, new RegExp(`HI${speed}`));
    }
    expect(await page.evaluate("speeds")).toEqual([1200, 9600]);
    await click(page, "Disconnect");
    await enter(page, "1 REM", 'SAVE"0:BACK"');
    await sees(page, "BACK", "#disk-list");
  });

  it("keeps a machine for each size of RAM, and refuses another's backup without asking", async () => {
    const page = await withNote();
    const { name, bytes } = await downloaded(page, "Back up");
    await page.locator("#ram-size").selectOption("8");
    await isTold(page, "This size of RAM has a machine of its own");
    await sees(page, / \d{3,4} Bytes free/);
    await pick(page, "Restore", name, bytes);
    await isTold(page, "32K of RAM, not 8K");
    await page.locator("#ram-size").selectOption("32");
    await sees(page, "NOTE.DO");
  });
});
