// What the table and its servers say to each other: see docs/protocol.md.
import type { Rules } from '../../engine/rules.js';

export const TOKEN_HEADER = 'player-token';

/** The secret that a player's rows belong to. */
export const isToken = (value: unknown): value is string =>
  typeof value === 'string' && /^[\w-]{32,128}$/.test(value);

export type Period = 'day' | 'week' | 'month' | 'all';

export interface Row {
  rank: number;
  name: string;
  score: number;
  moves: number;
  replay: string;
  isYou: boolean;
}

export interface Standings {
  players: number;
  top: Row[];
  you: Row | null;
}

export interface TableAnswer extends Standings {
  ok: true;
  /** The day that was asked for, or that a game counts for. */
  day: string;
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
  /** For a table of signed-in users: the asker's name, or else where to sign in. */
  account?: string;
  signIn?: string;
}
