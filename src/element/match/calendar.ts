const DAY = 86_400_000;

/** For this long after its last move, a daily game stays although its day is over. */
const GRACE = 30 * 60_000;

export interface Clock {
  /** Milliseconds since 1970. */
  now(): number;
  /** The player's date, as YYYY-MM-DD. */
  today(): string;
}

const formatDate = (...parts: number[]): string =>
  parts.map((part) => `${part}`.padStart(2, '0')).join('-');

export const systemClock: Clock = {
  now: () => Date.now(),
  today() {
    const date = new Date(Date.now());
    return formatDate(date.getFullYear(), date.getMonth() + 1, date.getDate());
  },
};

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

/** Whether this is a date that exists, written as YYYY-MM-DD. */
export const isDate = (text: string | null): text is string =>
  /^\d{4}-\d\d-\d\d$/.test(text ?? '') && dateOf(dayNumber(text!)) === text;

/** In both directions, because a clock can be set back. */
export const isRecent = (time: number, clock: Clock): boolean =>
  Math.abs(clock.now() - time) <= GRACE;
