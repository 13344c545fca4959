// Judges one move from the board on which it was made. Nothing here knows the rest of the game.
import { DIRECTIONS, type Direction } from '../engine/board.js';
import type { Rules } from '../engine/rules.js';
import { LOSS } from './cost.js';
import { Expectimax } from './expectimax.js';
import { hintedMove, wins, type Known } from './hint.js';
import { outlookOf, type Outlook } from './outlook.js';
import { playOut, playoutLength } from './playouts.js';
import { Survival } from './survival.js';

/** A move, and the board on which it was made. */
export interface Turn extends Known {
  played: Direction;
}

/** The quick look that every move gets. */
export interface Glance {
  /** The chance of not getting through the moves that follow. */
  danger: number;
  /** How much of the best move's worth was given away, from 0 to 1. */
  loss: number;
  /** A first estimate of how much more likely the best move was to get through. */
  shortfall: number;
  /** How far the move stood above every other, from 0 to 1. */
  lead: number;
  /** The exact chance of getting through the next `movesAhead` moves. */
  exact: { chance: number; movesAhead: number };
}

/** The chances of getting through `movesAhead` moves, after the played move and after another. */
export interface Comparison {
  other: Direction;
  chance: number;
  otherChance: number;
  movesAhead: number;
  /** Whether the chances were counted under best play. If not, playouts estimated them. */
  isExact: boolean;
}

/** One move is clearly better than another if it gets through more often by at least this much. */
export const CLEAR_GAP = 0.15;
/** Among playouts, a gap as small as this counts too, if the worse move doubles the risk of a jam. */
export const LEAST_GAP = 0.07;

export function isMistake({
  chance,
  otherChance,
  isExact,
}: Pick<Comparison, 'chance' | 'otherChance' | 'isExact'>): boolean {
  const gap = otherChance - chance;
  return gap >= CLEAR_GAP || (!isExact && gap >= LEAST_GAP && gap >= 1 - otherChance);
}

/** On 3 x 3 the exact count reaches far enough to judge alone. Larger boards also need playouts. */
export const SMALL_CELLS = 9;
const SMALL_GLANCE = { movesAhead: 8, effort: 40_000 };
const SMALL_VERDICT = { movesAhead: 10, effort: 500_000 };
const LARGE_COUNT = { movesAhead: 4, effort: 30_000 };
/** Beside the moves that were counted, getting through them all is worth this many further moves. */
const MOVES_BEYOND = 50;
/** The effort of the short search that picks the moves which deserve playouts. */
const GLANCE_EFFORT = 8000;
/** A move deserves playouts if it costs this share of a lost game more than the best. */
const SUSPECT_COST = 0.015;
const PLAYOUTS = { danger: 12, suspect: [32, 96], verdict: 300 };

const isSmall = ({ root }: Outlook): boolean => root.cellCount === SMALL_CELLS;

function countChances(outlook: Outlook, onSmall: typeof SMALL_GLANCE): Generator<void, number[][]> {
  const { movesAhead, effort } = isSmall(outlook) ? onSmall : LARGE_COUNT;
  return new Survival(outlook, effort).run(movesAhead);
}

const otherMoves = ({ root }: Outlook, played: number): number[] =>
  [0, 1, 2, 3].filter((direction) => direction !== played && root.slide(direction));

/** What the exact chances alone say about a move. */
function glanceAtChances(chances: number[][], played: number, others: number[]): Glance {
  const movesAhead = chances.length - 1;
  const last = chances[movesAhead];
  // The worth is about the number of moves still to come, which also ranks the moves of a lost cause.
  const worth = (direction: number): number =>
    chances.reduce((sum, row) => sum + row[direction], MOVES_BEYOND * last[direction]);
  const chance = last[played];
  const rival = others.length ? Math.max(...others.map((other) => last[other])) : chance;
  return {
    danger: 1 - chance,
    loss: 1 - worth(played) / Math.max(worth(played), ...others.map(worth)),
    shortfall: Math.max(0, rival - chance),
    lead: Math.max(0, chance - rival),
    exact: { chance, movesAhead },
  };
}

export function* glanceAt(turn: Turn, rules: Rules): Generator<void, Glance> {
  const outlook = yield* outlookOf(turn, rules);
  const played = DIRECTIONS.indexOf(turn.played);
  const others = otherMoves(outlook, played);
  const glance = glanceAtChances(yield* countChances(outlook, SMALL_GLANCE), played, others);
  if (isSmall(outlook) || wins(turn, rules, turn.played)) return glance;

  glance.danger = Math.max(glance.danger, 1 - (yield* playOut(outlook, played, PLAYOUTS.danger)));
  if (!others.length) return glance;

  const search = new Expectimax(outlook.root, rules.fours, GLANCE_EFFORT);
  const best = (yield* search.run())!;
  const { costs } = search;
  const extraCost = (costs[played] - Math.min(...others.map((other) => costs[other]))) / LOSS;
  glance.loss = Math.max(glance.loss, Math.min(1, extraCost));
  glance.lead = Math.max(glance.lead, Math.min(1, -extraCost));
  if (extraCost >= SUSPECT_COST) {
    glance.shortfall = Math.max(glance.shortfall, yield* estimateShortfall(outlook, played, best));
  }
  return glance;
}

/** Most suspects are harmless, so a few playouts come first, and more only if those show a gap. */
function* estimateShortfall(
  outlook: Outlook,
  played: number,
  best: number,
): Generator<void, number> {
  let gap = 0;
  for (const count of PLAYOUTS.suspect) {
    const chance = yield* playOut(outlook, played, count);
    if (1 - chance < LEAST_GAP / 2) return 0;
    const otherChance = yield* playOut(outlook, best, count);
    gap = otherChance - chance;
    if (gap < LEAST_GAP / 2) return 0;
  }
  return gap;
}

/** Compares the played move with the best of some others, exactly if that shows a clear difference. */
function* compare(outlook: Outlook, played: number, others: number[]): Generator<void, Comparison> {
  function comparison(chances: number[], movesAhead: number, isExact: boolean): Comparison {
    const other = others.reduce((best, next) => (chances[next] > chances[best] ? next : best));
    const [chance, otherChance] = [chances[played], chances[other]];
    return { other: DIRECTIONS[other], chance, otherChance, movesAhead, isExact };
  }

  const counted = yield* countChances(outlook, SMALL_VERDICT);
  const exact = comparison(counted[counted.length - 1], counted.length - 1, true);
  if (isSmall(outlook) || Math.abs(exact.otherChance - exact.chance) >= CLEAR_GAP) return exact;

  const estimated: number[] = [];
  for (const direction of [played, ...others]) {
    estimated[direction] = yield* playOut(outlook, direction, PLAYOUTS.verdict);
  }
  return comparison(estimated, playoutLength(outlook), false);
}

/**
 * Compares a move with the one that a hint gives, or gives null if they are the same. So a review
 * never blames a player for following a hint, and never recommends anything else.
 */
export function* compareWithHint(turn: Turn, rules: Rules): Generator<void, Comparison | null> {
  const hinted = (yield* hintedMove(turn, rules))!;
  if (hinted === turn.played) return null;
  const outlook = yield* outlookOf(turn, rules);
  return yield* compare(outlook, DIRECTIONS.indexOf(turn.played), [DIRECTIONS.indexOf(hinted)]);
}

/** Compares a move with the best of the other legal moves. There must be one. */
export function* compareWithOthers(turn: Turn, rules: Rules): Generator<void, Comparison> {
  const outlook = yield* outlookOf(turn, rules);
  const played = DIRECTIONS.indexOf(turn.played);
  return yield* compare(outlook, played, otherMoves(outlook, played));
}
