/** The tile values from 2 up to `last`. */
export const tilesUpTo = (last: number): number[] =>
  [...Array<unknown>(Math.log2(last))].map((_, step) => 2 << step);

/** The tiles that have a colour of their own. */
export const TILES = tilesUpTo(2048);

export const LARGEST_GOAL = 131072;
export const GOALS = tilesUpTo(LARGEST_GOAL).filter((goal) => goal >= 8);
