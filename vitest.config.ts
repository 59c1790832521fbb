import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    globalSetup: "test/support/build-rom.ts",
    // Workers keep their modules, so the CPU's loop is compiled once in each and not once a file.
    isolate: false,
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
