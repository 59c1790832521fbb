/** Ties what the user does to the code that serves it. */
import { attempt } from "./notices.js";

export function onClick(target: HTMLElement, action: () => unknown): void {
  target.addEventListener("click", () => attempt(action));
}

/** Calls `take` with what the user picks after pressing `button`. */
export function onPick(button: HTMLElement, input: HTMLInputElement, take: (files: File[]) => unknown): void {
  onClick(button, () => input.click());
  input.addEventListener("change", () => {
    const files = [...(input.files ?? [])];
    // Or else picking the same file again would not count as a change.
    input.value = "";
    if (files.length > 0) attempt(() => take(files));
  });
}
