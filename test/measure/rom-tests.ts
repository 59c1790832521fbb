/** Runs the ROM's tests from a script. */
import { fileURLToPath } from "node:url";
import { createVitest, type TestModule, type TestUserConfig } from "vitest/node";

export const PROJECT_ROOT = fileURLToPath(new URL("../../", import.meta.url));
const ROM_TESTS = "test/{basic,conformance,roms-free}/**/*.test.ts";

/** Runs the test files whose paths contain one of `filters`, or all of them. `setup` is a file of this folder. */
export async function runRomTests(setup: string, filters: string[], options: TestUserConfig): Promise<TestModule[]> {
  const vitest = await createVitest("test", {
    config: false,
    root: PROJECT_ROOT,
    watch: false,
    include: [ROM_TESTS],
    setupFiles: [fileURLToPath(new URL(setup, import.meta.url))],
    reporters: ["minimal"],
    isolate: false,
    cache: false,
    testTimeout: 0,
    hookTimeout: 0,
    ...options,
  });
  return (await vitest.start(filters).finally(() => vitest.close())).testModules;
}
