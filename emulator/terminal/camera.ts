/** Saves pictures of the LCD in the current folder, each under a name that is free. */
import { existsSync } from "node:fs";
import { GIF_IS_FULL, GifRecorder } from "../devices/gif-recorder.js";
import type { Machine } from "../machine/machine.js";
import { writeFile } from "../node/disk.js";
import { lcdToPng } from "../node/png.js";

/** Returns what to tell the user. */
function save(extension: string, bytes: Uint8Array): string {
  for (let number = 1; ; number++) {
    const path = `m100-${number}.${extension}`;
    if (existsSync(path)) continue;
    writeFile(path, bytes);
    return `Saved ${path}.`;
  }
}

export class Camera {
  private recorder: GifRecorder | undefined;

  constructor(private readonly machine: Machine) {}

  get isFilming(): boolean {
    return this.recorder !== undefined;
  }

  savePng(): string {
    return save("png", lcdToPng(this.machine.lcd));
  }

  startGif(): string {
    this.recorder = new GifRecorder(this.machine);
    return "Recording a GIF. The same keys save it.";
  }

  /** Does nothing unless a GIF is being recorded. */
  saveGif(): string[] {
    const { recorder } = this;
    this.recorder = undefined;
    return recorder ? [save("gif", recorder.finish()), ...(recorder.isFull ? [GIF_IS_FULL] : [])] : [];
  }
}
