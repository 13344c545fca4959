import { slide, type Cells, type Direction } from './board.js';
import { advance, draw, hashSeed } from './random.js';
import { startCells, type Rules } from './rules.js';

/** All that follows from a seed, the rules and a list of moves. */
export interface Position {
  readonly cells: Cells;
  readonly score: number;
  readonly random: number;
  readonly moves: number;
  /** The number of the move that first made the goal tile, or 0. */
  readonly wonAt: number;
}

/** Puts a new tile on an empty cell, and gives the generator's state after that. */
function spawn(cells: number[], rules: Rules, random: number): number {
  let empty = 0;
  for (const value of cells) if (!value) empty++;

  random = advance(random);
  let index = 0;
  for (let toSkip = draw(random, empty); cells[index] || toSkip > 0; index++) {
    if (!cells[index]) toSkip--;
  }

  random = advance(random);
  cells[index] = draw(random, 100) < Math.round(rules.fours * 100) ? 4 : 2;
  return random;
}

export function firstPosition(rules: Rules, seed: string): Position {
  const { rows, columns, start } = rules;
  const cells = start ? startCells(start) : Array<number>(rows * columns).fill(0);
  let random = hashSeed(seed);
  if (!start) random = spawn(cells, rules, spawn(cells, rules, random));
  return { cells, score: 0, random, moves: 0, wonAt: 0 };
}

/** The position after a move, or null if the move changes nothing. */
export function nextPosition(
  position: Position,
  rules: Rules,
  direction: Direction,
): Position | null {
  const slid = slide(position.cells, rules.columns, direction);
  if (!slid) return null;
  const moves = position.moves + 1;
  return {
    cells: slid.cells,
    score: position.score + slid.gained,
    random: spawn(slid.cells, rules, position.random),
    moves,
    wonAt: position.wonAt || (slid.made & rules.goal ? moves : 0),
  };
}
