// How bad a board looks: the sum of a cost for each row and each column. Most terms follow
// nneonneo's player; the weights come from self-play at even odds for a 4.
// All are whole numbers, so that no engine's rounding can change a hint.

/** A tile's size is the square of its rank. */
export interface Weights {
  /** For each tile. */
  readonly tile: number;
  /** For the cube of the rank of a tile at either end of the line. */
  readonly end: number;
  /** The same for any other tile. */
  readonly middle: number;
  /** For sizes that both rise and fall along the line. */
  readonly disorder: number;
  /** For differences in size between neighbours. */
  readonly roughness: number;
  /** Taken off for each pair of tiles that can merge. */
  readonly merge: number;
}

/** For a line along a wall. */
export const OUTER: Weights = {
  tile: 2300,
  end: 12,
  middle: 4,
  disorder: 940,
  roughness: 14,
  merge: 6600,
};
export const INNER: Weights = {
  tile: 1500,
  end: 4,
  middle: 18,
  disorder: 600,
  roughness: 73,
  merge: 6600,
};
/** The same two for 3 x 3, fitted to the values of perfect play. A negative weight is a reward. */
export const SMALL_OUTER: Weights = {
  tile: 12950,
  end: -56,
  middle: -42,
  disorder: 1540,
  roughness: 190,
  merge: 54600,
};
export const SMALL_INNER: Weights = {
  tile: 35350,
  end: -98,
  middle: 68,
  disorder: 1610,
  roughness: 455,
  merge: 39900,
};
export const LOSS = 460_000;

/** The cost of losing from a board with this cost. Huge tiles cost so much that adding `LOSS` alone would not deter. */
export const costOfLosing = (cost: number): number => Math.max(cost + LOSS, cost * 4);

export function lineCost(ranks: number[], cells: readonly number[], weights: Weights): number {
  let cost = 0;
  let rise = 0;
  let fall = 0;
  let lastCell = 0;
  let lastTile = 0;
  let mergeable = 0;
  for (let index = 0; index < cells.length; index++) {
    const rank = ranks[cells[index]];
    const size = rank * rank;
    if (index > 0) {
      rise += Math.max(size - lastCell, 0);
      fall += Math.max(lastCell - size, 0);
    }
    lastCell = size;
    if (!rank) continue;

    const atEnd = index === 0 || index === cells.length - 1;
    cost += weights.tile + rank * size * (atEnd ? weights.end : weights.middle);
    if (lastTile) cost += weights.roughness * Math.abs(size - lastTile);
    lastTile = size;
    if (rank === mergeable) cost -= weights.merge;
    mergeable = rank === mergeable ? 0 : rank;
  }
  return cost + weights.disorder * Math.min(rise, fall);
}
