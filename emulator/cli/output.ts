import type { Message } from "../common/input-error.js";
import { printable } from "../files/index.js";
import { withAdvice } from "../node/advice.js";

export const EXIT = { DONE: 0, FAILED: 1, BAD_INPUT: 2 } as const;

/** Tells the user something on stderr, with nothing in it that a terminal would act on. */
export function tell(message: Message | string): void {
  process.stderr.write(`m100: ${withAdvice(message).split("\n").map(printable).join("\n")}\n`);
}

/** The text that ends a command's help. */
export function examples(...rows: readonly (readonly [command: string, meaning: string])[]): string {
  return `\nExamples:\n${rows.map(([command, meaning]) => `  ${command}\n      ${meaning}`).join("\n")}`;
}
