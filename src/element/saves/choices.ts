import type { Store } from './store.js';

/** What a player turns on or off once for the whole site. */
export type Choice = 'sound' | 'arrows';

/** The player's choices, which `storage="off"` neither reads nor writes. */
export class Choices {
  readonly #store: Store;
  readonly #isOff: () => boolean;

  constructor(store: Store, isOff: () => boolean) {
    this.#store = store;
    this.#isOff = isOff;
  }

  /** Null if the player has not chosen. */
  read(choice: Choice): boolean | null {
    const text = this.#isOff() ? null : this.#store.read(choice);
    return text === 'on' || text === 'off' ? text === 'on' : null;
  }

  write(choice: Choice, isOn: boolean): void {
    if (!this.#isOff()) this.#store.write(choice, isOn ? 'on' : 'off');
  }
}
