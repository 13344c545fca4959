import { begin, type Game } from './game.js';
import { readSetup, type GameOptions } from './setup.js';

export { DIRECTIONS, type Direction } from './board.js';
export { describe, keepPlaying, move, undo } from './game.js';
export type { Game, GameState, Limits, Status } from './game.js';
export { readReplay, toReplay, type Reason, type Refusal, type ReplayContents } from './replay.js';
export type { Rules } from './rules.js';
export type { GameOptions } from './setup.js';
export { verify, type Verdict } from './verify.js';

/** Starts a game. Throws a RangeError if the seed is missing or an option cannot be read. */
export function newGame(options: GameOptions & { seed: string | number }): Game {
  const { rules, seed } = readSetup(options ?? {});
  if (seed === null)
    throw new RangeError('A game needs a seed: the engine has no randomness of its own.');
  return begin(rules, seed);
}
