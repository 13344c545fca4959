import type { ReactiveElement } from 'lit';
import type { Keys } from '../options/readers.js';
import { whileConnected } from '../dom/connection.js';
import { commandOf, isForControl, type KeyCommand } from './key-map.js';
import { watchVisibility } from './visibility.js';

interface KeyTarget {
  host: ReactiveElement & { readonly keys: Keys };
  isVisible(): boolean;
}

/** The connected games, the one used last in front. */
let games: KeyTarget[] = [];

const takesPageKeys = (game: KeyTarget, page: Document): boolean =>
  game.host.keys === 'page' &&
  game.host.ownerDocument === page &&
  !game.host.closest('[inert]') &&
  game.isVisible();

/** Brings a game its keys, and keeps from the page those for which `run` gives true. */
export function listenForKeys(
  host: KeyTarget['host'],
  run: (command: KeyCommand) => boolean,
): void {
  const self: KeyTarget = { host, isVisible: watchVisibility(host) };
  const others = (): KeyTarget[] => games.filter((game) => game !== self);
  /** Keys that the game took, whose release is no business of the page either. */
  const held = new Set<string>();

  function offer(event: KeyboardEvent, isOurs: (command: KeyCommand) => boolean): void {
    const wasHeld = held.delete(event.code);
    if (event.type === 'keyup') {
      if (wasHeld) event.stopPropagation();
      return;
    }
    const command = commandOf(event);
    if (!command || !isOurs(command) || !run(command)) return;
    held.add(event.code);
    event.preventDefault();
    event.stopPropagation();
  }

  function onOwnKey(event: KeyboardEvent): void {
    const target = event.composedPath()[0] as Element;
    // Any other target is the host's own content, in a slot.
    if (event.target !== host || target.matches('textarea')) return;
    offer(event, (command) => {
      if (command === 'stay' && target.matches('button')) return false;
      return command === 'close' || self.isVisible();
    });
  }

  function onPageKey(event: KeyboardEvent): void {
    if (host.keys !== 'page' || event.defaultPrevented || isForControl(event)) return;
    const path = event.composedPath();
    if (games.some((game) => path.includes(game.host))) return;
    offer(event, () => games.find((game) => takesPageKeys(game, host.ownerDocument)) === self);
  }

  whileConnected(host, (disposables) => {
    games.push(self);
    disposables.add(() => (games = others()));
    disposables.listen(host, ['focusin'], () => (games = [self, ...others()]));
    disposables.listen(host, ['keydown', 'keyup'], onOwnKey);
    disposables.listen(host.ownerDocument, ['keydown', 'keyup'], onPageKey);
  });
}
