import type { ReactiveElement } from 'lit';
import { whileConnected } from '../dom/connection.js';

/** Keeps touches on the board from a deck or carousel, unless the host lets them scroll. */
export const keepBoardTouch = {
  passive: false,
  handleEvent(event: TouchEvent): void {
    const { touchAction } = getComputedStyle(event.currentTarget as Element);
    if (touchAction !== 'pinch-zoom' && touchAction !== 'none') return;
    event.stopPropagation();
    // Or Chromium starts a fling that scrolls nothing, but swallows the next tap.
    const isSwipe = event.type === 'touchmove' && event.touches.length === 1;
    if (isSwipe && event.cancelable) event.preventDefault();
  },
};

/**
 * Keeps taps on the host's buttons from libraries such as FastClick. They cancel the real click
 * and send their own to the event's target, which outside a shadow root is not the button.
 */
export function keepButtonTaps(host: ReactiveElement): void {
  whileConnected(host, (disposables) => {
    disposables.listen(host, ['touchend'], (event) => {
      const target = event.composedPath()[0] as Element;
      const isOurs = event.target === host && target.closest('button,input,textarea');
      if (isOurs) event.stopPropagation();
    });
  });
}
