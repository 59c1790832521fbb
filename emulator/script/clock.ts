import { InputError } from "../common/input-error.js";
import type { DateAndTime } from "../machine/machine.js";

const DATE_AND_TIME = /^(?:(\d{4})-(\d\d)-(\d\d)(?:[ T](?=.)|$))?(?:(\d\d):(\d\d)(?::(\d\d))?)?$/;

/** `1983-03-29 13:04:05`, or the date or the time alone. The seconds may be left out. */
export function parseClock(text: string): Partial<DateAndTime> {
  const [, ...fields] = DATE_AND_TIME.exec(text.trim()) ?? [];
  const [year, month, day, hour, minute, second] = fields.map((field) => Number(field ?? 0));
  const hasDate = fields[0] !== undefined;
  const hasTime = fields[3] !== undefined;
  if (!hasDate && !hasTime) throw new InputError(`"${text}" is not a date or a time such as 1983-03-29 13:04:05`);
  // biome-ignore lint/style/noRestrictedGlobals: it is only a calendar here, and reads no clock.
  const midnight = new Date(fields.slice(0, 3).join("-"));
  if ((hasDate && (year < 1 || midnight.getUTCDate() !== day)) || hour > 23 || minute > 59 || second > 59) {
    throw new InputError(`there is no such date or time as ${text.trim()}`);
  }
  const date = hasDate ? { year, month, day, weekday: midnight.getUTCDay() } : {};
  return hasTime ? { ...date, hour, minute, second } : date;
}

export function formatClock({ year, month, day, hour, minute, second }: DateAndTime): string {
  const padded = (fields: number[]): string[] => fields.map((field) => `${field}`.padStart(2, "0"));
  return `${padded([year, month, day]).join("-")} ${padded([hour, minute, second]).join(":")}`;
}
