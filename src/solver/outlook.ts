import { toRows } from '../engine/board.js';
import type { Rules } from '../engine/rules.js';
import type { Board } from './board.js';
import type { Known } from './hint.js';
import { readBoard } from './input.js';
import { choosePath } from './paths.js';

/** No part of a review looks further ahead than this. */
export const MAX_MOVES_AHEAD = 40;

/** A board before a move, with all that decides the chances of getting through from it. */
export interface Outlook {
  readonly root: Board;
  readonly fours: number;
  /** Whether a slide from one board to the other makes the goal, which counts as getting through. */
  readonly wins: (before: Board, after: Board) => boolean;
}

export function countEmpty(board: Board): number {
  let empty = 0;
  for (let cell = 0; cell < board.cellCount; cell++) if (!board.rankAt(cell)) empty++;
  return empty;
}

/** The sum of the tiles that are smaller than the goal. A slide lowers it only by making the goal. */
function sumBelow(board: Board, goalRank: number): number {
  let sum = 0;
  for (let cell = 0; cell < board.cellCount; cell++) {
    const rank = board.rankAt(cell);
    if (rank && rank < goalRank) sum += 1 << rank;
  }
  return sum;
}

const never = (): boolean => false;

export function* outlookOf({ cells, wonAt }: Known, rules: Rules): Generator<void, Outlook> {
  const root = yield* choosePath(readBoard(toRows(cells, rules.columns)), MAX_MOVES_AHEAD + 1);
  const goalRank = 31 - Math.clz32(rules.goal);
  const isGoalInReach = !wonAt && sumBelow(root, goalRank) + 4 * MAX_MOVES_AHEAD >= rules.goal;
  return {
    root,
    fours: rules.fours,
    wins: isGoalInReach
      ? (before, after) => sumBelow(after, goalRank) < sumBelow(before, goalRank)
      : never,
  };
}
