import { encodeRules } from '../../engine/replay.js';
import { BestScore } from './best-score.js';
import { evict } from './eviction.js';
import { Slot, slotName, type SlotId } from './slot.js';
import type { Store } from './store.js';

/** A value that is kept in memory and in storage. `write` gives false if it must be tried again. */
interface StoredValue {
  write(): boolean;
}

/**
 * A page's cache of slots, best scores and results, which all of its games share. A value that
 * cannot be written stays in memory, and is tried again with each later write.
 */
export class Saves {
  readonly store: Store;
  readonly warn: (message: string) => void;
  /** Each is called when one game has changed what others may show. */
  readonly listeners = new Set<(writer?: object) => void>();

  readonly #cache = new Map<string, unknown>();
  readonly #unwritten = new Set<StoredValue>();

  constructor(store: Store, warn: (message: string) => void) {
    this.store = store;
    this.warn = warn;
  }

  cached<Type>(key: string, create: () => Type): Type {
    if (!this.#cache.has(key)) this.#cache.set(key, create());
    return this.#cache.get(key) as Type;
  }

  slot(id: SlotId): Slot {
    return this.cached(slotName(id), () => new Slot(this, id));
  }

  best({ rules }: SlotId): BestScore {
    const key = encodeRules(rules);
    return this.cached(key, () => new BestScore(this.store, key));
  }

  /** Writes these, after all that could not be written earlier. Tells whether nothing is left. */
  write(...changed: StoredValue[]): boolean {
    for (const value of changed) this.#unwritten.add(value);
    for (const value of this.#unwritten) if (value.write()) this.#unwritten.delete(value);
    return !this.#unwritten.size;
  }

  evict(playedSlot: string | null, today: string): void {
    const evicted = evict(this.store, playedSlot, today);
    for (const name of evicted) (this.#cache.get(name) as Slot | undefined)?.read();
    if (evicted.length) this.notify();
  }

  /** `writer` is the game that made the change, if that game need not hear of it. */
  notify(writer?: object): void {
    for (const listener of this.listeners) listener(writer);
  }
}
