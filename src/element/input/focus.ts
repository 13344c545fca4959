import type { ReactiveController, ReactiveElement } from 'lit';
import { whileConnected } from '../dom/connection.js';
import { find } from '../dom/find.js';

const QUIETLY = { preventScroll: true };

/** Marks the frame while the reader's last input was a pointer, so that CSS can hide the focus ring. */
export function hideRingAfterPointer(host: ReactiveElement): void {
  whileConnected(host, (disposables) => {
    const mark = ({ type }: Event): unknown =>
      find(host, '.frame')?.toggleAttribute('data-pointer', type === 'pointerdown');
    disposables.listen(host.ownerDocument, ['pointerdown', 'keydown'], mark, true);
  });
}

/**
 * Moves focus within a game, and never takes it from the page unasked. If the game has focus, a
 * message takes it when it opens and gives it back when it closes.
 */
export class FocusController implements ReactiveController {
  readonly #host: ReactiveElement;
  #activeBefore: HTMLElement | null = null;
  #shownMessage?: string;
  /** What had focus when the open message appeared. */
  #opener: HTMLElement | null = null;
  #isFirstUpdate = true;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
    hideRingAfterPointer(host);
  }

  /**
   * The game's node that has focus. If focus is on the host's content in a message, this is the
   * message.
   */
  get active(): HTMLElement | null {
    const host = this.#host;
    const own = host.shadowRoot?.activeElement as HTMLElement | null;
    const outer = (host.getRootNode() as Document).activeElement;
    const isInMessage = outer?.closest('[slot=win],[slot=lose],[slot=offer]')?.parentNode === host;
    return own ?? (isInMessage ? find(host, '.message') : null);
  }

  /** Focuses the open message or else the board; never a button, which a stray Space would press. */
  focusGame(options: FocusOptions = QUIETLY): void {
    (find(this.#host, '.message') ?? find(this.#host, '.board'))?.focus(options);
  }

  /**
   * Moves focus from the header to the board. A message that closes then does not return focus to
   * the header.
   */
  leaveButtons(): void {
    this.#opener = null;
    if (this.active?.matches('.header *')) this.focusGame();
  }

  hostUpdate(): void {
    this.#activeBefore = this.active;
  }

  hostUpdated(): void {
    if (this.#isFirstUpdate) this.#autofocus();
    this.#isFirstUpdate = false;

    const message = find(this.#host, '.message')?.dataset.kind;
    const hasChanged = message !== this.#shownMessage;
    if (hasChanged && !this.#shownMessage) this.#opener = this.#activeBefore;
    this.#shownMessage = message;

    if (!this.#activeBefore) return;
    if (hasChanged && message) this.focusGame();
    else if (!this.active) this.#recover(hasChanged);
  }

  /** What had focus has gone: a message, or a button that is no longer offered. */
  #recover(hasMessageClosed: boolean): void {
    if (hasMessageClosed) this.#opener?.focus(QUIETLY);
    if (!this.active) this.focusGame();
  }

  #autofocus(): void {
    const page = this.#host.ownerDocument;
    if (!this.#host.hasAttribute('autofocus')) return;
    // As in HTML, autofocus applies only if nothing else has focus and the URL has no fragment
    // target.
    if (page.activeElement === page.body && !page.querySelector(':target')) this.focusGame({});
  }
}
