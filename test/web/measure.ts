/** `npm run bench:web`: the page's compressed size, and its time from the start of navigation to the menu. */
import { availableParallelism, loadavg } from "node:os";
import { gzipSync } from "node:zlib";
import type { Page } from "playwright-core";
import { DESKTOP, launch, serve } from "./browser.js";

const VISITS = 7;
/** Before each visit, so that the browser has finished opening the tab, or with the last visit. */
const PAUSE_MS = 1000;

/** Resolves in the frame that first shows the menu. */
const WATCH = `window.menuTime = new Promise((resolve) => {
  const look = () => document.getElementById("screen-text")?.textContent.includes("Select:")
    ? resolve(performance.now()) : requestAnimationFrame(look);
  look();
})`;

async function timeToMenu(page: Page, url: string): Promise<number> {
  await page.waitForTimeout(PAUSE_MS);
  await page.goto(url);
  return page.evaluate("menuTime");
}

function summary(times: number[]): string {
  const sorted = times.map(Math.round).sort((a, b) => a - b);
  return `median ${sorted[sorted.length >> 1]} ms, slowest ${sorted.at(-1)} ms, of ${sorted.length}`;
}

const server = await serve();
try {
  const files = await Promise.all(
    ["", "offline.js"].map(async (name) => (await fetch(server.url + name)).arrayBuffer()),
  );
  console.log(`Size with gzip: ${files.reduce((sum, file) => sum + gzipSync(file).length, 0)} bytes`);
  const browser = await launch();
  const first: number[] = [];
  const later: number[] = [];
  for (let visit = 0; visit < VISITS; visit++) {
    const page = await browser.newPage(DESKTOP);
    await page.addInitScript(WATCH);
    first.push(await timeToMenu(page, server.url));
    later.push(await timeToMenu(page, server.url));
    await page.close();
  }
  await browser.close();
  console.log(`Load average: ${loadavg()[0].toFixed(1)} on ${availableParallelism()} cores`);
  console.log(`Menu, first visit: ${summary(first)}\nMenu, later visit: ${summary(later)}`);
} finally {
  await server.stop();
}
