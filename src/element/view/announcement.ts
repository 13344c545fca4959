import { linesOf, type Message } from './message.js';
import type { Model } from './model.js';

function sentences(model: Model, message: Message | null): string[] {
  const { game, happening, text } = model;
  const { cells, score } = game.position;
  const { columns } = game.rules;
  const newTile = (index: number): string =>
    text('spawned', {
      tile: cells[index],
      row: Math.floor(index / columns) + 1,
      column: (index % columns) + 1,
    });

  if (!happening) return [];
  if (happening.type === 'restart') {
    const tiles = game.rules.start
      ? []
      : cells.flatMap((value, index) => (value ? newTile(index) : []));
    return [`${text('newGame')}.`, ...tiles];
  }
  if (happening.type !== 'move') return [text('undone', { score })];

  const { direction, trail } = happening;
  if (message) return [text(message.kind), ...linesOf(message, model)];
  if (!trail) return [`${text(direction)}.`, text('blocked')];
  const tiles = trail.merged.map((index) => cells[index]).join(', ');
  return [`${text(direction)}.`, tiles && text('merged', { tiles, score }), newTile(trail.spawned)];
}

/** What a screen reader says of the last thing that happened. */
export function announcement(model: Model, message: Message | null): string {
  // A live region speaks only when its text changes, so every other one ends in a blank.
  const blank = model.happening && model.happenings % 2 ? '\u00a0' : '';
  return sentences(model, message).filter(Boolean).join(' ') + blank;
}
