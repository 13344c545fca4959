// What a daily game says of its day, in the game and in a shared text.
import type { Translator } from '../language/translator.js';
import { dayNumber } from '../match/calendar.js';
import type { Match } from '../match/match.js';

/** A streak is shown from this many days on. */
const STREAK_WORTH_SHOWING = 2;

/** The daily game's number, counted from `since`, and its date. */
export function dayLine(
  match: Match,
  since: string | null,
  translator: Translator,
): string | undefined {
  const { date } = match;
  if (!date) return undefined;
  const number = since && date >= since ? `#${dayNumber(date) - dayNumber(since) + 1} · ` : '';
  return number + translator.date(date);
}

export function streakLine(match: Match, { text }: Translator): string | undefined {
  const count = match.countsForStreak ? match.streak : 0;
  return count >= STREAK_WORTH_SHOWING ? text('streak', { count }) : undefined;
}

/** The time is that of this render, because no timer keeps it up to date. */
export function nextGameLine(match: Match, { text, duration }: Translator): string | undefined {
  const minutes = match.minutesToWait;
  return minutes === null ? undefined : text('nextGame', { time: duration(minutes) });
}
