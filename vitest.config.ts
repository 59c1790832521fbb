import { defineConfig } from "vitest/config";

/** Too slow for `npm test`, or in need of another program: each has an npm script of its own. */
const SLOW = {
  shortcuts: "test/slow/shortcuts.test.ts",
  checker: "test/slow/{checker,neovim}.test.ts",
  kills: "test/slow/kills.test.ts",
  package: "test/slow/package.test.ts",
  mame: "test/slow/mame*.test.ts",
  serve: "test/slow/serve.test.ts",
  sisters: "test/slow/sisters/*.test.ts",
  measure: "test/slow/measure.test.ts",
  browsers: "test/web/others/*.test.ts",
  web: "test/web/*.test.ts",
};

export default defineConfig({
  test: {
    globalSetup: "test/support/build-rom.ts",
    // Left to itself it keeps a core free, which on two cores doubles the time.
    maxWorkers: "100%",
    projects: [
      {
        // Workers keep their modules, so the CPU's loop is compiled once in each and not once a file.
        test: {
          name: "quick",
          include: ["test/**/*.test.ts"],
          exclude: ["test/slow", "test/web"],
          isolate: false,
          testTimeout: 60_000,
          hookTimeout: 60_000,
        },
      },
      ...Object.entries(SLOW).map(([name, file]) => ({ test: { name, include: [file], testTimeout: 600_000 } })),
    ],
  },
});
