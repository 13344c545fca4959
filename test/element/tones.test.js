import { expect } from 'chai';
import { playTone } from '../../dist/esm/element/audio/tones.js';

const RATE = 44100;

async function measure(name) {
  const context = new OfflineAudioContext(1, RATE / 2, RATE);
  playTone(context, name);
  const samples = (await context.startRendering()).getChannelData(0);
  const sounding = samples.slice(
    0,
    samples.findLastIndex((sample) => Math.abs(sample) > 0.001),
  );
  const rises = sounding.filter((sample, index) => sample > 0 && sounding[index - 1] <= 0).length;
  return {
    seconds: sounding.length / RATE,
    hertz: rises / (sounding.length / RATE),
    peak: Math.max(...sounding.map(Math.abs)),
    loudness: Math.sqrt(sounding.reduce((sum, sample) => sum + sample ** 2, 0) / sounding.length),
  };
}

describe('the two sounds, rendered offline', () => {
  for (const name of ['slide', 'merge']) {
    it(`${name} is audible, short, quiet and unclipped`, async () => {
      const { seconds, hertz, peak, loudness } = await measure(name);
      expect(loudness).to.be.above(0.02);
      expect(peak).to.be.below(0.2);
      expect(seconds).to.be.within(0.05, 0.2);
      expect(hertz).to.be.within(200, 2000);
    });
  }

  it('are more than an octave apart', async () => {
    expect((await measure('merge')).hertz).to.be.above(2 * (await measure('slide')).hertz);
  });
});
