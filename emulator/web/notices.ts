/** Telling the user. */

import { InputError } from "../common/input-error.js";
import { printable } from "../files/index.js";
import { byId, element } from "./elements.js";
import { inPageWords } from "./wording.js";

const MOST_NOTICES = 100;

function show(text: string, className: string): void {
  const list = byId("notice-list");
  const sentence = inPageWords(printable(text));
  if ([...list.children].some((shown) => shown.textContent === sentence)) return;
  if (list.children.length < MOST_NOTICES) list.append(element("li", { className }, sentence));
  else if (list.children.length === MOST_NOTICES) list.append(element("li", {}, "… and more."));
}

/** Notices show until they are closed, or the user goes on to something else. */
export function notify(...texts: string[]): void {
  for (const text of texts) show(text, "");
}

export function complain(error: unknown): void {
  const isExpected = error instanceof InputError;
  if (!isExpected) console.error(error);
  const cause = error instanceof Error ? error.message : `${error}`;
  show(isExpected ? cause : `That did not work: ${cause}`, "problem");
}

export function clearNotices(): void {
  byId("notice-list").replaceChildren();
}

/** Does what the user asked for, and tells them if it fails. */
export async function attempt(action: () => unknown): Promise<void> {
  clearNotices();
  try {
    await action();
  } catch (error) {
    complain(error);
  }
}

/** A line above the machine for a state that lasts, such as not being saved. Without text it goes away. */
export function showBanner(text?: string, ...controls: Node[]): void {
  byId("banner").replaceChildren(...(text ? [element("p", {}, inPageWords(printable(text))), ...controls] : []));
}
