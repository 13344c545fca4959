import { assertDirection, isJammed, toRows, type Direction } from './board.js';
import { appendMove, MOVES_PER_PAGE, movesOnPage, type MoveLog } from './moves.js';
import { firstPosition, nextPosition, type Position } from './position.js';
import type { Rules } from './rules.js';

export type Status = 'playing' | 'won' | 'lost';

/** How many undos, revives, restarts and hints a game has used. A host can limit each of them. */
export interface Tally {
  readonly undosUsed: number;
  readonly revivesUsed: number;
  /** How many games were given up for this one. */
  readonly restartsUsed: number;
  readonly hintsUsed: number;
  /** Marks of the boards last asked about, for which a hint is free. */
  readonly hinted: string;
}

export const NOTHING_USED: Tally = {
  undosUsed: 0,
  revivesUsed: 0,
  restartsUsed: 0,
  hintsUsed: 0,
  hinted: '',
};

export function tallyOf({ undosUsed, revivesUsed, restartsUsed, hintsUsed, hinted }: Tally): Tally {
  return { undosUsed, revivesUsed, restartsUsed, hintsUsed, hinted };
}

/** A game is never changed: each action gives a new one. Read it with `describe`. */
export interface Game extends Tally {
  readonly rules: Rules;
  readonly seed: string;
  readonly position: Position;
  readonly log: MoveLog;
  /** Where undo leads; null before the first move and after an undo. */
  readonly undoStep: { readonly position: Position; readonly log: MoveLog } | null;
  readonly keptPlaying: boolean;
}

/** A game as plain data. */
export interface GameState {
  score: number;
  moves: number;
  /** Rows of numbers, with 0 for an empty cell. */
  board: number[][];
  status: Status;
  /** Whether the goal tile has been made. */
  won: boolean;
  seed: string;
}

/** How many undos and revives a game allows. One that is left out has no limit. */
export interface Limits {
  undos?: number;
  revives?: number;
}

type Standing = Pick<Game, 'rules' | 'seed' | 'position' | 'keptPlaying'>;

export function begin(rules: Rules, seed: string): Game {
  return {
    rules,
    seed,
    position: firstPosition(rules, seed),
    log: { pages: [], tail: '' },
    undoStep: null,
    keptPlaying: false,
    ...NOTHING_USED,
  };
}

/** Whether the last move was the first to make the goal. */
export const hasJustWon = ({ wonAt, moves }: Position): boolean => wonAt > 0 && wonAt === moves;

export function statusOf({ rules, position, keptPlaying }: Standing): Status {
  if (isJammed(position.cells, rules.columns)) return 'lost';
  return hasJustWon(position) && !keptPlaying ? 'won' : 'playing';
}

export function describe(game: Standing): GameState {
  const { cells, score, moves, wonAt } = game.position;
  const board = toRows(cells, game.rules.columns);
  return { score, moves, board, status: statusOf(game), won: wonAt > 0, seed: game.seed };
}

function extend(game: Game, direction: Direction): Game | null {
  const { position, log } = game;
  const next = nextPosition(position, game.rules, direction);
  return (
    next && {
      ...game,
      position: next,
      log: appendMove(log, direction, next),
      undoStep: { position, log },
    }
  );
}

/** Plays these moves, on past a win. Stops short at one that moves no tile. */
export function playOn(game: Game, directions: readonly Direction[]): Game {
  for (const direction of directions) {
    const next = extend(game, direction);
    if (!next) break;
    game = next;
  }
  return game;
}

/** The game as it was after `count` full pages of its log. Its tally starts from zero. */
export function afterPages({ rules, seed, log }: Game, count: number): Game {
  const start = begin(rules, seed);
  const pages = log.pages.slice(0, count);
  return { ...start, position: pages.at(-1)?.position ?? start.position, log: { pages, tail: '' } };
}

/** The page of a log that holds the last of so many moves. */
export const lastPageOf = (moves: number): number =>
  Math.max(0, Math.ceil(moves / MOVES_PER_PAGE) - 1);

/** The game as it was after `moves` moves. Its tally starts from zero. */
export function rewind(game: Game, moves: number): Game {
  const page = lastPageOf(moves);
  const directions = movesOnPage(game.log, game.position.moves, page);
  return playOn(afterPages(game, page), directions.slice(0, moves - page * MOVES_PER_PAGE));
}

/** The game after a move, or null if nothing moves or the game has stopped. */
export function move(game: Game, direction: Direction): Game | null {
  assertDirection(direction);
  return statusOf(game) === 'playing' ? extend(game, direction) : null;
}

/** The game going on after a win, or null if it is not stopped at one. */
export function keepPlaying(game: Game): Game | null {
  return statusOf(game) === 'won' ? { ...game, keptPlaying: true } : null;
}

export function canUndo(
  game: Game,
  { undos = Infinity, revives = Infinity }: Limits = {},
): boolean {
  const allowed = statusOf(game) === 'lost' ? game.revivesUsed < revives : game.undosUsed < undos;
  return allowed && game.undoStep !== null;
}

/** The game one move back, or two if it is lost; null if that is not allowed. */
export function undo(game: Game, limits?: Limits): Game | null {
  if (!canUndo(game, limits)) return null;
  const reviving = statusOf(game) === 'lost';
  const twoMovesBack = Math.max(0, game.position.moves - 2);
  const { position, log } = reviving ? rewind(game, twoMovesBack) : game.undoStep!;
  return {
    ...game,
    position,
    log,
    undoStep: null,
    // Taking back the winning move also takes back the choice that followed it.
    keptPlaying: game.keptPlaying && position.wonAt > 0,
    undosUsed: game.undosUsed + Number(!reviving),
    revivesUsed: game.revivesUsed + Number(reviving),
  };
}
