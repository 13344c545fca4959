import type { ReactiveController, ReactiveElement } from 'lit';
import { Disposables } from '../../element/dom/connection.js';

const MILLISECONDS_PER_MOVE = 400;

/** Steps a viewer on while it plays and is in view. At any other time nothing runs. */
export class Playback implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #step: () => void;
  readonly #watching = new Disposables();
  #isPlaying = false;
  #timer?: ReturnType<typeof setInterval>;

  constructor(host: ReactiveElement, step: () => void) {
    this.#host = host;
    this.#step = step;
    host.addController(this);
  }

  get isPlaying(): boolean {
    return this.#isPlaying;
  }

  set isPlaying(isPlaying: boolean) {
    if (isPlaying === this.#isPlaying) return;
    this.#isPlaying = isPlaying;
    this.#host.requestUpdate();
    this.#watch();
  }

  hostConnected(): void {
    this.#watch();
  }

  hostDisconnected(): void {
    this.#watching.dispose();
  }

  #watch(): void {
    this.#watching.dispose();
    if (!this.#isPlaying || !this.#host.isConnected) return;
    const page = this.#host.ownerDocument;
    let isInView = false;
    const follow = (): void => {
      clearInterval(this.#timer);
      if (isInView && !page.hidden) this.#timer = setInterval(this.#step, MILLISECONDS_PER_MOVE);
    };
    const observer = new IntersectionObserver(
      (entries) => {
        isInView = entries.at(-1)!.intersectionRatio >= 0.25;
        follow();
      },
      { threshold: 0.25 },
    );
    observer.observe(this.#host);
    this.#watching.listen(page, ['visibilitychange'], follow);
    this.#watching.add(() => observer.disconnect());
    this.#watching.add(() => clearInterval(this.#timer));
  }
}
