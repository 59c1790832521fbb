import type { AddressInfo } from "node:net";
import { InvalidArgumentError, Option } from "commander";
import type { Command } from "../command.js";
import { tell } from "../output.js";

/** Always the same, since a browser keeps the saved machine by the page's address. */
const DEFAULT_PORT = 8100;
const HIGHEST_PORT = 65535;

interface WebFlags {
  port: number;
  out?: string;
  force?: boolean;
}

function parsePort(text: string): number {
  if (/^\d{1,5}$/.test(text) && Number(text) <= HIGHEST_PORT) return Number(text);
  throw new InvalidArgumentError(`Give a number from 1 to ${HIGHEST_PORT}, or 0 for any free port.`);
}

async function web({ port, out, force = false }: WebFlags): Promise<void> {
  // Loaded late, so that the other commands do not wait for the HTTP server.
  const { LOOPBACK, servePage, writePage } = await import("../../node/page.js");
  if (out !== undefined) return tell(`wrote ${writePage(out, force).join(" and ")}`);
  const server = await servePage(port);
  console.log(`http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`);
  tell("open that address in a browser; Ctrl-C stops the server");
}

export function addWebCommand(program: Command): void {
  program
    .command("web")
    .summary("serve the machine as a page for a browser, or write that page out")
    .description(
      "Serve the machine as a page for a browser on this computer, or write it as static files for any web host.",
    )
    .option("--port <n>", "the port to serve on", parsePort, DEFAULT_PORT)
    .addOption(new Option("--out <folder>", "write the page there instead").conflicts("port"))
    .option("-f, --force", "with --out, overwrite files that are not m100's")
    .examples(
      ["m100 web", `serve it at http://127.0.0.1:${DEFAULT_PORT}/`],
      ["m100 web --out site", "write site/index.html, which also works from the disk"],
    )
    .action(web);
}
