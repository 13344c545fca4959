import { isDate } from '../element/match/calendar.js';
import { verify } from '../engine/verify.js';
import { readDay, todayOf } from './days.js';
import { readName } from './name.js';
import { Refusal } from './refusal.js';
import type { Table } from './tables.js';

/** A game that has been played through. */
export interface Entry {
  /** The day that it counts for. */
  day: string;
  name: string;
  score: number;
  moves: number;
  replay: string;
  isFinished: boolean;
}

/** Turns what a player sent into a row. The score comes from playing the replay. */
export function readEntry(table: Table, body: Record<string, unknown>): Entry {
  const name = readName(body.name ?? '');
  const sentDay = (body.day ?? null) === null ? null : readDay(body.day);
  const isDaily = table.seed === 'daily';
  const verdict = verify(body.replay, { ...table.rules, seed: isDaily ? sentDay : table.seed });
  if (!verdict.ok) throw new Refusal(422, verdict.reason, verdict.message);
  const { seed, score, moves, status } = verdict;
  if (isDaily && !isDate(seed)) {
    const message = `The replay has seed ${JSON.stringify(seed)}, but a date was expected.`;
    throw new Refusal(422, 'wrong-seed', message);
  }
  const day = isDaily ? seed : todayOf(table);
  const replay = (body.replay as string).trim();
  return { day, name, score, moves, replay, isFinished: status !== 'playing' };
}
