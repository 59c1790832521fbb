/** What is attached to a machine from outside: its keyboard, a printer, a cable, a cassette, a speaker. */
import type { Board } from "../board/board.js";
import type { Peripherals } from "../board/peripherals.js";
import type { Timed } from "../board/scheduler.js";

/** A device that has `due` and `fire` acts by itself, in emulated time. */
export interface Device<State = unknown> extends Partial<Timed> {
  /** The board's sockets that it uses. */
  readonly plugs?: Peripherals;
  /** The emulated time at which it last had something to do. */
  readonly activeAt?: number;
  /** What it does that going back to a snapshot does not undo, such as "what was printed". */
  readonly lasting?: string;
  /** Whether the machine must keep to the wall clock for it just now. */
  readonly needsRealTime?: boolean;
  /** What has to go back with the machine to a snapshot. Bytes that have left cannot. */
  save?(): State;
  /** The machine has gone to a snapshot, and so to another time. `state` is missing if the device was not part of it. */
  restore?(state: State | undefined): void;
  /** The user has reset the machine or switched it off. */
  interrupt?(): void;
}

export type DeviceStates = ReadonlyMap<Device, unknown>;

/** Several devices may share a socket. All hear what goes out, and any can hold the machine up. */
function joinPlugs(all: readonly Peripherals[]): Peripherals {
  function join<Socket extends keyof Peripherals>(
    socket: Socket,
    asOne: (plugs: NonNullable<Peripherals[Socket]>[]) => Peripherals[Socket],
  ): Peripherals[Socket] {
    const plugs = all.flatMap((peripherals) => peripherals[socket] ?? []) as NonNullable<Peripherals[Socket]>[];
    return plugs.length > 1 ? asOne(plugs) : plugs[0];
  }
  const writeToAll = (plugs: readonly { write(byte: number): void }[]) => (byte: number) => {
    for (const plug of plugs) plug.write(byte);
  };
  return {
    ...Object.assign({}, ...all),
    printer: join("printer", (printers) => ({
      get busy() {
        return printers.some(({ busy }) => busy);
      },
      print(byte) {
        for (const printer of printers) printer.print(byte);
      },
    })),
    serial: join("serial", (ends) => ({
      get cts() {
        return ends.every(({ cts }) => cts);
      },
      get dsr() {
        return ends.every(({ dsr }) => dsr);
      },
      write: writeToAll(ends),
    })),
    phone: join("phone", (lines) => ({
      tone: (now) => lines.some((line) => line.tone(now)),
      write: writeToAll(lines),
    })),
    speaker: join("speaker", (speakers) => ({
      drive(period, level, now) {
        for (const speaker of speakers) speaker.drive(period, level, now);
      },
    })),
  };
}

function isTimed(device: Device): device is Device & Timed {
  return device.fire !== undefined;
}

export class Devices {
  private attached: readonly Device[] = [];

  constructor(private readonly board: Board) {}

  get activeAt(): number {
    return Math.max(0, ...this.attached.map(({ activeAt }) => activeAt ?? 0));
  }

  get needsRealTime(): boolean {
    return this.attached.some(({ needsRealTime }) => needsRealTime);
  }

  /** The `lasting` of each device that has been active after `time`. */
  lastingSince(time: number): string[] {
    return this.attached.flatMap(({ lasting, activeAt = 0 }) => (lasting && activeAt > time ? lasting : []));
  }

  attach<Attached extends Device>(device: Attached): Attached {
    this.attached = [...this.attached, device];
    if (isTimed(device)) this.board.scheduler.add(device);
    if (device.plugs) this.plugIn();
    return device;
  }

  /** Attaches a device that does `action` whenever `interval` has passed. */
  every(interval: number, action: () => void): Device {
    const device = {
      due: this.board.now + interval,
      fire: (): void => {
        device.due += interval;
        action();
      },
      restore: (): void => {
        device.due = this.board.now + interval;
      },
    };
    return this.attach(device);
  }

  detach(device: Device): void {
    this.attached = this.attached.filter((other) => other !== device);
    if (isTimed(device)) this.board.scheduler.remove(device);
    if (device.plugs) this.plugIn();
  }

  find<Kind extends Device>(kind: abstract new (...parameters: never[]) => Kind): Kind | undefined {
    return this.attached.find((device): device is Kind => device instanceof kind);
  }

  save(): DeviceStates {
    return new Map(this.attached.flatMap((device) => (device.save ? [[device, device.save()]] : [])));
  }

  restore(states: DeviceStates | undefined): void {
    for (const device of this.attached) device.restore?.(states?.get(device));
  }

  interrupt(): void {
    for (const device of this.attached) device.interrupt?.();
  }

  private plugIn(): void {
    const { peripherals } = this.board;
    for (const socket of Object.keys(peripherals)) peripherals[socket as keyof Peripherals] = undefined;
    Object.assign(peripherals, joinPlugs(this.attached.map(({ plugs }) => plugs ?? {})));
  }
}
