// The messages between a score table and its server. docs/protocol.md describes them.
import type { Rules } from '../../engine/rules.js';

export const TOKEN_HEADER = 'player-token';

/** A token is the secret that a client makes up for a player. The player's rows belong to it. */
export const isToken = (value: unknown): value is string =>
  typeof value === 'string' && /^[\w-]{32,128}$/.test(value);

export const MAX_EMAIL_LENGTH = 254;

/** Checks only the outline `name@host.domain`, because nothing but a sent mail can tell more. */
export const isEmail = (text: string): boolean =>
  /^[^@]+@[^@.]+(\.[^@.]+)+$/.test(text) && !/[\p{Z}\p{Cc}\p{Cf}\p{Cs},;<>]/u.test(text);

export type Period = 'day' | 'week' | 'month' | 'all';

export interface Row {
  /** The id stays the same when the row's player improves. */
  id: number;
  rank: number;
  name: string;
  score: number;
  moves: number;
  /** Null if the game is hidden, or if it is too long for this answer and needs `?row=ID`. */
  replay: string | null;
  /** False while the game is hidden from the asker. */
  canWatch: boolean;
  isYou: boolean;
}

export interface Standings {
  players: number;
  top: Row[];
  you: Row | null;
  /** The cursor for `?after=`, which gives the rows that follow `top`. Null at the end. */
  next: string | null;
}

export interface TableAnswer extends Standings {
  ok: true;
  /** The day that was asked for, or that a game counts for. */
  day: string;
  /** The date now, in the table's time zone. */
  today: string;
  rules: Rules;
  seed: string | null;
  period: Period;
  /** The period's first and last day; null for `all`. */
  first: string | null;
  last: string | null;
  opens: string | null;
  closes: string | null;
  timezone: string | null;
  /** Whether a game of `day` would be taken now. */
  isOpen: boolean;
  /** Whether other players' games of this period are hidden now. */
  isHidden: boolean;
  /** The date from which hidden games can be watched. Null if none is hidden, or no end is set. */
  watchFrom: string | null;
  /** Whether the table asks for an e-mail address. */
  contact: boolean;
  /** Whether the owner has removed the asker from the table. */
  isRemoved: boolean;
  /** The score of the game that a POST has sent. */
  score?: number;
  /** The display name of a signed-in asker. */
  account?: string;
  /** Identifies a signed-in asker, and stays the same when their display name changes. */
  accountId?: string;
  /** The URL at which to sign in, if the table needs that and the asker has not. */
  signIn?: string;
}

/** The answer to `GET ?row=ID`. */
export interface RowAnswer {
  ok: true;
  row: Row;
}

/** The body of a POST. Without `replay`, it changes the name or address of the row of `day`. */
export interface Submission {
  name?: string;
  replay?: string;
  /** The seconds since the game was last played, by the client's clock. */
  age?: number;
  /** A missing address keeps the stored one, and an empty one deletes it. */
  email?: string;
  day?: string;
}
