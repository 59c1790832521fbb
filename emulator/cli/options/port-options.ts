import { Option } from "commander";
import { attachDrive } from "../../devices/disk/index.js";
import type { Machine } from "../../machine/machine.js";
import { FolderStore } from "../../node/folder-store.js";
import { attachCassette, recordSound } from "../../node/ports/audio.js";
import { DeviceLink } from "../../node/ports/device.js";
import type { Port, Tell } from "../../node/ports/port.js";
import { attachPrinter } from "../../node/ports/printer.js";
import { attachSerial, type HostLink } from "../../node/ports/serial.js";
import { parseAddress, TcpClient, TcpServer } from "../../node/ports/tcp.js";
import { type Path, parseReportPath, refuseOverwriting } from "../overwriting.js";
import type { MachineFlags } from "./machine-options.js";

export interface PortFlags {
  printer?: string;
  printerRaw?: string;
  serialConnect?: string;
  serialListen?: string;
  serialDevice?: string;
  disk?: string;
  tapeIn?: string;
  tapeOut?: string;
  sound?: string;
}

/** Only one thing can be on the serial port. */
function serialOption(flags: string, description: string): Option {
  const option = new Option(flags, description);
  const all = ["serialConnect", "serialListen", "serialDevice", "disk"];
  return option.conflicts(all.filter((name) => name !== option.attributeName()));
}

export const PORT_OPTIONS: readonly Option[] = [
  new Option("--printer <file>", "add what is printed to a file, as UTF-8 text").conflicts("printerRaw"),
  new Option("--printer-raw <file>", "add what is printed to a file, byte for byte"),
  serialOption("--serial-connect <address>", "join the serial port to HOST:PORT or telnet://HOST[:PORT]"),
  serialOption("--serial-listen <address>", "let the serial port take calls on PORT (loopback) or HOST:PORT"),
  serialOption("--serial-device <path>", "join the serial port to a device, such as /dev/ttyUSB0 or COM3"),
  serialOption("--disk <folder>", "put a disk drive on the serial port, with the folder as its disk: drive 0:"),
  new Option("--tape-in <wav>", "the cassette to play, for CLOAD"),
  new Option("--tape-out <wav>", "the cassette to record on, for CSAVE; it is added to"),
  new Option("--sound <wav>", "write what the beeper plays").argParser(parseReportPath),
].map((option) => option.helpGroup("Ports:"));

function serialLink({ serialConnect, serialListen, serialDevice }: PortFlags, tell: Tell): HostLink | undefined {
  if (serialConnect !== undefined) return new TcpClient(parseAddress(serialConnect), tell);
  if (serialListen !== undefined) return new TcpServer(parseAddress(serialListen), tell);
  return serialDevice === undefined ? undefined : new DeviceLink(serialDevice, tell);
}

/** A tape may be played and recorded on at once. No other file may be both read and written, or written twice. */
export function refuseOverwritingByPorts(flags: PortFlags & MachineFlags, inputs: Path[], outputs: Path[] = []): void {
  const { printer, printerRaw, tapeIn, tapeOut, sound, rom, optionRom } = flags;
  const written = [...outputs, printer, printerRaw, sound];
  refuseOverwriting([...inputs, rom, optionRom], [...written, tapeOut]);
  refuseOverwriting([tapeIn], written);
}

/** Plugs in what the options ask for, and returns it as one port, which the caller must close. */
export async function attachPorts(machine: Machine, flags: PortFlags, tell: Tell): Promise<Required<Port>> {
  const ports: Port[] = [];
  const close = (): void => {
    for (const port of ports) port.close();
  };
  try {
    const { tapeIn, tapeOut, sound, printerRaw, printer = printerRaw } = flags;
    const link = serialLink(flags, tell);
    if (link) ports.push(await attachSerial(machine, link));
    if (flags.disk !== undefined) attachDrive(machine, new FolderStore(flags.disk), tell);
    if ((tapeIn ?? tapeOut) !== undefined) ports.push(...attachCassette(machine, tapeIn, tapeOut, tell));
    if (printer !== undefined) ports.push(attachPrinter(machine, printer, printerRaw !== undefined, tell));
    if (sound !== undefined) ports.push(...recordSound(machine, sound, tell));
  } catch (error) {
    close();
    throw error;
  }
  return {
    get hasFailed() {
      return ports.some((port) => port.hasFailed);
    },
    close,
  };
}
