import { encodeRules } from '../../engine/replay.js';
import { BestScore } from './best-score.js';
import { evict } from './eviction.js';
import { Slot, slotName, type SlotId } from './slot.js';
import { Streak } from './streak.js';
import { listKey, type Store } from './store.js';

/** Holds one stored value in memory. Reading that value never touches storage. */
export interface Owner {
  read(): void;
  /** Writes what storage lacks, and tells whether there is no need to try again. */
  write(): boolean;
}

/**
 * A page's saves: one owner for each slot, best score and streak, which all of its games share.
 * What cannot be written stays with its owner, and is tried again with each later write.
 */
export class Saves {
  readonly store: Store;
  /** Each is called when one game has changed what others may show. */
  readonly listeners = new Set<() => void>();

  readonly #warn: (message: string) => void;
  readonly #owners = new Map<string, Owner>();
  readonly #pendingWrites = new Set<Owner>();

  constructor(store: Store, warn: (message: string) => void) {
    this.store = store;
    this.#warn = warn;
  }

  slot(id: SlotId): Slot {
    return this.owner(slotName(id), () => new Slot(this.store, id, this.best(id), this.#warn));
  }

  best({ rules }: SlotId): BestScore {
    const key = encodeRules(rules);
    return this.owner(key, () => new BestScore(this.store, key));
  }

  streak({ rules, name }: SlotId): Streak {
    const key = `streak:${listKey(encodeRules(rules), name)}`;
    return this.owner(key, () => new Streak(this.store, key));
  }

  /** The one owner for this key, made at first use. */
  owner<Type extends Owner>(key: string, create: () => Type): Type {
    if (!this.#owners.has(key)) this.#owners.set(key, create());
    return this.#owners.get(key) as Type;
  }

  /** Writes these, after all that could not be written earlier. */
  write(...changed: Owner[]): void {
    for (const owner of changed) this.#pendingWrites.add(owner);
    for (const owner of this.#pendingWrites) if (owner.write()) this.#pendingWrites.delete(owner);
  }

  evict(played: SlotId, today: string): void {
    const evicted = evict(this.store, slotName(played), today);
    for (const name of evicted) this.#owners.get(name)?.read();
    if (evicted.length) this.notify();
  }

  notify(): void {
    for (const listener of this.listeners) listener();
  }
}
