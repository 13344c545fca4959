import type { ReactiveElement } from 'lit';
import { whileConnected, type Disposables } from '../dom/connection.js';
import { canScroll } from '../dom/scroll.js';
import { watchVisibility } from './visibility.js';

/** Listens to all events of a press by a mouse, a pen or a finger, up to its click. */
export function listenToPresses(
  disposables: Disposables,
  host: Element,
  listener: (event: Event) => void,
): void {
  for (const type of ['pointer', 'mouse']) {
    disposables.listen(host, [`${type}down`, `${type}move`, `${type}up`], listener);
  }
  disposables.listen(host, ['touchstart', 'touchmove', 'touchend'], listener, { passive: true });
}

export const targetOf = (event: Event): HTMLElement => event.composedPath()[0] as HTMLElement;

/** Whether a button, field or slider uses this event by itself. */
function isUsedByControl(event: Event): boolean {
  const control = targetOf(event).closest('button,input,textarea');
  const { key = '', buttons } = event as Partial<KeyboardEvent & MouseEvent>;
  if (!control) return false;
  // A drag that starts on a button is the page's. FastClick would turn a tap into a click beside it.
  if (control.localName === 'button') return event.type === 'touchend' || /^( |Enter)$/.test(key);
  const isHovering = !buttons && /(pointer|mouse)move/.test(event.type);
  return !isHovering && !/^(Tab|Escape)$/.test(key);
}

/** Libraries for smooth scrolling cancel each wheel event that they hear, and scroll the page. */
function scrollsMessage(event: Event): boolean {
  const message = event.composedPath().find((node) => (node as Element).matches?.('.message'));
  return !!message && canScroll(message as Element, (event as WheelEvent).deltaY);
}

/** Keeps from the page what the reader does with the buttons and fields in this shadow root's host. */
export function keepControlsInput(disposables: Disposables, host: Element): void {
  function keepFromPage(event: Event): void {
    // An event with another target comes from the page's own content, in a slot.
    if (event.target === host && isUsedByControl(event)) event.stopPropagation();
  }
  listenToPresses(disposables, host, keepFromPage);
  disposables.listen(host, ['keydown', 'keypress', 'keyup'], keepFromPage);
}

/**
 * The one rule for whose input it is, for the game, the viewer and the table. A key or a swipe is
 * ours if
 *
 * 1. the reader means it for us: keyboard.ts and swipe.ts ask only about such input,
 * 2. the element can act on it, and
 * 3. the reader can see most of the board.
 *
 * This is decided when the key or finger goes down, and holds until it is lifted. The page's listeners
 * hear none of it. What the reader does with our buttons and fields is ours too, and so is the wheel
 * while it scrolls a message. All other input is the page's.
 */
export class InputOwnership<Command> {
  readonly isVisible: () => boolean;
  readonly #canAct: (command: Command) => boolean;

  constructor(host: ReactiveElement, canAct: (command: Command) => boolean) {
    this.isVisible = watchVisibility(host);
    this.#canAct = canAct;
    whileConnected(host, (disposables) => {
      keepControlsInput(disposables, host);
      const onWheel = (event: Event): unknown => scrollsMessage(event) && event.stopPropagation();
      disposables.listen(host, ['wheel'], onWheel, { passive: true });
    });
  }

  isOurs(command: Command): boolean {
    // A panel can be closed from wherever the reader has scrolled to.
    return this.#canAct(command) && (command === 'close' || this.isVisible());
  }
}
