// Which day and period a game counts for, and whether its table takes it now.
import { dateAt, dateOf, dayNumber, isDate } from '../element/match/calendar.js';
import { Refusal } from './refusal.js';
import type { Table } from './tables.js';

const HOUR = 3_600_000;

/** With no time zone, `seed="daily"` goes by the player's own date. In hours from UTC. */
const EASTMOST = 14;
const WESTMOST = -12;

/** Day 0, the first of 1970, was a Thursday. */
const DAYS_FROM_MONDAY = 3;

export const todayOf = ({ timezone }: Table): string => dateAt(Date.now(), timezone ?? 'UTC');

/** The value if it is a date, as YYYY-MM-DD. */
export function readDay(day: unknown): string {
  if (typeof day === 'string' && isDate(day)) return day;
  throw new Refusal(
    422,
    'bad-day',
    `The day must be a date, such as ${dateAt(Date.now(), 'UTC')}.`,
  );
}

/** The first and the last day of the period that holds a day; null for `all`. */
export function periodOf({ period }: Table, day: string): Record<'first' | 'last', string | null> {
  if (period === 'all') return { first: null, last: null };
  if (period === 'day') return { first: day, last: day };
  if (period === 'week') {
    const monday = Math.floor((dayNumber(day) + DAYS_FROM_MONDAY) / 7) * 7 - DAYS_FROM_MONDAY;
    return { first: dateOf(monday), last: dateOf(monday + 6) };
  }
  const first = `${day.slice(0, 8)}01`;
  const nextMonth = `${dateOf(dayNumber(first) + 31).slice(0, -2)}01`;
  return { first, last: dateOf(dayNumber(nextMonth) - 1) };
}

/** Today, or the nearest of the table's dates: a contest that is over shows how it ended. */
export function shownDayOf(table: Table): string {
  const { opens, closes } = table;
  const today = todayOf(table);
  if (opens && today < opens) return opens;
  return closes && today > closes ? closes : today;
}

/** Why the table takes no game of this day now; null if it does. */
export function whyClosed(table: Table, day: string): Refusal | null {
  const { opens, closes, timezone, seed } = table;
  const isAnywhere = seed === 'daily' && !timezone;
  const days = isAnywhere ? [day] : [day, todayOf(table)];
  if (opens && days.some((each) => each < opens)) {
    return new Refusal(422, 'closed', `The table opens on ${opens}.`);
  }
  if (closes && days.some((each) => each > closes)) {
    return new Refusal(422, 'closed', `The table closed after ${closes}.`);
  }
  const [earliest, latest] = [WESTMOST, EASTMOST].map((hours) =>
    isAnywhere ? dateAt(Date.now() + hours * HOUR, 'UTC') : todayOf(table),
  );
  if (day > latest) {
    const where = isAnywhere ? 'anywhere' : `in ${timezone ?? 'UTC'}`;
    return new Refusal(422, 'bad-day', `${day} has not begun ${where}. Check your device's date.`);
  }
  // One more day, for a game that outlasts midnight and a score that waits for a connection.
  const isPast = dayNumber(day) < dayNumber(earliest) - 1;
  return isPast ? new Refusal(422, 'bad-day', `The table of ${day} is closed.`) : null;
}
