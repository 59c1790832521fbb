/** The keys in the drawing, for a mouse or a finger. */
import type { Key } from "../../board/keyboard.js";
import { isModifier } from "../../input/keys.js";
import { glyphColumn } from "../../machine/cells.js";
import type { Machine } from "../../machine/machine.js";
import { CELL_HEIGHT, CELL_WIDTH } from "../../machine/screen.js";
import type { Runtime } from "../../runtime/runtime.js";
import { byId, element, icon, svgElement } from "../elements.js";
import { clearNotices } from "../notices.js";
import { drawingOf, type Place, placeKeys } from "./key-layout.js";

const ARROWS: readonly Key[] = ["LEFT", "RIGHT", "UP", "DOWN"];
const SHIFTED_NAMES: Readonly<Record<string, string>> = { BKSP: "DEL", PAUSE: "BREAK" };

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
  private shown: string | undefined;
  private shownLayer: string | undefined;

  constructor(private readonly runtime: Runtime) {
    const { wide, narrow } = drawingOf(runtime.machine.model.board.matrix);
    this.buttons = placeKeys(wide).map((place) => ({ key: place.key, button: this.makeButton(place) }));
    for (const place of placeKeys(narrow)) {
      const found = this.buttons.find(({ key }) => key === place.key);
      if (found) setPlace(found.button, "narrow", place);
    }
    const keyboard = byId("keyboard");
    keyboard.replaceChildren(...this.buttons.map(({ button }) => button));
    keyboard.addEventListener("contextmenu", (event) => event.preventDefault());
    for (const type of ["pointerup", "pointercancel"] as const) {
      addEventListener(type, ({ pointerId }) => runtime.act(() => runtime.keyboard.up(pointerId)));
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
      this.runtime.keyboard.up(key);
    });
    return button;
  }

  private press(key: Key, finger: string | number): void {
    const { keyboard } = this.runtime;
    clearNotices();
    this.runtime.act(() => (isModifier(key) ? keyboard.toggle(key) : keyboard.down(finger, [key])));
    this.update();
  }
}
