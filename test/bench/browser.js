import { setTimeout as sleep } from 'node:timers/promises';
import { liveCounts, metrics } from '../tooling/counters.js';
import { playOut } from '../tooling/games.js';
import { inPage, ORIGINAL, OURS, PEER, sourceOf } from './contenders.js';
import { interleave, median, report } from './report.js';

const KEYS = ['ArrowLeft', 'ArrowDown', 'ArrowRight', 'ArrowUp'];
const each = (names, measure) =>
  Object.fromEntries(names.map((name) => [name, () => measure(name)]));

async function pressKeys(page, count, pause = 200) {
  for (let index = 0; index < count; index++)
    await Promise.all([page.keyboard.press(KEYS[index % 4]), sleep(pause)]);
}

async function millisecondsDuring(devtools, times, action) {
  const before = await metrics(devtools);
  await action();
  const after = await metrics(devtools);
  const spent = (name) => ((after[`${name}Duration`] - before[`${name}Duration`]) * 1000) / times;
  return {
    ms: spent('Task'),
    script: spent('Script'),
    style: spent('RecalcStyle'),
    layout: spent('Layout'),
  };
}

const keyCost = (name, options) =>
  inPage(name, options, async (page, devtools) => {
    await pressKeys(page, 12);
    return millisecondsDuring(devtools, 32, () => pressKeys(page, 32));
  });

export async function keys() {
  const rows = await interleave(7, each([OURS, ORIGINAL], keyCost));
  report('Main-thread time per key press', rows, 'ms', ORIGINAL);
}

export async function reduced() {
  const rows = await interleave(
    7,
    each([OURS, PEER], (name) => keyCost(name, { reducedMotion: 'reduce' })),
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

/** In the page: from the start of a script to the end of the first frame after it. */
async function timeStart({ source, games }) {
  document.body.innerHTML =
    '<game-2048 style="display: block; width: 400px; height: 500px"></game-2048>'.repeat(games);
  const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  await painted();
  const longTasks = [];
  new PerformanceObserver((list) => longTasks.push(...list.getEntries())).observe({
    type: 'longtask',
  });
  const textContent = `window.started = performance.now(); ${source}\n;window.ran()`;
  await new Promise((resolve) => {
    window.ran = resolve;
    document.head.append(
      Object.assign(document.createElement('script'), { type: 'module', textContent }),
    );
  });
  await painted();
  const ms = performance.now() - window.started;
  if (!document.body.lastChild.shadowRoot.querySelector('.tile, .field'))
    throw new Error('No board is drawn.');
  await new Promise((resolve) => setTimeout(resolve, 100));
  return { ms, 'long tasks': longTasks.length };
}

export async function start() {
  for (const games of [1, 25, 50]) {
    const measure = (name) =>
      inPage('blank', {}, (page) => page.evaluate(timeStart, { source: sourceOf(name), games }));
    report(
      `Script start to first drawn board, ${games} on the page`,
      await interleave(9, each([OURS, PEER], measure)),
      'ms',
      PEER,
    );
  }
}

export async function idle() {
  const measure = (name) =>
    inPage(name, {}, async (page, devtools) => {
      await pressKeys(page, 2, 700);
      return millisecondsDuring(devtools, 2, () => sleep(2000));
    });
  report(
    'Main-thread time per idle second',
    await interleave(3, each([OURS, ORIGINAL, PEER, 'blank'], measure)),
  );
}

/** In the page: plays moves, each saved, rendered and laid out, and gives the means for one. */
async function playMoves(directions) {
  const game = document.querySelector('game-2048');
  let [ms, inMove, changed] = [0, 0, 0];
  for (const direction of directions) {
    const before = game.board.flat();
    const started = performance.now();
    game.move(direction);
    inMove += performance.now() - started;
    await game.updateComplete;
    game.getBoundingClientRect();
    ms += performance.now() - started;
    changed += game.board.flat().filter((value, index) => value !== before[index]).length;
  }
  const { length } = directions;
  return { ms: ms / length, 'in move()': inMove / length, 'cells changed': changed / length };
}

export async function length() {
  const options = { seed: 'long', rows: 8, columns: 8, goal: 131072 };
  const { directions } = playOut(options, 10_000);
  const lengths = [1000, 10_000];

  // One page for both, so that neither has the warmer code.
  await inPage(OURS, { reducedMotion: 'reduce' }, async (page, devtools) => {
    async function measure(moves) {
      await page.evaluate(
        ([values, list]) => {
          const game = Object.assign(document.querySelector('game-2048'), values);
          game.newGame();
          for (const direction of list) game.move(direction);
        },
        [options, directions.slice(0, moves - 500)],
      );
      await sleep(500);
      const times = await page.evaluate(playMoves, directions.slice(moves - 500, moves));
      const counts = await liveCounts(devtools);
      return { ...times, ...counts, 'heap KB': (await metrics(devtools)).JSHeapUsedSize / 1024 };
    }
    report(
      'A move on 8 x 8, by moves played',
      await interleave(15, each(lengths, measure)),
      'ms',
      1000,
    );
  });
}
