import { DIRECTIONS, type Direction } from './board.js';
import type { Position } from './position.js';

export const BASE64URL = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
export const MOVES_PER_PAGE = 300;

interface Page {
  readonly letters: string;
  /** Where the page's last move led. */
  readonly position: Position;
}

/**
 * Moves packed three to a letter. Full pages never change, so adding a move touches only the
 * tail, and any earlier position is less than a page of moves away, however long the game is.
 */
export interface MoveLog {
  readonly pages: readonly Page[];
  readonly tail: string;
}

/** Adds the move that led to `position`. */
export function appendMove(log: MoveLog, direction: Direction, position: Position): MoveLog {
  const place = (position.moves - 1) % 3;
  const earlierBits = place ? BASE64URL.indexOf(log.tail.slice(-1)) : 0;
  const letter = BASE64URL[earlierBits | (DIRECTIONS.indexOf(direction) << (place * 2))];
  const tail = (place ? log.tail.slice(0, -1) : log.tail) + letter;
  if (position.moves % MOVES_PER_PAGE) return { pages: log.pages, tail };
  return { pages: [...log.pages, { letters: tail, position }], tail: '' };
}

export const packedMoves = ({ pages, tail }: MoveLog): string =>
  pages.map(({ letters }) => letters).join('') + tail;

/** The moves on one page of a log that holds `count` in all. The tail is the last page. */
export function movesOnPage({ pages, tail }: MoveLog, count: number, page: number): Direction[] {
  return page < pages.length
    ? unpackMoves(pages[page].letters, MOVES_PER_PAGE)!
    : unpackMoves(tail, count % MOVES_PER_PAGE)!;
}

/** The moves in packed text, or null unless it holds exactly `count` of them. */
export function unpackMoves(packed: string, count: number): Direction[] | null {
  if (packed.length !== Math.ceil(count / 3)) return null;
  const directions: Direction[] = [];
  for (const character of packed) {
    let bits = BASE64URL.indexOf(character);
    for (let left = Math.min(3, count - directions.length); left > 0; left--, bits >>= 2) {
      directions.push(DIRECTIONS[bits & 3]);
    }
    // Bits remain if the character is not base64url, or if it holds more moves than `count`.
    if (bits) return null;
  }
  return directions;
}
