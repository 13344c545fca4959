const MINUTE = 60_000;
const DAY = 86_400_000;

/** For this long after its last move, a daily game stays although its day is over. */
const GRACE = 30 * MINUTE;

export interface Clock {
  /** Milliseconds since 1970. */
  now(): number;
  /** The date in a time zone, or else the player's own, as YYYY-MM-DD. */
  today(timezone?: string | null): string;
}

const formatDate = (...parts: number[]): string =>
  parts.map((part) => `${part}`.padStart(2, '0')).join('-');

const formatters = new Map<string, Intl.DateTimeFormat>();

/** The minutes by which a zone such as `+05:30` or `UTC+5:30` is ahead of UTC; null for any other. */
export function offsetOf(timeZone: string): number | null {
  const match = /^(?:utc|gmt)?([+-])([01]?\d|2[0-3])(?::?([0-5]\d))?$/i.exec(timeZone);
  if (!match) return null;
  const [, sign, hours, minutes = 0] = match;
  return (sign === '-' ? -1 : 1) * (60 * Number(hours) + Number(minutes));
}

/** The date at a moment, in a time zone or else in the player's own. */
export function dateAt(time: number, timeZone?: string | null): string {
  const date = new Date(time);
  if (!timeZone) return formatDate(date.getFullYear(), date.getMonth() + 1, date.getDate());
  // Intl throws for an offset in Chrome before 120 and in Safari before 17.4.
  const offset = offsetOf(timeZone);
  if (offset !== null) return dateOf(Math.floor((time + offset * MINUTE) / DAY));
  if (!formatters.has(timeZone))
    formatters.set(timeZone, new Intl.DateTimeFormat('en', { timeZone }));
  const parts = formatters.get(timeZone)!.formatToParts(time);
  const part = (name: string): number => Number(parts.find(({ type }) => type === name)!.value);
  return formatDate(part('year'), part('month'), part('day'));
}

export const systemClock: Clock = {
  now: () => Date.now(),
  today: (timezone) => dateAt(Date.now(), timezone),
};

/** Rounds up. It uses a binary search, because summer time gives some days 23 or 25 hours. */
export function minutesUntilTomorrow(time: number, timezone: string | null): number {
  const today = dateAt(time, timezone);
  let [early, late] = [0, (2 * DAY) / MINUTE];
  while (late - early > 1) {
    const middle = Math.floor((early + late) / 2);
    if (dateAt(time + middle * MINUTE, timezone) > today) late = middle;
    else early = middle;
  }
  return late;
}

/** A date's first moment in UTC, where all days are of one length. */
export function startOf(date: string): number {
  const [year, month, day] = date.split('-').map(Number);
  return Date.UTC(year, month - 1, day);
}

export const dayNumber = (date: string): number => startOf(date) / DAY;

export function dateOf(day: number): string {
  const date = new Date(day * DAY);
  return formatDate(date.getUTCFullYear(), date.getUTCMonth() + 1, date.getUTCDate());
}

export const addDays = (date: string, count: number): string => dateOf(dayNumber(date) + count);

/** Whether this is a date that exists, written as YYYY-MM-DD. */
export const isDate = (text: string | null): text is string =>
  /^\d{4}-\d\d-\d\d$/.test(text ?? '') && dateOf(dayNumber(text!)) === text;

/** Whether a time is within `GRACE` of now. It may be in the future, if the clock was set back. */
export const isRecent = (time: number, clock: Clock): boolean =>
  Math.abs(clock.now() - time) <= GRACE;
