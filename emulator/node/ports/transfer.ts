/** Moves text to and from a real Model 100's COM: device, with XON and XOFF. */
import type { Duplex } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { XOFF, XON } from "../../devices/serial-line.js";
import { END_OF_TEXT } from "../../files/ram-file.js";

const BITS_PER_BYTE = 10;
/**
 * The machine has room for 23 more bytes when it says XOFF. So little is written ahead of the line, and the system's
 * own flow control is not used: by the time that acts, an adapter's buffer has taken more than that.
 */
const BURST_BYTES = 4;
/** Far more than the machine can hold. */
const MOST_RECEIVED = 0x100000;

export interface Transferred {
  /** What has crossed, without the end mark. */
  readonly bytes: Uint8Array;
  /** Why the transfer is not whole. */
  readonly fault?: string;
}

function onLoss(line: Duplex, lost: (fault: string) => void): void {
  const report = (): void => lost("the serial device has gone");
  line.on("error", report).on("close", report);
}

/** Sends `bytes` and the end mark. It gives up if XOFF holds it for `patienceMs`. */
export async function sendText(
  line: Duplex,
  bytes: Uint8Array,
  baudRate: number,
  patienceMs: number,
): Promise<Transferred> {
  let heldSince: number | undefined;
  let fault: string | undefined;
  onLoss(line, (cause) => {
    fault = cause;
  });
  line.on("data", (answer: Uint8Array) => {
    for (const byte of answer) {
      if (byte === XOFF) heldSince = performance.now();
      if (byte === XON) heldSince = undefined;
    }
  });

  const all = Buffer.concat([bytes, Uint8Array.of(END_OF_TEXT)]);
  const burstMs = Math.ceil((BURST_BYTES * BITS_PER_BYTE * 1000) / baudRate);
  let sent = 0;
  while (sent < all.length && fault === undefined) {
    if (heldSince === undefined) {
      line.write(all.subarray(sent, sent + BURST_BYTES));
      sent += BURST_BYTES;
    } else if (performance.now() - heldSince > patienceMs) {
      fault = "the Model 100 said XOFF and never XON: look for an error on its screen";
    }
    // What the machine sends after the last byte is the caller's to read.
    if (sent < all.length) await sleep(burstMs);
  }
  return { bytes: bytes.subarray(0, sent), fault };
}

/** Waits for the first byte without limit, and for each later one for `patienceMs`, up to the end mark. */
export function receiveText(line: Duplex, patienceMs: number, signal: AbortSignal): Promise<Transferred> {
  return new Promise((resolve) => {
    const received: number[] = [];
    let silence: NodeJS.Timeout | undefined;
    const finish = (fault?: string): void => {
      clearTimeout(silence);
      line.off("data", take);
      resolve({ bytes: Uint8Array.from(received), fault });
    };
    const take = (bytes: Uint8Array): void => {
      const end = bytes.indexOf(END_OF_TEXT);
      // A machine that is switched on, or opens its port, may put a stray 00h on the line.
      for (const byte of end < 0 ? bytes : bytes.subarray(0, end))
        if (![0, XON, XOFF].includes(byte)) received.push(byte);
      clearTimeout(silence);
      if (end >= 0) finish();
      else if (received.length > MOST_RECEIVED) finish("over 1 MB has come, which is no file of a Model 100's");
      else if (received.length > 0)
        silence = setTimeout(finish, patienceMs, "the Model 100 stopped before the end mark");
    };
    line.on("data", take);
    onLoss(line, finish);
    signal.addEventListener("abort", () => finish("interrupted"));
  });
}
