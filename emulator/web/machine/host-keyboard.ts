/** The computer's keyboard and clipboard. */
import type { Key } from "../../board/keyboard.js";
import { chordsForKey } from "../../input/key-map.js";
import { hasKey } from "../../input/keys.js";
import type { Runtime } from "../../runtime/runtime.js";
import { byId } from "../elements.js";
import { attempt, clearReadNotices } from "../notices.js";
import { pressOf } from "./key-events.js";

const MODIFIERS: Readonly<Record<string, Key>> = { Shift: "SHIFT", Control: "CTRL" };
const KEYS_OF_A_CONTROL = ["Tab", "Enter", " "];
const IS_APPLE = /Mac|iPhone|iPad/.test(navigator.userAgent);

/** An unseen text field has the focus, since dead keys, input methods and some browsers' paste need one. */
const field = (): HTMLTextAreaElement => byId("typing");

export function focusMachine(): void {
  field().focus({ preventScroll: true });
}

function isForPage({ target }: Event): boolean {
  if (document.querySelector("dialog")) return true;
  return target !== field() && target instanceof Element && target.matches("input, select, textarea");
}

function isForMachine(event: KeyboardEvent): boolean {
  const { target, key, ctrlKey } = event;
  if (isForPage(event) || event.isComposing) return false;
  if (target !== field() && KEYS_OF_A_CONTROL.includes(key) && (target !== document.body || key === "Tab"))
    return false;
  const copies = ctrlKey && key.toLowerCase() === "c" && getSelection()?.toString();
  return !copies;
}

function keyDown(runtime: Runtime, event: KeyboardEvent): void {
  if (!isForMachine(event)) return;
  const { key, code, repeat } = event;
  const { keyboard } = runtime;
  if (MODIFIERS[key] && !repeat) runtime.act(() => keyboard.down(code, [MODIFIERS[key]]));
  const press = pressOf(event, event.getModifierState("AltGraph") || (IS_APPLE && event.altKey));
  if (!press) return;
  event.preventDefault();
  focusMachine();
  // The ROM repeats a key that is held. The host's repeat stands in while keys cannot be.
  if (repeat && keyboard.holdsKeys) return;
  attempt(() => {
    for (const chord of chordsForKey(press, runtime.machine.model)) runtime.act(() => keyboard.down(code, chord));
  }, clearReadNotices);
}

/** Office programs add a picture to the text that is copied, and file managers add the names to files. */
function holdsFiles(clipboard: DataTransfer | null): boolean {
  const hasText = clipboard?.types.includes("text/plain");
  return [...(clipboard?.files ?? [])].some(({ type }) => !hasText || !type.startsWith("image/"));
}

export function pasteText(runtime: Runtime, text: string): void {
  runtime.act(() => runtime.tell(...runtime.keyboard.paste(text)));
}

export function connectHostKeyboard(runtime: Runtime): void {
  const { keyboard } = runtime;
  const typeText = (text: string): unknown => attempt(() => pasteText(runtime, text), clearReadNotices);
  const takeField = (): void => {
    if (field().value !== "") typeText(field().value);
    field().value = "";
  };
  addEventListener("keydown", (event) => keyDown(runtime, event));
  // While Command is down, a Mac sends no event for the other keys that go up.
  addEventListener("keyup", ({ key, code }) =>
    runtime.act(() => (key === "Meta" ? keyboard.allUp() : keyboard.up(code))),
  );
  addEventListener("blur", () => runtime.act(() => keyboard.allUp()));
  addEventListener("paste", (event) => {
    if (isForPage(event) || holdsFiles(event.clipboardData)) return;
    event.preventDefault();
    typeText(event.clipboardData?.getData("text/plain") ?? "");
  });
  field().addEventListener("compositionend", takeField);
  field().addEventListener("input", (event) => (event as InputEvent).isComposing || takeField());
  // After a click on a button, Enter and the space bar are the machine's again. Whoever used Tab keeps their place.
  // It comes before the button's own work, so that a dialog gives the focus back to the machine.
  addEventListener(
    "click",
    ({ target, detail }) => {
      if (detail > 0 && target instanceof Element && target.closest("button, summary, #machine")) focusMachine();
    },
    { capture: true },
  );
  for (const help of document.querySelectorAll<HTMLElement>("[data-needs]")) {
    help.hidden = !hasKey(runtime.machine.model, help.dataset.needs ?? "");
  }
  focusMachine();
}
