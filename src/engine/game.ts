import { assertDirection, isJammed, toRows, type Direction } from './board.js';
import { appendMove, packedMoves, unpackMoves, type MoveLog } from './moves.js';
import { firstPosition, nextPosition, type Position } from './position.js';
import type { Rules } from './rules.js';

export type Status = 'playing' | 'won' | 'lost';

/** A game is never changed: each action gives a new one. Read it with `describe`. */
export interface Game {
  readonly rules: Rules;
  readonly seed: string;
  readonly position: Position;
  readonly log: MoveLog;
  /** Where undo leads; null before the first move and after an undo. */
  readonly undoStep: { readonly position: Position; readonly log: MoveLog } | null;
  readonly keptPlaying: boolean;
  readonly undosUsed: number;
  readonly revivesUsed: number;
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
    undosUsed: 0,
    revivesUsed: 0,
  };
}

export function statusOf({ rules, position, keptPlaying }: Standing): Status {
  if (isJammed(position.cells, rules.columns)) return 'lost';
  return position.wonAt && position.wonAt === position.moves && !keptPlaying ? 'won' : 'playing';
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
      log: appendMove(log, position.moves, direction),
      undoStep: { position, log },
    }
  );
}

/** The game that these moves lead to, played on past a win; null if one of them is no move. */
export function playThrough(rules: Rules, seed: string, directions: Direction[]): Game | null {
  let game: Game | null = begin(rules, seed);
  for (const direction of directions) game &&= extend(game, direction);
  return game;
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
  const { position, log } = reviving ? twoMovesBack(game) : game.undoStep!;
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

// Played again from the start: one revive after another can reach back past any fixed history.
function twoMovesBack({ rules, seed, log, position }: Game): Game {
  return playThrough(rules, seed, unpackMoves(packedMoves(log), position.moves)!.slice(0, -2))!;
}
