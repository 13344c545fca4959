// The danger over a game, as the graph and its text equivalent show it. This has no DOM.
import type { Reviewer } from '../../solver/reviewer.js';

export class DangerCurve {
  /** The curve runs from the board after move `first` to the board after move `last`. */
  readonly first: number;
  readonly last: number;
  readonly #dangers: readonly number[];
  readonly #isEstimated: boolean;

  constructor({ skipped, dangers, isDangerExact }: Reviewer, last: number) {
    this.first = skipped;
    this.last = last;
    this.#dangers = dangers;
    this.#isEstimated = !isDangerExact;
  }

  /** The share of the moves that have been looked at. */
  get progress(): number {
    return this.#dangers.length / (this.last - this.first);
  }

  /** Where a move stands along the graph, from 0 to 1. */
  placeOf(move: number): number {
    return Math.max(0, move - this.first) / (this.last - this.first);
  }

  /** The danger after a move, or undefined if that move has not been reviewed. */
  at(move: number): number | undefined {
    const index = move - this.first - 1;
    const danger = this.#dangers[index] as number | undefined;
    if (danger === undefined || !this.#isEstimated || move === this.last) return danger;
    // One move's estimate rests on a dozen playouts, so its neighbours help to steady it.
    const near = (offset: number): number => this.#dangers[index + offset] ?? danger;
    return (near(-2) + 2 * near(-1) + 3 * danger + 2 * near(1) + near(2)) / 9;
  }

  /** Splits the moves that have been looked at into `count` spans at most, with the peak of each. */
  spans(count: number): { from: number; to: number; peak: number }[] {
    const length = Math.ceil((this.last - this.first) / count);
    const end = this.first + this.#dangers.length;
    const spans = [];
    for (let from = this.first + 1; from <= end; from += length) {
      const to = Math.min(from + length - 1, end);
      let peak = 0;
      for (let move = from; move <= to; move++) peak = Math.max(peak, this.at(move)!);
      spans.push({ from, to, peak });
    }
    return spans;
  }
}
