import type { ReactiveElement } from 'lit';
import { whileConnected } from './connection.js';
import { commandOf, isForControl, type KeyCommand } from './keys.js';
import type { Keys } from './options.js';

type Host = ReactiveElement & { readonly keys: Keys };

/** The connected games, the one used last in front. */
let games: Host[] = [];

/** Brings a game its keys, and keeps from the page those for which `run` gives true. */
export function listenForKeys(host: Host, run: (command: KeyCommand) => boolean): void {
  /** Keys that the game took, whose release is no business of the page either. */
  const held = new Set<string>();
  const others = (): Host[] => games.filter((game) => game !== host);

  function onKey(event: KeyboardEvent): void {
    const wasHeld = held.delete(event.code);
    const command = commandOf(event);
    if (event.type === 'keyup') {
      if (wasHeld) event.stopPropagation();
    } else if (command && run(command)) {
      held.add(event.code);
      event.preventDefault();
      event.stopPropagation();
    }
  }

  function onPageKey(event: KeyboardEvent): void {
    if (host.keys !== 'page' || event.defaultPrevented || isForControl(event)) return;
    const owner = games.find(
      (game) =>
        game.keys === 'page' &&
        game.ownerDocument === host.ownerDocument &&
        game.offsetWidth &&
        !game.closest('[inert]'),
    );
    if (owner === host) onKey(event);
  }

  whileConnected(host, (signal) => {
    games.push(host);
    signal.onabort = (): unknown => (games = others());
    host.addEventListener('focusin', () => (games = [host, ...others()]), { signal });
    for (const type of ['keydown', 'keyup'] as const) {
      host.addEventListener(type, onKey, { signal });
      host.ownerDocument.addEventListener(type, onPageKey, { signal });
    }
  });
}
