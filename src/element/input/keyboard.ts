import type { ReactiveElement } from 'lit';
import type { Keys } from '../options/readers.js';
import { whileConnected } from '../page/connection.js';
import { commandOf, isForControl, type KeyCommand } from './key-map.js';
import { followSight } from './sight.js';

interface Player {
  host: ReactiveElement & { readonly keys: Keys };
  isInSight(): boolean;
}

/** The connected games, the one used last in front. */
let players: Player[] = [];

const takesPageKeys = (player: Player, page: Document): boolean =>
  player.host.keys === 'page' &&
  player.host.ownerDocument === page &&
  !player.host.closest('[inert]') &&
  player.isInSight();

/** Brings a game its keys, and keeps from the page those for which `run` gives true. */
export function listenForKeys(host: Player['host'], run: (command: KeyCommand) => boolean): void {
  const self: Player = { host, isInSight: followSight(host) };
  const others = (): Player[] => players.filter((player) => player !== self);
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
      return command === 'close' || self.isInSight();
    });
  }

  function onPageKey(event: KeyboardEvent): void {
    if (host.keys !== 'page' || event.defaultPrevented || isForControl(event)) return;
    const path = event.composedPath();
    if (players.some((player) => path.includes(player.host))) return;
    offer(
      event,
      () => players.find((player) => takesPageKeys(player, host.ownerDocument)) === self,
    );
  }

  whileConnected(host, (scope) => {
    players.push(self);
    scope.onEnd(() => (players = others()));
    scope.listen(host, ['focusin'], () => (players = [self, ...others()]));
    scope.listen(host, ['keydown', 'keyup'], onOwnKey);
    scope.listen(host.ownerDocument, ['keydown', 'keyup'], onPageKey);
  });
}
