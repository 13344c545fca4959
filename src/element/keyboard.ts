import type { ReactiveController, ReactiveElement } from 'lit';
import { commandOf, isForControl, type KeyCommand } from './keys.js';
import type { Keys } from './options.js';

type Host = ReactiveElement & { readonly keys: Keys };

/** The connected games, the one used last in front. */
let games: Host[] = [];

/** Brings a game its keys, and keeps those that it takes from the page. */
export class Keyboard implements ReactiveController {
  readonly #host: Host;
  readonly #run: (command: KeyCommand) => boolean;
  /** The document that is listened to, while `keys` is `page`. */
  #page: Document | null = null;
  /** Keys that the game took, whose release is no business of the page either. */
  readonly #held = new Set<string>();

  /** `run` tells whether the key was the game's. */
  constructor(host: Host, run: (command: KeyCommand) => boolean) {
    this.#host = host;
    this.#run = run;
    host.addController(this);
    host.addEventListener('keydown', this.#onKey);
    host.addEventListener('keyup', this.#onKey);
    host.addEventListener('focusin', () => {
      games = [host, ...games.filter((game) => game !== host)];
    });
  }

  hostConnected(): void {
    games.push(this.#host);
    this.hostUpdated();
  }

  hostDisconnected(): void {
    games = games.filter((game) => game !== this.#host);
    this.hostUpdated();
  }

  hostUpdated(): void {
    const { keys, isConnected, ownerDocument } = this.#host;
    const page = keys === 'page' && isConnected ? ownerDocument : null;
    if (page === this.#page) return;
    for (const type of ['keydown', 'keyup'] as const) {
      this.#page?.removeEventListener(type, this.#onPageKey);
      page?.addEventListener(type, this.#onPageKey);
    }
    this.#page = page;
  }

  readonly #onPageKey = (event: KeyboardEvent): void => {
    if (event.defaultPrevented || isForControl(event)) return;
    const owner = games.find(
      (game) => game.keys === 'page' && game.ownerDocument === this.#page && game.offsetWidth,
    );
    if (owner === this.#host) this.#onKey(event);
  };

  readonly #onKey = (event: KeyboardEvent): void => {
    const wasHeld = this.#held.delete(event.code);
    const command = commandOf(event);
    if (event.type === 'keyup') {
      if (wasHeld) event.stopPropagation();
    } else if (command && this.#run(command)) {
      this.#held.add(event.code);
      event.preventDefault();
      event.stopPropagation();
    }
  };
}
