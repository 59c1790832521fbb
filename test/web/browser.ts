/** The page in the system's Chromium, served by the command itself. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium, type LaunchOptions, type Page } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];
export const DESKTOP = { viewport: { width: 1440, height: 900 } };
export const PHONE = { viewport: { width: 390, height: 700 }, deviceScaleFactor: 3, isMobile: true, hasTouch: true };

export function findProgram(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.flatMap((folder) => names.map((name) => join(folder, name))).find(existsSync);
}

export function launchOptions(): LaunchOptions {
  const executablePath = process.env.CHROMIUM || findProgram(...NAMES);
  if (!executablePath) throw new Error("These tests need Chromium: install it, or set CHROMIUM to its path.");
  return { executablePath, args: ["--disable-gpu", "--disable-quic"] };
}

export const launch = (): Promise<Browser> => chromium.launch(launchOptions());

export async function serve(): Promise<{ url: string; stop(): Promise<unknown> }> {
  const server = spawn(process.execPath, ["tools/start.js", "web", "--port", "0"], { stdio: "pipe" });
  let complaint = "";
  server.stderr.on("data", (text) => (complaint += text));
  const ended = once(server, "close");
  const [line] = await Promise.race([once(server.stdout, "data"), ended.then(() => [])]);
  if (!line) throw new Error(`m100 web has ended: ${complaint}`);
  const stop = (): Promise<unknown> => {
    server.kill();
    return ended;
  };
  return { url: `${line}`.trim(), stop };
}

export async function screenText(page: Page): Promise<string> {
  return (await page.locator("#screen-text").textContent()) ?? "";
}

export async function sees(page: Page, text: string | RegExp, where = "#screen-text"): Promise<void> {
  try {
    await page.locator(where, { hasText: text }).waitFor({ state: "attached" });
  } catch {
    throw new Error(`Waited in vain for ${text} in ${where}:\n${await page.locator(where).allTextContents()}`);
  }
}

export const isTold = (page: Page, text: string | RegExp): Promise<void> => sees(page, text, "#notice-list");
export const click = (page: Page, name: string): Promise<void> =>
  page.getByRole("button", { name, exact: true }).click();

export async function enter(page: Page, ...lines: string[]): Promise<void> {
  for (const line of lines) await page.keyboard.type(`${line}\n`);
}

/** Answers the file chooser that a button opens. */
export async function pick(page: Page, button: string, name: string, content: Uint8Array | string): Promise<void> {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), click(page, button)]);
  await chooser.setFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });
}

export async function drop(page: Page, files: Record<string, Uint8Array | string>): Promise<void> {
  const entries = Object.entries(files).map(([name, content]) => [name, Buffer.from(content).toString("base64")]);
  const dataTransfer = await page.evaluateHandle((given) => {
    const data = new DataTransfer();
    for (const [name, base64] of given)
      data.items.add(new File([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))], name));
    return data;
  }, entries);
  await page.dispatchEvent("#machine", "drop", { dataTransfer });
}

export async function downloaded(page: Page, button: string): Promise<{ name: string; bytes: Buffer }> {
  const [download] = await Promise.all([page.waitForEvent("download"), click(page, button)]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}
