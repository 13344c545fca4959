/** The four directions. A direction's index is its code in a replay. */
export const DIRECTIONS = Object.freeze(['up', 'right', 'down', 'left'] as const);
export type Direction = (typeof DIRECTIONS)[number];

/** A board's tiles, row by row, with 0 for an empty cell. */
export type Cells = readonly number[];

export interface Slide {
  cells: number[];
  gained: number;
  /** The values that merges made, as a bit set: each is a power of two. */
  made: number;
}

export function assertDirection(direction: unknown): asserts direction is Direction {
  if (!DIRECTIONS.includes(direction as Direction)) {
    throw new TypeError(`The direction must be one of ${DIRECTIONS.join(', ')}.`);
  }
}

/** Slides and merges all tiles, or gives null if none would move. `trace` hears where each goes. */
export function slide(
  before: Cells,
  columns: number,
  direction: Direction,
  trace?: (from: number, to: number) => void,
): Slide | null {
  const vertical = direction === 'up' || direction === 'down';
  const reversed = direction === 'right' || direction === 'down';
  const rows = before.length / columns;
  const lineCount = vertical ? columns : rows;
  const lineLength = vertical ? rows : columns;
  const stride = (vertical ? columns : 1) * (reversed ? -1 : 1);

  const cells = before.slice();
  let gained = 0;
  let made = 0;
  let moved = false;
  for (let line = 0; line < lineCount; line++) {
    const wall = line * (vertical ? 1 : columns) - (reversed ? stride * (lineLength - 1) : 0);
    let to = wall - stride;
    let mergeable = 0;
    for (let step = 0, from = wall; step < lineLength; step++, from += stride) {
      const value = before[from];
      if (!value) continue;
      cells[from] = 0;
      if (value === mergeable) {
        cells[to] = value * 2;
        gained += value * 2;
        made |= value * 2;
        mergeable = 0;
      } else {
        to += stride;
        cells[to] = value;
        mergeable = value;
      }
      moved ||= to !== from;
      trace?.(from, to);
    }
  }
  return moved ? { cells, gained, made } : null;
}

/** Whether the board is full and no neighbours are equal. */
export function isJammed(cells: Cells, columns: number): boolean {
  return cells.every(
    (value, index) =>
      value &&
      value !== cells[index + columns] &&
      (index % columns === 0 || value !== cells[index - 1]),
  );
}

export function toRows(cells: Cells, columns: number): number[][] {
  const rows: number[][] = [];
  for (let first = 0; first < cells.length; first += columns) {
    rows.push(cells.slice(first, first + columns));
  }
  return rows;
}
