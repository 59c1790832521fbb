import type { Device } from "../machine/devices.js";
import type { DateAndTime, Machine } from "../machine/machine.js";
import type { HostTime } from "./front-end.js";

const TOLERANCE_SECONDS = 2;
const SECONDS_PER_DAY = 24 * 60 * 60;

export function dateAndTimeOf(time: HostTime): DateAndTime {
  return {
    year: time.getFullYear(),
    month: time.getMonth() + 1,
    day: time.getDate(),
    weekday: time.getDay(),
    hour: time.getHours(),
    minute: time.getMinutes(),
    second: time.getSeconds(),
  };
}

/** Sets the machine's clock from the host's, and again after full speed or the host's sleep has put it out. */
export class HostClock implements Device<number> {
  /** What the clock was last set to, as seconds since midnight, less the machine's own seconds at that moment. */
  private offset = 0;

  constructor(
    private readonly machine: Machine,
    private readonly hostTime: () => HostTime,
  ) {}

  set(): void {
    this.machine.setClock(dateAndTimeOf(this.hostTime()));
    this.offset = this.clockSeconds() - this.machineSeconds();
  }

  /** Sets the clock if it is out, unless the user or a program has set it to a time of their own. */
  correct(): void {
    const hostSeconds = secondsOf(dateAndTimeOf(this.hostTime()));
    const isUntouched = agree(this.clockSeconds(), this.offset + this.machineSeconds());
    if (isUntouched && !agree(this.clockSeconds(), hostSeconds)) this.set();
  }

  save(): number {
    return this.offset;
  }

  restore(offset: number = this.offset): void {
    this.offset = offset;
  }

  private clockSeconds(): number {
    return secondsOf(this.machine.clock);
  }

  private machineSeconds(): number {
    return this.machine.seconds(this.machine.now);
  }
}

function secondsOf({ hour, minute, second }: DateAndTime): number {
  return (hour * 60 + minute) * 60 + second;
}

function agree(a: number, b: number): boolean {
  const gap = Math.abs(a - b) % SECONDS_PER_DAY;
  return Math.min(gap, SECONDS_PER_DAY - gap) <= TOLERANCE_SECONDS;
}
