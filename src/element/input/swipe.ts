import type { ReactiveElement } from 'lit';
import type { Direction } from '../../engine/board.js';
import { Disposables, whileConnected } from '../dom/connection.js';
import { listenToPresses, targetOf } from './ownership.js';

const MIN_PIXELS = 20;
const RELEASE_MILLISECONDS = 100;

/** Called when a swipe ends. The direction is missing if it was only a tap. */
type OnSwipe = (direction?: Direction) => void;

interface SwipeTarget {
  host: ReactiveElement;
  /** Called when a swipe begins. Returns its handler, or undefined if the swipe is the page's. */
  begin(): OnSwipe | undefined;
}

function directionOf(down: PointerEvent, up: PointerEvent): Direction | undefined {
  const x = up.clientX - down.clientX;
  const y = up.clientY - down.clientY;
  if (Math.hypot(x, y) < MIN_PIXELS) return undefined;
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? 'right' : 'left';
  return y > 0 ? 'down' : 'up';
}

/**
 * Follows a pointer from the board to wherever it is lifted. Gives the listener for the board's
 * `touchmove`: CSS cannot know whose a swipe is, so that is what keeps the page from scrolling.
 */
export function listenForSwipes(target: SwipeTarget): EventListenerObject {
  const { host } = target;
  const swipe = new Disposables();
  let holdsPage = false;

  function onPress(down: PointerEvent): void {
    const board = targetOf(down);
    const onSwipe = board.matches('.board') && down.isPrimary && !down.button && target.begin();
    if (onSwipe) follow(down, board, onSwipe);
  }

  function follow(down: PointerEvent, board: Element, onSwipe: OnSwipe): void {
    const page = host.ownerDocument;
    // Without this, a swipe with the mouse would select text, or drag a draggable ancestor.
    down.preventDefault();
    down.stopPropagation();
    // Capture the pointer, or an iframe beside the game would get its release. A synthetic pointer
    // cannot be captured.
    if (down.isTrusted) board.setPointerCapture(down.pointerId);
    // If the host has set touch-action on the board, the page may scroll in those directions.
    holdsPage = !/pan|auto/.test(getComputedStyle(board).touchAction);

    function onEnd(event: PointerEvent): void {
      // The swipe is cancelled if a second finger lands, or the browser takes over the gesture.
      if (event.type !== 'pointerup' || event.pointerId !== down.pointerId) return swipe.dispose();
      // Keep listening for a moment, because touchend and click follow pointerup.
      swipe.setTimeout(() => swipe.dispose(), RELEASE_MILLISECONDS);
      const direction = directionOf(down, event);
      if (direction) swipe.listen(host, ['click'], keepFromPage);
      onSwipe(direction);
    }

    function keepFromPage(event: Event): void {
      if (holdsPage || !event.type.startsWith('touch')) event.stopPropagation();
    }

    swipe.add(() => (holdsPage = false));
    swipe.listen(page, ['pointerup', 'pointerdown', 'pointercancel'], onEnd, true);
    listenToPresses(swipe, host, keepFromPage);
  }

  whileConnected(host, (disposables) => {
    disposables.listen(host, ['pointerdown'], onPress);
    disposables.add(() => swipe.dispose());
  });

  return {
    handleEvent(event: Event): void {
      if (holdsPage && event.cancelable) event.preventDefault();
    },
  };
}
