import { verify } from 'game-2048-element/engine';
import { readName } from '../public/name.js';
import { assertOpen, readDay } from './days.js';
import { Refusal } from './refusal.js';

/** Turns what a player sent into a row. The score comes from playing the replay. */
export function readEntry({ name, day, replay }) {
  const naming = readName(name ?? '');
  if (!naming.ok) throw new Refusal(422, 'bad-name', naming.message);
  assertOpen(readDay(day));
  const verdict = verify(replay, { seed: day });
  if (!verdict.ok) throw new Refusal(422, verdict.reason, verdict.message);
  if (verdict.status === 'playing') {
    throw new Refusal(422, 'unfinished', 'The game does not end at a win or a loss.');
  }
  const { score, moves } = verdict;
  return { day, name: naming.name, score, moves, replay: replay.trim() };
}
