/**
 * Lets generated code feed the bus's `byteSink` without leaving WebAssembly. A read of the status through the host opens
 * the queue. The next call of the host, or the return to it, hands the bytes over and closes it, so nothing ever sees
 * the device out of date.
 */
import type { Bus } from "../state.js";
import type { Opcode } from "./decode.js";
import { QUEUE, QUEUE_SIZE, SLOT } from "./layout.js";
import { a, readSlot, writeSlot } from "./locals.js";
import { add, type Code, choose, equal, greater, not, or, set, store8, subtract, type Value, when } from "./wasm.js";

const NO_PORT = -1;

/** Carries out an IN or OUT that ends with `left` T-states to go, and runs `done`, if the queue can serve it. */
export function ifQueueServes({ mnemonic }: Opcode, port: Value, left: Value, done: Code): Code {
  const isBusy = greater(left, readSlot(SLOT.READY_AT));
  const count = readSlot(SLOT.QUEUED);
  if (mnemonic === "in") {
    const status = choose(isBusy, readSlot(SLOT.BUSY_STATUS), readSlot(SLOT.READY_STATUS));
    return when(equal(port, readSlot(SLOT.STATUS_PORT)), [set(a, status), done]);
  }
  if (mnemonic !== "out") return [];
  const write = [
    store8(add(count, QUEUE), a),
    writeSlot(SLOT.QUEUED, add(count, 1)),
    writeSlot(SLOT.READY_AT, subtract(left, readSlot(SLOT.BUSY_TIME))),
    done,
  ];
  return when(equal(port, readSlot(SLOT.DATA_PORT)), when(not(or(isBusy, equal(count, QUEUE_SIZE))), write));
}

/** `left` is always the T-states that generated code has left at the CPU's present time. */
export class ByteQueue {
  private readonly bytes: Uint8Array;

  constructor(
    private readonly slots: Int32Array,
    private readonly bus: Bus,
  ) {
    this.bytes = new Uint8Array(slots.buffer, QUEUE, QUEUE_SIZE);
    this.close(0);
  }

  /** To be told of each IN that the host has carried out. */
  noteRead(port: number, value: number, left: number): void {
    const { slots } = this;
    const sink = this.bus.byteSink;
    if (port !== sink?.statusPort || !sink.isListening()) return;
    slots[SLOT.DATA_PORT] = sink.dataPort;
    slots[SLOT.STATUS_PORT] = port;
    slots[SLOT.READY_STATUS] = value & ~sink.busyBits;
    slots[SLOT.BUSY_STATUS] = value | sink.busyBits;
    slots[SLOT.BUSY_TIME] = sink.busyTime;
    slots[SLOT.READY_AT] = left - sink.busyFor();
  }

  close(left: number): void {
    const { slots } = this;
    const count = slots[SLOT.QUEUED];
    if (count > 0) this.bus.byteSink?.take(this.bytes, count, slots[SLOT.READY_AT] + slots[SLOT.BUSY_TIME] - left);
    slots[SLOT.QUEUED] = 0;
    slots[SLOT.DATA_PORT] = slots[SLOT.STATUS_PORT] = NO_PORT;
  }
}
