import type { Rules } from '../engine/rules.js';

export interface UnfairGoal {
  /** The largest tile that a good player makes on this board. */
  fair: number;
  /** The largest tile that the board has room to make. */
  limit: number;
}

/** Returns null if the goal is fair for the board. */
export function checkGoal({ rows, columns, goal, fours, start }: Rules): UnfairGoal | null {
  // A start position may hold tiles that its board could never have made.
  if (start) return null;
  const cells = rows * columns;
  // The largest tile needs every cell for a chain that ends in a new tile.
  const limit = 2 ** (fours > 0 ? cells + 1 : cells);
  // A rule of thumb: 256 on 3 x 3, and 4096 on 4 x 4.
  const fair = 2 ** (Math.floor(cells / 2) + 4);
  return goal > fair ? { fair, limit } : null;
}
