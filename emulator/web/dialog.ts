import { element } from "./elements.js";

export interface Question<Answer extends string> {
  title: string;
  body: (Node | string)[];
  /** Their labels. The first is the usual one. */
  answers: Record<Answer, string>;
  /** The label of the way out, which Esc takes too. With false, only Esc does. */
  dismiss?: string | false;
  /** Enter alone takes the way out. */
  isDestructive?: boolean;
}

/** As if the user had taken the way out of each. */
export function closeDialogs(): void {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close("");
}

/** Resolves to undefined if the user takes the way out. */
export function ask<Answer extends string>(question: Question<Answer>): Promise<Answer | undefined> {
  const { title, body, answers, dismiss = "Cancel", isDestructive } = question;
  const buttons = Object.entries<string>(answers).map(([value, label], index) =>
    element("button", { value, className: index === 0 ? "primary" : "" }, label),
  );
  const form = element(
    "form",
    { method: "dialog" },
    element("h2", {}, title),
    ...body.map((part) => (typeof part === "string" ? element("p", {}, part) : part)),
    element(
      "div",
      { className: "row" },
      ...buttons,
      ...(dismiss ? [element("button", { value: "", autofocus: isDestructive === true }, dismiss)] : []),
    ),
  );
  const dialog = document.body.appendChild(element("dialog", { ariaLabel: title }, form));
  dialog.showModal();
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve((dialog.returnValue as Answer) || undefined);
    }),
  );
}
