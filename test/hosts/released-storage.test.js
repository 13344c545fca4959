// What released scripts left in readers' browsers. Each fixture has the whole localStorage, and
// under `shown` what version 1.2 showed when it opened that storage at `time`.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { FULL_SCRIPT, visit } from '../tooling/pages.js';

const FIXTURES = ['storage-1.0-to-1.2', 'storage-1.2'].flatMap((name) =>
  JSON.parse(readFileSync(`test/fixtures/${name}.json`, 'utf8')),
);

/** Opens the fixture's game at the fixture's time, in a new browser profile that has `items`. */
async function open(t, { attributes, time }, items) {
  const written = Object.entries(attributes).map(([name, value]) => `${name}="${value}"`);
  const page = await visit(t, '', {
    timezoneId: 'UTC',
    files: {
      '/game.html': `<!doctype html>${FULL_SCRIPT}<game-2048 id="game" ${written.join(' ')}></game-2048>`,
    },
  });
  await page.clock.setFixedTime(time);
  await page.evaluate((stored) => void Object.assign(localStorage, stored), items);
  await page.goto(`${page.url()}game.html`);
  return page;
}

/** Later versions may add statistics, so this compares the ones that the fixture has. */
async function assertShows(page, shown) {
  const { statistics, ...figures } = await page
    .locator('game-2048')
    .evaluate(({ statistics, snapshot, best, streak }) => ({ statistics, snapshot, best, streak }));
  const names = Object.keys(shown.statistics ?? {});
  const known = statistics && Object.fromEntries(names.map((name) => [name, statistics[name]]));
  assert.deepEqual({ ...figures, statistics: known }, shown);
}

for (const fixture of FIXTURES) {
  test(`stored data opens whole, also a second time: ${fixture.name}`, async (t) => {
    const page = await open(t, fixture, fixture.items);
    await assertShows(page, fixture.shown);
    await page.reload();
    await assertShows(page, fixture.shown);
  });
}

for (const fixture of FIXTURES.filter(({ backup }) => backup)) {
  test(`a backup opens whole, and counts nothing twice on its own device: ${fixture.name}`, async (t) => {
    for (const items of [{}, fixture.items]) {
      const page = await open(t, fixture, items);
      const result = await page.evaluate((backup) => window.game.load(backup), fixture.backup);
      assert.ok(result.ok, result.message);
      await assertShows(page, fixture.shown);
    }
  });
}
