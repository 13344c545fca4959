import { describe, keepPlaying, move, newGame } from 'game-2048-element/engine';
import { bestMove } from 'game-2048-element/solver';

/**
 * Lets the solver play through the engine until it loses, has the tile `until` or has made `limit`
 * moves. Gives the boards that it met, its largest tile and its score.
 */
export function botGame(options, { effort, until = Infinity, limit = Infinity }) {
  const boards = [];
  for (let game = newGame(options); ;) {
    const { board, status, score } = describe(game);
    const largest = Math.max(...board.flat());
    if (status === 'lost' || largest >= until || boards.length >= limit)
      return { boards, largest, score };
    boards.push(board);
    game = move(keepPlaying(game) ?? game, bestMove(board, { fours: options.fours, effort }));
  }
}
