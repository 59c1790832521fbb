/** Telling the user. */

import { InputError, type Message } from "../common/input-error.js";
import { printable } from "../files/index.js";
import { byId, element } from "./elements.js";
import { inPageWords } from "./wording.js";

const MOST_NOTICES = 100;
const READING_MS = 6000;

let lastShownAt = 0;

function show(message: Message | string, className: string): void {
  const list = byId("notice-list");
  const sentence = printable(inPageWords(message));
  lastShownAt = performance.now();
  if ([...list.children].some((shown) => shown.textContent === sentence)) return;
  if (list.children.length < MOST_NOTICES) list.append(element("li", { className }, sentence));
  else if (list.children.length === MOST_NOTICES) list.append(element("li", {}, "… and more."));
}

/** Notices show until they are closed, or the user goes on to something else. */
export function notify(...messages: (Message | string)[]): void {
  for (const message of messages) show(message, "");
}

export function complain(error: unknown): void {
  const isExpected = error instanceof InputError;
  if (!isExpected) console.error(error);
  const cause = error instanceof Error ? error.message : `${error}`;
  show(isExpected ? error : `That did not work: ${cause}`, "problem");
}

export function clearNotices(): void {
  byId("notice-list").replaceChildren();
}

/** For a key, which may come before the user has looked up. */
export function clearReadNotices(): void {
  if (performance.now() - lastShownAt >= READING_MS) clearNotices();
}

/** Does what the user asked for, and tells them if it fails. */
export async function attempt(action: () => unknown, makeRoom: () => void = clearNotices): Promise<void> {
  makeRoom();
  try {
    await action();
  } catch (error) {
    complain(error);
  }
}

/** A line that stays in view, for a state that lasts, such as not being saved. Without text it goes away. */
export function showBanner(text?: string, ...controls: Node[]): void {
  byId("banner").replaceChildren(...(text ? [element("p", {}, inPageWords(printable(text))), ...controls] : []));
}
