// A line is a row or a column: `cells` lists its places in `ranks`, from one wall to the other.

/** Slides a line towards its first cell, in place, and tells whether a tile moved. */
export function slideLine(ranks: number[], cells: readonly number[]): boolean {
  let filled = 0;
  let mergeable = 0;
  let moved = false;
  for (let from = 0; from < cells.length; from++) {
    const rank = ranks[cells[from]];
    if (!rank) continue;
    ranks[cells[from]] = 0;
    if (rank === mergeable) {
      ranks[cells[filled - 1]] = rank + 1;
      mergeable = 0;
    } else {
      ranks[cells[filled]] = rank;
      mergeable = rank;
      filled++;
    }
    moved ||= from >= filled;
  }
  return moved;
}
