/** What both clock chips count, and how. */
import type { Timed } from "./scheduler.js";

const DAYS_IN_MONTH: readonly number[] = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
const FEBRUARY = 2;
const DECEMBER = 12;

export interface ClockTime {
  /** From 1. */
  month: number;
  /** From 1. */
  day: number;
  /** 0 to 6; by custom 0 is Sunday. */
  weekday: number;
  hour: number;
  minute: number;
  second: number;
}

export interface Clock extends Timed {
  time: ClockTime;
  /** 0 to 99, if the chip counts years. */
  year?: number;
  /** While the host holds it `frozen`, it can be set and read but does not count. */
  readonly state: { frozen: boolean };
}

export const toBcd = (value: number): number => (Math.floor(value / 10) << 4) | (value % 10);
export const fromBcd = (bcd: number): number => (bcd >> 4) * 10 + (bcd & 0x0f);

/** Converts the fields that a counter holds in BCD: the day, hour, minute and second. */
export function recode(time: ClockTime, code: (field: number) => number): ClockTime {
  return { ...time, day: code(time.day), hour: code(time.hour), minute: code(time.minute), second: code(time.second) };
}

/** Steps a BCD field. A value at or past `last` goes round to `first`, and that is reported. */
function step(counter: ClockTime, field: keyof ClockTime, first: number, last: number): boolean {
  const wraps = fromBcd(counter[field]) >= last;
  counter[field] = wraps ? first : toBcd(fromBcd(counter[field]) + 1);
  return wraps;
}

/** Returns whether a new year has begun. */
export function addSecond(counter: ClockTime, isLeapYear: boolean): boolean {
  if (!(step(counter, "second", 0, 59) && step(counter, "minute", 0, 59) && step(counter, "hour", 0, 23))) return false;
  step(counter, "weekday", 0, 6);
  const { month } = counter;
  const days = month === FEBRUARY && isLeapYear ? 29 : (DAYS_IN_MONTH[month - 1] ?? 31);
  if (!step(counter, "day", 1, days)) return false;
  counter.month = month >= DECEMBER ? 1 : month + 1;
  return month >= DECEMBER;
}
