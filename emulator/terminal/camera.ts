/** Saves pictures of the LCD in the current folder, each under a name that is free. */
import { accessSync, constants, existsSync } from "node:fs";
import { GIF_IS_FULL, GifRecorder } from "../devices/gif-recorder.js";
import type { Machine } from "../machine/machine.js";
import { onDisk, writeFile } from "../node/disk.js";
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
  /** A recording that has ended is kept until it is saved. */
  private film: Uint8Array | undefined;

  constructor(private readonly machine: Machine) {}

  get isFilming(): boolean {
    return this.recorder !== undefined;
  }

  savePng(): string {
    return save("png", lcdToPng(this.machine.lcd));
  }

  startGif(): string {
    onDisk("No GIF can be saved in the current folder", () => accessSync(".", constants.W_OK));
    this.recorder = new GifRecorder(this.machine);
    return "Recording a GIF. The same keys save it.";
  }

  /** Does nothing unless a GIF is being recorded. */
  saveGif(): string[] {
    const { recorder } = this;
    if (!recorder) return [];
    this.film ??= recorder.finish();
    const saved = save("gif", this.film);
    this.recorder = this.film = undefined;
    return [saved, ...(recorder.isFull ? [GIF_IS_FULL] : [])];
  }
}
