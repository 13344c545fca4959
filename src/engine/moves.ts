import { DIRECTIONS, type Direction } from './board.js';

export const BASE64URL = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
export const MOVES_PER_PAGE = 1500;

/**
 * Moves packed three to a character. Full pages never change,
 * so adding or saving a move touches only the tail, however long the game is.
 */
export interface MoveLog {
  readonly pages: readonly string[];
  readonly tail: string;
}

const shiftOf = (index: number): number => (index % 3) * 2;

/** Adds a move to a log that holds `count` moves. */
export function appendMove({ pages, tail }: MoveLog, count: number, direction: Direction): MoveLog {
  let bits = DIRECTIONS.indexOf(direction) << shiftOf(count);
  if (count % 3) {
    bits |= BASE64URL.indexOf(tail.slice(-1));
    tail = tail.slice(0, -1);
  }
  tail += BASE64URL[bits];
  return (count + 1) % MOVES_PER_PAGE ? { pages, tail } : { pages: [...pages, tail], tail: '' };
}

export const packedMoves = ({ pages, tail }: MoveLog): string => pages.join('') + tail;

/** The moves in packed text, or null unless it holds exactly `count` of them. */
export function unpackMoves(packed: string, count: number): Direction[] | null {
  if (packed.length !== Math.ceil(count / 3)) return null;
  const directions: Direction[] = [];
  for (const character of packed) {
    let bits = BASE64URL.indexOf(character);
    for (let left = Math.min(3, count - directions.length); left > 0; left--, bits >>= 2) {
      directions.push(DIRECTIONS[bits & 3]);
    }
    // Left over from a foreign character, or from a move past the count.
    if (bits) return null;
  }
  return directions;
}
