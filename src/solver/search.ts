import { DIRECTIONS, type Direction } from '../engine/board.js';
import type { Board } from './board.js';
import { Expectimax, MAX_DEPTH } from './expectimax.js';
import { generalBoard } from './general.js';
import { readBoard, readOptions, type Grid, type Rows, type SolverOptions } from './input.js';
import { packedBoard, TOO_LARGE_TO_PACK } from './packed.js';
import { buildTables } from './tables.js';

/**
 * `bestMove` in short steps, for a caller that must not stall. The first step reads the input.
 * Searches may take turns or be dropped halfway: none changes the answer of another.
 */
export function* search(board: Rows, options?: SolverOptions): Generator<void, Direction | null> {
  const grid = readBoard(board);
  const { fours, effort } = readOptions(options);
  const root = yield* choosePath(grid);
  const best = yield* new Expectimax(root, fours, effort).run();
  return best === null ? null : DIRECTIONS[best];
}

function* choosePath({ ranks, columns, total }: Grid): Generator<void, Board> {
  // No merge can make a tile larger than all tiles together, with a new 4 for each turn searched.
  const largestPossible = total + 4 * (MAX_DEPTH + 1);
  if (columns !== 4 || ranks.length !== 16 || largestPossible >= TOO_LARGE_TO_PACK) {
    return generalBoard(ranks, columns);
  }
  yield* buildTables();
  return packedBoard(ranks);
}
