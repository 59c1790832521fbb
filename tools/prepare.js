// Builds the package, also in a clone in which nothing is installed yet.
import "./global-install.js";
import "./install.js";

const { register } = await import("tsx/esm/api");
register();
await import("./build.ts");
