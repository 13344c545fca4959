import { encodeRules } from '../../engine/replay.js';
import type { Rules } from '../../engine/rules.js';
import { OLD_BESTS } from './format-1.js';
import { toCount, type Store } from './store.js';

export const BESTS = 'best2:';

/**
 * The stored best score of one set of rules. Storage cannot compare and set, so a value could be
 * overwritten by another tab's lower one. The score is therefore in the key, the highest key
 * counts, and a key is removed only once a higher one is there.
 */
export class StoredBest {
  readonly #store: Store;
  readonly #start: string;
  readonly #oldKey: string;
  /** The scores that had keys at the last look. */
  #scores: number[] = [];

  constructor(store: Store, rules: Rules) {
    this.#store = store;
    this.#start = `${BESTS}${encodeRules(rules)}:`;
    this.#oldKey = OLD_BESTS + encodeRules(rules);
  }

  /** Looks through all keys. */
  read(): number {
    this.#scores = this.#store
      .keys(this.#start)
      .map((key) => toCount(key.slice(this.#start.length)));
    return Math.max(this.#highest, toCount(this.#store.read(this.#oldKey)));
  }

  /** Spares that search while the highest known key is there: whoever beats it removes it. */
  readQuickly(): number {
    return this.#store.read(this.#start + this.#highest) === null ? this.read() : this.#highest;
  }

  /** Tells whether at least this score is stored now. */
  raise(score: number): boolean {
    if (score <= this.#highest) return true;
    if (!this.#store.write(this.#start + score, '1')) return false;
    for (const lower of this.#scores) this.#store.remove(this.#start + lower);
    this.#scores = [score];
    return true;
  }

  get #highest(): number {
    return Math.max(0, ...this.#scores);
  }
}
