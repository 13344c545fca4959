import { isJammed, type Direction } from '../engine/board.js';
import { firstPosition, nextPosition } from '../engine/position.js';
import type { Refusal, ReplayContents } from '../engine/replay.js';
import { illegalMove } from '../engine/verify.js';
import { compareWithHint, compareWithOthers, glanceAt, isMistake } from './judge.js';
import { CLEAR_GAP, LEAST_GAP, SMALL_CELLS } from './judge.js';
import type { Comparison, Glance, Turn } from './judge.js';
import { cellsOf, findReason, largestMade, type Reason } from './reasons.js';

/** Of a longer game, only so many moves are reviewed: the last ones. */
const MAX_REVIEWED_MOVES = 5000;
const MAX_MISTAKES = 3;
/** Mistakes that are fewer moves apart than this belong to the same spell of trouble. */
const SAME_SPELL_MOVES = 10;
const MOVES_REPLAYED_A_STEP = 200;
/** The mean loss for each move at which the accuracy is 50. */
const LOSS_AT_HALF_ACCURACY = 0.025;
/** So many of the moves that stand out most are tried as the best move. */
const BEST_MOVE_TRIES = 3;
/** A move that gives away more than this is not praised for the tile that it makes. */
const SOUND_LOSS = 0.05;
/** The end of a game is explained by at most this many of its last moves. */
const ENDING_MOVES = 40;

/** `move` counts from 1, here and below. */
export interface Mistake extends Comparison {
  move: number;
  played: Direction;
  reason: Reason | null;
  /** The cells of the tiles that the reason speaks of, on the board before the move. */
  cells: number[];
}

export interface BestMove {
  move: number;
  played: Direction;
  /** Either the move was far safer than any other, or it made the largest tile of any sound move. */
  merit: Comparison | { tile: number };
}

/** Why a game was lost. */
export type Ending =
  /** The game did not get through the moves that followed this mistake. */
  | { kind: 'mistake'; mistake: Mistake }
  /** After this move the game was likely to get through, and it was lost with no further mistake. */
  | { kind: 'luck'; move: number; chance: number; movesAhead: number }
  /** No single move or tile lost the game. */
  | { kind: 'gradual' };

export interface Findings {
  ok: true;
  accuracy: number;
  /** The worst ones, in the order of the game. */
  mistakes: Mistake[];
  bestMove: BestMove | null;
  /** Null unless the board is jammed. */
  ending: Ending | null;
}

interface ReviewedTurn extends Turn, Glance {
  move: number;
  /** Null if a closer look cleared the move, and undefined if it has had none. */
  mistake?: Mistake | null;
}

const gapOf = ({ chance, otherChance }: Comparison): number => otherChance - chance;

/**
 * Reviews one game in short steps. It glances at every move, and then looks closely at those that
 * may be the worst, the best, or the one that lost the game.
 */
export class Reviewer {
  /** The number of moves at the start of the game that are left out. */
  readonly skipped: number;
  /** The danger after each reviewed move, from 0 to 1. The list grows as the review runs. */
  readonly dangers: number[] = [];
  /** Whether the dangers are counted. If not, each is a rough estimate. */
  readonly isDangerExact: boolean;
  readonly #game: ReplayContents;
  readonly #turns: ReviewedTurn[] = [];

  constructor(game: ReplayContents) {
    this.#game = game;
    this.skipped = Math.max(0, game.moves.length - MAX_REVIEWED_MOVES);
    this.isDangerExact = game.rules.rows * game.rules.columns === SMALL_CELLS;
  }

  *run(): Generator<void, Findings | Refusal> {
    const { rules, seed, moves } = this.#game;
    // The whole game is played first, so that an illegal move is refused before any slow work.
    const turns: Turn[] = [];
    let position = firstPosition(rules, seed);
    for (const played of moves) {
      const { cells, wonAt } = position;
      if (position.moves >= this.skipped) turns.push({ cells, wonAt, played });
      const next = nextPosition(position, rules, played);
      if (!next) return illegalMove(moves, position.moves);
      position = next;
      if (position.moves % MOVES_REPLAYED_A_STEP === 0) yield;
    }

    for (const turn of turns) {
      const glance = yield* glanceAt(turn, rules);
      this.#turns.push({ ...turn, ...glance, move: this.skipped + this.#turns.length + 1 });
      this.dangers.push(glance.danger);
      yield;
    }

    const mistakes = yield* this.#findMistakes();
    const accuracy = this.#accuracy();
    const isLost = isJammed(position.cells, rules.columns) && position.wonAt !== position.moves;
    const ending = isLost ? yield* this.#explainEnding(mistakes) : null;
    return { ok: true, accuracy, mistakes, bestMove: yield* this.#findBestMove(), ending };
  }

  /** Looks closely at a move that the glance found suspect. */
  *#mistakeAt(turn: ReviewedTurn): Generator<void, Mistake | null> {
    if (turn.shortfall < LEAST_GAP) return null;
    if (turn.mistake !== undefined) return turn.mistake;
    const { rules } = this.#game;
    const comparison = yield* compareWithHint(turn, rules);
    // The deep search of a hint outranks the glance.
    if (!comparison) turn.loss = 0;
    if (!comparison || !isMistake(comparison)) return (turn.mistake = null);
    const reason = findReason(turn, comparison.other, rules);
    const cells = reason ? cellsOf(reason, turn.cells, rules.columns, comparison.other) : [];
    return (turn.mistake = { ...comparison, move: turn.move, played: turn.played, reason, cells });
  }

  /** The worst `count` mistakes among these moves, the very worst first. */
  *#worstOf(turns: ReviewedTurn[], count: number): Generator<void, Mistake[]> {
    const suspects = turns.filter(({ shortfall }) => shortfall >= LEAST_GAP);
    let worst: Mistake[] = [];
    for (const turn of suspects.sort((a, b) => b.shortfall - a.shortfall)) {
      if (worst.length === count && turn.shortfall <= gapOf(worst[count - 1])) break;
      const mistake = yield* this.#mistakeAt(turn);
      if (mistake) worst = [...worst, mistake].sort((a, b) => gapOf(b) - gapOf(a)).slice(0, count);
    }
    return worst;
  }

  *#findMistakes(): Generator<void, Mistake[]> {
    const worst = yield* this.#worstOf(this.#turns, MAX_MISTAKES);
    // Three mistakes in a row are often one oversight, so one from elsewhere teaches more than the third.
    const isElsewhere = ({ move }: { move: number }): boolean =>
      Math.abs(move - worst[0].move) >= SAME_SPELL_MOVES;
    if (worst.length === MAX_MISTAKES && !worst.some(isElsewhere)) {
      const [other] = yield* this.#worstOf(this.#turns.filter(isElsewhere), 1);
      if (other) worst[MAX_MISTAKES - 1] = other;
    }
    return worst.sort((a, b) => a.move - b.move);
  }

  #accuracy(): number {
    const lost = this.#turns.reduce((sum, { loss }) => sum + loss, 0);
    const meanLoss = lost / Math.max(1, this.#turns.length);
    return Math.round(100 / (1 + meanLoss / LOSS_AT_HALF_ACCURACY));
  }

  *#explainEnding(marked: Mistake[]): Generator<void, Ending> {
    const { length } = this.#game.moves;
    const isWithin = (move: number, movesAhead: number): boolean => length - move < movesAhead;
    // Walking back from the end, the first move that left the game in good shape shows a recovery
    // from any mistake before it.
    const lastTurns: ReviewedTurn[] = [];
    for (const turn of this.#turns.slice(-ENDING_MOVES).reverse()) {
      lastTurns.push(turn);
      if (turn.danger < CLEAR_GAP) break;
    }
    const isFatal = (mistake: Mistake): boolean =>
      gapOf(mistake) >= CLEAR_GAP &&
      lastTurns.some(({ move }) => move === mistake.move) &&
      isWithin(mistake.move, mistake.movesAhead);

    const [worst] = marked.filter(isFatal).sort((a, b) => gapOf(b) - gapOf(a));
    if (worst) return { kind: 'mistake', mistake: worst };
    for (const turn of lastTurns) {
      const mistake = yield* this.#mistakeAt(turn);
      if (mistake && isFatal(mistake)) return { kind: 'mistake', mistake };
    }

    // Luck is to blame only for what the later moves did not give away themselves.
    let givenAway = 0;
    for (const { move, exact, shortfall } of lastTurns) {
      if (!isWithin(move, exact.movesAhead) || givenAway >= CLEAR_GAP) break;
      if (exact.chance >= 0.5) return { kind: 'luck', move, ...exact };
      givenAway += shortfall;
    }
    return { kind: 'gradual' };
  }

  *#findBestMove(): Generator<void, BestMove | null> {
    const { rules } = this.#game;
    const standingOut = this.#turns.filter(({ lead }) => lead > 0).sort((a, b) => b.lead - a.lead);
    for (const turn of standingOut.slice(0, BEST_MOVE_TRIES)) {
      const merit = yield* compareWithOthers(turn, rules);
      const isClearlyBest = -gapOf(merit) >= CLEAR_GAP && !(yield* compareWithHint(turn, rules));
      if (isClearlyBest) return { move: turn.move, played: turn.played, merit };
    }

    let best: BestMove | null = null;
    let largest = 0;
    for (const turn of this.#turns) {
      if (turn.move % MOVES_REPLAYED_A_STEP === 0) yield;
      if (turn.loss > SOUND_LOSS || turn.shortfall >= LEAST_GAP) continue;
      const tile = largestMade(turn.cells, rules.columns, turn.played);
      if (tile <= largest) continue;
      largest = tile;
      best = { move: turn.move, played: turn.played, merit: { tile } };
    }
    return best;
  }
}
