import type { Store } from './store.js';

/** More than one, because a day can be finished late, and a clock can be wrong for a while. */
const RUNS_KEPT = 10;

/** Days in a row, counted from 1970. */
type Run = [first: number, last: number];

function joinRuns(runs: Run[]): Run[] {
  const joined: Run[] = [];
  for (const [first, last] of runs.sort((a, b) => a[0] - b[0])) {
    const previous = joined.at(-1);
    if (previous && first <= previous[1] + 1) previous[1] = Math.max(previous[1], last);
    else joined.push([first, last]);
  }
  return joined;
}

const runAround = (runs: Run[], day: number): Run | undefined =>
  runs.find(([first, last]) => first <= day && day <= last);

/** The days whose daily game was finished, under one set of rules and one storage name. */
export class Streak {
  readonly #store: Store;
  readonly #key: string;
  #stored: Run[] = [];
  /** Days that storage lacks, the latest last. */
  #pending: Run[] = [];

  constructor(store: Store, key: string) {
    this.#store = store;
    this.#key = key;
  }

  get #runs(): Run[] {
    return joinRuns([...this.#stored, ...this.#pending]);
  }

  /** The days in a row up to this day, or else up to the one before. */
  lengthOn(day: number): number {
    const run = runAround(this.#runs, day) ?? runAround(this.#runs, day - 1);
    return run ? Math.min(run[1], day) - run[0] + 1 : 0;
  }

  read(): void {
    const texts = this.#store.read(this.#key)?.match(/\d{1,7}-\d{1,7}/g) ?? [];
    this.#stored = texts.map((text) => text.split('-').map(Number) as Run);
  }

  add(day: number): void {
    if (!runAround(this.#runs, day)) this.#pending.push([day, day]);
  }

  write(): boolean {
    const day = this.#pending.at(-1)?.[0];
    if (day === undefined) return true;
    this.read();
    const distance = ([first, last]: Run): number => Math.max(first - day, day - last);
    const nearest = this.#runs.sort((a, b) => distance(a) - distance(b)).slice(0, RUNS_KEPT);
    if (!this.#store.write(this.#key, nearest.map((run) => run.join('-')).join())) return false;
    this.#stored = nearest;
    this.#pending = [];
    return true;
  }
}
