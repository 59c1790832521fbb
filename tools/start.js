// The m100 command in a checkout: it runs the source, on a ROM that is rebuilt when its own source has changed.
import "./install.js";

const { register } = await import("tsx/esm/api");
register();

try {
  const { refreshRom } = await import("../roms-free/cache.ts");
  await refreshRom();
} catch (error) {
  console.error(`The ROM does not build:\n${error.message}`);
  process.exit(2);
}

if (process.argv[2] === "web") await (await import("./build-page.ts")).buildPage();

// npm has moved to the project's root, but paths on the command line are the user's.
if (process.env.npm_lifecycle_event === "start" && process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);
await import("../emulator/cli/main.ts");
