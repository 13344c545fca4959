/** A warning, and a better goal, if the goal does not fit the board; otherwise null. */
export function checkGoal({ rows, columns, goal, fours, start }) {
  // A start position may hold tiles that its board could never have made.
  if (start) return null;
  const cells = rows * columns;
  // The largest tile needs every cell for a chain that ends in a new tile.
  const limit = 2 ** (fours > 0 ? cells + 1 : cells);
  // A rule of thumb: 256 on 3 x 3, and 4096 on 4 x 4.
  const fitting = 2 ** (Math.floor(cells / 2) + 4);
  if (goal <= fitting) return null;
  const board = `a ${rows} × ${columns} board`;
  const text =
    goal > limit
      ? `Nobody can win: ${board} cannot make ${goal}, only ${limit} at the very most.`
      : `Few players will ever make ${goal} on ${board}.`;
  return { text, fitting };
}
