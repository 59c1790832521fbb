/**
 * Exchanges recorded from a folder server. A case has the folder `before` and `after` (a name that ends in a slash is a
 * folder) and `steps` of bytes to `send` and to `expect`, all in hex. Those with `drive` 2 are of a TPDD2, which
 * the drive is not.
 */
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { expect, it } from "vitest";
import { Drive } from "../../emulator/devices/disk/drive.js";
import { FolderStore } from "../../emulator/node/folder-store.js";
import { Client, contentsOf } from "../emulator/devices/disk/client.js";
import { folderWith } from "../support/scratch.js";

const exchanges = readFileSync(new URL("cases/disk/exchanges.jsonl", import.meta.url), "utf8")
  .trimEnd()
  .split("\n")
  .map((line) => JSON.parse(line))
  .filter(({ drive }) => drive === 1);

for (const { name, before, steps, after } of exchanges) {
  it(name, () => {
    const path = folderWith();
    for (const [file, bytes] of Object.entries<string>(before)) {
      if (file.endsWith("/")) mkdirSync(path(file));
      else writeFileSync(path(file), bytes, "hex");
    }
    const client = new Client(new Drive(new FolderStore(path(""))));
    for (const step of steps) {
      const reply = client.send([...Buffer.from(step.send, "hex")]);
      expect(Buffer.from(reply).toString("hex"), `after ${step.send}`).toBe(step.expect);
    }
    expect(contentsOf(path(""), "hex")).toEqual(after);
  });
}
