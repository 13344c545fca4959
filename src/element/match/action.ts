import { slide, type Direction } from '../../engine/board.js';
import type { Game } from '../../engine/game.js';

/** What one move did, cell by cell, for its animation, its sound and its announcement. */
export interface MoveTrace {
  /** Each tile of the board before the move, also those that stayed. */
  paths: { value: number; from: number; to: number }[];
  /** The cells in which two tiles met. */
  merged: number[];
  spawned: number;
  gained: number;
}

export function traceMove(before: Game, after: Game, direction: Direction): MoveTrace {
  const { cells } = before.position;
  const paths: MoveTrace['paths'] = [];
  const merged: number[] = [];
  const slid = slide(cells, before.rules.columns, direction, (from, to) => {
    if (paths.at(-1)?.to === to) merged.push(to);
    paths.push({ value: cells[from], from, to });
  })!;
  const spawned = after.position.cells.findIndex((value, index) => value !== slid.cells[index]);
  return { paths, merged, spawned, gained: slid.gained };
}

/** What was done to a game. A move without a trace was blocked. */
export type Action =
  | { type: 'move'; direction: Direction; trace?: MoveTrace }
  | { type: 'hint'; direction: Direction; trace?: undefined }
  | { type: 'undo' | 'revive' | 'restart' | 'keepplaying' | 'load' | 'day'; trace?: undefined };
