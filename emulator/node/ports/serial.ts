import { type Link, SerialLine } from "../../devices/serial-line.js";
import type { Machine } from "../../machine/machine.js";
import type { Port } from "./port.js";

export type Receive = (bytes: Uint8Array) => void;

export interface HostLink extends Link {
  /** Throws an `InputError` if the far end cannot be reached. */
  start(receive: Receive): Promise<void>;
  close(): void;
}

export async function attachSerial(machine: Machine, link: HostLink): Promise<Port> {
  const line = new SerialLine(machine, link);
  await link.start((bytes) => line.push(bytes));
  machine.devices.attach(line);
  return {
    close() {
      machine.devices.detach(line);
      link.close();
    },
  };
}
