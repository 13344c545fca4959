// What the calendar knows of each day, and how it lays out a month.
import { addDays, dateOf, dayNumber } from '../../element/match/calendar.js';
import { resultOf } from '../../element/match/counting.js';
import type { Match } from '../../element/match/match.js';
import { FINISHED, WON, type Result } from '../../element/saves/results.js';

export type DayStatus = 'begun' | 'finished' | 'won';

export function statusOf({ flags }: Result): DayStatus {
  if (flags & WON) return 'won';
  return flags & FINISHED ? 'finished' : 'begun';
}

const rankOf = ({ flags }: Result): number => flags & (FINISHED | WON);

/** Each day's best result, by its date. A game that is still saved counts as it stands now. */
export function bestResults(match: Match): Map<string, Result> {
  const saved = match
    .ownSaves()
    .filter(({ game }) => game.position.moves)
    .map(({ game }) => resultOf(game, '', game.seed));
  const worstFirst = [...match.history.days.all, ...saved].sort(
    (a, b) => rankOf(a) - rankOf(b) || a.score - b.score || a.top - b.top,
  );
  return new Map(worstFirst.map((result) => [result.date, result]));
}

/** The same day so many months later, or that month's last day if it is too short. */
export function addMonths(date: string, count: number): string {
  const [year, month, day] = date.split('-').map(Number);
  const last = new Date(Date.UTC(year, month + count, 0));
  const lastDate = dateOf(last.getTime() / 86_400_000);
  return addDays(lastDate, Math.min(0, day - last.getUTCDate()));
}

export const monthOf = (date: string): string => date.slice(0, 7);

/** A date's column, from 0, in a week that starts on `weekStart`. Sunday is 0 and Saturday is 6. */
export const columnOf = (date: string, weekStart: number): number =>
  // 1 January 1970 was a Thursday.
  (((dayNumber(date) + 4 - weekStart) % 7) + 7) % 7;

/** The whole weeks that hold this date's month. */
export function weeksOf(date: string, weekStart: number): string[][] {
  const first = `${monthOf(date)}-01`;
  const start = addDays(first, -columnOf(first, weekStart));
  return [0, 7, 14, 21, 28, 35]
    .map((week) => [0, 1, 2, 3, 4, 5, 6].map((column) => addDays(start, week + column)))
    .filter((week) => week.some((day) => monthOf(day) === monthOf(date)));
}
