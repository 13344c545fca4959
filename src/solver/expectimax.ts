import type { Board, Context } from './board.js';
import { costOfLosing } from './cost.js';
import { Memo } from './memo.js';

/** The most turns that are searched before a board's own estimate takes over. */
export const MAX_DEPTH = 12;
/** Few enough to keep a step short even before the engine has compiled this code. */
const POSITIONS_A_STEP = 1000;
/** A pass on 4 x 4 is about this many times the size of the one before. */
const USUAL_GROWTH = 12;

/** One search for the move with the least expected cost. It yields between short steps. */
export class Expectimax implements Context {
  readonly fours: number;
  readonly lost: number;
  positions = 0;
  /** The expected cost of each direction in the deepest whole pass. It is Infinity if blocked. */
  costs: number[] = [];
  readonly #root: Board;
  readonly #effort: number;
  readonly #memo = Memo.take();
  #pauseAt = POSITIONS_A_STEP;

  constructor(root: Board, fours: number, effort: number) {
    this.fours = fours;
    this.lost = costOfLosing(root.cost());
    this.#root = root;
    this.#effort = effort;
  }

  /** Searches a turn deeper in each pass. Gives an index into `DIRECTIONS`, or null for no move. */
  *run(): Generator<void, number | null> {
    let best: number | null = null;
    let lastSize = 1;
    for (let depth = 0; depth <= MAX_DEPTH; depth++) {
      const before = this.positions;
      const costs = yield* this.#pass(depth);
      // A pass that was cut short has not seen all moves. The first is never cut.
      if (depth > 0 && this.positions > this.#effort) break;
      const least = Math.min(...costs);
      this.costs = costs;
      best = least < Infinity ? costs.indexOf(least) : null;

      // A pass that is unlikely to fit is not begun.
      const size = this.positions - before;
      const nextSize = size * Math.min(size / lastSize, USUAL_GROWTH);
      if (best === null || this.positions + nextSize > this.#effort) break;
      lastSize = size;
    }
    Memo.release(this.#memo);
    return best;
  }

  *#pass(depth: number): Generator<void, number[]> {
    const costs = [Infinity, Infinity, Infinity, Infinity];
    for (let direction = 0; direction < 4; direction++) {
      const slid = this.#root.slide(direction);
      if (!slid) continue;
      costs[direction] = this.#quickCost(slid, depth) ?? (yield* this.#expectedCost(slid, depth));
    }
    return costs;
  }

  /** Counts a position, and gives its cost if that takes no search, and so no generator. */
  #quickCost(board: Board, depth: number): number | undefined {
    this.positions += board.weight;
    let cost = this.#memo.get(board, depth);
    if (cost === undefined && depth === 0) {
      cost = board.estimate(this);
      this.#memo.set(board, depth, cost);
    }
    return cost;
  }

  /** The mean, over all new tiles, of the cost of the best reply. Gives up when out of effort. */
  *#expectedCost(board: Board, depth: number): Generator<void, number> {
    let sum = 0;
    let empty = 0;
    for (let cell = 0; cell < board.cellCount; cell++) {
      if (board.rankAt(cell)) continue;
      empty++;
      for (let rank = 1; rank <= 2; rank++) {
        const odds = rank === 2 ? this.fours : 1 - this.fours;
        if (!odds) continue;
        const next = board.withTile(cell, rank);
        let least = Infinity;
        for (let direction = 0; direction < 4; direction++) {
          if (this.positions > this.#effort) return Infinity;
          const slid = next.slide(direction);
          if (!slid) continue;
          const cost =
            this.#quickCost(slid, depth - 1) ?? (yield* this.#expectedCost(slid, depth - 1));
          least = Math.min(least, cost);
        }
        // Adding the depth puts off a loss that cannot be avoided.
        sum += odds * (least === Infinity ? this.lost + depth : least);
        if (this.positions >= this.#pauseAt) {
          this.#pauseAt = this.positions + POSITIONS_A_STEP;
          yield;
        }
      }
    }
    this.#memo.set(board, depth, sum / empty);
    return sum / empty;
  }
}
