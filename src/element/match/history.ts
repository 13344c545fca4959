import { ON_TIME, ResultList, type Result } from '../saves/results.js';
import type { SlotId } from '../saves/slot.js';
import { dayNumber } from './calendar.js';
import type { Environment } from './environment.js';
import { sharedKey, type MatchOptions } from './slot-choice.js';

/** The time zone in which each date begins first. */
const EARLIEST_ZONE = '+14';

/** A player's results under one set of rules and one `storage` name. */
export class PlayerHistory {
  /** The part of a storage key that stands for these rules and this name. */
  readonly key: string;
  /** Days are stored apart, so that showing a streak never reads thousands of other games. */
  readonly days: ResultList;
  readonly games: ResultList;

  readonly #environment: Environment;
  /** The stored time zone. It is null if there is none, and undefined until it has been read. */
  #zone?: string | null;

  static of(environment: Environment, id: SlotId): PlayerHistory {
    const key = sharedKey(id);
    return environment.saves.cached(key, () => new PlayerHistory(environment, key));
  }

  private constructor(environment: Environment, key: string) {
    this.key = key;
    this.days = new ResultList(environment.saves.store, `days1:${key}`);
    this.games = new ResultList(environment.saves.store, `games1:${key}`);
    this.#environment = environment;
  }

  /** Forgets what was read, because another tab may have changed it. */
  markStale(): void {
    this.days.isStale = this.games.isStale = true;
    this.#zone = undefined;
  }

  /** The days that count for the streak, numbered from 1970. */
  get streakDays(): Set<number> {
    const onTime = this.days.all.filter(({ flags }) => flags & ON_TIME);
    return new Set(onTime.map(({ date }) => dayNumber(date)));
  }

  /** The days in a row up to today, or else up to yesterday. */
  streak(options: MatchOptions, date: string | null): number {
    const [days, today] = [this.streakDays, dayNumber(this.#today(options, date))];
    const last = days.has(today) ? today : today - 1;
    let length = 0;
    while (days.has(last - length)) length++;
    return length;
  }

  /** Whether a game of this date counts for the streak if it is finished now. */
  isOnTime(options: MatchOptions, date: string): boolean {
    return this.#hasBegun(date) && dayNumber(this.#today(options, date)) - dayNumber(date) <= 1;
  }

  /** Stores the daily game's time zone, so that articles count days as it does. */
  rememberZone(timezone: string | null): void {
    if (this.#storedZone === (timezone ?? '')) return;
    this.#zone = timezone ?? '';
    this.#environment.saves.store.write(`zone:${this.key}`, this.#zone);
  }

  /** Adds and stores results. Tells whether storage now has all that this page knows. */
  add(results: Result[]): boolean {
    const { saves } = this.#environment;
    const changed = [this.days, this.games].filter((list) => {
      const own = results.filter(({ date }) => !!date === (list === this.days));
      return own.length && list.add(own);
    });
    if (changed.length) saves.notify();
    return saves.write(...changed);
  }

  get #storedZone(): string | null {
    if (this.#zone === undefined)
      this.#zone = this.#environment.saves.store.read(`zone:${this.key}`);
    return this.#zone;
  }

  #hasBegun(date: string): boolean {
    return date <= this.#environment.clock.today(EARLIEST_ZONE);
  }

  /** Today's date in the daily game's time zone, as far as a tag with this date can know it. */
  #today({ seed, timezone }: MatchOptions, date: string | null): string {
    const { clock } = this.#environment;
    const zone = seed === 'daily' ? timezone : this.#storedZone;
    try {
      if (seed === 'daily' || zone !== null) return clock.today(zone);
    } catch {
      // The stored zone is damaged, which is the same as not having one.
    }
    const today = clock.today(timezone);
    return date && date > today && this.#hasBegun(date) ? date : today;
  }
}
