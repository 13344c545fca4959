import { begin, type Game } from '../engine/game.js';
import { encodeRules } from '../engine/replay.js';
import { settleRules } from '../engine/rules.js';
import type { Options } from './options.js';
import { openSlot, randomText } from './slot.js';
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
export interface Session {
  game: Game;
  best: number;
  readonly restored: boolean;
  /** Whether this is a daily game whose day is over. */
  isOutdated(): boolean;
  freshGame(): Game;
  /** Takes the result of an action, and saves it. */
  record(game: Game): void;
  /** Takes up what other tabs have stored, and tells whether anything changed. */
  catchUp(): boolean;
}

/** `bests` outlives the session, so that best scores last even where nothing can be stored. */
export function openSession(options: Options, bests: Map<string, number>): Session {
  const rules = settleRules(options);
  const seed = resolveSeed(options);
  const slot = options.storage === 'off' ? null : openSlot(rules, seed, options.storage);
  const bestKey = `best:${encodeRules(rules)}`;
  const freshGame = (): Game => begin(rules, seed ?? randomText());
  const saved = slot?.load();

  /** Raises the best score to the game's and the stored one, and gives the stored one. */
  function raiseBest(): number {
    const text = (slot && readItem(bestKey)) ?? '';
    const stored = /^\d{1,15}$/.test(text) ? Number(text) : 0;
    session.best = Math.max(session.best, stored, session.game.position.score);
    bests.set(bestKey, session.best);
    return stored;
  }

  const session: Session = {
    game: saved ?? freshGame(),
    best: bests.get(bestKey) ?? 0,
    restored: !!saved,
    isOutdated: () => seed !== resolveSeed(options),
    freshGame,
    record(game) {
      session.game = game;
      slot?.save(game);
      const { score } = game.position;
      if (score > raiseBest() && slot) writeItem(bestKey, `${score}`);
    },
    catchUp() {
      const { game, best } = session;
      session.game = slot?.loadNews() ?? game;
      raiseBest();
      return session.game !== game || session.best > best;
    },
  };
  raiseBest();
  return session;
}
