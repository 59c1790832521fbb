import type { Browser, BrowserContext, BrowserContextOptions, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { DESKTOP, drop, enter, launch, sees, serve } from "./browser.js";

let browser: Browser;
export let server: Awaited<ReturnType<typeof serve>>;
let faults: string[] = [];

/** Gives the file's tests a server and a browser. */
export function useBrowser(): void {
  beforeAll(async () => {
    server = await serve();
    browser = await launch();
  }, 120_000);

  afterAll(async () => {
    await browser?.close();
    await server?.stop();
  });

  afterEach(async () => {
    for (const context of browser.contexts()) await context.close();
    const seen = faults;
    faults = [];
    expect(seen).toEqual([]);
  });
}

/** A browser that has never seen the page. An uncaught error or a breach of the page's policy fails the test. */
export async function newVisitor(options: BrowserContextOptions = DESKTOP): Promise<BrowserContext> {
  const context = await browser.newContext({ ...options, permissions: ["clipboard-read", "clipboard-write"] });
  context.setDefaultTimeout(30_000);
  await context.addInitScript(() =>
    addEventListener("securitypolicyviolation", (event) => console.error(event.blockedURI)),
  );
  context.on("weberror", (error) => faults.push(`${error.error()}`));
  context.on("console", (message) => {
    if (message.type() === "error" && !message.location().url.endsWith("favicon.ico")) faults.push(message.text());
  });
  return context;
}

export async function visit(context?: BrowserContext, url = server.url, firstSight = "Select:"): Promise<Page> {
  const page = await (context ?? (await newVisitor())).newPage();
  await page.goto(url);
  if (firstSight) await sees(page, firstSight);
  return page;
}

export async function inBasic(context?: BrowserContext): Promise<Page> {
  const page = await visit(context);
  await enter(page, "");
  await sees(page, "Ok");
  return page;
}

export async function withNote(context?: BrowserContext): Promise<Page> {
  const page = await visit(context);
  await drop(page, { "note.do": "keep me\n" });
  await sees(page, "NOTE.DO");
  return page;
}

/** Pictures to look at, in .cache/screenshots. */
export async function picture(page: Page, name: string): Promise<void> {
  await page.screenshot({ path: `.cache/screenshots/${name}.png` });
}
