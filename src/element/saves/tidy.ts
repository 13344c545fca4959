import { OLD_RECORDS, removeOld } from './format-1.js';
import { isNewer, OPENINGS, parseRecord, RECORDS, timeOf } from './record.js';
import type { Found, Kind } from './record.js';
import { toCount, type Store } from './store.js';

/** How many saves of each kind are kept. A save only ever makes room for one of its own kind. */
const KEPT: Record<Kind, number> = {
  playing: 100,
  daily: 100,
  limited: 100,
  challenge: 20,
  spare: 20,
  'spare-challenge': 20,
};

export interface Listed {
  slot: string;
  text: string | null;
  found: Found;
}

/** The records of today's format whose slot's name starts so. */
export function listSaves(store: Store, start = ''): Listed[] {
  return store
    .keys(RECORDS + start)
    .map((key) => ({ slot: key.slice(RECORDS.length), text: store.read(key) }))
    .map((entry) => ({ ...entry, found: parseRecord(entry.text) }))
    .filter(({ text, found }) => text !== null && !isNewer(found));
}

function kindToday({ kind, seed }: Found, today: string): Kind {
  if (typeof kind !== 'string' || !Object.hasOwn(KEPT, kind)) return 'spare';
  const isCurrent = typeof seed === 'string' && seed >= today;
  return kind === 'daily' && !isCurrent ? 'spare' : kind;
}

function remove(store: Store, { slot, text, found }: Listed): void {
  const old = parseRecord(store.read(OLD_RECORDS + slot));
  // Another tab may have taken the game up meanwhile.
  if (store.read(RECORDS + slot) !== text) return;
  store.remove(RECORDS + slot);
  store.remove(OPENINGS + slot);
  // Or the state that the game was once copied from would come back in its place.
  if (old.version === 1 && timeOf(old) <= timeOf(found)) removeOld(store, slot);
}

/** Removes the saves of each kind that were used longest ago, but never the one being played. */
export function tidy(store: Store, playedSlot: string, today: string): void {
  const usedAt = ({ slot, found }: Listed): number =>
    slot === playedSlot ? Infinity : Math.max(timeOf(found), toCount(store.read(OPENINGS + slot)));
  const saves = listSaves(store)
    .map((save) => ({ save, time: usedAt(save) }))
    .sort((a, b) => b.time - a.time);

  const room = { ...KEPT };
  for (const { save } of saves) {
    const kind = kindToday(save.found, today);
    room[kind]--;
    if (room[kind] < 0) remove(store, save);
  }
}
