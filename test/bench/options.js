import { setTimeout as sleep } from 'node:timers/promises';
import { playOut } from '../tooling/games.js';
import { FULL, inPage, OURS } from './contenders.js';
import { millisecondsDuring } from './measure.js';
import { interleave, mapValues, report } from './report.js';

const SEED = 'faces';
const [WARM_UP, TIMED] = [40, 24];
const PASTRIES = 'farine oeuf baguette croissant macaron eclair tarte gateau'.split(' ');
const SKINS = {
  numbers: {},
  emoji: { labels: '🥚, 🐣, 🐥, 🐔, 🦆, 🦢, 🦩, 🦚' },
  words: { labels: 'Farine, Œuf, Pain au chocolat, Croissant, Macaron, Éclair, Tarte, Gâteau' },
  pictures: { pictures: PASTRIES.map((name) => `/docs/bakery/${name}.svg`) },
};

/** Measures the same key presses in one seeded game, once for each set of properties in `variants`. */
function compare(script, variants, rounds) {
  const { directions } = playOut({ seed: SEED }, WARM_UP + TIMED);
  const keys = directions.map((way) => `Arrow${way[0].toUpperCase()}${way.slice(1)}`);

  const costOf = (properties) =>
    inPage(script, {}, async (page, devtools) => {
      async function press(some, pause) {
        for (const key of some) await Promise.all([page.keyboard.press(key), sleep(pause)]);
      }
      const requests = [];
      page.on(
        'request',
        (request) => request.url().endsWith('.svg') && requests.push(request.url()),
      );
      await page.locator('game-2048').evaluate((game, values) => void Object.assign(game, values), {
        ...properties,
        seed: SEED,
      });
      await press(keys.slice(0, WARM_UP), 50);
      const times = await millisecondsDuring(devtools, TIMED, () =>
        press(keys.slice(WARM_UP), 200),
      );
      return { ...times, pictures: new Set(requests).size, requests: requests.length };
    });

  return interleave(
    rounds,
    mapValues(variants, (properties) => () => costOf(properties)),
  );
}

export async function faces() {
  const rows = await compare(OURS, SKINS, 5);
  report('Main-thread time per key press, by what the tiles show', rows, 'ms', 'numbers');
}

export async function stats() {
  const rows = await compare(FULL, { without: {}, stats: { stats: true } }, 15);
  report(
    'Main-thread time per key press, with `stats` (the ratio may be 1.05 at most)',
    rows,
    'ms',
    'without',
  );
}
