// Saves of format 1 are read and copied, but stay: a script that writes them may still run.
import { NOTHING_USED } from '../../engine/game.js';
import { isCount, VERSION, type Found } from './record.js';
import type { Store } from './store.js';

export const OLD_RECORDS = 'save:';
export const OLD_BESTS = 'best:';
const OLD_PAGES = 'moves:';
const MOVES_PER_PAGE = 1500;

/** Joins a record of format 1 and its pages into one of today's, which is yet to be checked. */
export function migrate(
  store: Store,
  slot: string,
  old: Found & { id?: unknown; tail?: unknown },
): Found {
  const { version, id, tail, moves } = old;
  if (version !== 1 || typeof id !== 'string' || typeof tail !== 'string') return {};
  if (!isCount(moves)) return {};
  let letters = '';
  for (let index = 0; index < Math.floor(moves / MOVES_PER_PAGE); index++) {
    const page = store.read(`${OLD_PAGES}${slot}:${id}:${index}`);
    if (!page) return {};
    letters += page;
  }
  const { undosUsed, revivesUsed } = old;
  return {
    ...old,
    ...NOTHING_USED,
    undosUsed,
    revivesUsed,
    version: VERSION,
    letters: letters + tail,
  };
}

export function removeOld(store: Store, slot: string): void {
  store.remove(OLD_RECORDS + slot);
  for (const page of store.keys(`${OLD_PAGES}${slot}:`)) store.remove(page);
}
