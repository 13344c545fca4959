import { traceMove, type MoveTrace } from '../../element/match/action.js';
import type { Direction } from '../../engine/board.js';
import { begin, lastPageOf, rewind, type Game } from '../../engine/game.js';
import { MOVES_PER_PAGE, movesOnPage } from '../../engine/moves.js';
import { readSetup } from '../../engine/setup.js';
import { readGame } from '../../engine/snapshot.js';
import { replayIn } from '../pasted.js';

/** A board with no game behind it. Without a start position, it is empty. */
function diagramOf(start: string | null): Game {
  const game = begin(readSetup({ start }).rules, 'diagram');
  if (start) return game;
  return { ...game, position: { ...game.position, cells: game.position.cells.map(() => 0) } };
}

/** A recorded game or a diagram, and the move of it that is shown. It has no DOM. */
export class ReplayCursor {
  /** Why the replay cannot be shown. */
  readonly problem: string | null;
  readonly isDiagram: boolean;
  /** The game as it was at the move that is shown. */
  shown: Game;

  /** The game at its last move. */
  readonly whole: Game;

  constructor(replay: string | null, start: string | null) {
    const reading = replay === null ? null : readGame(replayIn(replay));
    this.isDiagram = !reading;
    this.problem = reading && !reading.ok ? reading.message : null;
    this.whole = reading?.ok ? reading.game : diagramOf(reading ? null : start);
    this.shown = this.whole;
  }

  get move(): number {
    return this.shown.position.moves;
  }

  get length(): number {
    return this.whole.position.moves;
  }

  /** Goes to that move, or to the nearest one that exists. Tells whether the shown move changed. */
  seek(move: number): boolean {
    const target = Math.max(0, Math.min(move, this.length));
    if (target === this.move) return false;
    this.shown = rewind(this.whole, target);
    return true;
  }

  /** The move that led to the board shown; null at the start. */
  get lastMove(): { direction: Direction; trace: MoveTrace } | null {
    const { shown, move } = this;
    if (!shown.undoStep || !move) return null;
    const direction = movesOnPage(shown.log, move, lastPageOf(move))[(move - 1) % MOVES_PER_PAGE];
    return { direction, trace: traceMove({ ...shown, ...shown.undoStep }, shown, direction) };
  }
}
