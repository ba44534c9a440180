// Dates are counted in UTC, where every day is as long as the next.
import { DAY_MS, localDate } from '../runtime/dates.js';

export const today = (): string => localDate(new Date());

export const addDays = (date: string, days: number): string =>
  new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);

export const dayBefore = (date: string): string => addDays(date, -1);

/** Writes dates in a language. The year is left out while it is this one. */
export function dateFormatter(lang: string, style: Intl.DateTimeFormatOptions): (date: string) => string {
  const [plain, withYear] = [undefined, 'numeric' as const].map(
    (year) => new Intl.DateTimeFormat(lang, { ...style, year, timeZone: 'UTC' }),
  );
  const year = today().slice(0, 4);
  return (date) => (date.startsWith(year) ? plain : withYear).format(Date.parse(date));
}
