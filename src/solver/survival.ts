import type { Board } from './board.js';
import { Memo } from './memo.js';
import { countEmpty, type Outlook } from './outlook.js';

/** Few enough to keep a step short even before the engine has compiled this code. */
const POSITIONS_A_STEP = 1000;
/** Counting one move further takes about this many times the effort of all the counts before. */
const USUAL_GROWTH = 2;

/**
 * Counts the exact chance of getting through the next moves, under the play that makes it greatest.
 * It works with the risk of a jam, because a risk of exactly 0 survives rounding and ends a search.
 */
export class Survival {
  positions = 0;
  readonly #outlook: Outlook;
  readonly #effort: number;
  readonly #memo = Memo.take();
  #pauseAt = POSITIONS_A_STEP;

  constructor(outlook: Outlook, effort: number) {
    this.#outlook = outlook;
    this.#effort = effort;
  }

  /**
   * Gives `chances[n][direction]`: the chance that n more moves can follow that direction, or 0 if
   * it is blocked. The list ends at `movesAhead`, or earlier if the effort runs out.
   */
  *run(movesAhead: number): Generator<void, number[][]> {
    const { root } = this.#outlook;
    const chances: number[][] = [];
    for (let moves = 0; moves <= movesAhead; moves++) {
      const row = [0, 0, 0, 0];
      for (let direction = 0; direction < 4; direction++) {
        const slid = root.slide(direction);
        if (!slid) continue;
        row[direction] =
          1 - (this.#knownRisk(root, slid, moves) ?? (yield* this.#risk(slid, moves)));
      }
      if (this.positions > this.#effort) break;
      chances.push(row);
      if (this.positions * USUAL_GROWTH > this.#effort) break;
    }
    Memo.release(this.#memo);
    return chances;
  }

  /** Counts a position, and gives its risk if that takes no search, and so no generator. */
  #knownRisk(before: Board, slid: Board, moves: number): number | undefined {
    this.positions += slid.weight;
    // Each move fills one cell at most, and a board with an empty cell is never jammed.
    if (moves === 0 || countEmpty(slid) > moves || this.#outlook.wins(before, slid)) return 0;
    return this.#memo.get(slid, moves);
  }

  /** The mean, over all new tiles, of the risk of the safest reply. Gives up when out of effort. */
  *#risk(board: Board, moves: number): Generator<void, number> {
    const { fours } = this.#outlook;
    let sum = 0;
    let empty = 0;
    for (let cell = 0; cell < board.cellCount; cell++) {
      if (board.rankAt(cell)) continue;
      empty++;
      for (let rank = 1; rank <= 2; rank++) {
        const odds = rank === 2 ? fours : 1 - fours;
        if (!odds) continue;
        const next = board.withTile(cell, rank);
        let least = 1;
        for (let direction = 0; direction < 4 && least > 0; direction++) {
          if (this.positions > this.#effort) return 1;
          const slid = next.slide(direction);
          if (!slid) continue;
          const risk =
            this.#knownRisk(next, slid, moves - 1) ?? (yield* this.#risk(slid, moves - 1));
          least = Math.min(least, risk);
        }
        sum += odds * least;
        if (this.positions >= this.#pauseAt) {
          this.#pauseAt = this.positions + POSITIONS_A_STEP;
          yield;
        }
      }
    }
    // Rounding can take the sum of all odds just past 1.
    const risk = Math.min(1, sum / empty);
    this.#memo.set(board, moves, risk);
    return risk;
  }
}
