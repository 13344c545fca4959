import type { Board, Context } from './board.js';
import { tables } from './tables.js';

/** The first tile whose rank does not fit in 4 bits. */
export const TOO_LARGE_TO_PACK = 2 ** 16;

/** Packs the ranks of a 4 x 4 board. It needs the tables. */
export function packedBoard(ranks: readonly number[]): Board {
  let board: Board = new PackedBoard(0, 0);
  for (let cell = 0; cell < 16; cell++) board = board.withTile(cell, ranks[cell]);
  return board;
}

/** The tuned path: a 4 x 4 board as two halves of 32 bits, each two rows, with 4 bits a cell. */
class PackedBoard implements Board {
  // Only declared: a field that starts out undefined is slower to read as a number.
  declare readonly top: number;
  declare readonly bottom: number;

  constructor(top: number, bottom: number) {
    this.top = top;
    this.bottom = bottom;
  }

  get cellCount(): number {
    return 16;
  }

  get weight(): number {
    return 1;
  }

  key(half: 0 | 1): number {
    return half ? this.bottom : this.top;
  }

  rankAt(cell: number): number {
    return ((cell < 8 ? this.top : this.bottom) >> shiftOf(cell)) & 15;
  }

  withTile(cell: number, rank: number): Board {
    const tile = rank << shiftOf(cell);
    return new PackedBoard(this.top | (cell < 8 ? tile : 0), this.bottom | (cell < 8 ? 0 : tile));
  }

  slide(direction: number): Board | null {
    // Up and left slide towards the start of a line. Right and left have odd indexes.
    const table = direction === 0 || direction === 3 ? tables.left : tables.right;
    let top: number;
    let bottom: number;
    if (direction % 2) {
      top = slideHalf(this.top, table);
      bottom = slideHalf(this.bottom, table);
    } else {
      const left = slideHalf(leftColumns(this.top, this.bottom), table);
      const right = slideHalf(rightColumns(this.top, this.bottom), table);
      top = leftColumns(left, right);
      bottom = rightColumns(left, right);
    }
    return top === this.top && bottom === this.bottom ? null : new PackedBoard(top, bottom);
  }

  cost(): number {
    return costOf(this.top, this.bottom);
  }

  /** Most positions are in a search's last turn, so that one is played here with no objects. */
  estimate(context: Context): number {
    let sum = 0;
    let empty = 0;
    for (let cell = 0; cell < 16; cell++) {
      if (this.rankAt(cell)) continue;
      empty++;
      for (let rank = 1; rank <= 2; rank++) {
        const odds = rank === 2 ? context.fours : 1 - context.fours;
        if (!odds) continue;
        const tile = rank << shiftOf(cell);
        const top = this.top | (cell < 8 ? tile : 0);
        const bottom = this.bottom | (cell < 8 ? 0 : tile);
        // A board costs the same with rows and columns swapped, so none is swapped back.
        const least = Math.min(
          leastSideways(top, bottom, context),
          leastSideways(leftColumns(top, bottom), rightColumns(top, bottom), context),
        );
        sum += odds * (least === BLOCKED ? context.lost : least);
      }
    }
    return sum / empty;
  }
}

/** Above any cost, and small enough for engines to keep as an integer. */
const BLOCKED = 2 ** 29;

function leastSideways(top: number, bottom: number, context: Context): number {
  return Math.min(
    costAfter(top, bottom, tables.left, context),
    costAfter(top, bottom, tables.right, context),
  );
}

function costAfter(top: number, bottom: number, table: Uint16Array, context: Context): number {
  const slidTop = slideHalf(top, table);
  const slidBottom = slideHalf(bottom, table);
  if (slidTop === top && slidBottom === bottom) return BLOCKED;
  context.positions++;
  return costOf(slidTop, slidBottom);
}

const shiftOf = (cell: number): number => (cell & 7) * 4;

function slideHalf(half: number, table: Uint16Array): number {
  return table[half & 0xffff] | (table[half >>> 16] << 16);
}

function costOf(top: number, bottom: number): number {
  return costOfRows(top, bottom) + costOfRows(leftColumns(top, bottom), rightColumns(top, bottom));
}

function costOfRows(top: number, bottom: number): number {
  const { outerCost, innerCost } = tables;
  return (
    outerCost[top & 0xffff] +
    innerCost[top >>> 16] +
    innerCost[bottom & 0xffff] +
    outerCost[bottom >>> 16]
  );
}

/** The two left columns as rows: the top half of the transposed board. */
function leftColumns(top: number, bottom: number): number {
  return transposeBlocks((top & 0x00ff00ff) | ((bottom & 0x00ff00ff) << 8));
}

function rightColumns(top: number, bottom: number): number {
  return transposeBlocks(((top >>> 8) & 0x00ff00ff) | (bottom & 0xff00ff00));
}

/** Transposes both 2 x 2 blocks of a half. */
function transposeBlocks(half: number): number {
  const swapped = (half ^ (half >>> 12)) & 0xf0f0;
  return half ^ swapped ^ (swapped << 12);
}
