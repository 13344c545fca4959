import type { ReactiveElement } from 'lit';
import { whileConnected } from '../dom/connection.js';
import type { MoveTrace } from '../match/action.js';
import { readPreference, writePreference } from '../saves/preferences.js';
import type { Store } from '../saves/store.js';
import { close, play, resume } from './audio-context.js';

let connectedGames = 0;

/** Whether one game's sound is on, as the host and the player want it, and its tones. */
export class SoundController {
  readonly #host: ReactiveElement;
  readonly #getStore: () => Store;
  /** The value of the `sound` attribute. It is null if the host has not set it. */
  #option: boolean | null = null;
  /** The player's stored choice, and the store that it was read from. */
  #stored?: { store: Store; isOn: boolean | null };
  /** Undefined until the first render. Before that, `isOn` is worked out from the two fields above. */
  #isOn?: boolean;
  #isTouched = false;

  constructor(host: ReactiveElement, getStore: () => Store) {
    this.#host = host;
    this.#getStore = getStore;
    host.addController({ hostUpdate: () => (this.#isOn = this.isOn) });
    whileConnected(host, (disposables) => {
      this.#stored = undefined;
      connectedGames++;
      disposables.add(() => --connectedGames || close());
      // These listeners capture, because the game stops the propagation of its touches.
      disposables.listen(
        host,
        ['touchend', 'pointerup', 'keydown'],
        (event) => this.#resume(event),
        true,
      );
    });
  }

  get isOn(): boolean {
    if (this.#isOn !== undefined) return this.#isOn;
    const store = this.#getStore();
    if (this.#stored?.store !== store)
      this.#stored = { store, isOn: readPreference(store, 'sound') };
    return this.#option !== false && (this.#stored.isOn ?? !!this.#option);
  }

  /** Takes the attribute's new value. Returns whether that switched a rendered game's sound. */
  setOption(option: boolean | null): boolean {
    const before = this.#isOn;
    this.#option = option;
    if (before !== undefined) this.#isOn = !!option;
    return this.#isOn !== before;
  }

  toggle(): void {
    this.#isOn = !this.isOn;
    writePreference(this.#getStore(), 'sound', this.#isOn);
    this.#host.requestUpdate();
    this.#resume();
  }

  playMove({ merged }: MoveTrace): void {
    if (this.isOn && this.#host.isConnected) play(merged.length ? 'merge' : 'slide');
  }

  #resume(event?: Event): void {
    if (event) {
      this.#isTouched =
        event.type === 'touchend' || (event as PointerEvent).pointerType === 'touch';
    }
    if (this.isOn && this.#host.isConnected) resume(this.#isTouched);
  }
}
