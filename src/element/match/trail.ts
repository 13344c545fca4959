import { slide, type Direction } from '../../engine/board.js';
import type { Game } from '../../engine/game.js';

/** What one move did, cell by cell, for the eye and the ear. */
export interface Trail {
  /** Each tile of the board before the move, also those that stayed. */
  paths: { value: number; from: number; to: number }[];
  /** The cells in which two tiles met. */
  merged: number[];
  spawned: number;
  gained: number;
}

export function trailOf(before: Game, after: Game, direction: Direction): Trail {
  const { cells } = before.position;
  const paths: Trail['paths'] = [];
  const merged: number[] = [];
  const slid = slide(cells, before.rules.columns, direction, (from, to) => {
    if (paths.at(-1)?.to === to) merged.push(to);
    paths.push({ value: cells[from], from, to });
  })!;
  const spawned = after.position.cells.findIndex((value, index) => value !== slid.cells[index]);
  return { paths, merged, spawned, gained: slid.gained };
}

/** The last thing that happened. A move without a trail was blocked. */
export type Happening =
  | { type: 'move'; direction: Direction; trail?: Trail }
  | { type: 'hint'; direction: Direction; trail?: undefined }
  | { type: 'undo' | 'revive' | 'restart' | 'keepplaying' | 'load' | 'day'; trail?: undefined };
