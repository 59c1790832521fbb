import { describe, expect, it, onTestFinished } from "vitest";
import { bundledGames } from "../../../emulator/node/host-files.js";
import { encodeLink } from "../../../emulator/web/link.js";
import { serve } from "../browser.js";
import { awaitScreen, winMastermind } from "../mastermind.js";
import { FIREFOX, firefox, WEBKIT, webKit } from "./drivers.js";

describe.each([
  ["Firefox", FIREFOX, firefox],
  ["WebKit", WEBKIT, webKit],
])("%s", (_, program, launch) => {
  it.skipIf(!program)("plays MSTMND, saves, reloads and opens a link", async () => {
    const server = await serve();
    onTestFinished(async () => void (await server.stop()));
    const browser = await launch();
    onTestFinished(async () => void (await browser.close()));
    const textOf = async (id: string) => `${await browser.evaluate(`document.getElementById("${id}").textContent`)}`;
    const player = { type: browser.type, screen: () => textOf("screen-text") };

    await browser.open(server.url);
    await awaitScreen(player, "Select:");
    await browser.click('#games [value="MSTMND.BA"]');
    expect(await winMastermind(player)).toHaveLength(1);

    await browser.click('[data-key="F8"]');
    await awaitScreen(player, "Select:");
    await browser.type('basic\n 1 rem\nsave"kept"\nmenu\n');
    await awaitScreen(player, "KEPT.BA");
    await browser.reload();
    await awaitScreen(player, "KEPT.BA");

    const fragment = await encodeLink(bundledGames().filter(({ name }) => name === "MSTMND"));
    await browser.open("about:blank");
    await browser.open(`${server.url}#${fragment}`);
    await awaitScreen(player, "(A/B)");
    expect(await textOf("banner")).toContain("MSTMND.BA came with the link");
  });
});
