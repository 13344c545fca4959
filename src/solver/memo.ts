import type { Board } from './board.js';

const SLOT_BITS = 15;
const SLOT_COUNT = 1 << SLOT_BITS;
const UNUSED = -1;

let spare: Memo | undefined;

/**
 * The costs that one search has found, since many orders of moves lead to the same board. Its size
 * is fixed: a new entry takes the place of an old one. Searches never share one, because what is
 * remembered decides how far the effort reaches, and so the answer.
 */
export class Memo {
  readonly #keys = new Int32Array(SLOT_COUNT * 2);
  readonly #depths = new Int8Array(SLOT_COUNT);
  readonly #costs = new Float64Array(SLOT_COUNT);

  /** An empty memo, which nobody else gets until it is released. */
  static take(): Memo {
    const memo = spare ?? new Memo();
    spare = undefined;
    memo.#depths.fill(UNUSED);
    return memo;
  }

  /** Hands a memo to the next search, which saves an allocation. A dropped search need not call this. */
  static release(memo: Memo): void {
    spare = memo;
  }

  get(board: Board, depth: number): number | undefined {
    const low = board.key(0);
    const high = board.key(1);
    const slot = slotOf(low, high);
    const found =
      this.#depths[slot] === depth &&
      this.#keys[slot * 2] === low &&
      this.#keys[slot * 2 + 1] === high;
    return found ? this.#costs[slot] : undefined;
  }

  set(board: Board, depth: number, cost: number): void {
    const low = board.key(0);
    const high = board.key(1);
    const slot = slotOf(low, high);
    this.#keys[slot * 2] = low;
    this.#keys[slot * 2 + 1] = high;
    this.#depths[slot] = depth;
    this.#costs[slot] = cost;
  }
}

function slotOf(low: number, high: number): number {
  const mixed = Math.imul(low, 0x9e3779b1) ^ high;
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> (32 - SLOT_BITS);
}
