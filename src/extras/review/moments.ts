// The stops of the tour through a reviewed game, and the words for each. This has no DOM.
import type { Appearance } from '../../element/view/model.js';
import type { Direction } from '../../engine/board.js';
import type { Game } from '../../engine/game.js';
import type { Comparison } from '../../solver/judge.js';
import type { BestMove, Findings, Mistake } from '../../solver/reviewer.js';

/** A move that the review has something to say about. The board before it is the one shown. */
export interface Moment {
  kind: 'mistake' | 'best';
  /** The number of the move, counted from 1. */
  move: number;
  /** What stands on its mark in the graph. The best move's star is drawn in CSS. */
  sign: string;
  title: string;
  comment?: string;
  played: Direction;
  comparison?: Comparison;
  /** The cells of the tiles that the comment is about. */
  cells?: number[];
}

/** A chance as a whole percentage. Only a certainty is shown as 0 or 100. */
export const percentOf = (chance: number): number =>
  chance > 0 && chance < 1 ? Math.min(99, Math.max(1, Math.round(chance * 100))) : chance * 100;

function reasonFor(
  { reason, other }: Mistake,
  { translator, faces }: Appearance,
): string | undefined {
  const { text } = translator;
  const direction = text(other);
  switch (reason?.kind) {
    case 'goal':
      return text('whyGoal', { direction, tile: faces.name(reason.tile) });
    case 'jam':
      return reason.chance < 1
        ? text('whyRisk', { percent: percentOf(reason.chance) })
        : text('whyJam');
    case 'corner':
      return text('whyCorner', { tile: faces.name(reason.tile) });
    case 'merge':
      return text('whyMerge', { direction, tile: faces.name(reason.tile) });
    case 'pair':
      return text('whyPair', { direction, tile: faces.name(reason.tile) });
    case 'room':
      return text('whyRoom', { direction });
    default:
      return undefined;
  }
}

function praise({ move, played, merit }: BestMove, { translator, faces }: Appearance): Moment {
  const { text } = translator;
  const moment = { kind: 'best', move, played, sign: '', title: text('bestMove') } as const;
  return 'tile' in merit
    ? { ...moment, comment: text('praiseTile', { tile: faces.name(merit.tile) }) }
    : { ...moment, comment: text('praiseSafe'), comparison: merit };
}

/** The mistakes in the order of the game, and then the best move, so that the tour ends in praise. */
export function momentsOf(
  { mistakes, ending, bestMove }: Findings,
  appearance: Appearance,
): Moment[] {
  const { text } = appearance.translator;
  const blame = (mistake: Mistake, sign: string, title: string): Moment => ({
    kind: 'mistake',
    move: mistake.move,
    played: mistake.played,
    comparison: mistake,
    comment: reasonFor(mistake, appearance),
    cells: mistake.cells,
    sign,
    title,
  });

  const moments = mistakes.map((mistake, index) =>
    blame(
      mistake,
      `${index + 1}`,
      text('mistakeOf', { number: index + 1, count: mistakes.length }),
    ),
  );
  // The summary names the move that lost the game, so it is shown even if it is not among the worst.
  if (ending?.kind === 'mistake' && !mistakes.includes(ending.mistake)) {
    moments.push(blame(ending.mistake, '!', text('losingMove')));
  }
  moments.sort((a, b) => a.move - b.move);
  return bestMove ? [...moments, praise(bestMove, appearance)] : moments;
}

function verdictOf({ ending }: Findings, game: Game, appearance: Appearance): string | undefined {
  const { text } = appearance.translator;
  switch (ending?.kind) {
    case 'mistake':
      return text('lostByMistake', { move: ending.mistake.move });
    case 'luck':
      return text('lostByLuck', { move: ending.move, percent: percentOf(ending.chance) });
    case 'gradual':
      return text('lostSlowly');
    default:
      return game.position.wonAt
        ? text('wonGame', { goal: appearance.faces.name(game.rules.goal) })
        : undefined;
  }
}

/** The sentences about the whole game, the most important first. */
export function summaryOf(
  findings: Findings,
  game: Game,
  skipped: number,
  appearance: Appearance,
): string[] {
  const { text } = appearance.translator;
  const count = findings.mistakes.length;
  return [
    verdictOf(findings, game, appearance),
    count ? text('toLookAt', { count }) : text('noMistakes'),
    skipped ? text('lastMoves', { moves: game.position.moves - skipped }) : undefined,
    text('accuracyMeans'),
  ].filter((line) => line !== undefined);
}
