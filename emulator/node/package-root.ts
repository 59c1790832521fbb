import { readFileSync } from "node:fs";

/** The source lies two folders down from the package's root, and the compiled code three, in dist/. */
export const IS_COMPILED = import.meta.url.endsWith(".js");
export const PACKAGE_ROOT = new URL(IS_COMPILED ? "../../../" : "../../", import.meta.url);

export function packageVersion(): string {
  return JSON.parse(readFileSync(new URL("package.json", PACKAGE_ROOT), "utf8")).version;
}
