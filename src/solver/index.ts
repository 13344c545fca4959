import type { Direction } from '../engine/board.js';
import { readReplay, type Refusal } from '../engine/replay.js';
import type { Rows, SolverOptions } from './input.js';
import { Reviewer } from './reviewer.js';
import { finish, search } from './search.js';

export type { Direction, Refusal, SolverOptions };

export interface Mistake {
  /** The number of the move, counted from 1. */
  move: number;
  played: Direction;
  /** The move that a hint gives on that board. */
  better: Direction;
  /** The chance, from 0 to 1, of getting through the moves that follow the played move. */
  chance: number;
  /** The same chance after the better move. */
  betterChance: number;
}

export interface Review {
  ok: true;
  /** From 0 to 100. It judges the moves, and not the luck. */
  accuracy: number;
  /** The three worst at most, in the order of the game. */
  mistakes: Mistake[];
}

/**
 * The move that a strong player would make, or null if no tile can move. `board` is rows of
 * numbers, with 0 for an empty cell. The same input always gives the same answer.
 * Throws a TypeError or RangeError that names what is wrong with the input.
 */
export function bestMove(board: Rows, options?: SolverOptions): Direction | null {
  return finish(search(board, options));
}

/**
 * Judges the moves of a game, or the last 5,000 of a longer one. The same replay always gives the
 * same answer. Never throws: a bad replay is refused as by `verify`.
 */
export function review(replay: unknown): Review | Refusal {
  const game = readReplay(replay);
  const findings = game.ok ? finish(new Reviewer(game).run()) : game;
  if (!findings.ok) return findings;
  const mistakes = findings.mistakes.map(({ move, played, other, chance, otherChance }) => ({
    move,
    played,
    better: other,
    chance,
    betterChance: otherChance,
  }));
  return { ok: true, accuracy: findings.accuracy, mistakes };
}
