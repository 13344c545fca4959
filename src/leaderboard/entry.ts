// Reads the body of a POST. Every function here throws a Refusal for bad input.
import { isDate } from '../element/match/calendar.js';
import type { GameState } from '../engine/game.js';
import { verify } from '../engine/verify.js';
import { cleanName, MAX_NAME_LENGTH, nameFault } from '../extras/scores/name.js';
import { isEmail, MAX_EMAIL_LENGTH } from '../extras/scores/protocol.js';
import { dateIn, readDay } from './days.js';
import { Refusal } from './refusal.js';
import type { Table } from './tables.js';

export type Body = Record<string, unknown>;

/** What a player says about themselves. A null leaves the stored value as it is. */
export interface Details {
  name: string | null;
  email: string | null;
}

export interface Outcome {
  won: boolean;
  /** Whether the game ends at a win or a loss. */
  finished: boolean;
}

/** A game that the server has played through. */
export interface Entry extends Details, Outcome {
  /** The day that the game counts for. */
  day: string;
  name: string;
  score: number;
  moves: number;
  replay: string;
}

export const isMissing = (value: unknown): value is null | undefined => (value ?? null) === null;

export const outcomeOf = ({ won, status }: GameState): Outcome => ({
  won,
  finished: status !== 'playing',
});

const NAME_FAULTS = {
  invisible: 'The name has no visible character.',
  'too-long': `The name is longer than ${MAX_NAME_LENGTH} characters.`,
};

function readName(name: unknown): string {
  if (typeof name !== 'string') throw new Refusal(422, 'bad-name', 'The name must be text.');
  const fault = nameFault(name);
  if (fault) throw new Refusal(422, 'bad-name', NAME_FAULTS[fault]);
  return cleanName(name);
}

/** An address is private, so no refusal repeats it. */
function readEmail({ contact }: Table, typed: unknown): string | null {
  const email = typeof typed === 'string' ? typed.trim() : typed;
  // A player can still delete their address after the table has stopped asking for one.
  if (email === '') return email;
  if (isMissing(email) || !contact) return null;
  if (typeof email === 'string' && [...email].length > MAX_EMAIL_LENGTH) {
    const message = `The e-mail address is longer than ${MAX_EMAIL_LENGTH} characters.`;
    throw new Refusal(422, 'bad-email', message);
  }
  if (typeof email === 'string' && isEmail(email)) return email;
  throw new Refusal(422, 'bad-email', 'This is not an e-mail address, such as name@example.com.');
}

/** The moment at which a game was last played, by the server's clock. */
function readTimePlayed(age: unknown): number {
  if (typeof age === 'number' && age >= 0) return Math.max(0, Date.now() - age * 1000);
  throw new Refusal(422, 'bad-age', 'The age must be a number of seconds, 0 or more.');
}

export const readDetails = (table: Table, { name, email }: Body): Details => ({
  name: isMissing(name) ? null : readName(name),
  email: readEmail(table, email),
});

/** The score comes from playing the replay, never from the player. */
export function readEntry(table: Table, body: Body): Entry {
  const { name, email } = readDetails(table, body);
  const timePlayed = readTimePlayed(body.age ?? 0);
  const sentDay = isMissing(body.day) ? null : readDay(body.day);
  const isDaily = table.seed === 'daily';
  const verdict = verify(body.replay, { ...table.rules, seed: isDaily ? sentDay : table.seed });
  if (!verdict.ok) throw new Refusal(422, verdict.reason, verdict.message);
  const { seed, score, moves } = verdict;
  if (isDaily && !isDate(seed)) {
    const message = `The replay has seed ${JSON.stringify(seed)}, but a date was expected.`;
    throw new Refusal(422, 'wrong-seed', message);
  }
  const day = isDaily ? seed : dateIn(table, timePlayed);
  const replay = (body.replay as string).trim();
  return { day, name: name ?? '', email, score, moves, replay, ...outcomeOf(verdict) };
}
