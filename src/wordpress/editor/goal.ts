import type { Block } from './block.js';
import { notice, select } from './controls.js';
import { __, sprintf } from './globals.js';

/** The tiles from 2 up to `largest`. */
export const tilesUpTo = (largest: number): number[] =>
  [...Array<unknown>(Math.log2(largest))].map((_, index) => 2 << index);

const GOALS = tilesUpTo(131072).filter((tile) => tile >= 8);

/** To make it, every cell must hold a tile of the chain that leads down to a new 4. */
const largestTile = (cells: number): number => 2 ** (cells + 1);

/** A rule of thumb for what a good player makes: 256 on 3 x 3, 1024 on 3 x 4, 4096 on 4 x 4. */
const fairGoal = (cells: number): number => 2 ** Math.floor(2 + cells / 1.5);

export const goalControl = (block: Block): object =>
  select(
    block,
    'goal',
    __('Winning tile', 'game-2048-element'),
    GOALS.map((goal) => [`${goal}`, `${goal}`]),
  );

/** It offers a goal that fits and does not set one: other rules would hide readers' saved games. */
export function goalWarning(block: Block): object | null {
  const goal = block.value('goal');
  const cells = block.value('rows') * block.value('columns');
  const fair = fairGoal(cells);
  // A start position brings its own size, and tiles as large as it likes.
  if (goal <= fair || block.value('start')) return null;

  /* translators: 1: The winning tile. 2: The largest tile that the board has room for. */
  const impossible = __(
    'Nobody can make %1$d on this board: it has no room for more than %2$d.',
    'game-2048-element',
  );
  /* translators: %d: The winning tile. */
  const unlikely = __('Few players will ever make %d on this board.', 'game-2048-element');
  /* translators: %d: A smaller winning tile. */
  const label = sprintf(__('Win at %d', 'game-2048-element'), fair);
  const largest = largestTile(cells);
  const text = goal > largest ? sprintf(impossible, goal, largest) : sprintf(unlikely, goal);
  return notice('warning', text, [{ label, onClick: () => block.set({ goal: `${fair}` }) }]);
}
