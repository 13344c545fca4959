import { readingsOfGrid } from './grid.js';
import { fold, freeText, reader, wholeNumber, type Reader } from './reading.js';

/** What decides a game, besides its seed and its moves. */
export interface Rules {
  readonly rows: number;
  readonly columns: number;
  readonly goal: number;
  /** The odds that a new tile is a 4, from 0 to 1. */
  readonly fours: number;
  /** A start position such as `2 2 0/0 0 0/0 0 4`, or null for two random tiles. */
  readonly start: string | null;
}

export const RULE_NAMES = ['rows', 'columns', 'goal', 'fours', 'start'] as const;

const isSide = (length: number): boolean => length >= 3 && length <= 8;

const isPowerOfTwo = (value: number, least: number, most: number): boolean =>
  value >= least && value <= most && (value & (value - 1)) === 0;

function parseSide(text: string): number | undefined {
  const side = wholeNumber(text);
  return isSide(side) ? side : undefined;
}

function parseGoal(text: string): number | undefined {
  const goal = wholeNumber(text);
  return isPowerOfTwo(goal, 8, 131072) ? goal : undefined;
}

function parseFours(text: string): number | undefined {
  const [, digits, percentSign] = /^(\d*\.?\d+) ?(%?)$/.exec(fold(text).replace(',', '.')) ?? [];
  const exact = Number(digits) * (percentSign ? 1 : 100);
  const percent = Math.round(exact);
  // The tolerance lets 0.07 through, which is 7.000000000000001 percent.
  return percent <= 100 && Math.abs(exact - percent) < 1e-9 ? percent / 100 : undefined;
}

function isBoard(rows: number[][]): boolean {
  const tiles = rows.flat().filter((value) => value !== 0);
  return (
    isSide(rows.length) &&
    rows.every((row) => isSide(row.length) && row.length === rows[0].length) &&
    tiles.length > 0 &&
    tiles.every((value) => isPowerOfTwo(value, 2, 2 ** 30))
  );
}

/** Not trimmed, because a spreadsheet's empty cells are white space. */
function parseStart(_: string, untrimmed: string): string | undefined {
  const rows = readingsOfGrid(untrimmed).find(isBoard);
  return rows && formatStart(rows);
}

export const formatStart = (rows: number[][]): string => rows.map((row) => row.join(' ')).join('/');

export const startCells = (start: string): number[] => start.split(/[ /]/).map(Number);

const sideReader = reader(4, 'a whole number from 3 to 8', parseSide);

export const ruleReaders: { [Name in keyof Rules]: Reader<Rules[Name]> } = {
  rows: sideReader,
  columns: sideReader,
  goal: reader(2048, 'a power of two from 8 to 131072', parseGoal),
  fours: reader(0.5, '0 to 1 in steps of 0.01, or a percentage such as 10%', parseFours),
  start: reader<string | null>(
    null,
    '3 to 8 equal rows of 3 to 8 cells, like "2 2 0/0 0 0/0 0 4", with at least one tile: a power of two from 2 to 2^30',
    parseStart,
  ),
};

export const seedReader = reader<string | null>(null, 'text of up to 256 characters', (text) =>
  freeText(text, 'daily'),
);

/** The rules in force: a start position sets the board's size. */
export function settleRules({ rows, columns, goal, fours, start }: Rules): Rules {
  if (start) {
    rows = start.split('/').length;
    columns = startCells(start).length / rows;
  }
  return { rows, columns, goal, fours, start };
}
