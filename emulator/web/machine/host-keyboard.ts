/** The computer's keyboard and clipboard. */
import type { Key } from "../../board/keyboard.js";
import { InputError } from "../../common/input-error.js";
import { describeCharacter } from "../../files/characters.js";
import { chordsForKey } from "../../input/key-map.js";
import { byId } from "../elements.js";
import { attempt, notify } from "../notices.js";
import type { Fingers } from "./fingers.js";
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

function keyDown(fingers: Fingers, event: KeyboardEvent): void {
  if (!isForMachine(event)) return;
  const { key, code, repeat } = event;
  if (MODIFIERS[key] && !repeat) fingers.pressModifier(code, MODIFIERS[key]);
  const press = pressOf(event, event.getModifierState("AltGraph") || (IS_APPLE && event.altKey));
  if (!press) return;
  event.preventDefault();
  focusMachine();
  attempt(() => {
    const chords = chordsForKey(press);
    if (!chords) throw new InputError(`The Model 100 has no character ${describeCharacter(key)}.`);
    for (const chord of chords) fingers.press(code, chord, repeat);
  });
}

export function connectHostKeyboard(fingers: Fingers): void {
  const typeText = (text: string): unknown => attempt(() => fingers.paste(text, notify));
  const takeField = (): void => {
    if (field().value !== "") typeText(field().value);
    field().value = "";
  };
  addEventListener("keydown", (event) => keyDown(fingers, event));
  // While Command is down, a Mac sends no event for the other keys that go up.
  addEventListener("keyup", ({ key, code }) => (key === "Meta" ? fingers.liftAll() : fingers.lift(code)));
  addEventListener("blur", () => fingers.liftAll());
  addEventListener("paste", (event) => {
    if (isForPage(event) || event.clipboardData?.files.length) return;
    event.preventDefault();
    typeText(event.clipboardData?.getData("text/plain") ?? "");
  });
  field().addEventListener("compositionend", takeField);
  field().addEventListener("input", (event) => (event as InputEvent).isComposing || takeField());
  // After a click on a button, Enter and the space bar are the machine's again. Whoever used Tab keeps their place.
  addEventListener("click", ({ target, detail }) => {
    if (detail > 0 && target instanceof Element && target.closest("button, summary, #machine"))
      setTimeout(focusMachine);
  });
  focusMachine();
}
