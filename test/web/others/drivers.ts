/** The system's Firefox and WebKit, which Playwright cannot drive. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import puppeteer from "puppeteer-core";
import { vi } from "vitest";
import { findProgram } from "../browser.js";
import { PATIENCE } from "../mastermind.js";

export interface Driver {
  open(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  type(keys: string): Promise<unknown>;
  click(selector: string): Promise<unknown>;
  evaluate(expression: string): Promise<unknown>;
  close(): Promise<unknown>;
}

export const FIREFOX = findProgram("firefox-esr", "firefox");
export const WEBKIT = findProgram("xvfb-run") && findProgram("WebKitWebDriver");

const WEBDRIVER_ENTER = "\ue007";

export async function firefox(): Promise<Driver> {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: FIREFOX, timeout: 120_000 });
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url),
    reload: () => page.reload(),
    type: (keys) => page.keyboard.type(keys),
    click: (selector) => page.click(selector),
    evaluate: (expression) => page.evaluate(expression),
    close: () => browser.close(),
  };
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** WebKitGTK speaks only the classic WebDriver protocol, and needs a display. */
export async function webKit(): Promise<Driver> {
  const port = await freePort();
  const { pid } = spawn("xvfb-run", ["-a", `${WEBKIT}`, `--port=${port}`], { detached: true, stdio: "ignore" });
  const stop = () => pid && process.kill(-pid);
  const send = async (path: string, body?: object) => {
    const request = body && { method: "POST", body: JSON.stringify(body) };
    const { value } = await (await fetch(`http://127.0.0.1:${port}/${path}`, request)).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  const { sessionId } = await vi
    .waitFor(() => send("status"), PATIENCE)
    .then(() => send("session", { capabilities: {} }))
    .catch((error) => {
      stop();
      throw error;
    });
  const command = (name: string, body: object = {}) => send(`session/${sessionId}/${name}`, body);
  const strokes = (keys: string) =>
    [...keys.replaceAll("\n", WEBDRIVER_ENTER)].flatMap((value) =>
      ["keyDown", "keyUp"].map((type) => ({ type, value })),
    );
  return {
    open: (url) => command("url", { url }),
    reload: () => command("refresh"),
    type: (keys) => command("actions", { actions: [{ type: "key", id: "keys", actions: strokes(keys) }] }),
    async click(value) {
      const [id] = Object.values(await command("element", { using: "css selector", value }));
      await command(`element/${id}/click`);
    },
    evaluate: (expression) => command("execute/sync", { script: `return ${expression}`, args: [] }),
    close: async () => stop(),
  };
}
