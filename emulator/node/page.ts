/** The browser page as it was last built: served on loopback, or written out. */
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer, type Server } from "node:http";
import { join } from "node:path";
import { InputError } from "../common/input-error.js";
import { makeFolder, onDisk, writeFile } from "./disk.js";
import { IS_COMPILED, PACKAGE_ROOT } from "./package-root.js";
import { causeOf, errorCode } from "./system-errors.js";

export const LOOPBACK = "127.0.0.1";

const FILES = [
  { name: "index.html", type: "text/html; charset=utf-8" },
  { name: "offline.js", type: "text/javascript; charset=utf-8" },
];

/** In a checkout, `npm start -- web` builds it anew each time. */
function readBuilt(name: string): Buffer {
  return readFileSync(new URL(`${IS_COMPILED ? "dist" : ".cache"}/web/${name}`, PACKAGE_ROOT));
}

/** Files of an earlier m100 are replaced, and others of the same name only with `force`. Returns the paths. */
export function writePage(folder: string, force: boolean): string[] {
  const paths = FILES.map(({ name }) => join(folder, name));
  const isOurs = (path: string): boolean =>
    /<title>m100<|CACHE = "m100"/.test(onDisk(path, () => readFileSync(path, "utf8")));
  const taken = force ? undefined : paths.find((path) => existsSync(path) && !isOurs(path));
  if (taken) throw new InputError(`${taken} exists and is not m100's. Use --force to overwrite it, or another folder.`);
  onDisk(folder, () => makeFolder(folder));
  for (const [index, { name }] of FILES.entries()) writeFile(paths[index], readBuilt(name));
  return paths;
}

/** The server holds the page's files in memory, and never looks at the disk for a request. */
export async function servePage(port: number): Promise<Server> {
  const files = new Map(FILES.map(({ name, type }) => [`/${name}`, { type, body: readBuilt(name) }]));
  const server = createServer(({ method, url = "" }, response) => {
    const file = files.get(url.replace(/\?.*/s, "").replace(/^\/$/, "/index.html"));
    if (method !== "GET" && method !== "HEAD") response.writeHead(405, { Allow: "GET, HEAD" }).end();
    else if (!file) response.writeHead(404, { "Content-Type": "text/plain" }).end("Not found. The machine is at /\n");
    else response.writeHead(200, { "Content-Type": file.type, "Cache-Control": "no-cache" }).end(file.body);
  });
  try {
    await once(server.listen(port, LOOPBACK), "listening");
  } catch (error) {
    const cause = errorCode(error) === "EADDRINUSE" ? "it is in use" : causeOf(error);
    throw new InputError(`cannot serve on port ${port}: ${cause}. Choose another with --port.`);
  }
  return server;
}
