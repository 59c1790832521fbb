/** Puts the disk drive on a serial device or a TCP port of the host's, for a real Model 100. */
import { on } from "node:events";
import { createServer, type Socket } from "node:net";
import type { Duplex } from "node:stream";
import { pipeline } from "node:stream/promises";
import { setTimeout as sleep } from "node:timers/promises";
import type { Drive } from "../../devices/disk/drive.js";
import type { LineFormat } from "../../devices/serial-line.js";
import { closeDevice, type Device, openDevice } from "./device.js";
import type { Tell } from "./port.js";
import { type Address, listen, nameOf } from "./tcp.js";

const REOPEN_MS = 1000;
/** A caller that hangs up and calls again at once may be heard calling first. */
const LONGEST_WAIT_MS = 500;
/** A caller that has vanished must not hold the drive for ever. */
const KEEP_ALIVE_MS = 10_000;

/** One line to a Model 100 after another, without end. */
export type Lines = AsyncGenerator<Duplex, void>;

/** Answers requests until the line ends or fails. */
export async function answerRequests(line: Duplex, drive: Drive): Promise<void> {
  async function* replies(requests: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
    for await (const bytes of requests) {
      const now = performance.now() / 1000;
      yield Uint8Array.from([...bytes].flatMap((byte) => drive.receive(byte, now)));
    }
  }
  // A line that fails is one that has ended.
  await pipeline(line, replies, line).catch(() => {});
}

/** The device, and again each time that it comes back. Throws an `InputError` if it cannot be opened at first. */
export async function* deviceLines(path: string, format: LineFormat, tell: Tell): Lines {
  let device: Device | undefined = await openDevice(path, format);
  for (;;) {
    if (device) {
      // Clients take DSR for a drive that is ready. A pseudo-terminal has no such lines, and says so.
      device.on("error", () => {}).set({ dtr: true, rts: true }, () => {});
      tell(`serving on ${path} at ${format.baudRate} baud`);
      yield device;
      await closeDevice(device);
      tell(`${path} has gone; waiting for it to come back`);
    }
    await sleep(REOPEN_MS);
    device = await openDevice(path, format).catch(() => undefined);
  }
}

/** Each caller in turn. One that calls during another's turn is turned away. */
export async function* callerLines(address: Address, tell: Tell): Lines {
  let served: Socket | undefined;
  const options = { allowHalfOpen: true, noDelay: true, keepAlive: true, keepAliveInitialDelay: KEEP_ALIVE_MS };
  const server = createServer(options, (socket) => {
    socket.on("error", () => {});
    setTimeout(() => socket === served || socket.destroy(), LONGEST_WAIT_MS);
  });
  tell(`listening on ${await listen(server, address)}`);
  for await (const [socket] of on(server, "connection") as AsyncIterable<[Socket]>) {
    if (socket.destroyed) continue;
    const name = nameOf(socket.remoteAddress, socket.remotePort);
    served = socket;
    tell(`${name} has connected`);
    yield socket;
    tell(`${name} has gone`);
  }
}
