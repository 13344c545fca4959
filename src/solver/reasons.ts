// Why a move was a mistake, in terms that a player can see on the board. Each reason is checked by
// playing both moves with the engine.
import { isJammed, slide, type Cells, type Direction } from '../engine/board.js';
import type { Rules } from '../engine/rules.js';
import { wins } from './hint.js';
import type { Turn } from './judge.js';

export type Reason =
  /** The better move makes the goal. */
  | { kind: 'goal'; tile: number }
  /** After the played move, the new tile ends the game with this chance, and less often otherwise. */
  | { kind: 'jam'; chance: number }
  /** The played move takes the largest tile out of its corner, and the better move does not. */
  | { kind: 'corner'; tile: number }
  /** The better move joins two of this tile, and the played move joins only smaller ones, or none. */
  | { kind: 'merge'; tile: number }
  /** The better move leaves two of this tile side by side, and the played move no pair as large. */
  | { kind: 'pair'; tile: number }
  /** The better move leaves more cells empty. */
  | { kind: 'room' };

/** Smaller tiles come and go so quickly that their place explains nothing. */
const LEAST_CORNER_TILE = 32;
const LEAST_MERGED_TILE = 8;

/** The chance that the new tile jams a board. */
function chanceOfJam(cells: Cells, { columns, fours }: Rules): number {
  if (countEmpty(cells) > 1) return 0;
  const jams = (tile: number): number =>
    Number(
      isJammed(
        cells.map((value) => value || tile),
        columns,
      ),
    );
  return (1 - fours) * jams(2) + fours * jams(4);
}

const countEmpty = (cells: Cells): number => cells.filter((value) => !value).length;

const cornersOf = ({ length }: Cells, columns: number): number[] => [
  0,
  columns - 1,
  length - columns,
  length - 1,
];

const isLargestInCorner = (cells: Cells, columns: number): boolean =>
  cornersOf(cells, columns).some((corner) => cells[corner] === Math.max(...cells));

/** The largest tile that a move makes by a merge, or 0. */
export function largestMade(cells: Cells, columns: number, direction: Direction): number {
  const arrivals = new Set<number>();
  let largest = 0;
  slide(cells, columns, direction, (from, to) => {
    if (arrivals.has(to)) largest = Math.max(largest, cells[from] * 2);
    arrivals.add(to);
  });
  return largest;
}

/** The cell below or to the left of this one that holds the same value, if there is one. */
const partnerOf = (cells: Cells, columns: number, cell: number): number | undefined =>
  [cell + columns, cell % columns ? cell - 1 : -1].find((other) => cells[other] === cells[cell]);

/** The largest tile that has its like as a neighbour, or 0. */
const largestPair = (cells: Cells, columns: number): number =>
  Math.max(0, ...cells.filter((_, cell) => partnerOf(cells, columns, cell) !== undefined));

/** The cells, on the board before the move, of the tiles that a reason speaks of. */
export function cellsOf(
  reason: Reason,
  cells: Cells,
  columns: number,
  better: Direction,
): number[] {
  if (!('tile' in reason)) return [];
  if (reason.kind === 'corner') {
    return cornersOf(cells, columns).filter((corner) => cells[corner] === reason.tile);
  }
  const sources = cells.map((): number[] => []);
  const after = slide(cells, columns, better, (from, to) => sources[to].push(from))!.cells;
  if (reason.kind === 'pair') {
    const first = after.findIndex(
      (value, cell) => value === reason.tile && partnerOf(after, columns, cell) !== undefined,
    );
    return [...sources[first], ...sources[partnerOf(after, columns, first)!]];
  }
  const made = reason.kind === 'goal' ? reason.tile : 2 * reason.tile;
  return sources.find((from, to) => from.length > 1 && after[to] === made)!;
}

/** The most telling reason why `better` is better than the played move, or null if none shows. */
export function findReason(turn: Turn, better: Direction, rules: Rules): Reason | null {
  const { cells, played } = turn;
  const { columns } = rules;
  if (wins(turn, rules, better)) return { kind: 'goal', tile: rules.goal };

  const afterPlayed = slide(cells, columns, played)!.cells;
  const afterBetter = slide(cells, columns, better)!.cells;
  const chance = chanceOfJam(afterPlayed, rules);
  if (chance > chanceOfJam(afterBetter, rules)) return { kind: 'jam', chance };

  const largest = Math.max(...cells);
  const losesCorner =
    largest >= LEAST_CORNER_TILE &&
    Math.max(...afterPlayed) === largest &&
    isLargestInCorner(cells, columns) &&
    isLargestInCorner(afterBetter, columns) &&
    !isLargestInCorner(afterPlayed, columns);
  if (losesCorner) return { kind: 'corner', tile: largest };

  const joined = largestMade(cells, columns, better) / 2;
  const joinedByPlayed = largestMade(cells, columns, played) / 2;
  if (joined >= LEAST_MERGED_TILE && joined > joinedByPlayed)
    return { kind: 'merge', tile: joined };

  const paired = largestPair(afterBetter, columns);
  if (paired > Math.max(largestPair(afterPlayed, columns), joinedByPlayed)) {
    return { kind: 'pair', tile: paired };
  }
  return countEmpty(afterBetter) > countEmpty(afterPlayed) ? { kind: 'room' } : null;
}
