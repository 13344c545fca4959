import { setTimeout as sleep } from 'node:timers/promises';
import { FULL, inPage, ORIGINAL, OURS, PEER, sourceOf } from './contenders.js';
import { each, keyCost, millisecondsDuring, pressKeys } from './measure.js';
import { interleave, median, report } from './report.js';

export async function keys() {
  const rows = await interleave(
    7,
    each([OURS, ORIGINAL, PEER], (name) => inPage(name, {}, keyCost)),
  );
  return report('Main-thread time per key press', rows, 'ms', ORIGINAL)[OURS];
}

export async function reduced() {
  const rows = await interleave(
    7,
    each([OURS, PEER], (name) => inPage(name, { reducedMotion: 'reduce' }, keyCost)),
  );
  report('Main-thread time per key press, with reduced motion', rows, 'ms', PEER);
}

/** In the page: for each key, how many frames pass until a tile looks or lies differently. */
function watchResponses() {
  const root = document.querySelector('game-2048')?.shadowRoot ?? document;
  const picture = () =>
    [...root.querySelectorAll('.tile, .field')]
      .map((tile) => [tile.textContent, (tile.firstElementChild ?? tile).getBoundingClientRect()])
      .filter(([, { width }]) => width > 1)
      .map(([text, { x, y }]) => `${text} ${Math.round(x)} ${Math.round(y)}`)
      .filter((line, index, lines) => lines.indexOf(line) === index)
      .sort()
      .join();
  window.responses = [];
  const onKey = async ({ timeStamp }) => {
    const before = picture();
    for (let frames = 1; frames < 8; frames++) {
      // A ResizeObserver reports after all of a frame's callbacks, just before it is painted.
      await new Promise((resolve) => {
        const observer = new ResizeObserver(() => resolve(observer.disconnect()));
        requestAnimationFrame(() => observer.observe(document.documentElement));
      });
      if (picture() !== before)
        return window.responses.push({ frames, ms: performance.now() - timeStamp });
    }
  };
  addEventListener('keydown', onKey, true);
}

export async function response() {
  for (const rate of [1, 6]) {
    const measure = (name) =>
      inPage(name, {}, async (page, devtools) => {
        await page.evaluate(watchResponses);
        await devtools.send('Emulation.setCPUThrottlingRate', { rate });
        await pressKeys(page, 12, 500);
        const responses = await page.evaluate('responses');
        const frames = responses.map((one) => one.frames);
        return {
          frames: median(frames),
          'most frames': Math.max(...frames),
          ms: median(responses.map(({ ms }) => ms)),
        };
      });
    report(
      `Key press to changed picture, CPU slowed ${rate} times`,
      await interleave(3, each([OURS, ORIGINAL, PEER], measure)),
      'ms',
      ORIGINAL,
    );
  }
}

/** In the page: adds 10,000 nodes, lets observers run, and lays them out. */
async function timeInsertion(isOneByOne) {
  const holder = document.body.appendChild(document.createElement('div'));
  const started = performance.now();
  if (isOneByOne) {
    for (let index = 0; index < 10_000; index++) {
      holder.append(Object.assign(document.createElement('div'), { textContent: `Item ${index}` }));
    }
  } else {
    holder.innerHTML = Array.from(
      { length: 10_000 },
      (_, index) => `<div>Item ${index}</div>`,
    ).join('');
  }
  await null;
  holder.getBoundingClientRect();
  const ms = performance.now() - started;
  holder.remove();
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 30)));
  return { ms };
}

export async function divs() {
  await inPage('blank', {}, (plain) =>
    inPage('blank', {}, async (watched) => {
      await watched.addScriptTag({ content: sourceOf(OURS) });
      const pages = { 'no script': plain, [OURS]: watched };
      for (const isOneByOne of [false, true]) {
        const measure = (name) => pages[name].evaluate(timeInsertion, isOneByOne);
        report(
          `Inserting and laying out 10,000 nodes, ${isOneByOne ? 'one by one' : 'at once'}`,
          await interleave(41, each(Object.keys(pages), measure)),
          'ms',
          'no script',
        );
      }
    }),
  );
}

export async function idle() {
  const measure = (name) =>
    inPage(name, {}, async (page, devtools) => {
      if (name === FULL) {
        const daily = { seed: 'daily', stats: true };
        await page
          .locator('game-2048')
          .evaluate((game, values) => void Object.assign(game, values), daily);
      }
      await pressKeys(page, 2, 700);
      return millisecondsDuring(devtools, 2, () => sleep(2000));
    });
  report(
    'Main-thread time per idle second (the full script: a daily game with `stats`)',
    await interleave(3, each([OURS, FULL, ORIGINAL, PEER, 'blank'], measure)),
  );
}
