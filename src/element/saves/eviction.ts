import { OLD_RECORDS, removeOld } from './format-1.js';
import { isNewer, OPENINGS, parseRecord, RECORDS, timeOf } from './record.js';
import type { Kind, UncheckedRecord } from './record.js';
import { toCount, type Store } from './store.js';

type Group = Kind | 'past-daily';

/** How many saves of each group are kept. A save only ever makes room for one of its own group. */
const KEPT: Record<Group, number> = {
  playing: 100,
  daily: 100,
  'past-daily': 20,
  // Lost or empty, but it holds the count for a limit on restarts.
  limited: 100,
  challenge: 20,
  // Lost or empty.
  spare: 20,
  'spare-challenge': 20,
};

function groupOf({ kind, seed }: UncheckedRecord, today: string): Group {
  if (typeof kind !== 'string' || !Object.hasOwn(KEPT, kind)) return 'spare';
  const isCurrent = typeof seed === 'string' && seed >= today;
  return kind === 'daily' && !isCurrent ? 'past-daily' : kind;
}

function remove(store: Store, slot: string, text: string | null): void {
  const old = parseRecord(store.read(OLD_RECORDS + slot));
  // Another tab may have played it meanwhile.
  if (store.read(RECORDS + slot) !== text) return;
  store.remove(RECORDS + slot);
  store.remove(OPENINGS + slot);
  // Or the state that the game was once copied from would come back in its place.
  if (old.version === 1 && timeOf(old) <= timeOf(parseRecord(text))) removeOld(store, slot);
}

/**
 * Removes the saves of each group that were used longest ago, but never the one being played.
 * Gives the names of their slots.
 */
export function evict(store: Store, playedSlot: string, today: string): string[] {
  const saves = store.keys(RECORDS).map((key) => {
    const slot = key.slice(RECORDS.length);
    const text = store.read(key);
    const record = parseRecord(text);
    const usedAt = Math.max(timeOf(record), toCount(store.read(OPENINGS + slot)));
    return { slot, text, record, usedAt: slot === playedSlot ? Infinity : usedAt };
  });

  const room = { ...KEPT };
  const evicted = saves
    .filter(({ text, record }) => text !== null && !isNewer(record))
    .sort((a, b) => b.usedAt - a.usedAt)
    .filter(({ record }) => --room[groupOf(record, today)] < 0);
  for (const { slot, text } of evicted) remove(store, slot, text);
  return evicted.map(({ slot }) => slot);
}
