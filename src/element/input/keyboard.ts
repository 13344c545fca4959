import type { ReactiveElement } from 'lit';
import { whileConnected } from '../dom/connection.js';
import type { Keys } from '../options/readers.js';
import { isForControl } from './key-map.js';
import { targetOf, type InputOwnership } from './ownership.js';

interface KeyTarget<Command> {
  host: ReactiveElement & { readonly keys?: Keys };
  ownership: InputOwnership<Command>;
  commandOf(event: KeyboardEvent): Command | undefined;
  run(command: Command): void;
}

type AnyTarget = Pick<KeyTarget<never>, 'host'> & { ownership: { isVisible(): boolean } };

/** The connected games and viewers, the one used last in front. */
let targets: AnyTarget[] = [];

const takesPageKeys = ({ host, ownership }: AnyTarget, page: Document): boolean =>
  host.keys === 'page' &&
  host.ownerDocument === page &&
  !host.closest('[inert]') &&
  ownership.isVisible();

/**
 * Listens for the keys that are meant for an element, and runs those that the rule in ownership.ts
 * gives to it.
 */
export function listenForKeys<Command>(self: KeyTarget<Command>): void {
  const { host } = self;
  const others = (): AnyTarget[] => targets.filter((target) => target !== self);
  /** Keys that were ours when they went down. */
  const held = new Set<string>();

  function onKey(event: KeyboardEvent, isMeant: () => boolean): void {
    const isDown = event.type === 'keydown';
    const wasOurs = held.delete(event.code) && (event.repeat || !isDown);
    // A key that was the page's when it went down stays the page's while it repeats.
    const command = isDown && (wasOurs || !event.repeat) ? self.commandOf(event) : undefined;
    const acts = command !== undefined && isMeant() && self.ownership.isOurs(command);
    if (!acts && !wasOurs) return;
    event.stopPropagation();
    if (!isDown) return;
    held.add(event.code);
    event.preventDefault();
    if (acts) self.run(command);
  }

  function isForOwnBoard(event: KeyboardEvent): boolean {
    const keeper = event.key === ' ' ? 'button,textarea,input' : 'textarea,input[type=text]';
    return event.target === host && (event.key === 'Escape' || !targetOf(event).matches(keeper));
  }

  function isForPagesGame(event: KeyboardEvent): boolean {
    if (host.keys !== 'page' || event.defaultPrevented || isForControl(event)) return false;
    const path = event.composedPath();
    if (targets.some((target) => path.includes(target.host))) return false;
    return targets.find((target) => takesPageKeys(target, host.ownerDocument)) === self;
  }

  whileConnected(host, (disposables) => {
    targets.push(self);
    disposables.add(() => (targets = others()));
    disposables.listen(host, ['focusin'], () => (targets = [self, ...others()]));
    disposables.listen<KeyboardEvent>(host, ['keydown', 'keyup'], (event) =>
      onKey(event, () => isForOwnBoard(event)),
    );
    disposables.listen<KeyboardEvent>(host.ownerDocument, ['keydown', 'keyup'], (event) =>
      onKey(event, () => isForPagesGame(event)),
    );
  });
}
