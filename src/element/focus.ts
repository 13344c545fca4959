import type { ReactiveElement } from 'lit';

/** Moves focus within a game, and never takes it from the page unasked. */
export interface Focus {
  /** Focuses the open message or else the board; never a button, which a stray Space would press. */
  toPlay(options?: FocusOptions): void;
  /** Takes focus off the header, and keeps a closing message from handing it back there. */
  leaveButtons(): void;
}

const QUIETLY = { preventScroll: true };

export const find = (host: Element, selector: string): HTMLElement | null | undefined =>
  host.shadowRoot?.querySelector<HTMLElement>(selector);

export function createFocus(host: ReactiveElement): Focus {
  const active = (): HTMLElement | null => host.shadowRoot!.activeElement as HTMLElement | null;
  let activeBefore: HTMLElement | null;
  let shownMessage: string | undefined;
  /** What had focus when the open message appeared. */
  let opener: HTMLElement | null;

  function toPlay(options: FocusOptions = QUIETLY): void {
    (find(host, '.message') ?? find(host, '.board'))?.focus(options);
  }

  // If the game has focus, a message takes it when it opens and gives it back when it closes.
  host.addController({
    hostUpdate() {
      activeBefore = active();
    },
    hostUpdated() {
      const message = find(host, '.message')?.dataset.kind;
      if (message === shownMessage) return;
      if (!shownMessage) opener = activeBefore;
      shownMessage = message;

      if (!activeBefore || (!message && active())) return;
      if (!message && opener) opener.focus(QUIETLY);
      else toPlay();
    },
  });

  return {
    toPlay,
    leaveButtons() {
      opener = null;
      if (active()?.matches('.header *')) toPlay();
    },
  };
}
