import { encodeRules } from '../../engine/replay.js';
import type { Rules } from '../../engine/rules.js';
import { listKey, type Store } from './store.js';

/** More than one, because a day can be finished late, and a clock can be wrong for a while. */
const RUNS_KEPT = 10;

/** Days in a row, counted from 1970. */
type Run = [first: number, last: number];

function joined(runs: Run[]): Run[] {
  const result: Run[] = [];
  for (const [first, last] of runs.sort((a, b) => a[0] - b[0])) {
    const previous = result.at(-1);
    if (previous && first <= previous[1] + 1) previous[1] = Math.max(previous[1], last);
    else result.push([first, last]);
  }
  return result;
}

const runAround = (runs: Run[], day: number): Run | undefined =>
  runs.find(([first, last]) => first <= day && day <= last);

/** The days whose daily game was finished. They are remembered also where nothing can be stored. */
export class Streak {
  readonly #store: Store | null;
  readonly #key: string;
  #remembered: Run[] = [];

  constructor(store: Store | null, rules: Rules, name: string | null) {
    this.#store = store;
    this.#key = `streak:${listKey(encodeRules(rules), name)}`;
  }

  /** The days in a row up to this day, or else up to the one before. */
  lengthOn(day: number): number {
    const runs = joined([...this.#stored(), ...this.#remembered]);
    const run = runAround(runs, day) ?? runAround(runs, day - 1);
    return run ? Math.min(run[1], day) - run[0] + 1 : 0;
  }

  /** Tells whether the day is stored, as far as there is a store. */
  add(day: number): boolean {
    const stored = this.#stored();
    if (runAround(stored, day)) return true;
    const distance = ([first, last]: Run): number => Math.max(first - day, day - last);
    this.#remembered = joined([...stored, ...this.#remembered, [day, day]])
      .sort((a, b) => distance(a) - distance(b))
      .slice(0, RUNS_KEPT);
    const text = this.#remembered.map((run) => run.join('-')).join();
    return this.#store?.write(this.#key, text) ?? true;
  }

  #stored(): Run[] {
    const texts = this.#store?.read(this.#key)?.match(/\d{1,7}-\d{1,7}/g) ?? [];
    return texts.map((text) => text.split('-').map(Number) as Run);
  }
}
