import type { Store } from './store.js';

/** More than one, because a day can be finished late, and a clock can be wrong for a while. */
const RUNS_KEPT = 10;

/** Days in a row, counted from 1970. */
export type Run = [first: number, last: number];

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

const lengthOf = ([first, last]: Run): number => last - first + 1;

export const formatRuns = (runs: Run[]): string => runs.map((run) => run.join('-')).join();

export const parseRuns = (text: string | null): Run[] =>
  (text?.match(/\d{1,7}-\d{1,7}/g) ?? []).map((run) => run.split('-').map(Number) as Run);

/** The runs around a day, and the longest wherever it lies. */
function trimmed(runs: Run[], day: number): Run[] {
  const [longest] = [...runs].sort((a, b) => lengthOf(b) - lengthOf(a));
  const distance = ([first, last]: Run): number => Math.max(first - day, day - last);
  return runs
    .sort((a, b) => distance(a) - distance(b))
    .filter((run, index) => index < RUNS_KEPT || (run === longest && lengthOf(run) > 1));
}

/** The days whose daily game was finished, under one set of rules and one storage name. */
export class Streak {
  readonly #store: Store;
  readonly #key: string;
  #stored: Run[] = [];
  /** Days that storage lacks. */
  #pending: Run[] = [];
  /** The last of them that was finished here. */
  #addedDay?: number;

  constructor(store: Store, key: string) {
    this.#store = store;
    this.#key = key;
  }

  get runs(): Run[] {
    return joinRuns([...this.#stored, ...this.#pending]);
  }

  get longest(): number {
    return Math.max(0, ...this.runs.map(lengthOf));
  }

  /** The days in a row up to this day, or else up to the one before. */
  lengthOn(day: number): number {
    const run = runAround(this.runs, day) ?? runAround(this.runs, day - 1);
    return run ? Math.min(run[1], day) - run[0] + 1 : 0;
  }

  read(): void {
    this.#stored = parseRuns(this.#store.read(this.#key));
  }

  add(day: number): void {
    if (runAround(this.runs, day)) return;
    this.#pending.push([day, day]);
    this.#addedDay = day;
  }

  /** Takes another device's days. None is trimmed for them, so their order does not matter. */
  merge(runs: Run[]): void {
    this.#pending.push(...runs);
  }

  write(): boolean {
    if (!this.#pending.length) return true;
    this.read();
    const kept = this.#addedDay === undefined ? this.runs : trimmed(this.runs, this.#addedDay);
    if (!this.#store.write(this.#key, formatRuns(kept))) return false;
    this.#stored = kept;
    this.#pending = [];
    this.#addedDay = undefined;
    return true;
  }
}
