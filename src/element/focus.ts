import type { ReactiveController, ReactiveElement } from 'lit';

/** Moves focus within a game that has it, and never takes it from the page unasked. */
export class Focus implements ReactiveController {
  readonly #host: ReactiveElement;
  #focusedBefore: HTMLElement | null = null;
  #shownMessage?: string;
  /** What had focus when the open message appeared. */
  #opener: HTMLElement | null = null;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  get active(): HTMLElement | null {
    return (this.#host.shadowRoot?.activeElement ?? null) as HTMLElement | null;
  }

  get message(): HTMLElement | null {
    return this.#find('[role=dialog]');
  }

  /** Focuses the open message or else the board; never a button, which a stray Space would press. */
  toPlay(options: FocusOptions = { preventScroll: true }): void {
    (this.message ?? this.#find('[role=table]'))?.focus(options);
  }

  /** Like `toPlay`, also if a message is about to close and would hand focus back to a button. */
  leaveButtons(): void {
    this.#opener = null;
    if (this.active && !this.active.matches('.arrows *')) this.toPlay();
  }

  /** As HTML's autofocus: only while the reader has not gone anywhere else. */
  autofocus(): void {
    const page = this.#host.ownerDocument;
    if (page.activeElement === page.body && !page.querySelector(':target')) this.toPlay({});
  }

  hostUpdate(): void {
    this.#focusedBefore = this.active;
  }

  hostUpdated(): void {
    const message = this.message?.dataset.kind;
    if (message === this.#shownMessage) return;
    if (!this.#shownMessage) this.#opener = this.#focusedBefore;
    this.#shownMessage = message;

    if (!this.#focusedBefore) return;
    if (message) this.toPlay();
    else if (this.active) return;
    else if (this.#opener) this.#opener.focus({ preventScroll: true });
    else this.toPlay();
  }

  #find(selector: string): HTMLElement | null {
    return this.#host.shadowRoot?.querySelector<HTMLElement>(selector) ?? null;
  }
}
