const DAY = 86_400_000;

/** How long a finished or interrupted daily game outstays its day. */
const GRACE = 30 * 60_000;

export interface Clock {
  /** Milliseconds since 1970. */
  now(): number;
  /** The player's date, as YYYY-MM-DD. */
  today(): string;
}

export const systemClock: Clock = {
  now: () => Date.now(),
  today() {
    const date = new Date(Date.now());
    const parts = [date.getFullYear(), date.getMonth() + 1, date.getDate()];
    return parts.map((part) => `${part}`.padStart(2, '0')).join('-');
  },
};

/** A date's first moment in UTC, where all days are of one length. */
export function startOf(date: string): number {
  const [year, month, day] = date.split('-').map(Number);
  return Date.UTC(year, month - 1, day);
}

export const dayNumber = (date: string): number => startOf(date) / DAY;

/** In both directions, because a clock can be set back. */
export const isRecent = (time: number, clock: Clock): boolean =>
  Math.abs(clock.now() - time) <= GRACE;
