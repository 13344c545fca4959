import { setTimeout as sleep } from 'node:timers/promises';
import { toReplay } from 'game-2048-element/engine';
import { liveCounts, metrics } from '../tooling/counters.js';
import { playOut } from '../tooling/games.js';
import { FULL, inPage, OURS } from './contenders.js';
import { each, millisecondsDuring } from './measure.js';
import { interleave, report } from './report.js';

const OPTIONS = { seed: 'long', rows: 8, columns: 8, goal: 131072 };
const LENGTHS = [1000, 10_000, 100_000];
const CALM = { reducedMotion: 'reduce' };

/** For each length, gives the replay of a game that is `count` moves short of it, and those moves. */
function lastStretches(count) {
  const stretch = (length) => ({
    replay: toReplay(playOut(OPTIONS, length - count).game),
    directions: playOut(OPTIONS, length).directions.slice(-count),
  });
  return Object.fromEntries(LENGTHS.map((length) => [length, stretch(length)]));
}

const configure = (page) =>
  page.locator('game-2048').evaluate((game, values) => void Object.assign(game, values), OPTIONS);

async function load(page, replay) {
  const result = await page.locator('game-2048').evaluate((game, text) => game.load(text), replay);
  if (!result.ok) throw new Error(result.message);
  await sleep(500);
}

/** In the page: plays moves, each saved, rendered and laid out, and gives the means for one. */
async function playMoves(directions) {
  const game = document.querySelector('game-2048');
  let [ms, inMove, changed] = [0, 0, 0];
  for (const direction of directions) {
    const before = game.board.flat();
    const started = performance.now();
    if (!game.move(direction)) throw new Error('The game has stopped.');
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
  const stretches = lastStretches(500);
  // All lengths share one page, so that the browser has optimised the code equally for each.
  await inPage(OURS, CALM, async (page, devtools) => {
    await configure(page);
    async function measure(moves) {
      await load(page, stretches[moves].replay);
      const times = await page.evaluate(playMoves, stretches[moves].directions);
      const counts = await liveCounts(devtools);
      return { ...times, ...counts, 'heap KB': (await metrics(devtools)).JSHeapUsedSize / 1024 };
    }
    const rows = await interleave(15, each(LENGTHS, measure));
    report('A saved move on 8 x 8, by moves played', rows, 'ms', 1000);
  });
}

export async function tabs() {
  const stretches = lastStretches(40);
  await inPage(OURS, CALM, async (idle, devtools) => {
    const playing = await idle.context().newPage();
    await playing.goto(idle.url());
    for (const page of [idle, playing]) await configure(page);
    async function measure(moves) {
      const { replay, directions } = stretches[moves];
      await load(playing, replay);
      const cost = await millisecondsDuring(devtools, directions.length, async () => {
        for (const direction of directions) {
          await playing.evaluate(playMoves, [direction]);
          await sleep(40);
        }
      });
      await idle.waitForFunction(`document.querySelector('game-2048').moves === ${moves}`);
      return cost;
    }
    const rows = await interleave(5, each(LENGTHS, measure));
    report(
      "An idle tab's main-thread time for each move in another, by moves played",
      rows,
      'ms',
      1000,
    );
  });
}

/** In the page: shows these moves, each rendered and laid out, and gives the mean for one. */
async function seekMoves([from, moves]) {
  const viewer = document.querySelector('game-2048-viewer');
  viewer.move = from;
  await viewer.updateComplete;
  const started = performance.now();
  for (const move of moves) {
    viewer.move = move;
    await viewer.updateComplete;
    viewer.getBoundingClientRect();
  }
  return { ms: (performance.now() - started) / moves.length };
}

export async function viewer() {
  const replay = toReplay(playOut(OPTIONS, 100_000).game);
  const series = (moveAt) => Array.from({ length: 300 }, (_, index) => moveAt(index + 1));
  const ways = {
    'step forward': series((count) => 50_000 + count),
    'step back': series((count) => 50_000 - count),
    jump: series((count) => (count * 37_813) % 100_000),
  };
  // Animation is off, because only a step forward is animated, and that would distort the ratios.
  await inPage(FULL, CALM, async (page) => {
    await page.evaluate((text) => {
      document.body.replaceChildren(
        Object.assign(document.createElement('game-2048-viewer'), { replay: text }),
      );
    }, replay);
    const measure = (way) => page.evaluate(seekMoves, [50_000, ways[way]]);
    const rows = await interleave(9, each(Object.keys(ways), measure));
    report('The viewer in a game of 100,000 moves', rows, 'ms', 'step forward');
  });
}
