import { describe, toReplay } from 'game-2048-element/engine';
import { playOut } from '../tooling/games.js';
import { FULL, inPage } from './contenders.js';
import { each } from './measure.js';
import { interleave, median, report } from './report.js';

/** In the page: asks for a hint, and gives the time to the answer. */
async function timeHint(replay) {
  const game = document.querySelector('game-2048');
  game.load(replay);
  await new Promise((resolve) => setTimeout(resolve, 150));
  performance.mark('asked');
  const started = performance.now();
  if (!(await game.hint())) throw new Error('There is no hint.');
  const ms = performance.now() - started;
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  performance.mark('drawn');
  return ms;
}

/** From a trace: the page's longest task between a mark `asked` and the next mark `drawn`. */
export function longestTask({ traceEvents }) {
  const [asked, drawn] = ['asked', 'drawn'].map((mark) =>
    traceEvents.filter(({ name }) => name === mark),
  );
  const isInHint = ({ name, pid, tid, ts, dur }) =>
    name === 'RunTask' &&
    asked.some(
      (mark, index) =>
        pid === mark.pid && tid === mark.tid && ts + dur > mark.ts && ts < drawn[index].ts,
    );
  return Math.max(...traceEvents.filter(isInHint).map(({ dur }) => dur)) / 1000;
}

export async function hints() {
  const boards = {
    '4 x 4': {},
    '3 x 3': { rows: 3, columns: 3 },
    '8 x 8': { rows: 8, columns: 8 },
  };
  const measure = (board) =>
    inPage(FULL, {}, async (page, devtools) => {
      const rules = boards[board];
      await page
        .locator('game-2048')
        .evaluate((game, values) => void Object.assign(game, values), { ...rules, hints: true });
      const replays = Array.from(
        { length: 20 },
        (_, seed) => playOut({ seed, ...rules }, 10 + seed * (rules.rows === 3 ? 0.5 : 3)).game,
      )
        .filter((game) => describe(game).status === 'playing')
        .map(toReplay);
      await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
      const browser = page.context().browser();
      await browser.startTracing(page, {
        categories: ['disabled-by-default-devtools.timeline', 'blink.user_timing'],
      });
      const times = [];
      for (const replay of replays) times.push(await page.evaluate(timeHint, replay));
      const trace = JSON.parse(await browser.stopTracing());
      return {
        'longest task': longestTask(trace),
        first: times[0],
        median: median(times),
        slowest: Math.max(...times.slice(1)),
      };
    });
  report(
    'Milliseconds for a hint, with the CPU slowed 4 times',
    await interleave(3, each(Object.keys(boards), measure)),
  );
}
