import type { Direction } from '../engine/board.js';

export type KeyCommand = Direction | 'undo' | 'close';

const BY_KEY: Record<string, KeyCommand | undefined> = {
  ArrowUp: 'up',
  ArrowRight: 'right',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  Escape: 'close',
};
const BY_POSITION: Record<string, KeyCommand | undefined> = {
  KeyW: 'up',
  KeyD: 'right',
  KeyS: 'down',
  KeyA: 'left',
};
const NOT_LATIN = /^[^ -\u024f]$/;

/** What a key asks of the game, if anything. */
export function commandOf(event: KeyboardEvent): KeyCommand | undefined {
  const { key, code } = event;
  if (event.altKey || event.isComposing) return undefined;
  if (!event.ctrlKey && !event.metaKey) return BY_KEY[key] ?? BY_POSITION[code];
  const isZ = NOT_LATIN.test(key) ? code === 'KeyZ' : /^z$/i.test(key);
  return isZ && !event.shiftKey ? 'undo' : undefined;
}

/** Whether a key was pressed in a field or control of the page, which then keeps it. */
export function isForControl(event: KeyboardEvent): boolean {
  const target = event.composedPath()[0] as HTMLElement;
  if (!target.matches || target.matches('body,a:not([role],dialog *)')) return false;
  return (
    target.isContentEditable ||
    target.tabIndex >= 0 ||
    target.matches('input,textarea,select,button,dialog,dialog *,[role]:not([role=main])') ||
    // A custom element may hide a field in a closed shadow root.
    target.localName.includes('-')
  );
}
