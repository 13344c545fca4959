import type { Game } from '../../engine/game.js';
import { fromProgress, toProgress } from '../../engine/progress.js';
import { encodeRules } from '../../engine/replay.js';
import type { Rules } from '../../engine/rules.js';
import type { BestScore } from './best-score.js';
import { migrate, OLD_RECORDS } from './format-1.js';
import { isNewer, isValid, OPENINGS, parseRecord, RECORDS, timeOf, VERSION } from './record.js';
import type { Kind, SaveRecord, UncheckedRecord } from './record.js';
import { listKey, PREFIX, type Store } from './store.js';

/** What tells one slot from another. */
export interface SlotId {
  rules: Rules;
  /** Null for the slot that all random games share. */
  seed: string | null;
  /** The `storage` attribute. */
  name: string | null;
  isChallenge?: boolean;
}

export interface Save {
  game: Game;
  /** When it was played, in milliseconds since 1970. Of two saves, the later one counts. */
  time: number;
  /** Missing in a save of format 1, which has yet to be copied. */
  kind?: Kind;
  /** Whether the game came from a replay or snapshot, and so may be anybody's. */
  isLoaded?: boolean;
  bestBefore?: number;
  isFromThisPage?: boolean;
}

export const slotName = ({ rules, seed, name, isChallenge }: SlotId): string =>
  listKey(encodeRules(rules), seed, name, ...(isChallenge ? ['challenge'] : []));

/** The place where one game is saved. Equal games, in this tab or others, share it. */
export class Slot {
  /** The latest game of the slot: as it was last read, or as this page has played it since. */
  save: Save | null = null;
  /** Whether storage lacks `save`. */
  isUnwritten = false;

  readonly #store: Store;
  readonly #id: SlotId;
  readonly #name: string;
  readonly #best: BestScore;
  readonly #warn: (message: string) => void;
  /** The stored texts of both formats, as they were last read or written. */
  #text: string | null = null;
  #oldText: string | null = null;
  /** The time of what was last read, even if that is damaged. */
  #storedTime = 0;
  #isOfNewerFormat = false;

  constructor(store: Store, id: SlotId, best: BestScore, warn: (message: string) => void) {
    this.#store = store;
    this.#id = id;
    this.#name = slotName(id);
    this.#best = best;
    this.#warn = warn;
  }

  /** Takes the stored game, unless one that waits to be written was played later. */
  read(): void {
    const text = this.#store.read(RECORDS + this.#name);
    const oldText = this.#store.read(OLD_RECORDS + this.#name);
    if (text === this.#text && oldText === this.#oldText) return;
    const isWaiting = this.isUnwritten && !this.#isOfNewerFormat;
    this.#text = text;
    this.#oldText = oldText;
    const stored = this.#parseLatest();
    if (isWaiting && this.save!.time > (stored?.time ?? 0)) return;
    this.save = stored;
    this.isUnwritten = false;
  }

  /** A time for a game played now: whatever the clock says, it follows all that the slot has held. */
  nextTime(now: number): number {
    return Math.max(now, this.save?.time ?? 0, this.#storedTime + 1);
  }

  set(save: Save): void {
    this.save = save;
    this.isUnwritten = true;
  }

  /** Tells whether the slot is done. If it is not, what was stored before is untouched. */
  write(): boolean {
    // The best score goes first: the game that it came from may be the only other place it is in.
    if (!this.#best.write()) return false;
    this.read();
    if (!this.isUnwritten || this.#isOfNewerFormat) return true;
    const { game, time, kind, isLoaded } = this.save!;
    const record: SaveRecord = { version: VERSION, time, kind: kind!, ...toProgress(game) };
    record.bestBefore = this.save!.bestBefore;
    if (isLoaded) record.loaded = true;
    const text = JSON.stringify(record);
    if (!this.#store.write(RECORDS + this.#name, text)) return false;
    this.#text = text;
    this.isUnwritten = false;
    return true;
  }

  /** Counts as using the save, which puts off its eviction. */
  markOpened(now: number): void {
    if (this.#text !== null) this.#store.write(OPENINGS + this.#name, `${now}`);
  }

  /** Of the two formats' records the one played later counts, and the other if that is damaged. */
  #parseLatest(): Save | null {
    const record = parseRecord(this.#text);
    const old = parseRecord(this.#oldText);
    this.#storedTime = Math.max(timeOf(record), timeOf(old));
    this.#isOfNewerFormat = isNewer(record);

    const current = (): Save | null => (this.#text === null ? null : this.#toSave(RECORDS, record));
    const migrated = (): Save | null =>
      this.#oldText === null || this.#isOfNewerFormat
        ? null
        : this.#toSave(OLD_RECORDS, migrate(this.#store, this.#name, old, record));
    return timeOf(old) > timeOf(record) ? (migrated() ?? current()) : (current() ?? migrated());
  }

  #toSave(prefix: string, record: UncheckedRecord): Save | null {
    const { rules, seed } = this.#id;
    const fits = isValid(record) && record.seed === (seed ?? record.seed);
    const game = fits && fromProgress(record, rules, this.save?.game);
    const { time = 0, kind, loaded, bestBefore } = record;
    if (game) return { game, time, kind, isLoaded: loaded === true, bestBefore };
    const problem = isNewer(record) ? 'of a newer format, so this game is not saved' : 'damaged';
    this.#warn(`The save in ${PREFIX}${prefix}${this.#name} is ${problem}.`);
    return null;
  }
}
