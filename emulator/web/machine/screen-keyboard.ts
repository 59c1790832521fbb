/** The keys in the drawing, for a mouse or a finger. */
import type { Key } from "../../board/keyboard.js";
import { type Finger, LATCHES } from "../../input/keyboard.js";
import { isModifier } from "../../input/keys.js";
import { glyphColumn } from "../../machine/cells.js";
import type { Machine } from "../../machine/machine.js";
import { CELL_HEIGHT, CELL_WIDTH } from "../../machine/screen.js";
import type { Runtime } from "../../runtime/runtime.js";
import { byId, element, icon, svgElement } from "../elements.js";
import { clearReadNotices } from "../notices.js";
import { ARROWS, drawingOf, lowRows, type Place, placeKeys } from "./key-layout.js";

const SHIFTED_NAMES: Readonly<Record<string, string>> = { BKSP: "⇧DEL", PAUSE: "⇧BREAK", SHIFT: "⇧" };

/** From the ROM's font, since many of the machine's pictures are in no font of the host's. */
function glyph(machine: Machine, code: number): SVGSVGElement {
  let path = "";
  for (let x = 0; x < CELL_WIDTH; x++) {
    for (let y = 0; y < CELL_HEIGHT; y++) if ((glyphColumn(machine, code, x) >> y) & 1) path += `M${x} ${y}h1v1h-1z`;
  }
  return svgElement(
    "svg",
    { class: "glyph", viewBox: `0 0 ${CELL_WIDTH} ${CELL_HEIGHT}` },
    svgElement("path", { d: path }),
  );
}

/** The small legend and the main one. With GRPH or CODE on, a key shows what it would type, if the font is known. */
function legends(key: Key, layer: readonly string[], machine: Machine): [upper: string, main: string | Node] {
  if (key.length > 1) return [SHIFTED_NAMES[key] ?? "", key === "SPACE" ? "" : key];
  const {
    font,
    keys: { chords },
  } = machine.model;
  const typed = (modifiers: readonly string[]): number =>
    [...chords].find(([, chord]) => chord.join() === [...modifiers, key].join())?.[0] ?? 0;
  if (layer.length > 0 && font) return [key.toUpperCase(), glyph(machine, typed(layer))];
  return /[a-z]/.test(key) ? ["", key.toUpperCase()] : [String.fromCharCode(typed(["SHIFT"])), key];
}

function layerOf(lamps: readonly string[]): string[] {
  const layer = ["GRPH", "CODE"].find((modifier) => lamps.includes(modifier));
  return layer ? [layer, ...lamps.filter((lamp) => lamp === "SHIFT")] : [];
}

function setPlace(button: HTMLElement, layout: string, place: Place): void {
  for (const side of ["left", "top", "width", "height"] as const) {
    button.style.setProperty(`--${layout}-${side}`, `${place[side] * 100}%`);
  }
  button.classList.add(`in-${layout}`);
}

export class ScreenKeyboard {
  private readonly buttons: { key: Key; button: HTMLButtonElement }[];
  /** Keys like SHIFT that a finger is on. One that has been used meanwhile goes up with the finger. */
  private readonly held = new Map<Finger, { key: Key; wasUsed: boolean }>();
  private shown: string | undefined;
  private shownLayer: string | undefined;

  constructor(private readonly runtime: Runtime) {
    const drawing = drawingOf(runtime.machine.model.board.matrix);
    this.buttons = placeKeys(drawing.wide).map((place) => ({ key: place.key, button: this.makeButton(place) }));
    for (const [layout, rows] of Object.entries({ narrow: drawing.narrow, low: lowRows(drawing) })) {
      for (const place of placeKeys(rows)) {
        const free = this.buttons.find(({ key, button }) => key === place.key && !button.matches(`.in-${layout}`));
        if (free) setPlace(free.button, layout, place);
      }
    }
    const keyboard = byId("keyboard");
    keyboard.replaceChildren(...this.buttons.map(({ button }) => button));
    keyboard.addEventListener("contextmenu", (event) => event.preventDefault());
    for (const type of ["pointerup", "pointercancel"] as const) {
      addEventListener(type, ({ pointerId }) => this.release(pointerId));
    }
  }

  update(): void {
    const { keyboard } = this.runtime;
    const down = keyboard.keysHeld;
    const state = `${down} ${keyboard.lamps}`;
    if (state === this.shown) return;
    this.shown = state;
    for (const { key, button } of this.buttons) {
      button.classList.toggle("down", down.includes(key));
      if (isModifier(key)) button.ariaPressed = `${keyboard.lamps.includes(key)}`;
    }
    this.showLayer(layerOf(keyboard.lamps));
  }

  private showLayer(layer: readonly string[]): void {
    if (layer.join() === this.shownLayer) return;
    this.shownLayer = layer.join();
    for (const { key, button } of this.buttons.filter(({ key }) => !ARROWS.includes(key))) {
      const [upper, main] = legends(key, layer, this.runtime.machine);
      button.firstElementChild?.replaceChildren(element("small", {}, upper), element("b", {}, main));
    }
  }

  private makeButton(place: Place): HTMLButtonElement {
    const { key } = place;
    const face = ARROWS.includes(key) ? [icon("arrow")] : [];
    const kind = place.top === 0 ? "strip" : key.length > 1 && key !== "SPACE" ? "named" : "";
    const properties = { className: `key ${kind}`, ariaLabel: key, tabIndex: -1 };
    const button = element("button", properties, element("span", {}, ...face));
    button.dataset.key = key;
    if (key === "PAUSE") button.title = "With SHIFT, this is BREAK";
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
      this.release(key);
    });
    return button;
  }

  private press(key: Key, finger: Finger): void {
    const { keyboard } = this.runtime;
    clearReadNotices();
    this.runtime.act(() => {
      if (isModifier(key)) {
        keyboard.toggle(key);
        if (!LATCHES.includes(key)) this.held.set(finger, { key, wasUsed: false });
        return;
      }
      keyboard.down(finger, [key]);
      for (const modifier of this.held.values()) {
        modifier.wasUsed = true;
        this.setLamp(modifier.key, true);
      }
    });
    this.update();
  }

  private release(finger: Finger): void {
    const modifier = this.held.get(finger);
    this.held.delete(finger);
    this.runtime.act(() => (modifier?.wasUsed ? this.setLamp(modifier.key, false) : this.runtime.keyboard.up(finger)));
  }

  private setLamp(modifier: Key, on: boolean): void {
    const { keyboard } = this.runtime;
    if (keyboard.lamps.includes(modifier) !== on) keyboard.toggle(modifier);
  }
}
