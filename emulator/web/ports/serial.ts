import { detachDrive } from "../../devices/disk/index.js";
import { SerialLine } from "../../devices/serial-line.js";
import type { Runtime } from "../../runtime/runtime.js";
import { onClick } from "../actions.js";
import { byId } from "../elements.js";
import { complain } from "../notices.js";
import { WebSerialLink } from "./web-serial-link.js";

/** Resolves to undefined if the user picks none. */
function choosePort(): Promise<SerialPort | undefined> {
  return navigator.serial.requestPort().catch((error) => {
    if (error.name === "NotFoundError") return undefined;
    throw error;
  });
}

export function connectSerial(runtime: Runtime): void {
  if (!("serial" in navigator)) return;
  const { machine } = runtime;
  const { devices } = machine;
  const button = byId("serial");
  let unplug: (() => void) | undefined;
  const show = (): void => {
    button.textContent = unplug ? "Disconnect" : "Connect";
    byId("serial-state").textContent = unplug ? "connected, in place of the disk drive" : "not connected";
    byId("disk-cable").toggleAttribute("disabled", unplug !== undefined);
  };
  const plugIn = (port: SerialPort): void => {
    const drive = detachDrive(machine);
    const receive = (bytes: Uint8Array): void => line.push(bytes);
    const link = new WebSerialLink(port, receive, (error) => {
      unplug?.();
      complain(error);
    });
    const line: SerialLine = devices.attach(new SerialLine(machine, link));
    unplug = () => {
      link.close();
      devices.detach(line);
      if (drive) devices.attach(drive).restore(undefined);
      unplug = undefined;
      show();
    };
    show();
  };
  onClick(button, async () => {
    if (unplug) return unplug();
    const port = await choosePort();
    if (port) runtime.act(() => plugIn(port));
  });
  button.hidden = false;
  show();
}
