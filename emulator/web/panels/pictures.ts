/** Saving the LCD as a PNG, and recording it as a GIF. */
import type { Lcd } from "../../board/lcd.js";
import { GIF_IS_FULL, GifRecorder } from "../../devices/gif-recorder.js";
import { LCD_COLOURS, PICTURE_SCALE } from "../../devices/picture.js";
import type { Runtime } from "../../runtime/runtime.js";
import { onClick } from "../actions.js";
import { byId, element } from "../elements.js";
import { contextOf } from "../machine/lcd-view.js";
import { notify } from "../notices.js";
import { download } from "../transfer.js";

function savePng(lcd: Lcd): void {
  const canvas = element("canvas", { width: lcd.width * PICTURE_SCALE, height: lcd.height * PICTURE_SCALE });
  const context = contextOf(canvas);
  context.scale(PICTURE_SCALE, PICTURE_SCALE);
  for (const [at, dot] of lcd.pixels().entries()) {
    context.fillStyle = `#${LCD_COLOURS[dot].toString(16).padStart(6, "0")}`;
    context.fillRect(at % lcd.width, Math.floor(at / lcd.width), 1, 1);
  }
  element("a", { href: canvas.toDataURL(), download: "m100.png" }).click();
}

export function connectPictures(runtime: Runtime): void {
  const button = byId("record-gif");
  let recorder: GifRecorder | undefined;
  const startOrSave = (): void => {
    if (recorder) download("m100.gif", recorder.finish());
    recorder = recorder ? undefined : new GifRecorder(runtime.machine);
    button.textContent = recorder ? "Save GIF" : "Record GIF";
    button.classList.toggle("recording", recorder !== undefined);
  };
  onClick(byId("save-png"), () => savePng(runtime.machine.lcd));
  onClick(button, () => runtime.act(startOrSave));
  runtime.onFrame(() => {
    if (!recorder?.isFull) return;
    startOrSave();
    notify(GIF_IS_FULL);
  });
}
