import { createRequire } from "node:module";
import type { Duplex } from "node:stream";
import { promisify } from "node:util";
import { InputError } from "../../common/input-error.js";
import type { LineFormat } from "../../devices/serial-line.js";
import type { Tell } from "./port.js";
import type { HostLink, Receive } from "./serial.js";

type Callback = (error: Error | null) => void;

/** What is used of the serialport package. That is optional, so the build cannot rest on its own types. */
export interface Device extends Duplex {
  readonly isOpen: boolean;
  open(callback: Callback): void;
  set(lines: { dtr: boolean; rts: boolean }, callback: Callback): void;
  drain(callback: Callback): void;
  close(callback: Callback): void;
}

type DeviceClass = new (options: LineFormat & { path: string; autoOpen: false; lock: false }) => Device;

const FIRST_FORMAT: LineFormat = { baudRate: 9600, dataBits: 8, parity: "none", stopBits: 1 };

function loadDeviceClass(): DeviceClass {
  try {
    return createRequire(import.meta.url)("serialport").SerialPort;
  } catch {
    throw new InputError(
      "a serial device needs the optional package serialport, which is not installed or does not load",
    );
  }
}

/** Opens a serial device of the host's, with none of the system's own flow control. */
export async function openDevice(path: string, format: LineFormat): Promise<Device> {
  const SerialPort = loadDeviceClass();
  try {
    const device = new SerialPort({ path, ...format, autoOpen: false, lock: false });
    await promisify(device.open.bind(device))();
    return device;
  } catch (error) {
    const cause = (error as Error).message.replace(/^Error:? /, "").replace(/,? cannot open .*/i, "");
    const plain = cause.startsWith("Inappropriate ioctl") ? "it is no serial port" : cause;
    throw new InputError(`cannot open the serial device ${path}: ${plain}`);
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

/** A serial device of the host's as the far end. Its speed and format follow the machine's. */
export class DeviceLink implements HostLink {
  connected = false;
  private device: Device | undefined;
  private format = FIRST_FORMAT;
  private receive: Receive = () => {};
  /** Keeps bytes and changes of format in their order. */
  private work: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly path: string,
    private readonly tell: Tell,
  ) {}

  async start(receive: Receive): Promise<void> {
    this.receive = receive;
    await this.reopen(this.format);
  }

  opened(format: LineFormat): void {
    if (this.connected && JSON.stringify(format) === JSON.stringify(this.format)) return;
    this.format = format;
    this.inTurn(() => this.reopen(format));
  }

  write(byte: number): void {
    this.inTurn(() => this.connected && this.device?.write(Uint8Array.of(byte)));
  }

  setPaused(paused: boolean): void {
    if (paused) this.device?.pause();
    else this.device?.resume();
  }

  close(): void {
    this.inTurn(() => {
      this.connected = false;
      return this.device && closeDevice(this.device);
    });
  }

  private inTurn(step: () => unknown): void {
    this.work = this.work.then(step).catch((error: Error) => this.tell(error.message));
  }

  /** Only opening sets a device's format. The old handle is closed after, so that the line never hangs up. */
  private async reopen(format: LineFormat): Promise<void> {
    const old = this.device;
    if (old) await drain(old);
    const device = await openDevice(this.path, format);
    const drop = (): void => {
      if (this.device !== device || !this.connected) return;
      this.connected = false;
      this.tell(`serial port: the device ${this.path} has gone`);
    };
    this.device = device.on("data", this.receive).on("error", drop).on("close", drop);
    this.connected = true;
    if (old) await closeDevice(old);
  }
}
