// Boards on which one move to the left ends the game, so that the preview can show a real ending.
import { formatStart, settleRules, tilesUpTo, type Rules } from '../../src/engine/rules.js';

export type Ending = 'win' | 'lose';

/**
 * A full board on which no two neighbours are equal, with a 2 at the top right. Like the colours of
 * a chessboard, one half of the cells takes its tiles from 2, 8, 32 and the other from 4, 16, 64.
 */
function jammedBoard({ rows, columns, goal }: Rules): number[][] {
  const tiles = tilesUpTo(Math.min(goal / 2, 256));
  const halves = [0, 1].map((half) => tiles.filter((_, index) => index % 2 === half));
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => {
      const distance = row + columns - 1 - column;
      const half = halves[distance % 2];
      return half[Math.min(distance >> 1, half.length - 1)];
    }),
  );
}

/** The attributes of a game with these rules that is one move from the ending. */
export function aboutTo(ending: Ending, options: Rules): Record<string, string> {
  const rules = settleRules(options);
  const [[first, ...rest], ...lower] = jammedBoard(rules);
  const made = ending === 'win' ? rules.goal : first;
  // The move makes the row's first tile, and a new 2 appears where the row ends.
  const top = [...(made > 2 ? [made / 2, made / 2] : [0, made]), ...rest.slice(0, -1)];
  if (ending === 'win') lower[lower.length - 1].fill(0, 1);
  return { start: formatStart([top, ...lower]), fours: '0', storage: 'off' };
}
