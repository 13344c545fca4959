import { tilesUpTo } from '../engine/rules.js';

/** The tiles that have a colour of their own. */
export const TILES = tilesUpTo(2048);

export const LARGEST_GOAL = 131072;
export const GOALS = tilesUpTo(LARGEST_GOAL).filter((goal) => goal >= 8);
