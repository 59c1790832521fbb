/** Runs the ROM's tests from a script. */
import { relative } from "node:path";
import { fileURLToPath } from "node:url";
import { inflateSync } from "node:zlib";
import { createVitest, type TestUserConfig, type Vitest } from "vitest/node";

declare module "vitest" {
  interface TaskMeta {
    traced?: { ways: string; seconds: number };
  }
}

export const PROJECT_ROOT = fileURLToPath(new URL("../../", import.meta.url));
const ROM_TESTS = "test/{basic,conformance,roms-free}/**/*.test.ts";
const TIMEOUT_MS = 600_000;

export interface TracedTest {
  readonly file: string;
  readonly id: string;
  readonly name: string;
  readonly passed: boolean;
  /** Of CPU time. */
  readonly seconds: number;
  /** The `WENT` bits of each address. */
  readonly ways: Uint8Array;
}

/** `setup` is a file of this folder. */
export function openRomTests(setup: string, options: TestUserConfig): Promise<Vitest> {
  return createVitest("test", {
    config: false,
    root: PROJECT_ROOT,
    watch: false,
    include: [ROM_TESTS],
    setupFiles: [fileURLToPath(new URL(setup, import.meta.url))],
    isolate: false,
    testTimeout: TIMEOUT_MS,
    hookTimeout: TIMEOUT_MS,
    ...options,
  });
}

/** Runs the test files whose paths contain one of `filters`, or all of them. Throws if one cannot be loaded. */
export async function traceTests(filters: string[], maxWorkers?: string): Promise<TracedTest[]> {
  const vitest = await openRomTests("tracing.setup.ts", { maxWorkers, reporters: ["minimal"] });
  const { testModules } = await vitest.start(filters).finally(() => vitest.close());
  return testModules.flatMap((module) => {
    const file = relative(PROJECT_ROOT, module.moduleId);
    if (module.errors().length > 0) throw new Error(`${file} could not be run`);
    return [...module.children.allTests()].flatMap((test) => {
      const { traced } = test.meta();
      if (!traced) return [];
      const ways = inflateSync(Buffer.from(traced.ways, "base64"));
      return { file, id: test.id, name: test.fullName, passed: test.ok(), seconds: traced.seconds, ways };
    });
  });
}
