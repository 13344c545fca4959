import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Direction } from '../engine/board.js';

const MIN_PIXELS = 20;

/** The board's touchmove listener. It gives way to a host that lets touches on the board scroll. */
export const keepTouch = {
  passive: false,
  handleEvent(event: Event): void {
    if (getComputedStyle(event.currentTarget as Element).touchAction !== 'none') return;
    event.stopPropagation();
    // Or Chromium starts a fling that scrolls nothing, but swallows the next tap.
    if (event.cancelable) event.preventDefault();
  },
};

/** Follows one pointer from the board to wherever it is lifted. */
export class Swipe implements ReactiveController {
  readonly #onSwipe: (direction: Direction) => void;
  #listening?: AbortController;

  constructor(host: ReactiveControllerHost, onSwipe: (direction: Direction) => void) {
    this.#onSwipe = onSwipe;
    host.addController(this);
  }

  hostDisconnected(): void {
    this.#stop();
  }

  start(down: PointerEvent): void {
    this.#stop();
    if (!down.isPrimary || down.button) return;
    this.#listening = new AbortController();
    const page = (down.target as Element).ownerDocument;
    const options = { capture: true, signal: this.#listening.signal };

    // A second finger, or the browser taking over, makes it no swipe.
    for (const type of ['pointerdown', 'pointercancel']) {
      page.addEventListener(type, () => this.#stop(), options);
    }
    // A slide deck or carousel around the game must not turn with it.
    page.addEventListener('pointermove', (event) => event.stopPropagation(), options);
    page.addEventListener('pointerup', (up) => this.#finish(down, up), options);
  }

  #finish(down: PointerEvent, up: PointerEvent): void {
    this.#stop();
    const x = up.clientX - down.clientX;
    const y = up.clientY - down.clientY;
    if (up.pointerId !== down.pointerId || Math.hypot(x, y) < MIN_PIXELS) return;
    if (Math.abs(x) > Math.abs(y)) this.#onSwipe(x > 0 ? 'right' : 'left');
    else this.#onSwipe(y > 0 ? 'down' : 'up');
  }

  #stop(): void {
    this.#listening?.abort();
  }
}
