import type { Board } from './board.js';
import { INNER, lineCost, OUTER } from './cost.js';
import { slideLine } from './line.js';

/** For each direction, the board's lines, each from the wall that its tiles slide to. */
type Lines = readonly number[][][];

export function generalBoard(ranks: number[], columns: number): Board {
  const rows = ranks.length / columns;
  return new GeneralBoard(ranks, [
    listLines(columns, rows, (column, step) => step * columns + column),
    listLines(rows, columns, (row, step) => row * columns + columns - 1 - step),
    listLines(columns, rows, (column, step) => (rows - 1 - step) * columns + column),
    listLines(rows, columns, (row, step) => row * columns + step),
  ]);
}

function listLines(
  count: number,
  length: number,
  cellAt: (line: number, step: number) => number,
): number[][] {
  const lines: number[][] = [];
  for (let line = 0; line < count; line++) {
    lines.push([]);
    for (let step = 0; step < length; step++) lines[line].push(cellAt(line, step));
  }
  return lines;
}

/** The general path: a board of any size, with tiles of any size. */
class GeneralBoard implements Board {
  readonly #ranks: number[];
  readonly #lines: Lines;

  constructor(ranks: number[], lines: Lines) {
    this.#ranks = ranks;
    this.#lines = lines;
  }

  get cellCount(): number {
    return this.#ranks.length;
  }

  get weight(): number {
    return this.cellCount;
  }

  /** A hash. If two boards share all 64 bits, a hint may be worse than usual, but it is still legal. */
  key(half: 0 | 1): number {
    const ranks = this.#ranks;
    let hash = 1;
    for (let cell = 0; cell < ranks.length; cell++) {
      hash = Math.imul(hash ^ ranks[cell], half ? 0x85ebca6b : 0xc2b2ae35);
      hash ^= hash >>> 15;
    }
    return hash;
  }

  rankAt(cell: number): number {
    return this.#ranks[cell];
  }

  withTile(cell: number, rank: number): Board {
    const ranks = this.#ranks.slice();
    ranks[cell] = rank;
    return new GeneralBoard(ranks, this.#lines);
  }

  slide(direction: number): Board | null {
    const ranks = this.#ranks.slice();
    let moved = false;
    for (const line of this.#lines[direction]) {
      if (slideLine(ranks, line)) moved = true;
    }
    return moved ? new GeneralBoard(ranks, this.#lines) : null;
  }

  cost(): number {
    const [columns, rows] = this.#lines;
    return this.#costOf(columns) + this.#costOf(rows);
  }

  estimate(): number {
    return this.cost();
  }

  #costOf(lines: number[][]): number {
    let cost = 0;
    for (let index = 0; index < lines.length; index++) {
      const alongWall = index === 0 || index === lines.length - 1;
      cost += lineCost(this.#ranks, lines[index], alongWall ? OUTER : INNER);
    }
    return cost;
  }
}
