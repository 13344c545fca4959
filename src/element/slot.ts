import type { Game } from '../engine/game.js';
import { encodeRules } from '../engine/replay.js';
import type { Rules } from '../engine/rules.js';
import { warn } from './options.js';
import { isNewer, parseSave, restore, timeOf, toSave, type Save } from './save.js';
import { keysStartingWith, PREFIX, readItem, removeItem, writeItem } from './storage.js';

const SLOTS_KEPT = 20;

/** What this page last wrote or warned of in each slot, which is no news to any of its games. */
const knownHere = new Map<string, string>();
let lastTime = 0;

export const randomText = (): string => Math.random().toString(36).slice(2, 12).padEnd(10, '0');

const pagesOf = (slotKey: string): string => `${slotKey.replace('save', 'moves')}:`;

/** The place where one game is saved. Equal games, in this tab or others, share it. */
export interface Slot {
  /** The saved game, or null if there is none that can be used. */
  load(): Game | null;
  /** The game that another tab has saved since this one last looked, if any. */
  loadNews(): Game | null;
  save(game: Game): void;
}

function removeOldSlots(playedKey: string): void {
  const others = keysStartingWith('save:')
    .map((key) => ({ key, save: parseSave(readItem(key)) }))
    .filter(({ key, save }) => key !== playedKey && !isNewer(save))
    .sort((a, b) => timeOf(b.save) - timeOf(a.save));
  for (const { key } of others.slice(SLOTS_KEPT - 1)) {
    [key, ...keysStartingWith(pagesOf(key))].forEach(removeItem);
  }
}

export function openSlot(rules: Rules, seed: string | null, name: string | null): Slot {
  const key = `save:${JSON.stringify([encodeRules(rules), seed, name])}`;
  const pageKey = (id: string, index: number): string => `${pagesOf(key)}${id}:${index}`;
  /** The record as this game last read or wrote it. */
  let seen: string | null = null;
  /** The id in that record, if it is this game's; else empty. */
  let ownId = '';
  let pagesStored = 0;

  function load(): Game | null {
    seen = readItem(key);
    ownId = '';
    if (seen === null) return null;

    const save = parseSave(seen);
    const game = restore(save, rules, (index) => readItem(pageKey(save.id!, index)));
    if (game && game.seed === (seed ?? game.seed)) {
      ownId = save.id!;
      pagesStored = game.log.pages.length;
      return game;
    }
    if (knownHere.get(key) !== seen) {
      const problem = isNewer(save) ? 'of a newer format, so this game is not saved' : 'damaged';
      warn(`The save in ${PREFIX}${key} is ${problem}.`);
      knownHere.set(key, seen);
    }
    return null;
  }

  function write(game: Game, id: string): boolean {
    const { pages } = game.log;
    for (pagesStored = Math.min(pagesStored, pages.length); pages[pagesStored]; pagesStored++) {
      if (!writeItem(pageKey(id, pagesStored), pages[pagesStored])) return false;
    }
    // Slots played within one millisecond still have an order.
    lastTime = Math.max(Date.now(), lastTime + 1);
    const text = JSON.stringify(toSave(game, id, lastTime));
    if (!writeItem(key, text)) return false;
    knownHere.set(key, (seen = text));
    ownId = id;
    return true;
  }

  /** Under a new id, so that the game that holds the slot stays whole until this one is all there. */
  function takeOver(game: Game, holder: Partial<Save>): void {
    ownId = '';
    if (isNewer(holder)) return;
    pagesStored = 0;
    if (write(game, randomText())) removeOldSlots(key);
    for (const page of keysStartingWith(pagesOf(key))) {
      if (page.split(':').at(-2) !== (ownId || holder.id)) removeItem(page);
    }
  }

  return {
    load,
    loadNews: () => ([seen, knownHere.get(key)].includes(readItem(key)) ? null : load()),
    save(game) {
      const stored = readItem(key);
      if (ownId && stored === seen && game.position.moves) write(game, ownId);
      else takeOver(game, parseSave(stored));
    },
  };
}
