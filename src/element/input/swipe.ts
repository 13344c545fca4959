import type { Direction } from '../../engine/board.js';
import { Disposables } from '../dom/connection.js';

const MIN_PIXELS = 20;

/** Follows a pointer from the board to wherever it is lifted. */
export function trackSwipe(down: PointerEvent, onSwipe: (direction: Direction) => void): void {
  if (!down.isPrimary || down.button) return;
  const board = down.currentTarget as Element;
  const page = board.ownerDocument;
  // Or an iframe beside the game would get the release. A made-up pointer cannot be captured.
  if (down.isTrusted) board.setPointerCapture(down.pointerId);

  function onUp(up: PointerEvent): void {
    const x = up.clientX - down.clientX;
    const y = up.clientY - down.clientY;
    if (up.pointerId !== down.pointerId || Math.hypot(x, y) < MIN_PIXELS) return;
    if (Math.abs(x) > Math.abs(y)) onSwipe(x > 0 ? 'right' : 'left');
    else onSwipe(y > 0 ? 'down' : 'up');
  }

  const swipe = new Disposables();
  swipe.listen(page, ['pointerup'], onUp, true);
  // A slide deck or carousel around the game must not turn with it.
  swipe.listen(page, ['pointermove'], (event) => event.stopPropagation(), true);
  // A second finger, or the browser taking over, makes it no swipe.
  swipe.listen(page, ['pointerup', 'pointerdown', 'pointercancel'], () => swipe.dispose(), true);
}
