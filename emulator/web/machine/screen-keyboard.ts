/** The keys in the drawing, for a mouse or a finger. */
import type { Key } from "../../board/keyboard.js";
import { toUnicode } from "../../host/files/index.js";
import { chordForCode } from "../../host/keys.js";
import { byId, element, icon } from "../elements.js";
import { clearNotices } from "../notices.js";
import type { Fingers } from "./fingers.js";
import { NARROW, type Place, placeKeys, WIDE } from "./key-layout.js";

const STICKY: readonly Key[] = ["SHIFT", "CTRL", "GRPH", "CODE"];
const ARROWS: readonly Key[] = ["LEFT", "RIGHT", "UP", "DOWN"];
const SHIFTED_NAMES: Readonly<Record<string, string>> = { BKSP: "DEL", PAUSE: "BREAK" };
/** Keeps a picture from being drawn as a coloured emoji. */
const AS_TEXT = "\ufe0e";

/** What each chord types, such as "GRPH,SHIFT,a". */
const CHARACTERS = new Map(Array.from({ length: 256 }, (_, code) => [chordForCode(code).join(), toUnicode(code)]));

const isLatch = (key: Key): key is "CAPS" | "NUM" => key === "CAPS" || key === "NUM";

/** The small legend and the main one. With GRPH or CODE on, a key shows what it would type. */
function legends(key: Key, lamps: readonly string[]): [upper: string, main: string] {
  if (key.length > 1) return [SHIFTED_NAMES[key] ?? "", key === "SPACE" ? "" : key];
  const typed = (...modifiers: string[]): string => CHARACTERS.get([...modifiers, key].join()) ?? "";
  const layer = ["GRPH", "CODE"].find((modifier) => lamps.includes(modifier));
  if (layer) return [key.toUpperCase(), (lamps.includes("SHIFT") ? typed(layer, "SHIFT") : typed(layer)) + AS_TEXT];
  return /[a-z]/.test(key) ? ["", key.toUpperCase()] : [typed("SHIFT"), key];
}

function setPlace(button: HTMLElement, layout: string, place: Place): void {
  for (const side of ["left", "top", "width", "height"] as const) {
    button.style.setProperty(`--${layout}-${side}`, `${place[side] * 100}%`);
  }
  button.classList.add(`in-${layout}`);
}

export class ScreenKeyboard {
  private readonly buttons: { key: Key; button: HTMLButtonElement }[];
  private shown: string | undefined;

  constructor(private readonly fingers: Fingers) {
    this.buttons = placeKeys(WIDE).map((place) => ({ key: place.key, button: this.makeButton(place) }));
    for (const place of placeKeys(NARROW)) {
      const found = this.buttons.find(({ key }) => key === place.key);
      if (found) setPlace(found.button, "narrow", place);
    }
    const keyboard = byId("keyboard");
    keyboard.replaceChildren(...this.buttons.map(({ button }) => button));
    keyboard.addEventListener("contextmenu", (event) => event.preventDefault());
    for (const type of ["pointerup", "pointercancel"] as const) {
      addEventListener(type, ({ pointerId }) => fingers.lift(pointerId));
    }
  }

  update(): void {
    const { down, keyboard } = this.fingers;
    const state = `${down} ${keyboard.lamps}`;
    if (state === this.shown) return;
    this.shown = state;
    for (const { key, button } of this.buttons) {
      button.classList.toggle("down", down.includes(key));
      if (STICKY.includes(key) || isLatch(key)) button.ariaPressed = `${keyboard.lamps.includes(key)}`;
      if (ARROWS.includes(key)) continue;
      for (const [index, legend] of legends(key, keyboard.lamps).entries()) {
        const line = button.firstElementChild?.children[index];
        if (line && line.textContent !== legend) line.textContent = legend;
      }
    }
  }

  private makeButton(place: Place): HTMLButtonElement {
    const { key } = place;
    const face = ARROWS.includes(key) ? [icon("arrow")] : [element("small"), element("b")];
    const kind = place.top === 0 ? "strip" : key.length > 1 && key !== "SPACE" ? "named" : "";
    const properties = { className: `key ${kind}`, ariaLabel: key, tabIndex: -1 };
    const button = element("button", properties, element("span", {}, ...face));
    button.dataset.key = key;
    setPlace(button, "wide", place);
    let isPressed = false;
    button.addEventListener("pointerdown", (event) => {
      isPressed = event.button === 0;
      if (isPressed) this.press(key, event.pointerId);
    });
    // The focus stays where the host's keys arrive.
    button.addEventListener("mousedown", (event) => event.preventDefault());
    // Assistive software clicks without a pointer.
    button.addEventListener("click", () => {
      const wasPressed = isPressed;
      isPressed = false;
      if (wasPressed) return;
      this.press(key, key);
      this.fingers.lift(key);
    });
    return button;
  }

  private press(key: Key, finger: string | number): void {
    const { fingers } = this;
    clearNotices();
    if (STICKY.includes(key)) fingers.keyboard.toggleSticky(key);
    else if (isLatch(key)) fingers.keyboard.toggleLatch(key);
    else fingers.press(finger, [key]);
    this.update();
  }
}
