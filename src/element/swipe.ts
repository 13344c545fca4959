import type { Direction } from '../engine/board.js';

const MIN_PIXELS = 20;

/** Keeps touches on the board from a deck or carousel, unless the host lets them scroll. */
export const keepTouch = {
  passive: false,
  handleEvent(event: Event): void {
    if (getComputedStyle(event.currentTarget as Element).touchAction !== 'none') return;
    event.stopPropagation();
    // Or Chromium starts a fling that scrolls nothing, but swallows the next tap.
    if (event.type === 'touchmove' && event.cancelable) event.preventDefault();
  },
};

/** Follows a pointer from the board to wherever it is lifted. */
export function followSwipe(down: PointerEvent, onSwipe: (direction: Direction) => void): void {
  if (!down.isPrimary || down.button) return;
  const board = down.currentTarget as Element;
  const page = board.ownerDocument;
  // Or an iframe beside the game would get the release. A made-up pointer cannot be captured.
  if (down.isTrusted) board.setPointerCapture(down.pointerId);
  const following = new AbortController();
  const options = { capture: true, signal: following.signal };

  function onUp(up: PointerEvent): void {
    const x = up.clientX - down.clientX;
    const y = up.clientY - down.clientY;
    if (up.pointerId !== down.pointerId || Math.hypot(x, y) < MIN_PIXELS) return;
    if (Math.abs(x) > Math.abs(y)) onSwipe(x > 0 ? 'right' : 'left');
    else onSwipe(y > 0 ? 'down' : 'up');
  }

  page.addEventListener('pointerup', onUp, options);
  // A slide deck or carousel around the game must not turn with it.
  page.addEventListener('pointermove', (event) => event.stopPropagation(), options);
  // A second finger, or the browser taking over, makes it no swipe.
  for (const type of ['pointerup', 'pointerdown', 'pointercancel']) {
    page.addEventListener(type, () => following.abort(), options);
  }
}
