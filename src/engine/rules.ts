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

/** The tile values from 2 up to `last`. */
export const tilesUpTo = (last: number): number[] =>
  last < 2 ? [] : [...tilesUpTo(last / 2), last];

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

const isCell = (value: number): boolean => value === 0 || isPowerOfTwo(value, 2, 2 ** 30);

/** Why these rows are not a board. Gives undefined if they are one. */
function faultOfBoard(rows: number[][]): string | undefined {
  const numberOfRow = (isBad: (row: number[]) => boolean): number => rows.findIndex(isBad) + 1;
  const withBadCell = numberOfRow((row) => !row.every(isCell));
  if (withBadCell)
    return `Row ${withBadCell} has a cell that is not 0 or a tile such as 2, 4 or 8.`;
  if (!isSide(rows.length)) return `The number of rows is ${rows.length}.`;
  const uneven = numberOfRow((row) => row.length !== rows[0].length);
  if (uneven) return `Row ${uneven} is not as long as row 1.`;
  if (!isSide(rows[0].length)) return `The number of columns is ${rows[0].length}.`;
  return rows.flat().some(Boolean) ? undefined : 'The board has no tile.';
}

/** Not trimmed, because a spreadsheet's empty cells are white space. */
function parseStart(_: string, untrimmed: string): string | undefined {
  const rows = readingsOfGrid(untrimmed).find((reading) => !faultOfBoard(reading));
  return rows && formatStart(rows);
}

/** The author most likely meant the reading in which the most cells make sense. */
function faultOfStart(untrimmed: string): string | undefined {
  const countCells = (rows: number[][]): number => rows.flat().filter(isCell).length;
  return faultOfBoard(readingsOfGrid(untrimmed).sort((a, b) => countCells(b) - countCells(a))[0]);
}

export const formatStart = (rows: number[][]): string => rows.map((row) => row.join(' ')).join('/');

export const startCells = (start: string): number[] => start.split(/[ /]/).map(Number);

const sideReader = reader(4, 'a whole number from 3 to 8', parseSide);

export const ruleReaders: { [Name in keyof Rules]: Reader<Rules[Name]> } = {
  rows: sideReader,
  columns: sideReader,
  goal: reader(2048, 'one of the tiles 8, 16, 32 and so on, up to 131072', parseGoal),
  fours: reader(0.5, '0 to 1 in steps of 0.01, or a percentage such as 10%', parseFours),
  start: {
    ...reader<string | null>(
      null,
      '3 to 8 equal rows of 3 to 8 cells, such as "2 2 0/0 0 0/0 0 4"',
      parseStart,
    ),
    faultOf: faultOfStart,
  },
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
