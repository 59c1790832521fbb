import { causeOf, errorCode } from "../node/system-errors.js";
import { EXIT, tell } from "./output.js";
import { runCommand } from "./program.js";

// A reader that has seen enough, such as head, is no fault. Nor is a terminal that has been closed.
process.stdout.on("error", (error) => {
  if (errorCode(error) === "EPIPE" || process.stdout.isTTY) return;
  tell(`cannot write the output: ${causeOf(error)}`);
  process.exit(EXIT.BAD_INPUT);
});
// There is nowhere left to tell of that.
process.stderr.on("error", () => {});

void runCommand(process.argv.slice(2));
