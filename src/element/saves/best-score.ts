import { toCount, type Store } from './store.js';

export const BESTS = 'best2:';

/** The original web game's rules, encoded, and the key of its best score. */
const ORIGINAL_RULES = '4.4.2048.10.';
const ORIGINAL_KEY = 'bestScore';

/**
 * The best score of one set of rules. Storage cannot compare and set, so a value could be
 * overwritten by another tab's lower one. The score is therefore in the key, the highest key
 * counts, and a key is removed only once a higher one is there.
 */
export class BestScore {
  readonly #store: Store;
  readonly #prefix: string;
  readonly #isOriginal: boolean;
  /** The scores that had keys at the last read. */
  #stored: number[] = [];
  /** A score that has no key yet; 0 if there is none. */
  #pending = 0;
  /** The original web game's best score, which stays where it is. */
  #original = 0;

  constructor(store: Store, encodedRules: string) {
    this.#store = store;
    this.#prefix = `${BESTS}${encodedRules}:`;
    this.#isOriginal = encodedRules === ORIGINAL_RULES;
  }

  get value(): number {
    return Math.max(this.#highestStored, this.#pending, this.#original);
  }

  get #highestStored(): number {
    return Math.max(0, ...this.#stored);
  }

  read(): void {
    if (this.#isOriginal) this.#original = toCount(this.#store.readForeign(ORIGINAL_KEY));
    const keys = this.#store.keys(this.#prefix);
    this.#stored = keys.map((key) => toCount(key.slice(this.#prefix.length)));
  }

  raise(score: number): void {
    this.#pending = Math.max(this.#pending, score);
  }

  write(): boolean {
    // A tab that beats the highest known score removes its key. While that key is there, the
    // slow search of all keys can be skipped.
    if (this.#store.read(this.#prefix + this.#highestStored) === null) this.read();
    if (this.#pending > this.#highestStored) {
      if (!this.#store.write(this.#prefix + this.#pending, '1')) return false;
      for (const lower of this.#stored) this.#store.remove(this.#prefix + lower);
      this.#stored = [this.#pending];
    }
    this.#pending = 0;
    return true;
  }
}
