/** Attaches to each test file what the free ROM did during it. */
import { afterAll } from "vitest";
import { trace } from "./tracing.js";

declare module "vitest" {
  interface TaskMeta {
    /** The `WENT` bits of each address, in base 64. */
    ways?: string;
  }
}

// biome-ignore lint/correctness/noEmptyPattern: Vitest wants its fixtures destructured
afterAll(({}, file) => {
  file.meta.ways = Buffer.from(trace.take()).toString("base64");
});
