import type { Board, Context } from './board.js';
import { lineCost, SMALL_INNER, SMALL_OUTER } from './cost.js';
import { slideLine } from './line.js';

// These tables are like those in tables.ts. One builder for both lengths would slow the first hint.
const LINE_COUNT = 0x1000;
const LINES_A_STEP = 128;
const CELLS = [0, 1, 2];
const CELLS_REVERSED = [2, 1, 0];

/** What becomes of each line of three cells, and what it costs. A cell is 4 bits, the first lowest. */
let tables: { left: Uint16Array; right: Uint16Array; outerCost: Int32Array; innerCost: Int32Array };
// Kept outside the generator, so that any search can carry on where another paused or was dropped.
let nextLine = 0;

const unpack = (line: number): number[] => [line & 15, (line >> 4) & 15, line >> 8];
const pack = (ranks: readonly number[], first = 0): number =>
  ranks[first] | (ranks[first + 1] << 4) | (ranks[first + 2] << 8);

function slidLine(line: number, cells: number[]): number {
  const ranks = unpack(line);
  slideLine(ranks, cells);
  return pack(ranks);
}

/** Packs the ranks of a 3 x 3 board. The first call also builds the tables, in short steps. */
export function* smallBoard(ranks: readonly number[]): Generator<void, Board> {
  tables ??= {
    left: new Uint16Array(LINE_COUNT),
    right: new Uint16Array(LINE_COUNT),
    outerCost: new Int32Array(LINE_COUNT),
    innerCost: new Int32Array(LINE_COUNT),
  };
  while (nextLine < LINE_COUNT) {
    const line = nextLine++;
    tables.left[line] = slidLine(line, CELLS);
    tables.right[line] = slidLine(line, CELLS_REVERSED);
    tables.outerCost[line] = lineCost(unpack(line), CELLS, SMALL_OUTER);
    tables.innerCost[line] = lineCost(unpack(line), CELLS, SMALL_INNER);
    if (nextLine % LINES_A_STEP === 0) yield;
  }
  return new SmallBoard(pack(ranks), pack(ranks, 3), pack(ranks, 6));
}

/** One column of three rows, as a line. `shift` is 0, 4 or 8, from the left column to the right. */
const column = (top: number, middle: number, bottom: number, shift: number): number =>
  ((top >> shift) & 15) | (((middle >> shift) & 15) << 4) | (((bottom >> shift) & 15) << 8);

/** The tuned path for 3 x 3: three rows of 12 bits each. */
class SmallBoard implements Board {
  // Only declared: a field that starts out undefined is slower to read as a number.
  declare readonly top: number;
  declare readonly middle: number;
  declare readonly bottom: number;

  constructor(top: number, middle: number, bottom: number) {
    this.top = top;
    this.middle = middle;
    this.bottom = bottom;
  }

  get cellCount(): number {
    return 9;
  }

  get weight(): number {
    return 2;
  }

  key(half: 0 | 1): number {
    return half ? this.bottom : this.top | (this.middle << 12);
  }

  rankAt(cell: number): number {
    return (cell < 6 ? this.key(0) >> (cell * 4) : this.bottom >> ((cell - 6) * 4)) & 15;
  }

  withTile(cell: number, rank: number): Board {
    const { top, middle, bottom } = this;
    const tile = rank << ((cell % 3) * 4);
    if (cell < 3) return new SmallBoard(top | tile, middle, bottom);
    if (cell < 6) return new SmallBoard(top, middle | tile, bottom);
    return new SmallBoard(top, middle, bottom | tile);
  }

  slide(direction: number): Board | null {
    // Up and left slide towards the start of a line. Right and left have odd indexes.
    const table = direction === 0 || direction === 3 ? tables.left : tables.right;
    let { top, middle, bottom } = this;
    if (direction % 2) {
      top = table[top];
      middle = table[middle];
      bottom = table[bottom];
    } else {
      const left = table[column(top, middle, bottom, 0)];
      const centre = table[column(top, middle, bottom, 4)];
      const right = table[column(top, middle, bottom, 8)];
      top = column(left, centre, right, 0);
      middle = column(left, centre, right, 4);
      bottom = column(left, centre, right, 8);
    }
    const isSame = top === this.top && middle === this.middle && bottom === this.bottom;
    return isSame ? null : new SmallBoard(top, middle, bottom);
  }

  cost(): number {
    const { top, middle, bottom } = this;
    const { outerCost, innerCost } = tables;
    return (
      outerCost[top] +
      innerCost[middle] +
      outerCost[bottom] +
      outerCost[column(top, middle, bottom, 0)] +
      innerCost[column(top, middle, bottom, 4)] +
      outerCost[column(top, middle, bottom, 8)]
    );
  }

  /** The weights for 3 x 3 are large, and no board that is still in play may look worse than a loss. */
  estimate(context: Context): number {
    return Math.min(this.cost(), context.lost - 1);
  }
}
