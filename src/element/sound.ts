import type { ReactiveElement } from 'lit';
import { whileConnected } from './connection.js';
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

function leave(): void {
  if (--connectedGames) return;
  context?.close().catch(ignore);
  context = lastOscillator = undefined;
}

/** Gives a game its way to play a tone. If audio is missing or refuses, the next tone tries again. */
export function createSpeaker(host: ReactiveElement): (name: ToneName) => void {
  whileConnected(host, (signal) => {
    connectedGames++;
    signal.onabort = leave;
  });
  return (name) => {
    if (host.isConnected && navigator.userActivation?.hasBeenActive !== false)
      sound(name).catch(ignore);
  };
}
