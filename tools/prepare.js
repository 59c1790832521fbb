// Builds the package, also in a clone in which nothing is installed yet.
import "./install.js";

const { register } = await import("tsx/esm/api");
register();
await import("./build.ts");
