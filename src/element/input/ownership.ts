import type { ReactiveElement } from 'lit';
import { whileConnected, type Disposables } from '../dom/connection.js';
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

/** Whether a button, field or slider of the element's own uses this event by itself. */
function isUsedByControl(event: Event): boolean {
  const control = targetOf(event).closest('button,input,textarea');
  const { key = '', buttons } = event as Partial<KeyboardEvent & MouseEvent>;
  if (control?.localName !== 'button') {
    return (
      !!control &&
      !/^(Tab|Escape)$/.test(key) &&
      (!!buttons || !/(pointer|mouse)move/.test(event.type))
    );
  }
  // A drag that starts on a button is the page's. FastClick would turn a tap into a click beside it.
  return event.type === 'touchend' || key === ' ' || key === 'Enter';
}

/**
 * The one rule for whose input it is. A key or a swipe is ours if
 *
 * 1. the reader means the board: keyboard.ts and swipe.ts ask only about such input,
 * 2. the element can act on it, and
 * 3. the reader can see most of the board.
 *
 * It is then ours until the key or finger is lifted, and the page's listeners hear none of it.
 * The same goes for what our own controls use. All else, and always the wheel, is the page's.
 */
export class InputOwnership<Command> {
  readonly isVisible: () => boolean;
  readonly #canAct: (command: Command) => boolean;

  constructor(host: ReactiveElement, canAct: (command: Command) => boolean) {
    this.isVisible = watchVisibility(host);
    this.#canAct = canAct;
    function keepFromPage(event: Event): void {
      // Any other target is the host's own content, in a slot.
      if (event.target === host && isUsedByControl(event)) event.stopPropagation();
    }
    whileConnected(host, (disposables) => {
      listenToPresses(disposables, host, keepFromPage);
      disposables.listen(host, ['keydown', 'keyup'], keepFromPage);
    });
  }

  isOurs(command: Command): boolean {
    // A panel can be closed from wherever the reader has scrolled to.
    return this.#canAct(command) && (command === 'close' || this.isVisible());
  }
}
