/// <reference types="w3c-web-serial" />
import { InputError } from "../../common/input-error.js";
import type { LineFormat, Link, OwnLines } from "../../devices/serial-line.js";

/** A port of the computer's. Web Serial fixes the format as it opens one, so each new format opens it anew. */
export class WebSerialLink implements Link {
  connected = true;
  /** What is asked of the port is done in order. */
  private work: Promise<unknown> = Promise.resolve();
  private format = "";
  private lines: OwnLines = { dtr: false, rts: false };
  private isPaused = false;
  private resume: () => void = () => {};
  private reader: ReadableStreamDefaultReader<Uint8Array> | undefined;
  private writer: WritableStreamDefaultWriter<Uint8Array> | undefined;

  constructor(
    private readonly port: SerialPort,
    private readonly receive: (bytes: Uint8Array) => void,
    private readonly fail: (error: InputError) => void,
  ) {}

  opened(format: LineFormat): void {
    if (JSON.stringify(format) === this.format) return;
    this.format = JSON.stringify(format);
    this.queue(async () => {
      await this.closePort();
      await this.port.open(format as SerialOptions);
      this.writer = this.port.writable?.getWriter();
      this.read();
      await this.sendLines();
    });
  }

  setLines(lines: OwnLines): void {
    this.lines = lines;
    this.queue(() => this.writer && this.sendLines());
  }

  write(byte: number): void {
    this.queue(() => this.writer?.write(Uint8Array.of(byte)));
  }

  setPaused(paused: boolean): void {
    this.isPaused = paused;
    if (!paused) this.resume();
  }

  close(): void {
    this.connected = false;
    // A port that has been unplugged cannot be closed, and need not be.
    this.work = this.work.then(() => this.closePort()).catch(() => {});
  }

  private queue(job: () => unknown): void {
    this.work = this.work.then(() => this.connected && job()).catch((error) => this.report(error));
  }

  private report(error: Error): void {
    if (this.connected) this.fail(new InputError(`the serial port has been disconnected: ${error.message}`));
  }

  private sendLines(): Promise<void> {
    return this.port.setSignals({ dataTerminalReady: this.lines.dtr, requestToSend: this.lines.rts });
  }

  private async read(): Promise<void> {
    const reader = this.port.readable?.getReader();
    this.reader = reader;
    try {
      for (let next = await reader?.read(); next?.value; next = await reader?.read()) {
        this.receive(next.value);
        if (this.isPaused) await new Promise<void>((resume) => Object.assign(this, { resume }));
      }
    } catch (error) {
      if (reader !== this.reader) return;
      // After noise on the line the port has a new stream, and after its loss it has none.
      if (this.port.readable) this.read();
      else this.report(error as Error);
    }
  }

  private async closePort(): Promise<void> {
    const { reader, writer } = this;
    if (!writer) return;
    this.reader = this.writer = undefined;
    reader?.releaseLock();
    await writer.close();
    await this.port.close();
  }
}
