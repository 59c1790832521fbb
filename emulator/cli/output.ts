import type { Message } from "../common/input-error.js";
import { printable } from "../files/index.js";
import { withAdvice } from "../node/advice.js";

export const EXIT = { DONE: 0, FAILED: 1, BAD_INPUT: 2 } as const;

/** Tells the user something on stderr, with nothing in it that a terminal would act on. */
export function tell(...messages: readonly (Message | string)[]): void {
  for (const text of messages.map(withAdvice)) process.stderr.write(`m100: ${text.replace(/[^\n]+/g, printable)}\n`);
}
