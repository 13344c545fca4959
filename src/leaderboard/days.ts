// A table's calendar: the period that a game counts for, and when games are taken and shown.
import { addDays, dateAt, dateOf, dayNumber, isDate } from '../element/match/calendar.js';
import type { TableAnswer } from '../extras/scores/protocol.js';
import { Refusal } from './refusal.js';
import type { Table } from './tables.js';

const HOUR = 3_600_000;

/** The first and the last time zone on Earth, in hours from UTC. */
const EASTMOST = 14;
const WESTMOST = -12;

/** Day 0, which is 1 January 1970, was a Thursday. */
const DAYS_FROM_MONDAY = 3;

export const dateIn = ({ timezone }: Table, time: number): string =>
  dateAt(time, timezone ?? 'UTC');

export const todayOf = (table: Table): string => dateIn(table, Date.now());

/** With no time zone, a daily game goes by each player's own date. */
const isWorldwide = ({ seed, timezone }: Table): boolean => seed === 'daily' && !timezone;

/** The date now for a table's players who are furthest east or west. */
const todayAtEdge = (table: Table, hoursFromUtc: number): string =>
  isWorldwide(table) ? dateAt(Date.now() + hoursFromUtc * HOUR, 'UTC') : todayOf(table);

/** Refuses anything but a date that is written as YYYY-MM-DD. */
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
  const nextMonth = `${addDays(first, 31).slice(0, -2)}01`;
  return { first, last: addDays(nextMonth, -1) };
}

/** Today, or the nearest of the table's dates, so that a contest that is over shows how it ended. */
export function shownDayOf(table: Table): string {
  const { opens, closes } = table;
  const today = todayOf(table);
  if (opens && today < opens) return opens;
  return closes && today > closes ? closes : today;
}

/** Why the table would not take a game of this day now. Null if it would. */
export function whyClosed(table: Table, day: string): Refusal | null {
  const { opens, closes, timezone, seed } = table;
  const today = todayOf(table);
  const days = isWorldwide(table) ? [day] : [today, day];
  for (const each of days) {
    if (opens && each < opens) {
      const message =
        today < opens
          ? `The table opens on ${opens}.`
          : `This game is from before the table opened on ${opens}.`;
      return new Refusal(422, 'closed', message);
    }
    if (closes && each > closes) {
      return new Refusal(422, 'closed', `The table closed after ${closes}.`);
    }
  }
  if (seed !== 'daily') {
    const { last } = periodOf(table, day);
    const message = `This game was played in a period that ended on ${last}.`;
    return last && last < today ? new Refusal(422, 'too-late', message) : null;
  }
  if (day > todayAtEdge(table, EASTMOST)) {
    const where = timezone ? `in ${timezone}` : 'anywhere';
    return new Refusal(422, 'bad-day', `${day} has not begun ${where}. Check your device's date.`);
  }
  // Yesterday's game is still taken, because it may outlast midnight or wait for a connection.
  const isPast = day < addDays(todayAtEdge(table, WESTMOST), -1);
  return isPast ? new Refusal(422, 'bad-day', `The table of ${day} is closed.`) : null;
}

/** The last date on which a table with a seed takes games like those of this day's period. */
function lastTakingDay(table: Table, day: string): string | null {
  const { seed, closes } = table;
  // With a fixed seed, a game of any period also solves every later one.
  if (seed !== 'daily') return closes;
  const { last } = periodOf(table, day);
  const ends = [
    last && addDays(last, 1),
    closes && addDays(closes, isWorldwide(table) ? 1 : 0),
  ].filter((end) => end !== null);
  // A date past the year 9999 would not sort as text.
  return ends.sort((a, b) => dayNumber(a) - dayNumber(b))[0] ?? null;
}

/** Whether the games of this day's period would be spoilers now, and from when they are not. */
export function hidingOf(table: Table, day: string): Pick<TableAnswer, 'isHidden' | 'watchFrom'> {
  const shown = { isHidden: false, watchFrom: null };
  if (table.seed === null) return shown;
  const last = lastTakingDay(table, day);
  if (!last) return { isHidden: true, watchFrom: null };
  if (dayNumber(todayAtEdge(table, WESTMOST)) > dayNumber(last)) return shown;
  // A worldwide table's games appear at noon UTC, so the first whole day is the one after that.
  return { isHidden: true, watchFrom: addDays(last, isWorldwide(table) ? 2 : 1) };
}
