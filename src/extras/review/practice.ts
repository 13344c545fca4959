import { traceMove, type MoveTrace } from '../../element/match/action.js';
import { isJammed, type Direction } from '../../engine/board.js';
import { playOn, type Game } from '../../engine/game.js';

/** A game played on from a board of a replay. It lives only here, so nothing saves or counts it. */
export class Practice {
  game: Game;
  /** The last direction that was tried, and what it did. A blocked move has no trace. */
  direction?: Direction;
  trace?: MoveTrace;

  readonly start: Game;
  readonly #movesToLast: number;

  constructor(start: Game, movesToLast: number) {
    this.start = start;
    this.#movesToLast = movesToLast;
    // Fresh tiles, because a daily game's own tiles would give away the rest of that day's game.
    const random = Math.floor(Math.random() * 2 ** 32) | 0;
    this.game = { ...start, position: { ...start.position, random } };
  }

  get isLost(): boolean {
    return isJammed(this.game.position.cells, this.game.rules.columns);
  }

  /** The moves still needed to get through. As in the review, making the goal is getting through. */
  get movesLeft(): number {
    const { moves, wonAt } = this.game.position;
    const start = this.start.position;
    return wonAt > start.wonAt ? 0 : Math.max(0, this.#movesToLast - (moves - start.moves));
  }

  move(direction: Direction): void {
    const before = this.game;
    this.game = playOn(before, [direction]);
    this.direction = direction;
    this.trace = this.game === before ? undefined : traceMove(before, this.game, direction);
  }

  again(): Practice {
    return new Practice(this.start, this.#movesToLast);
  }
}
