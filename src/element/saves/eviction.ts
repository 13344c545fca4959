import { isNewer, OPENINGS, parseRecord, RECORDS, timeOf } from './record.js';
import type { Kind, UncheckedRecord } from './record.js';
import { toCount, type Store } from './store.js';

type Group = Kind | 'past-daily';

/** How many saves of each group are kept. A new save pushes out only a save of the same group. */
const KEPT: Record<Group, number> = {
  playing: 100,
  daily: 100,
  'past-daily': 20,
  // These games are lost or empty, but they hold the count for a limit on restarts.
  limited: 100,
  challenge: 20,
  // The last two groups hold the other lost or empty games.
  spare: 20,
  'spare-challenge': 20,
};

function groupOf({ kind, seed }: UncheckedRecord, today: string): Group {
  if (typeof kind !== 'string' || !Object.hasOwn(KEPT, kind)) return 'spare';
  const isCurrent = typeof seed === 'string' && seed >= today;
  return kind === 'daily' && !isCurrent ? 'past-daily' : kind;
}

/**
 * Removes the saves of each group that were used longest ago, but never the one being played.
 * Gives the names of their slots.
 */
export function evict(store: Store, playedSlot: string | null, today: string): string[] {
  const saves = store.keys(RECORDS).map((key) => {
    const slot = key.slice(RECORDS.length);
    const text = store.read(key);
    const record = parseRecord(text);
    const usedAt = Math.max(timeOf(record), toCount(store.read(OPENINGS + slot)));
    return { slot, text, record, usedAt: slot === playedSlot ? Infinity : usedAt };
  });

  const room = { ...KEPT };
  return saves
    .filter(({ text, record }) => text !== null && !isNewer(record))
    .sort((a, b) => b.usedAt - a.usedAt)
    .filter(({ record }) => --room[groupOf(record, today)] < 0)
    .map(({ slot, text }) => {
      // Another tab may have played this game since it was read, and then it must stay.
      if (store.read(RECORDS + slot) === text) {
        for (const prefix of [RECORDS, OPENINGS]) store.remove(prefix + slot);
      }
      return slot;
    });
}
