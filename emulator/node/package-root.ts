import { readFileSync } from "node:fs";

const OWN_URL = import.meta.url;

export const IS_COMPILED = OWN_URL.endsWith(".js");
export const PACKAGE_ROOT = new URL(
  OWN_URL.slice(0, OWN_URL.lastIndexOf(IS_COMPILED ? "dist/emulator/" : "emulator/")),
);

export function packageVersion(): string {
  return JSON.parse(readFileSync(new URL("package.json", PACKAGE_ROOT), "utf8")).version;
}
