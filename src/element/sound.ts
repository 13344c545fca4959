import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { playTone, type ToneName } from './tones.js';

// All games share one AudioContext, because browsers allow a page only a few.
let context: AudioContext | undefined;
let lastOscillator: OscillatorNode | undefined;
let waitingTone: ToneName | undefined;
let connectedGames = 0;

const ignore = (): void => {};

async function sound(name: ToneName): Promise<void> {
  if (!context || context.state === 'closed') context = new AudioContext();
  const audio = context;
  // Only the latest tone waits, or all that were held up would sound at once.
  waitingTone = name;
  if (audio.state !== 'running') await audio.resume();
  if (!waitingTone || audio !== context) return;

  const oscillator = (lastOscillator = playTone(audio, waitingTone));
  waitingTone = undefined;
  // In a pause the audio device is let go, so that an idle game does no work.
  oscillator.onended = (): void => {
    if (oscillator === lastOscillator) audio.suspend().catch(ignore);
  };
}

/** One game's share in the page's audio. */
export class Speaker implements ReactiveController {
  #connected = false;

  constructor(host: ReactiveControllerHost) {
    host.addController(this);
  }

  hostConnected(): void {
    this.#connected = true;
    connectedGames++;
  }

  hostDisconnected(): void {
    this.#connected = false;
    if (--connectedGames) return;
    context?.close().catch(ignore);
    context = lastOscillator = undefined;
  }

  /** Audio that is missing or refuses is no error: the next move tries again. */
  play(name: ToneName): void {
    if (this.#connected && navigator.userActivation?.hasBeenActive !== false)
      sound(name).catch(ignore);
  }
}
