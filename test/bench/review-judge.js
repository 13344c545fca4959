// A player for 4 x 4 that shares no code with the solver or the engine, so that it can check the
// review's marks. It also values a board in its own way: by a snake of tiles from any corner.

const LINES = {
  left: [0, 1, 2, 3].map((row) => [0, 1, 2, 3].map((column) => row * 4 + column)),
  up: [0, 1, 2, 3].map((column) => [0, 1, 2, 3].map((row) => row * 4 + column)),
};
LINES.right = LINES.left.map((line) => line.toReversed());
LINES.down = LINES.up.map((line) => line.toReversed());
const WAYS = Object.keys(LINES);

/** The eight ways to wind through the board from a corner. */
const SNAKES = Object.values(LINES)
  .flatMap((lines) => [lines, lines.toReversed()])
  .map((lines) => lines.flatMap((line, index) => (index % 2 ? line.toReversed() : line)));

/** The board after a move, or null if no tile moves. */
export function push(board, way) {
  const after = Array(16).fill(0);
  for (const line of LINES[way]) {
    let filled = 0;
    let waiting = 0;
    for (const cell of line) {
      const tile = board[cell];
      if (tile && tile === waiting) after[line[filled - 1]] *= 2;
      else if (tile) after[line[filled++]] = tile;
      if (tile) waiting = tile === waiting ? 0 : tile;
    }
  }
  return after.some((tile, cell) => tile !== board[cell]) ? after : null;
}

function worth(board) {
  let total = 0;
  let freedom = 0;
  for (let cell = 0; cell < 16; cell++) {
    const tile = board[cell];
    total += tile;
    if (!tile) freedom++;
    else if (tile === board[cell + 4] || (cell % 4 && tile === board[cell - 1])) freedom += 0.8;
  }
  let order = 0;
  for (const snake of SNAKES) {
    let sum = 0;
    for (let step = 15; step >= 0; step--) sum = sum * 0.6 + Math.sqrt(board[snake[step]]);
    order = Math.max(order, sum);
  }
  return (6 * order) / Math.sqrt(total) + Math.sqrt(freedom);
}

/** The move that leads to the board of the greatest worth, or undefined on a jammed board. */
export function judgesMove(board) {
  let best;
  let most = -Infinity;
  for (const way of WAYS) {
    const after = push(board, way);
    const value = after ? worth(after) : -Infinity;
    if (value > most) [best, most] = [way, value];
  }
  return best;
}

/** The share of `games` in which this player makes `moves` more moves after `way`, at even odds. */
export function shareThrough(board, way, { games, moves, below }) {
  function getsThrough() {
    let current = push(board, way);
    for (let count = 0; count < moves; count++) {
      const empty = [...current.keys()].filter((cell) => !current[cell]);
      current[empty[below(empty.length)]] = below(2) ? 2 : 4;
      const next = judgesMove(current);
      if (!next) return false;
      current = push(current, next);
    }
    return true;
  }
  return Array.from({ length: games }).filter(getsThrough).length / games;
}
