import { afterPages, begin, lastPageOf, playOn, tallyOf, type Game, type Tally } from './game.js';
import { MOVES_PER_PAGE, packedMoves, unpackMoves } from './moves.js';
import type { Rules } from './rules.js';

const LETTERS_PER_PAGE = MOVES_PER_PAGE / 3;

/** What a game holds besides its moves. */
export interface Choices extends Tally {
  /** Whether the last move can be taken back. */
  undoStep: boolean;
  keptPlaying: boolean;
}

/** All of a game but its rules, as plain data. The board and the score follow from it. */
export interface Progress extends Choices {
  seed: string;
  moves: number;
  /** The moves, packed as in a replay. */
  letters: string;
}

export function toProgress(game: Game): Progress {
  return {
    seed: game.seed,
    moves: game.position.moves,
    undoStep: game.undoStep !== null,
    keptPlaying: game.keptPlaying,
    ...tallyOf(game),
    letters: packedMoves(game.log),
  };
}

/** Restores the tally, the undo step and Keep playing to a game that was rebuilt from its moves. */
export function withChoices(game: Game, choices: Choices): Game {
  return {
    ...game,
    ...tallyOf(choices),
    undoStep: choices.undoStep ? game.undoStep : null,
    keptPlaying: choices.keptPlaying && game.position.wonAt > 0,
  };
}

function countSharedPages({ seed, moves, letters }: Progress, known: Game): number {
  if (known.seed !== seed) return 0;
  // The last move is always played, because that brings the undo step.
  const pages = known.log.pages.slice(0, lastPageOf(moves));
  const firstOther = pages.findIndex(
    (page, index) => !letters.startsWith(page.letters, index * LETTERS_PER_PAGE),
  );
  return firstOther < 0 ? pages.length : firstOther;
}

/**
 * Plays the moves again, so that only a real game comes out; null if they are none.
 * What they share with `known`, a game of the same rules, is taken from it and not played.
 */
export function fromProgress(progress: Progress, rules: Rules, known?: Game): Game | null {
  const shared = known ? countSharedPages(progress, known) : 0;
  const directions = unpackMoves(
    progress.letters.slice(shared * LETTERS_PER_PAGE),
    progress.moves - shared * MOVES_PER_PAGE,
  );
  if (!directions) return null;
  const start = known && shared ? afterPages(known, shared) : begin(rules, progress.seed);
  const game = playOn(start, directions);
  return game.position.moves === progress.moves ? withChoices(game, progress) : null;
}
