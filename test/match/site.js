// A site's storage and clock in memory, and matches on it, with no DOM.
import { dateAt } from '../../dist/esm/element/match/calendar.js';
import { Match } from '../../dist/esm/element/match/match.js';
import { gameReaders } from '../../dist/esm/element/options/readers.js';
import { Saves } from '../../dist/esm/element/saves/saves.js';
import { DIRECTIONS } from '../../dist/esm/engine/index.js';

export const MINUTE = 60_000;
export const DAY = 24 * 60 * MINUTE;

function optionsOf(attributes = {}) {
  const read = ([name, reader]) => [name, reader(attributes[name], name, () => {})];
  return Object.fromEntries(Object.entries(gameReaders).map(read));
}

export class Site {
  items = new Map();
  foreign = new Map();
  time = Date.UTC(2027, 0, 10, 12);
  warnings = [];
  isFull = false;
  #seeds = 0;

  /** The name keeps two devices' random games apart. */
  constructor(name = 'random') {
    this.name = name;
  }

  /** One page's store. `before` runs ahead of each call, and a write fails if it gives false. */
  store(before = () => true) {
    const { items } = this;
    return {
      read: (key) => (before('read', key), items.get(key) ?? null),
      readForeign: (key) => this.foreign.get(key) ?? null,
      write: (key, value) => before('write', key) && !this.isFull && !!items.set(key, value),
      remove: (key) => (before('remove', key), void items.delete(key)),
      keys: (start) => (
        before('keys', start),
        [...items.keys()].filter((key) => key.startsWith(start))
      ),
    };
  }

  /** The environment of one page. Given an earlier page's `tabStore`, it is that tab, reloaded. */
  page(store = this.store(), tabStore = new Site().store()) {
    return {
      saves: new Saves(store, (message) => this.warnings.push(message)),
      tabStore,
      clock: { now: () => this.time, today: (zone) => dateAt(this.time, zone ?? 'UTC') },
      randomSeed: () => `${this.name}-${this.#seeds++}`,
    };
  }

  /** A match that has not been rendered yet, by default on a page of its own. It keeps its `log`. */
  create(attributes, page = this.page()) {
    let challenge;
    const log = [];
    const match = new Match(page, optionsOf(attributes), {
      render() {},
      played: (action, before) => match.onPlayed?.(action, before),
      challenge: () => challenge,
      dispatch(type, detail) {
        log.push({ type, ...detail });
        return match.listener?.(type, detail) ?? true;
      },
    });
    const heard = () => log.splice(0).map(({ type, cause }) => (cause ? `${type}:${cause}` : type));
    return Object.assign(match, {
      log,
      page,
      heard: () => heard().join(' '),
      setAttributes: (changed) => match.configure(optionsOf(changed)),
      takeChallenge: (seed) => ((challenge = seed), match.configure(match.options)),
    });
  }

  /** The same, started. Time passes, so that every use has its place in order. */
  open(attributes, page) {
    this.time += 1000;
    const match = this.create(attributes, page);
    match.start();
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

/** The same with random moves, so that two tries at one seed differ. */
export function playOnBy(match, random, count = Infinity) {
  for (let made = 0; made < count && match.status !== 'lost' && !match.isSpent;) {
    match.keepPlaying();
    made += match.move(random.pick(DIRECTIONS));
  }
  return match;
}
