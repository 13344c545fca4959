// The one place that decides whether a game goes to a table, by who played it and when.
import { dateAt, dateOf, dayNumber } from '../../element/match/calendar.js';
import { currentPlayer, fingerprintOf, otherGuests, type Entry, type Players } from './players.js';
import type { TableAnswer } from './protocol.js';

/** A game that has ended or was given up. */
export interface PlayedGame extends Entry {
  seed: string;
  playedAt: number;
  /** False if the game came from a replay or snapshot, which may be anybody's. */
  isOwn: boolean;
  /** Whether its last move was made on this page, by the player who is here now. */
  isMovedHere: boolean;
}

/** The server's last answer, and the time by this device's clock at which it came. */
export interface Reading extends TableAnswer {
  readAt: number;
}

export type Verdict =
  /** The game is sent without asking. */
  | 'send'
  /** The game is sent only if the player asks for that. */
  | 'offer'
  | 'sign-in'
  | 'no-points'
  | 'loaded'
  /** It has another seed than the table, as a friend's challenge may. */
  | 'other-seed'
  /** The table is not open yet, has ended, or takes no more games of that day. */
  | 'closed'
  /** It was played before the table's current period. */
  | 'too-late'
  /** A player of this browser has had it already. */
  | 'claimed'
  | 'removed'
  | 'not-better';

/** The day that a game counts for. The server's date is the base, as a device's clock may be wrong. */
function dayOf(game: PlayedGame, { seed, today, timezone, readAt }: Reading): string {
  if (seed === 'daily') return game.day;
  const dayAt = (time: number): number => dayNumber(dateAt(time, timezone ?? 'UTC'));
  return dateOf(dayNumber(today) + dayAt(game.playedAt) - dayAt(readAt));
}

/** The first day on which a game may have been played to count now; null if there is no limit. */
export function firstDayOf({ first, opens }: TableAnswer): string | null {
  return first && first > (opens ?? '') ? first : opens;
}

/** Whether a daily table no longer takes the game of this day. It still takes yesterday's. */
export const isDayClosed = (day: string, { today }: TableAnswer): boolean =>
  dayNumber(day) < dayNumber(today) - 1;

function objectionOf(game: PlayedGame, table: Reading): Verdict | undefined {
  const { seed, isOpen } = table;
  if (seed === 'daily') {
    if (!game.day) return 'other-seed';
    if (game.day === table.day) return isOpen ? undefined : 'closed';
    // The answer is about another day, so the server has the last word on a recent game.
    return isDayClosed(game.day, table) ? 'closed' : undefined;
  }
  if (seed !== null && game.seed !== seed) return 'other-seed';
  if (!isOpen) return 'closed';
  return dayOf(game, table) < (firstDayOf(table) ?? '') ? 'too-late' : undefined;
}

function isBeaten(game: PlayedGame, table: Reading): boolean {
  const { you, first, last } = table;
  const day = dayOf(game, table);
  return !!you && game.score <= you.score && day >= (first ?? day) && day <= (last ?? day);
}

/** What becomes of a game. There is no `table` while its server has not answered. */
export function verdictOn(game: PlayedGame, players: Players, table?: Reading): Verdict {
  if (!game.score) return 'no-points';
  if (!game.isOwn) return 'loaded';
  const objection = table && objectionOf(game, table);
  if (objection) return objection;
  if (table?.signIn) return 'sign-in';

  // With one seed, two people can make the same moves, so a game that was just played is new.
  const fingerprint = fingerprintOf(game);
  const isClaimed = players.all.some(({ lastGame }) => lastGame === fingerprint);
  if (isClaimed && !game.isMovedHere) return 'claimed';
  // On a shared computer only the person at it knows whose game this is.
  if (otherGuests(players).length) return 'offer';

  if (table?.isRemoved) return 'removed';
  if (table && isBeaten(game, table)) return 'not-better';
  return game.isMovedHere && currentPlayer(players)?.name !== undefined ? 'send' : 'offer';
}
