import type { Happening, Trail } from '../match/trail.js';
import type { Message } from './message.js';
import { only } from './only.js';
import type { Look, Model } from './model.js';
import type { Direction } from '../../engine/board.js';
import type { Game } from '../../engine/game.js';

function newTile({ position, rules }: Game, index: number, { speech, faces }: Look): string {
  return speech.text('spawned', {
    tile: faces.name(position.cells[index]),
    row: Math.floor(index / rules.columns) + 1,
    column: (index % rules.columns) + 1,
  });
}

/** What the move that led to this game did, in sentences. */
export function describeMove(game: Game, direction: Direction, trail: Trail, look: Look): string[] {
  const { text } = look.speech;
  const { cells, score } = game.position;
  const tiles = trail.merged.map((index) => look.faces.name(cells[index])).join(', ');
  return [
    `${text(direction)}.`,
    ...only(tiles, text('merged', { tiles, score })),
    newTile(game, trail.spawned, look),
  ];
}

function sentences(happening: Happening | null, model: Model): string[] {
  const { game } = model.match;
  const { text } = model.speech;
  switch (happening?.type) {
    case 'move':
      return happening.trail
        ? describeMove(game, happening.direction, happening.trail, model)
        : [`${text(happening.direction)}.`, text('blocked')];
    case 'undo':
    case 'revive':
      return [text('undone', { score: game.position.score })];
    case 'hint':
      return [text('suggestion', { direction: text(happening.direction) })];
    case 'restart':
    case 'day': {
      const { cells, moves } = game.position;
      const isDealt = !game.rules.start && !moves;
      const tiles = cells.flatMap((value, index) => (value ? newTile(game, index, model) : []));
      return [
        `${text(happening.type === 'day' ? 'today' : 'newGame')}.`,
        ...(isDealt ? tiles : []),
      ];
    }
    default:
      return [];
  }
}

/** Keeps what a screen reader says of the last thing that happened. */
export class Announcer {
  #waiting?: Happening | string | null;
  #text = '';
  #hasToldOfSaving = false;

  /** Null takes the last announcement back. */
  note(news: Happening | string | null): void {
    this.#waiting = news;
  }

  /** `unfocusedMessage` is one that will not be read out for taking focus. */
  text(model: Model, unfocusedMessage: Message | null): string {
    const news = this.#waiting;
    if (news === undefined) return this.#text;
    this.#waiting = undefined;

    let said = typeof news === 'string' ? [news] : sentences(news, model);
    if (unfocusedMessage && typeof news === 'object' && news?.trail) {
      said = [model.speech.text(unfocusedMessage.kind), ...unfocusedMessage.lines];
    }
    if (model.match.saveFailed && !this.#hasToldOfSaving) {
      this.#hasToldOfSaving = true;
      said.push(model.speech.text('notSaved'));
    }
    // A live region speaks only when its text changes.
    const text = said.join(' ');
    this.#text = text && text === this.#text ? `${text}\u00a0` : text;
    return this.#text;
  }
}
