// Saves of format 1 are read and copied, but stay: a script that writes them may still run.
import { NOTHING_USED, tallyOf, type Tally } from '../../engine/game.js';
import { isCount, isValid, VERSION, type UncheckedRecord } from './record.js';
import type { Store } from './store.js';

export const OLD_RECORDS = 'save:';
export const OLD_BESTS = 'best:';
const OLD_PAGES = 'moves:';
const MOVES_PER_PAGE = 1500;

/** Format 1 counts no restarts or hints, so playing in it must give back none of those used. */
function uncounted(old: UncheckedRecord, current: UncheckedRecord): Tally {
  if (!isValid(current)) return NOTHING_USED;
  const { restartsUsed } = current;
  return current.seed === old.seed ? tallyOf(current) : { ...NOTHING_USED, restartsUsed };
}

/** Joins a record of format 1 and its pages into one to follow `current`. It is not yet checked. */
export function migrate(
  store: Store,
  slot: string,
  old: UncheckedRecord & { id?: unknown; tail?: unknown },
  current: UncheckedRecord,
): UncheckedRecord {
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
    ...uncounted(old, current),
    undosUsed,
    revivesUsed,
    version: VERSION,
    kind: undefined,
    letters: letters + tail,
  };
}

export function removeOld(store: Store, slot: string): void {
  store.remove(OLD_RECORDS + slot);
  for (const page of store.keys(`${OLD_PAGES}${slot}:`)) store.remove(page);
}
