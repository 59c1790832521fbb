import type { Machine } from "../../../emulator/machine/machine.js";
import { secondsToTStates } from "../../support/time.js";
import { codes } from "./support.js";

const CARRIER_HALF_PERIOD = secondsToTStates(1 / 2225 / 2);
const BYTE_TIME = secondsToTStates(1 / 30);
const OPENING_TIME = secondsToTStates(0.3);

/** Whoever is at the other end of the serial cable and of the telephone line. */
export class FarEnd {
  heard = "";
  hasCarrier = false;

  constructor(private readonly machine: Machine) {
    const write = (byte: number): void => {
      this.heard += String.fromCharCode(byte);
    };
    const tone = (now: number): boolean => this.hasCarrier && Math.floor(now / CARRIER_HALF_PERIOD) % 2 === 1;
    Object.assign(machine.board.peripherals, { serial: { cts: true, dsr: true, write }, phone: { tone, write } });
  }

  /** Sends 30 bytes a second, once the machine has had time to open its port. */
  send(text: string): void {
    this.machine.run(OPENING_TIME);
    for (const code of codes(text)) {
      this.machine.board.receiveRs232(code);
      this.machine.board.receiveModem(code);
      this.machine.run(BYTE_TIME);
    }
  }
}
