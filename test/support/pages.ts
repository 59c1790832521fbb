import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";

export function readPage(name: string): string {
  return readFileSync(new URL(`../../docs/${name}`, import.meta.url), "utf8");
}

/** Saves a page's files in `folder`, has its commands run, and checks the output that it shows. */
export async function followPage(
  name: string,
  folder: string,
  run: (commands: string) => string | Promise<string>,
): Promise<void> {
  let output = "";
  let checked = 0;
  for (const [, info, body] of readPage(name).matchAll(/^```(.+)\n([\s\S]*?)^```$/gm)) {
    const file = /title="(.*)"/.exec(info)?.[1];
    if (file) writeFileSync(join(folder, file), body);
    else if (info === "sh") output = await run(body);
    else if (info.endsWith("output")) {
      expect(output).toContain(body.trimEnd());
      checked++;
    }
  }
  expect(checked).toBeGreaterThan(0);
}
