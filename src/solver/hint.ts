import { DIRECTIONS, slide, toRows, type Direction } from '../engine/board.js';
import type { Position } from '../engine/position.js';
import type { Rules } from '../engine/rules.js';
import { search } from './search.js';

/** All that a hint or a review may know of a position. The tiles to come are not part of it. */
export type Known = Pick<Position, 'cells' | 'wonAt'>;

/** Whether this move would be the first to make the goal. */
export const wins = ({ cells, wonAt }: Known, rules: Rules, direction: Direction): boolean =>
  !wonAt && !!((slide(cells, rules.columns, direction)?.made ?? 0) & rules.goal);

/**
 * The move that a hint gives, and that a review calls better. The search plays for a long game and
 * does not know the goal, so a move that wins at once takes the place of its choice.
 */
export function* hintedMove(position: Known, rules: Rules): Generator<void, Direction | null> {
  const best = yield* search(toRows(position.cells, rules.columns), { fours: rules.fours });
  return best && ([best, ...DIRECTIONS].find((move) => wins(position, rules, move)) ?? best);
}
