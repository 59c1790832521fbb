import { createRequire } from "node:module";
import type { Duplex } from "node:stream";
import { promisify } from "node:util";
import { InputError } from "../../common/input-error.js";
import type { FarLines, LineFormat, OwnLines } from "../../devices/serial-line.js";
import type { Tell } from "./port.js";
import type { HostLink, Receive } from "./serial.js";

type Callback = (error: Error | null) => void;

/** What is used of the serialport package. That is optional, so the build cannot rest on its own types. */
export interface Device extends Duplex {
  readonly isOpen: boolean;
  open(callback: Callback): void;
  set(lines: OwnLines, callback: Callback): void;
  get(callback: (error: Error | null, lines?: FarLines) => void): void;
  update(options: { baudRate: number }, callback: Callback): void;
  drain(callback: Callback): void;
  close(callback: Callback): void;
}

/** Unless `hupcl` is false, closing the device drops DTR. */
type DeviceOptions = LineFormat & { hupcl?: boolean };
type DeviceClass = new (options: DeviceOptions & { path: string; autoOpen: false }) => Device;

const FIRST_FORMAT: LineFormat = { baudRate: 9600, dataBits: 8, parity: "none", stopBits: 1 };
const HANDSHAKE_POLL_MS = 20;

function loadDeviceClass(): DeviceClass {
  try {
    return createRequire(import.meta.url)("serialport").SerialPort;
  } catch {
    throw new InputError(
      "a serial device needs the optional package serialport, which is not installed or does not load",
    );
  }
}

function deviceCause({ message }: Error): string {
  if (message.includes("Inappropriate ioctl")) return "it is no serial port";
  // The second is how Windows says it.
  if (/Cannot lock port|Access denied/.test(message)) return "another program is using it";
  return message.replace(/^Error:? /, "").replace(/,? cannot open .*/i, "");
}

/** Opens a serial device of the host's for this process alone, with none of the system's own flow control. */
export async function openDevice(path: string, options: DeviceOptions): Promise<Device> {
  const SerialPort = loadDeviceClass();
  try {
    const device = new SerialPort({ path, ...options, autoOpen: false });
    await promisify(device.open.bind(device))();
    return device;
  } catch (error) {
    throw new InputError(`cannot open the serial device ${path}: ${deviceCause(error as Error)}`);
  }
}

/** Waits until what has been written has gone out. */
async function drain(device: Device): Promise<void> {
  if (device.isOpen) await new Promise((resolve) => device.write("", () => device.drain(resolve)));
}

export async function closeDevice(device: Device): Promise<void> {
  await drain(device);
  if (device.isOpen) await new Promise((resolve) => device.close(resolve));
}

/** A serial device of the host's as the far end. Its speed, format and handshake lines follow the machine's. */
export class DeviceLink implements HostLink {
  connected = false;
  farLines: FarLines | undefined;
  private ownLines: OwnLines = { dtr: false, rts: false };
  private device: Device | undefined;
  private format = FIRST_FORMAT;
  private receive: Receive = () => {};
  /** Keeps bytes and changes to the device in their order. */
  private work: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly path: string,
    private readonly tell: Tell,
    private readonly open = openDevice,
  ) {}

  async start(receive: Receive): Promise<void> {
    this.receive = receive;
    await this.reopen(this.format);
  }

  opened(format: LineFormat): void {
    this.inTurn(async () => {
      const { device, format: old } = this;
      const isSameFrame = (["dataBits", "parity", "stopBits"] as const).every((part) => format[part] === old[part]);
      if (!device || !isSameFrame) await this.reopen(format);
      else if (format.baudRate !== old.baudRate) {
        await drain(device);
        await promisify(device.update.bind(device))({ baudRate: format.baudRate });
      }
      this.format = format;
    });
  }

  setLines(lines: OwnLines): void {
    this.inTurn(() => {
      this.ownLines = lines;
      return this.passOwnLines();
    });
  }

  write(byte: number): void {
    this.inTurn(() => this.device?.write(Uint8Array.of(byte)));
  }

  setPaused(paused: boolean): void {
    if (paused) this.device?.pause();
    else this.device?.resume();
  }

  close(): void {
    this.setLines({ dtr: false, rts: false });
    this.inTurn(() => this.release());
  }

  private inTurn(step: () => unknown): void {
    this.work = this.work.then(step).catch((error: Error) => this.tell(error.message));
  }

  private async release(): Promise<void> {
    const { device } = this;
    this.device = undefined;
    if (device) await closeDevice(device);
  }

  /** Only opening sets a device's word length, parity and stop bits. The line does not hang up meanwhile. */
  private async reopen(format: LineFormat): Promise<void> {
    await this.release();
    const device = await this.open(this.path, { ...format, hupcl: false }).catch((error) => {
      this.connected = false;
      throw error;
    });
    const drop = (): void => {
      if (this.device !== device) return;
      this.connected = false;
      this.release().catch(() => {});
      this.tell(`serial port: the device ${this.path} has gone`);
    };
    this.device = device.on("data", this.receive).on("error", drop).on("close", drop);
    this.connected = true;
    await this.passOwnLines();
    this.followFarLines(device);
  }

  /** A pseudo-terminal has no such lines, which is no fault. */
  private async passOwnLines(): Promise<void> {
    const { device } = this;
    if (!device?.isOpen) return;
    await drain(device);
    await new Promise((resolve) => device.set(this.ownLines, resolve));
  }

  private followFarLines(device: Device): void {
    if (this.device !== device) return;
    device.get((error, lines) => {
      this.farLines = lines;
      if (!error) setTimeout(() => this.followFarLines(device), HANDSHAKE_POLL_MS).unref();
    });
  }
}
