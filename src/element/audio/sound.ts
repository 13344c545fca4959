import type { ReactiveElement } from 'lit';
import type { Trail } from '../match/trail.js';
import { whileConnected } from '../page/connection.js';
import type { Choices } from '../saves/choices.js';
import { close, play, wake } from './speaker.js';

let connectedGames = 0;

/** Whether one game's sound is on, as the host and the player want it, and its tones. */
export class Sound {
  readonly #host: ReactiveElement;
  readonly #choices: Choices;
  /** Null while the host has said neither on nor off. */
  #hostsWish: boolean | null = null;
  /** Until the first render, it follows from the host's wish and the player's stored choice. */
  #settled?: boolean;
  #isTouched = false;

  constructor(host: ReactiveElement, choices: Choices) {
    this.#host = host;
    this.#choices = choices;
    host.addController({ hostUpdate: () => (this.#settled = this.isOn) });
    whileConnected(host, (scope) => {
      connectedGames++;
      scope.onEnd(() => {
        connectedGames--;
        if (!connectedGames) close();
      });
      // While capturing, because the game keeps its touches from going further.
      scope.listen(host, ['touchend', 'pointerup', 'keydown'], (event) => this.#wake(event), true);
    });
  }

  get isOn(): boolean {
    if (this.#settled !== undefined) return this.#settled;
    return this.#hostsWish !== false && (this.#choices.read('sound') ?? !!this.#hostsWish);
  }

  /** Tells whether that changed the sound of a game already shown. */
  setByHost(wish: boolean | null): boolean {
    const before = this.#settled;
    this.#hostsWish = wish;
    if (before !== undefined) this.#settled = !!wish;
    return this.#settled !== before;
  }

  toggle(): void {
    this.#settled = !this.isOn;
    this.#choices.write('sound', this.#settled);
    this.#wake();
  }

  playMove({ merged }: Trail): void {
    if (this.isOn && this.#host.isConnected) play(merged.length ? 'merge' : 'slide');
  }

  #wake(event?: Event): void {
    if (event) {
      this.#isTouched =
        event.type === 'touchend' || (event as PointerEvent).pointerType === 'touch';
    }
    if (this.isOn && this.#host.isConnected) wake(this.#isTouched);
  }
}
