// A site's storage and clock in memory, and matches on it, with no DOM.
import { Match } from '../../dist/esm/element/match/match.js';
import { gameReaders } from '../../dist/esm/element/options/readers.js';
import { DIRECTIONS } from '../../dist/esm/engine/index.js';

export const MINUTE = 60_000;
export const DAY = 24 * 60 * MINUTE;

export function optionsOf(attributes = {}) {
  const read = ([name, reader]) => [name, reader(attributes[name], name, () => {})];
  return Object.fromEntries(Object.entries(gameReaders).map(read));
}

export class Site {
  items = new Map();
  time = Date.UTC(2027, 0, 10, 12);
  warnings = [];
  isFull = false;
  #seeds = 0;

  /** One page's store. `before` runs ahead of each call, and a write fails if it gives false. */
  store(before = () => true) {
    const { items } = this;
    return {
      read: (key) => (before('read', key), items.get(key) ?? null),
      write: (key, value) => before('write', key) && !this.isFull && !!items.set(key, value),
      remove: (key) => (before('remove', key), void items.delete(key)),
      keys: (start) => (
        before('keys', start),
        [...items.keys()].filter((key) => key.startsWith(start))
      ),
      known: new Map(),
    };
  }

  /** A match in a page of its own that has not been drawn yet. It keeps its `events`. */
  create(attributes, store = this.store()) {
    const world = {
      store,
      clock: { now: () => this.time, today: () => new Date(this.time).toISOString().slice(0, 10) },
      randomSeed: () => `random-${this.#seeds++}`,
      warn: (message) => this.warnings.push(message),
    };
    const events = [];
    const dispatch = (type, detail) => {
      events.push({ type, ...detail });
      return match.listener?.(type, detail) ?? true;
    };
    const match = new Match(world, { dispatch, changed() {} }, optionsOf(attributes));
    const heard = () =>
      events.splice(0).map(({ type, cause }) => (cause ? `${type}:${cause}` : type));
    return Object.assign(match, { events, heard: () => heard().join(' ') });
  }

  /** The same, drawn and announced. Time passes, so that every use has its place in order. */
  open(attributes, store) {
    this.time += 1000;
    const match = this.create(attributes, store);
    match.announce();
    return match;
  }

  keys(start) {
    return [...this.items.keys()].filter((key) => key.startsWith(start));
  }
}

export const movesOf = (match) => match.game.position.moves;

/** Makes so many moves, or fewer if the game is lost. */
export function playOn(match, count = Infinity) {
  for (let made = 0; made < count && match.status !== 'lost'; made++) {
    match.keepPlaying();
    const turn = movesOf(match);
    if (!DIRECTIONS.some((_, index) => match.move(DIRECTIONS[(index + turn) % 4]))) break;
  }
  return match;
}
