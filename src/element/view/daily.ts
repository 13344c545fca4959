// What a daily game says of its day, in the game and in a shared text.
import type { Translator } from '../language/translator.js';
import { dayNumber, minutesUntilTomorrow } from '../match/calendar.js';
import type { Match } from '../match/match.js';

/** A streak is shown from this many days on. */
const STREAK_WORTH_SHOWING = 2;

/** Its number, counted from `since`, and its date. */
export function dayLine(
  match: Match,
  since: string | null,
  translator: Translator,
): string | undefined {
  const { date } = match.current.saved;
  if (!date) return undefined;
  const number = since && date >= since ? `#${dayNumber(date) - dayNumber(since) + 1} · ` : '';
  return number + translator.date(date);
}

export function streakLine({ current }: Match, { text }: Translator): string | undefined {
  const count = current.saved.countsForStreak ? current.saved.streak : 0;
  return count >= STREAK_WORTH_SHOWING ? text('streak', { count }) : undefined;
}

/** As of this render: no timer keeps it up to date. */
export function nextGameLine(match: Match, { text, duration }: Translator): string | undefined {
  const { isDaily, isOutdated, environment, options } = match.current;
  if (!isDaily || isOutdated || !match.isOver || match.canRestart) return undefined;
  const minutes = minutesUntilTomorrow(environment.clock.now(), options.timezone);
  return text('nextGame', { time: duration(minutes) });
}
