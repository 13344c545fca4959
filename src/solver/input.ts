export type Rows = readonly (readonly number[])[];

export interface SolverOptions {
  /** The odds that a new tile is a 4, from 0 to 1. The default is 0.5. */
  fours?: number;
  /** The most positions to search, from 1 to 10,000,000. The default is 500,000. */
  effort?: number;
}

/** A board's tiles, row by row, as ranks: 0 for an empty cell, 1 for a 2, 2 for a 4, and so on. */
export interface Grid {
  readonly ranks: number[];
  readonly columns: number;
  /** The sum of the tiles' values. */
  readonly total: number;
}

const DEFAULT_EFFORT = 500_000;
const MAX_EFFORT = 10_000_000;

export function readOptions(options: SolverOptions = {}): Required<SolverOptions> {
  if (typeof options !== 'object' || options === null || Array.isArray(options)) {
    throw new TypeError('The options must be an object, such as { fours: 0.1 }.');
  }
  const { fours = 0.5, effort = DEFAULT_EFFORT } = options;
  assertBetween('fours', fours, 0, 1);
  assertBetween('effort', effort, 1, MAX_EFFORT);
  return { fours, effort };
}

export function readBoard(board: Rows): Grid {
  assertSide('The board', board, 'rows');
  const ranks: number[] = [];
  let total = 0;
  for (const row of board) {
    assertSide('A row', row, 'cells');
    if (row.length !== board[0].length) {
      throw new RangeError('The board is ragged: its rows must be equally long.');
    }
    for (const tile of row) {
      ranks.push(rankOf(tile));
      total += tile;
    }
  }
  return { ranks, columns: board[0].length, total };
}

function rankOf(tile: number): number {
  assertNumber('A tile', tile);
  if (tile === 0) return 0;
  // By doubling, because bit operations stop at 2^31 and logarithms may be inexact.
  for (let rank = 1, value = 2; value < Infinity; rank++, value *= 2) {
    if (value === tile) return rank;
  }
  throw new RangeError(`A tile must be 0 or a power of two from 2 up, not ${tile}.`);
}

function assertSide(name: string, side: unknown, items: string): void {
  if (!Array.isArray(side)) throw new TypeError(`${name} must be an array of ${items}.`);
  if (side.length < 3 || side.length > 8) {
    throw new RangeError(`${name} must have 3 to 8 ${items}, not ${side.length}.`);
  }
}

function assertBetween(name: string, value: number, least: number, most: number): void {
  assertNumber(name, value);
  if (!(value >= least && value <= most)) {
    throw new RangeError(`${name} must be from ${least} to ${most}, not ${value}.`);
  }
}

function assertNumber(name: string, value: unknown): void {
  if (typeof value !== 'number') {
    throw new TypeError(`${name} must be a number, not ${value === null ? value : typeof value}.`);
  }
}
