import { DIRECTIONS, type Direction } from '../engine/board.js';
import { Expectimax, MAX_DEPTH } from './expectimax.js';
import { readBoard, readOptions, type Rows, type SolverOptions } from './input.js';
import { choosePath } from './paths.js';

/**
 * `bestMove` in short steps, for a caller that must not stall. The first step reads the input.
 * Searches may take turns or be dropped halfway: none changes the answer of another.
 */
export function* search(board: Rows, options?: SolverOptions): Generator<void, Direction | null> {
  const grid = readBoard(board);
  const { fours, effort } = readOptions(options);
  const root = yield* choosePath(grid, MAX_DEPTH + 1);
  const best = yield* new Expectimax(root, fours, effort).run();
  return best === null ? null : DIRECTIONS[best];
}

/** Runs all the steps of a search or a review at once. */
export function finish<Result>(steps: Generator<void, Result>): Result {
  let step = steps.next();
  while (!step.done) step = steps.next();
  return step.value;
}
