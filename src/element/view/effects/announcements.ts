// What a screen reader says of an action.
import type { Direction } from '../../../engine/board.js';
import type { Game } from '../../../engine/game.js';
import type { Action, MoveTrace } from '../../match/action.js';
import type { Appearance } from '../model.js';

function newTile({ position, rules }: Game, index: number, appearance: Appearance): string {
  return appearance.translator.text('spawned', {
    tile: appearance.faces.name(position.cells[index]),
    row: Math.floor(index / rules.columns) + 1,
    column: (index % rules.columns) + 1,
  });
}

/** What the move that led to this game did, in sentences. */
export function describeMove(
  game: Game,
  direction: Direction,
  trace: MoveTrace,
  appearance: Appearance,
): string[] {
  const { text } = appearance.translator;
  const { cells, score } = game.position;
  const tiles = trace.merged.map((index) => appearance.faces.name(cells[index])).join(', ');
  const merges = tiles ? [text('merged', { tiles, score })] : [];
  return [`${text(direction)}.`, ...merges, newTile(game, trace.spawned, appearance)];
}

export function describeAction(
  action: Action | undefined,
  game: Game,
  appearance: Appearance,
): string[] {
  const { text } = appearance.translator;
  const { cells, moves, score } = game.position;
  switch (action?.type) {
    case 'move':
      return action.trace
        ? describeMove(game, action.direction, action.trace, appearance)
        : [`${text(action.direction)}.`, text('blocked')];
    case 'undo':
    case 'revive':
      return [text('undone', { score })];
    case 'hint':
      return [text('suggestion', { direction: text(action.direction) })];
    case 'restart':
    case 'day': {
      const dealt = game.rules.start || moves ? [] : cells;
      const tiles = dealt.flatMap((value, index) =>
        value ? newTile(game, index, appearance) : [],
      );
      return [`${text(action.type === 'day' ? 'today' : 'newGame')}.`, ...tiles];
    }
    default:
      return [];
  }
}
