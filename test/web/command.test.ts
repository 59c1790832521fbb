import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { afterAll, describe, expect, it, onTestFinished } from "vitest";
import { DESKTOP, drop, sees, serve } from "./browser.js";

import { newVisitor, server, useBrowser, visit } from "./visitor.js";

useBrowser();

const folder = mkdtempSync(join(tmpdir(), "m100-web-"));
afterAll(() => rmSync(folder, { recursive: true }));

function m100(...args: string[]): Promise<{ status: unknown; stderr: string }> {
  return new Promise((resolve) =>
    execFile(process.execPath, ["tools/start.js", ...args], (error, _, stderr) =>
      resolve({ status: error?.code ?? 0, stderr }),
    ),
  );
}

describe("m100 web", () => {
  it("writes under 300 KB that work from any folder, without a network", async () => {
    const site = join(folder, "a deep", "path");
    expect((await m100("web", "--out", site)).status).toBe(0);
    const sizes = readdirSync(site).map((name) => gzipSync(readFileSync(join(site, name))).length);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(300_000);
    const page = await visit(
      await newVisitor({ ...DESKTOP, offline: true }),
      `${pathToFileURL(join(site, "index.html"))}`,
    );
    await drop(page, { "note.do": "keep me" });
    await sees(page, "NOTE.DO");
    await page.reload();
    await sees(page, "NOTE.DO");
    expect((await m100("web", "--out", site)).status).toBe(0);
  });

  it("serves a page that opens again after the server has gone", async () => {
    const own = await serve();
    onTestFinished(async () => void (await own.stop()));
    const page = await visit(undefined, own.url);
    await page.evaluate(() => navigator.serviceWorker.ready.then(() => true));
    await own.stop();
    await page.reload();
    await sees(page, "Select:");
  });

  it("refuses a port that is in use, and someone else's index.html", async () => {
    const { port } = new URL(server.url);
    expect(await m100("web", "--port", port)).toEqual({ status: 2, stderr: expect.stringContaining("it is in use") });
    const site = join(folder, "blog");
    mkdirSync(site);
    writeFileSync(join(site, "index.html"), "mine");
    expect(await m100("web", "--out", site)).toEqual({ status: 2, stderr: expect.stringContaining("--force") });
    expect(readFileSync(join(site, "index.html"), "utf8")).toBe("mine");
    expect((await fetch(`${server.url}package.json`)).status).toBe(404);
  });
});
