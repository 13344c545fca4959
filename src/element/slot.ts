import type { Game } from '../engine/game.js';
import { encodeRules } from '../engine/replay.js';
import type { Rules } from '../engine/rules.js';
import { warn } from './options.js';
import { isNewer, parseSave, restore, toSave } from './save.js';
import { keysStartingWith, PREFIX, readItem, removeItem, writeItem } from './storage.js';

const SLOTS_KEPT = 20;

/** What this page last wrote or warned of in each slot, which is no news to any of its games. */
const knownHere = new Map<string, string>();
let lastTime = 0;

export const randomText = (): string => Math.random().toString(36).slice(2, 12).padEnd(10, '0');

const pagesOf = (slotKey: string): string => `${slotKey.replace('save', 'moves')}:`;

/** The place where one game is saved. Equal games, in this tab or others, share it. */
export class Slot {
  readonly #key: string;
  readonly #rules: Rules;
  readonly #seed: string | null;
  /** The record as this game last read or wrote it. */
  #seen: string | null = null;
  /** The id in that record, if it is this game's; else empty. */
  #id = '';
  #pagesStored = 0;

  constructor(rules: Rules, seed: string | null, name: string | null) {
    this.#key = `save:${JSON.stringify([encodeRules(rules), seed, name])}`;
    this.#rules = rules;
    this.#seed = seed;
  }

  /** The saved game, or null if there is none that can be used. */
  load(): Game | null {
    const text = (this.#seen = readItem(this.#key));
    this.#id = '';
    if (text === null) return null;

    const save = parseSave(text);
    const game = restore(save, this.#rules, (index) => readItem(this.#pageKey(save.id!, index)));
    if (game && game.seed === (this.#seed ?? game.seed)) {
      this.#id = save.id!;
      this.#pagesStored = game.log.pages.length;
      return game;
    }
    if (knownHere.get(this.#key) !== text) {
      const problem = isNewer(save) ? 'of a newer format, so this game is not saved' : 'damaged';
      warn(`The save in ${PREFIX}${this.#key} is ${problem}.`);
      knownHere.set(this.#key, text);
    }
    return null;
  }

  /** The game that another tab has saved since this one last looked, if any. */
  loadNews(): Game | null {
    const text = readItem(this.#key);
    return text === this.#seen || text === knownHere.get(this.#key) ? null : this.load();
  }

  save(game: Game): void {
    const stored = readItem(this.#key);
    if (stored !== this.#seen || !game.position.moves) this.#id = '';
    if (this.#id) {
      this.#write(game, this.#id);
    } else if (!isNewer(parseSave(stored))) {
      // Under a new id, the game that holds the slot stays whole until this one is all there.
      this.#pagesStored = 0;
      const written = this.#write(game, randomText());
      this.#removePagesExcept(written ? this.#id : parseSave(stored).id);
      if (written) this.#removeOldSlots();
    }
  }

  #write(game: Game, id: string): boolean {
    const { pages } = game.log;
    this.#pagesStored = Math.min(this.#pagesStored, pages.length);
    for (; this.#pagesStored < pages.length; this.#pagesStored++) {
      if (!writeItem(this.#pageKey(id, this.#pagesStored), pages[this.#pagesStored])) return false;
    }
    // Slots played within one millisecond still have an order.
    lastTime = Math.max(Date.now(), lastTime + 1);
    const text = JSON.stringify(toSave(game, id, lastTime));
    if (!writeItem(this.#key, text)) return false;
    knownHere.set(this.#key, (this.#seen = text));
    this.#id = id;
    return true;
  }

  #pageKey(id: string, index: number): string {
    return `${pagesOf(this.#key)}${id}:${index}`;
  }

  #removePagesExcept(id: unknown): void {
    for (const key of keysStartingWith(pagesOf(this.#key))) {
      if (key.split(':').at(-2) !== id) removeItem(key);
    }
  }

  #removeOldSlots(): void {
    const others = keysStartingWith('save:')
      .map((key) => ({ key, save: parseSave(readItem(key)) }))
      .filter(({ key, save }) => key !== this.#key && !isNewer(save))
      .map(({ key, save: { time } }) => ({ key, time: typeof time === 'number' ? time : 0 }))
      .sort((a, b) => b.time - a.time);
    for (const { key } of others.slice(SLOTS_KEPT - 1)) {
      [key, ...keysStartingWith(pagesOf(key))].forEach(removeItem);
    }
  }
}
