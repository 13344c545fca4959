import { checkGoal } from '../../authoring/goal.js';
import { GOALS } from '../../authoring/tiles.js';
import type { Block } from './block.js';
import { notice, select } from './controls.js';
import { __, sprintf } from './globals.js';

export const goalControl = (block: Block): object =>
  select(
    block,
    'goal',
    __('Winning tile', 'game-2048-element'),
    GOALS.map((goal) => [`${goal}`, `${goal}`]),
  );

/** The warning only offers a goal that fits. Setting it unasked would hide readers' saved games, which belong to the old rules. */
export function goalWarning(block: Block): object | null {
  const goal = block.value('goal');
  const unfair = checkGoal({
    goal,
    rows: block.value('rows'),
    columns: block.value('columns'),
    fours: block.value('fours'),
    start: block.value('start'),
  });
  if (!unfair) return null;
  const { fair, limit } = unfair;

  /* translators: 1: The winning tile. 2: The largest tile that the board has room for. */
  const impossible = __(
    'Nobody can make %1$d on this board: it has no room for more than %2$d.',
    'game-2048-element',
  );
  /* translators: %d: The winning tile. */
  const unlikely = __('Few players will ever make %d on this board.', 'game-2048-element');
  /* translators: %d: A smaller winning tile. */
  const label = sprintf(__('Win at %d', 'game-2048-element'), fair);
  const text = goal > limit ? sprintf(impossible, goal, limit) : sprintf(unlikely, goal);
  return notice('warning', text, [{ label, onClick: () => block.set({ goal: `${fair}` }) }]);
}
