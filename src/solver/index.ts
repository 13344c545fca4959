import type { Direction } from '../engine/board.js';
import type { Rows, SolverOptions } from './input.js';
import { search } from './search.js';

export type { Direction, SolverOptions };

/**
 * The move that a strong player would make, or null if no tile can move. `board` is rows of
 * numbers, with 0 for an empty cell. The same input always gives the same answer.
 * Throws a TypeError or RangeError that names what is wrong with the input.
 */
export function bestMove(board: Rows, options?: SolverOptions): Direction | null {
  const steps = search(board, options);
  let step = steps.next();
  while (!step.done) step = steps.next();
  return step.value;
}
