import type { Direction } from '../../engine/board.js';
import { targetOf } from './ownership.js';

export type KeyCommand = Direction | 'undo' | 'hint' | 'close' | 'stay';

const BY_KEY: Record<string, KeyCommand | undefined> = {
  ArrowUp: 'up',
  ArrowRight: 'right',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  Escape: 'close',
  // Space does nothing, but must not scroll the game away either.
  ' ': 'stay',
};
const BY_POSITION: Record<string, KeyCommand | undefined> = {
  KeyW: 'up',
  KeyD: 'right',
  KeyS: 'down',
  KeyA: 'left',
  Numpad8: 'up',
  Numpad6: 'right',
  Numpad2: 'down',
  Numpad4: 'left',
};
const NOT_LATIN = /^[^ -\u024f]$/;

/** Whether a key is this letter. On a layout without Latin letters, the key's position decides. */
const isLetter = ({ key, code }: KeyboardEvent, letter: string): boolean =>
  NOT_LATIN.test(key) ? code === `Key${letter}` : key?.toUpperCase() === letter;

/** What a key asks of the game, if anything. */
export function commandOf(event: KeyboardEvent): KeyCommand | undefined {
  if (event.altKey || event.isComposing) return undefined;
  if (event.ctrlKey || event.metaKey) {
    return isLetter(event, 'Z') && !event.shiftKey ? 'undo' : undefined;
  }
  const command = BY_KEY[event.key] ?? BY_POSITION[event.code];
  return command ?? (isLetter(event, 'H') ? 'hint' : undefined);
}

/** Whether a key was pressed in a field or control of the page, which then keeps it. */
export function isForControl(event: KeyboardEvent): boolean {
  const target = targetOf(event);
  if (!target.matches || target.matches('body,a:not([role],dialog *)')) return false;
  return (
    target.isContentEditable ||
    target.tabIndex >= 0 ||
    target.matches('input,textarea,select,button,dialog,dialog *,[role]:not([role=main])') ||
    // A custom element may hide a field in a closed shadow root.
    target.localName.includes('-')
  );
}
