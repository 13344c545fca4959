import type { ReactiveController, ReactiveElement } from 'lit';
import { whileConnected } from '../../element/dom/connection.js';
import { afterContentLoaded } from '../../element/dom/loading.js';
import { isDate } from '../../element/match/calendar.js';
import { PROVENANCE, type Provenance } from '../../element/plugin-registry.js';
import type { Game2048, Game2048EventMap } from '../../index.js';
import type { Board } from './state.js';

interface GameListener {
  /** The table has another game or none, or else its game has another look. */
  changed(isOtherGame: boolean): void;
  played(cause: Game2048EventMap['statechange']['detail']['cause']): void;
}

function findGame(host: Element, id: string | null): Game2048 | null {
  const root = host.getRootNode() as Document;
  // The id may be that of the div which holds the game.
  const named = id === null ? null : root.getElementById?.(id);
  const games = [...root.querySelectorAll('game-2048')].filter((game) =>
    id === null
      ? game.compareDocumentPosition(host) & Node.DOCUMENT_POSITION_FOLLOWING
      : named?.contains(game),
  );
  const game = games.at(-1);
  return game?.matches(':defined') ? game : null;
}

/** A game of another version cannot tell who played it, so it counts as nobody's. */
const provenanceOf = (game: Element): Provenance =>
  (Reflect.get(game, PROVENANCE) as Provenance | undefined) ?? { isOwn: false, playedAt: 0 };

export function boardOf(game: Game2048): Board {
  const { rows, columns, goal, fours, start, seed, timezone, currentSeed, score, replay } = game;
  return {
    ...provenanceOf(game),
    setup: { rows, columns, goal, fours, start, seed, timezone },
    seed: currentSeed,
    day: isDate(currentSeed) ? currentSeed : '',
    score,
    replay,
    isEnded: game.status !== 'playing',
  };
}

/** Finds a table's game, even one that is added or replaced later, and reports what it does. */
export class GameLink {
  game: Game2048 | null = null;

  readonly #host: ReactiveElement & { readonly for: string | null };
  readonly #listener: GameListener;
  #look = '';
  /** Hears of each render of the game, because a change to its look fires no event. */
  readonly #watcher: ReactiveController = { hostUpdated: () => this.#checkLook() };

  constructor(host: ReactiveElement & { readonly for: string | null }, listener: GameListener) {
    this.#host = host;
    this.#listener = listener;
    whileConnected(host, (disposables) => {
      const root = host.getRootNode();
      afterContentLoaded(host.ownerDocument, disposables, () => this.find());
      disposables.listen(root, ['beforemove', 'statechange'], (event) => this.#hear(event), true);
      disposables.add(() => this.#link(null));
    });
  }

  find(): void {
    if (this.#host.isConnected) this.#link(findGame(this.#host, this.#host.for));
  }

  #link(game: Game2048 | null): void {
    if (game === this.game) return;
    this.game?.removeController(this.#watcher);
    this.game = game;
    game?.addController(this.#watcher);
    this.#listener.changed(true);
  }

  #hear(event: Event): void {
    if (event.target !== this.game) this.find();
    if (event.target !== this.game || event.type !== 'statechange') return;
    this.#listener.played((event as Game2048EventMap['statechange']).detail.cause);
  }

  #checkLook(): void {
    const { theme, palette, strings } = this.game!;
    const look = JSON.stringify([theme, palette, strings]);
    if (look !== this.#look) this.#listener.changed(false);
    this.#look = look;
  }
}
