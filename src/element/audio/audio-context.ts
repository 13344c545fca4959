// All games share one AudioContext, because browsers allow a page only a few.
import { playTone, type ToneName } from './tones.js';

/** After a pause of this many seconds the audio is suspended, so that an idle game does no work. */
const SUSPEND_AFTER = 2;
/** A touch screen waits longer: iOS resumes audio only in a tap, and a player who swipes may not tap. */
const SUSPEND_AFTER_TOUCH = 120;
/** A tone that is delayed by this many milliseconds is dropped, because its move is long past. */
const TOO_LATE = 1500;

let context: AudioContext | undefined;
let silence: AudioScheduledSourceNode | undefined;
let waiting: { name: ToneName; since: number } | undefined;
let suspendAfter = SUSPEND_AFTER;

const ignore = (): void => {};

function dropTone(): void {
  waiting = undefined;
}

/** The pause is timed by the audio's own clock, so that the page has no timer running. */
function suspendLater(audio: AudioContext): void {
  silence?.stop();
  const own = audio.createConstantSource();
  silence = own;
  own.offset.value = 0;
  own.connect(audio.destination);
  own.start();
  own.stop(audio.currentTime + suspendAfter);
  own.onended = (): void => {
    if (own === silence) audio.suspend().catch(ignore);
  };
}

async function run(): Promise<void> {
  if (navigator.userActivation?.hasBeenActive === false) return;
  if (!context || context.state === 'closed') context = new AudioContext();
  const audio = context;
  if (audio.state !== 'running') await audio.resume();
  if (audio !== context) return;
  if (waiting && performance.now() - waiting.since < TOO_LATE) playTone(audio, waiting.name);
  waiting = undefined;
  suspendLater(audio);
}

/** Starts the audio from within a tap or a key press, the only moments that some browsers allow. */
export function resume(byTouch: boolean): void {
  suspendAfter = byTouch ? SUSPEND_AFTER_TOUCH : SUSPEND_AFTER;
  run().catch(dropTone);
}

/** If audio is missing or refuses, the next tone tries again. */
export function play(name: ToneName): void {
  // Only the latest tone waits for the audio to resume. Otherwise all would sound at once.
  waiting = { name, since: performance.now() };
  run().catch(dropTone);
}

export function close(): void {
  context?.close().catch(ignore);
  context = undefined;
  silence = undefined;
  dropTone();
}
