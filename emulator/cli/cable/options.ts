import { once } from "node:events";
import { InvalidArgumentError, Option } from "commander";
import { BAUD_RATES, type LineFormat } from "../../devices/serial-line.js";
import { closeDevice, type Device, openDevice } from "../../node/ports/device.js";

/** At this speed XOFF gets through a USB adapter in time. */
const DEFAULT_BAUD = 4800;
const LONGEST_TIMEOUT = 86_400;

export interface CableFlags {
  device: string;
  baud: string;
  /** In seconds. */
  timeout: number;
}

function parseSeconds(text: string): number {
  if (Number(text) > 0 && Number(text) <= LONGEST_TIMEOUT) return Number(text);
  throw new InvalidArgumentError(`Give seconds, above 0 and up to ${LONGEST_TIMEOUT}.`);
}

export function deviceOption(): Option {
  return new Option("-d, --device <path>", "the serial device, such as /dev/ttyUSB0 or COM3");
}

export function baudOption(usual: number): Option {
  return new Option("--baud <rate>", "the speed").choices(BAUD_RATES.map(String)).default(`${usual}`);
}

export const NOW_OPTION = new Option("--now", "do not wait for Enter: the Model 100 is listening already");

export async function waitForEnter(): Promise<void> {
  console.log("Then press Enter here.");
  await Promise.race([once(process.stdin, "data"), once(process.stdin, "end")]);
  process.stdin.destroy();
}

export const CABLE_OPTIONS: readonly Option[] = [
  deviceOption().makeOptionMandatory(),
  baudOption(DEFAULT_BAUD),
  new Option("--timeout <seconds>", "give up if the transfer stands still for this long")
    .argParser(parseSeconds)
    .default(30),
];

/** The Model 100's name for its end of the cable: eight bits, no parity, one stop bit, XON and XOFF. */
export function comName({ baud }: Pick<CableFlags, "baud">): string {
  return `COM:${BAUD_RATES.indexOf(Number(baud)) + 1}8N1E`;
}

export function lineFormat(baud: string): LineFormat {
  return { baudRate: Number(baud), dataBits: 8, parity: "none", stopBits: 1 };
}

export async function withCable<Result>(flags: CableFlags, use: (device: Device) => Promise<Result>): Promise<Result> {
  const device = await openDevice(flags.device, lineFormat(flags.baud));
  // The transfer notices a lost device for itself.
  device.on("error", () => {});
  return use(device).finally(() => closeDevice(device));
}
