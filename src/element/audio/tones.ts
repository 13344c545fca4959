export type ToneName = 'slide' | 'merge';

interface Tone {
  wave: OscillatorType;
  fromHertz: number;
  toHertz: number;
  seconds: number;
}

// A low, falling tap against a bright, rising chirp: easy to tell apart on a phone's speaker.
const TONES: Record<ToneName, Tone> = {
  slide: { wave: 'triangle', fromHertz: 340, toHertz: 200, seconds: 0.09 },
  merge: { wave: 'sine', fromHertz: 560, toHertz: 940, seconds: 0.16 },
};
const VOLUME = 0.15;

export function playTone(context: BaseAudioContext, name: ToneName): void {
  const { wave, fromHertz, toHertz, seconds } = TONES[name];
  const now = context.currentTime;
  const oscillator = context.createOscillator();
  const envelope = context.createGain();

  oscillator.type = wave;
  oscillator.frequency.setValueAtTime(fromHertz, now);
  oscillator.frequency.exponentialRampToValueAtTime(toHertz, now + seconds);
  // Starting or ending at full level would click.
  envelope.gain.setValueAtTime(0, now);
  envelope.gain.linearRampToValueAtTime(VOLUME, now + 0.008);
  envelope.gain.exponentialRampToValueAtTime(0.004, now + seconds);
  envelope.gain.linearRampToValueAtTime(0, now + seconds + 0.01);

  oscillator.connect(envelope).connect(context.destination);
  oscillator.start(now);
  oscillator.stop(now + seconds + 0.02);
}
