import type { Game } from '../../engine/game.js';
import { fromProgress, toProgress } from '../../engine/progress.js';
import { encodeRules } from '../../engine/replay.js';
import type { Rules } from '../../engine/rules.js';
import { migrate, OLD_RECORDS } from './format-1.js';
import { isNewer, isWhole, OPENINGS, parseRecord, RECORDS } from './record.js';
import { timeOf, VERSION, type Found, type Kind, type SaveRecord } from './record.js';
import { listKey, PREFIX, type Store } from './store.js';
import { tidy } from './tidy.js';

/** What tells one slot from another. */
export interface Place {
  rules: Rules;
  /** Null for the slot that all random games share. */
  seed: string | null;
  name: string | null;
  isChallenge?: boolean;
}

export interface Saved {
  game: Game;
  time: number;
  /** Whether it is of format 1, and has yet to be copied. */
  isOld: boolean;
}

/** A key's text when it was last looked at, and what that parsed to. */
interface Sighting {
  text: string | null;
  found: Found;
}

const NOTHING: Sighting = { text: null, found: {} };

export const slotName = ({ rules, seed, name, isChallenge }: Place): string =>
  listKey(encodeRules(rules), seed, name, ...(isChallenge ? ['challenge'] : []));

/** The place where one game is saved. Equal games, in this tab or others, share it. */
export class Slot {
  readonly #store: Store;
  readonly #place: Place;
  readonly #name: string;
  #current = NOTHING;
  #old = NOTHING;
  #written?: string;
  #unusable?: { key: string; text: string; problem: string };

  constructor(store: Store, place: Place) {
    this.#store = store;
    this.#place = place;
    this.#name = slotName(place);
  }

  /**
   * The saved game, if it changed since the last look and can be used. Of the two formats' records
   * the one played later counts. Moves that it shares with `known` are not played again.
   */
  news(known: Game, alsoFromThisPage: boolean): Saved | null {
    const key = RECORDS + this.#name;
    const current = this.#look(key, this.#current);
    const old = this.#look(OLD_RECORDS + this.#name, this.#old);
    const isIgnored = !alsoFromThisPage && current.text === this.#store.known.get(key);
    const hasNew = current !== this.#current && !isIgnored;
    const hasOld = old !== this.#old && !isNewer(current.found);
    this.#old = old;
    if (hasNew) this.#current = current;

    const isOldLater = current.text === null || timeOf(old.found) > timeOf(current.found);
    const later = hasOld && isOldLater ? this.#openOld(current.found, known) : null;
    if (later || !hasNew) return later;
    // An earlier game is better than none, if the later one is damaged.
    const hasEarlier = hasOld && !isOldLater;
    return (
      this.#open(key, current, known) ?? (hasEarlier ? this.#openOld(current.found, known) : null)
    );
  }

  /** The kind of the record that was last read or written. */
  get kind(): Kind | undefined {
    return this.#current.found.kind;
  }

  /** When the game that is stored now was played, unless this slot wrote it itself. */
  timeOfOthers(): number {
    const current = this.#look(RECORDS + this.#name, this.#current);
    const isOwn = current === this.#current && current.text === this.#written;
    return Math.max(isOwn ? 0 : timeOf(current.found), timeOf(this.#old.found));
  }

  /** Tells whether the game was stored. If not, what was there before is untouched. */
  save(game: Game, time: number, kind: Kind, today: string): boolean {
    const key = RECORDS + this.#name;
    const before = this.#look(key, this.#current).found;
    if (isNewer(before)) return false;
    const found: SaveRecord = { version: VERSION, time, kind, ...toProgress(game) };
    const text = JSON.stringify(found);
    if (!this.#store.write(key, text)) return false;
    this.#store.known.set(key, text);
    this.#current = { text, found };
    this.#written = text;
    if (kind !== before.kind) tidy(this.#store, this.#name, today);
    return true;
  }

  /** Counts as using the save, which puts off its removal. */
  markOpened(time: number): void {
    if (this.#current.text !== null) this.#store.write(OPENINGS + this.#name, `${time}`);
  }

  /** What is wrong with the save, if anything is that this page has not been told. */
  takeProblem(): string | null {
    const unusable = this.#unusable;
    this.#unusable = undefined;
    if (!unusable || this.#store.known.get(unusable.key) === unusable.text) return null;
    this.#store.known.set(unusable.key, unusable.text);
    return `The save in ${PREFIX}${unusable.key} is ${unusable.problem}.`;
  }

  #look(key: string, last: Sighting): Sighting {
    const text = this.#store.read(key);
    return text === last.text ? last : { text, found: parseRecord(text) };
  }

  #openOld(current: Found, known: Game): Saved | null {
    const found = migrate(this.#store, this.#name, this.#old.found, current);
    const saved = this.#open(OLD_RECORDS + this.#name, { text: this.#old.text, found }, known);
    return saved && { ...saved, isOld: true };
  }

  #open(key: string, { text, found }: Sighting, known: Game): Saved | null {
    if (text === null) return null;
    const { rules, seed } = this.#place;
    const fits = isWhole(found) && found.seed === (seed ?? found.seed);
    const game = fits && fromProgress(found, rules, known);
    if (game) return { game, time: found.time, isOld: false };
    const problem = isNewer(found) ? 'of a newer format, so this game is not saved' : 'damaged';
    this.#unusable = { key, text, problem };
    return null;
  }
}
