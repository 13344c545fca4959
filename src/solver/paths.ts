import type { Board } from './board.js';
import { generalBoard } from './general.js';
import type { Grid } from './input.js';
import { packedBoard, TOO_LARGE_TO_PACK } from './packed.js';
import { smallBoard } from './small.js';
import { buildTables } from './tables.js';

/** The fastest kind of board that can hold this grid for so many turns. */
export function* choosePath(
  { ranks, columns, total }: Grid,
  turns: number,
): Generator<void, Board> {
  // No merge can make a tile larger than all tiles together, with a new 4 for each turn.
  const canBePacked = total + 4 * turns < TOO_LARGE_TO_PACK;
  if (canBePacked && ranks.length === 9) return yield* smallBoard(ranks);
  if (!canBePacked || columns !== 4 || ranks.length !== 16) return generalBoard(ranks, columns);
  yield* buildTables();
  return packedBoard(ranks);
}
