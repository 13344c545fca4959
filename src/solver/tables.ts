import { INNER, lineCost, OUTER } from './cost.js';
import { slideLine } from './line.js';

/** What becomes of each line of four cells, and what it costs. A cell is 4 bits, the first lowest. */
export interface Tables {
  readonly left: Uint16Array;
  readonly right: Uint16Array;
  readonly outerCost: Int32Array;
  readonly innerCost: Int32Array;
}

const LINE_COUNT = 0x10000;
const LINES_A_STEP = 128;
const CELLS = [0, 1, 2, 3];

/** There from the first step of `buildTables`, and complete after its last. */
export let tables: Tables;
// Kept outside the generator, so that any search can carry on where another paused or was dropped.
let nextLine = 0;

export function* buildTables(): Generator<void, void> {
  tables ??= {
    left: new Uint16Array(LINE_COUNT),
    right: new Uint16Array(LINE_COUNT),
    outerCost: new Int32Array(LINE_COUNT),
    innerCost: new Int32Array(LINE_COUNT),
  };
  while (nextLine < LINE_COUNT) {
    enter(nextLine);
    nextLine++;
    if (nextLine % LINES_A_STEP === 0) yield;
  }
}

function enter(line: number): void {
  const ranks = [line & 15, (line >> 4) & 15, (line >> 8) & 15, line >> 12];
  const mirrored = mirror(line);
  // A line costs the same from either end, which halves the work.
  if (line <= mirrored) {
    tables.outerCost[line] = lineCost(ranks, CELLS, OUTER);
    tables.innerCost[line] = lineCost(ranks, CELLS, INNER);
  } else {
    tables.outerCost[line] = tables.outerCost[mirrored];
    tables.innerCost[line] = tables.innerCost[mirrored];
  }
  slideLine(ranks, CELLS);
  const slid = ranks[0] | (ranks[1] << 4) | (ranks[2] << 8) | (ranks[3] << 12);
  tables.left[line] = slid;
  tables.right[mirrored] = mirror(slid);
}

function mirror(line: number): number {
  return ((line & 0xf) << 12) | ((line & 0xf0) << 4) | ((line >> 4) & 0xf0) | (line >> 12);
}
