import { begin, type Game } from '../engine/game.js';
import { encodeRules } from '../engine/replay.js';
import { settleRules } from '../engine/rules.js';
import type { Options } from './options.js';
import { randomText, Slot } from './slot.js';
import { readItem, writeItem } from './storage.js';

/** The player's local date as YYYY-MM-DD. */
function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

const resolveSeed = ({ seed }: Options): string | null => (seed === 'daily' ? today() : seed);

/** Equal for two sets of options exactly when they stand for the same game. */
export const gameIdentity = (options: Options): string =>
  JSON.stringify([settleRules(options), options.seed, options.storage]);

/** The game that a set of options stands for, with its save and its best score. */
export class Session {
  game: Game;
  readonly restored: boolean;
  readonly #options: Options;
  readonly #seed: string | null;
  readonly #slot: Slot | null;
  readonly #bestKey: string;
  readonly #bests: Map<string, number>;

  /** `bests` outlives the session, so that best scores last even where nothing can be stored. */
  constructor(options: Options, bests: Map<string, number>) {
    const rules = settleRules(options);
    this.#options = options;
    this.#seed = resolveSeed(options);
    this.#slot = options.storage === 'off' ? null : new Slot(rules, this.#seed, options.storage);
    this.#bestKey = `best:${encodeRules(rules)}`;
    this.#bests = bests;

    const saved = this.#slot?.load();
    this.restored = !!saved;
    this.game = saved ?? begin(rules, this.#seed ?? randomText());
    this.#raiseBest();
  }

  get best(): number {
    return this.#bests.get(this.#bestKey) ?? 0;
  }

  /** Whether this is a daily game whose day is over. */
  get outdated(): boolean {
    return this.#seed !== resolveSeed(this.#options);
  }

  freshGame(): Game {
    return begin(this.game.rules, this.#seed ?? randomText());
  }

  /** Takes the result of an action, and saves it. */
  record(game: Game): void {
    this.game = game;
    const { score } = game.position;
    const storedBest = this.#raiseBest();
    this.#slot?.save(game);
    if (this.#slot && score > storedBest) writeItem(this.#bestKey, `${score}`);
  }

  /** Takes up what other tabs have stored, and tells whether anything changed. */
  catchUp(): boolean {
    const { best } = this;
    const news = this.#slot?.loadNews();
    this.game = news ?? this.game;
    this.#raiseBest();
    return !!news || this.best > best;
  }

  /** Raises the best score to the game's and the stored one, and gives the stored one. */
  #raiseBest(): number {
    const text = (this.#slot && readItem(this.#bestKey)) ?? '';
    const stored = /^\d{1,15}$/.test(text) ? Number(text) : 0;
    this.#bests.set(this.#bestKey, Math.max(this.best, stored, this.game.position.score));
    return stored;
  }
}
