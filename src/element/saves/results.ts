import type { Store } from './store.js';

// A result's flags. Once set, a flag is never cleared.
export const FINISHED = 1;
export const WON = 2;
/** The game was finished on its date or the next, so it counts for the streak. */
export const ON_TIME = 4;
export const ONE_TRY = 8;

/** How one game went. The calendar, the streak and the statistics are all worked out from these. */
export interface Result {
  /** The same on every device. An id that begins with G is left out of the counts of games. */
  id: string;
  /** YYYY-MM-DD for a day's game, and otherwise empty. */
  date: string;
  flags: number;
  top: number;
  score: number;
}

const ENTRY = /^(G?[a-z\d]{0,7})-([a-z\d]{1,6})-([\da-f])-([a-z\d])-([a-z\d]{1,10})$/;

export const formatResults = (results: Result[]): string =>
  results
    .map(({ id, date, flags, top, score }) => {
      const numbers = [Number(date.replace(/-/g, '')), flags, Math.log2(top), score];
      return [id, ...numbers.map((number) => number.toString(36))].join('-');
    })
    .join('_');

export const parseResults = (text: string): Result[] =>
  text.split('_').flatMap((entry) => {
    const [, id, ...fields] = ENTRY.exec(entry) ?? [];
    if (!fields.length) return [];
    const [digits, flags, power, score] = fields.map((field) => parseInt(field, 36));
    const date = digits ? `${digits}`.padStart(8, '0').replace(/(..)(..)$/, '-$1-$2') : '';
    return { id, date, flags, top: 2 ** power, score };
  });

/** Joins two reports of one game. No figure falls, so the order of the reports does not matter. */
const joinResults = (a: Result, b: Result): Result => ({
  ...a,
  flags: a.flags | b.flags,
  top: Math.max(a.top, b.top),
  score: Math.max(a.score, b.score),
});

/** The results under one storage key. */
export class ResultList {
  readonly #store: Store;
  readonly #key: string;
  readonly #results = new Map<string, Result>();
  #unwritten: Result[] = [];
  #text: string | null = null;
  /** Set this when another tab may have changed the list. It is then read again at its next use. */
  isStale = true;

  constructor(store: Store, key: string) {
    this.#store = store;
    this.#key = key;
  }

  get all(): Result[] {
    if (this.isStale) this.#read();
    return [...this.#results.values()];
  }

  /** Tells whether any of these was news. */
  add(results: Result[]): boolean {
    this.#read();
    const news = results.filter((result) => this.#join(result));
    this.#unwritten = this.#unwritten.concat(news);
    return news.length > 0;
  }

  write(): boolean {
    if (!this.#unwritten.length) return true;
    this.#read();
    const text = formatResults(this.all);
    if (!this.#store.write(this.#key, text)) return false;
    this.#text = text;
    this.#unwritten = [];
    return true;
  }

  #read(): void {
    this.isStale = false;
    const text = this.#store.read(this.#key);
    if (text === this.#text) return;
    this.#text = text;
    this.#results.clear();
    for (const result of [...parseResults(text ?? ''), ...this.#unwritten]) this.#join(result);
  }

  #join(result: Result): boolean {
    const known = this.#results.get(result.date + result.id);
    const joined = known ? joinResults(known, result) : result;
    this.#results.set(result.date + result.id, joined);
    return !known || formatResults([known]) !== formatResults([joined]);
  }
}
