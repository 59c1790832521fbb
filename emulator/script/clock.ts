import { InputError } from "../common/input-error.js";
import type { DateAndTime } from "../machine/machine.js";

const DATE_AND_TIME = /^(?:(\d{4})-(\d\d)-(\d\d)(?:[ T](?=.)|$))?(?:(\d\d):(\d\d)(?::(\d\d))?)?$/;

function daysIn(year: number, month: number): number {
  const isLeap = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
  return [31, isLeap ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month - 1] ?? 0;
}

/** Zeller's congruence, with 0 for Sunday. */
function weekdayOf(year: number, month: number, day: number): number {
  const y = month < 3 ? year - 1 : year;
  const m = month < 3 ? month + 12 : month;
  const leapDays = Math.floor(y / 4) - Math.floor(y / 100) + Math.floor(y / 400);
  return (day + Math.floor((13 * (m + 1)) / 5) + y + leapDays + 6) % 7;
}

/** `1983-03-29 13:04:05`, or the date or the time alone. The seconds may be left out. */
export function parseClock(text: string): Partial<DateAndTime> {
  const [, ...fields] = DATE_AND_TIME.exec(text.trim()) ?? [];
  const [year, month, day, hour, minute, second] = fields.map((field) => Number(field ?? 0));
  const hasDate = fields[0] !== undefined;
  const hasTime = fields[3] !== undefined;
  if (!hasDate && !hasTime) throw new InputError(`"${text}" is not a date or a time such as 1983-03-29 13:04:05`);
  if ((hasDate && (year < 1 || day < 1 || day > daysIn(year, month))) || hour > 23 || minute > 59 || second > 59) {
    throw new InputError(`there is no such date or time as ${text.trim()}`);
  }
  const date = hasDate ? { year, month, day, weekday: weekdayOf(year, month, day) } : {};
  return hasTime ? { ...date, hour, minute, second } : date;
}

export function formatClock({ year, month, day, hour, minute, second }: DateAndTime): string {
  const padded = (fields: number[]): string[] => fields.map((field) => `${field}`.padStart(2, "0"));
  return `${padded([year, month, day]).join("-")} ${padded([hour, minute, second]).join(":")}`;
}
