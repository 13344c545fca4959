import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { axeViolations } from '../tooling/axe.js';
import { ABOUT_TO_DO_BOTH, AWKWARD_SEED } from '../tooling/games.js';
import { play, read } from '../tooling/pages.js';
import {
  chooseRoute,
  copied,
  field,
  openSite,
  PHONE,
  pasteInto,
  propertiesOf,
  unfold,
} from './site.js';

const optionsOf = (page) =>
  propertiesOf(page, ['seed', 'sound', 'rows', 'columns', 'goal', 'theme', 'lang']);

test('the scoreboard and the log follow the events', async (t) => {
  const page = await openSite(t);
  const counts = () =>
    page
      .locator('dd')
      .evaluateAll((all) => Object.fromEntries(all.map((dd) => [dd.id, dd.textContent])));
  assert.equal(await read(page, 'sound'), true);
  await page.locator('game-2048').evaluate((game, start) => (game.start = start), ABOUT_TO_DO_BOTH);
  await play(page, 'ArrowLeft', 'Control+z', 'ArrowLeft');
  assert.equal(await page.locator('#log').isVisible(), false, 'the log is folded away');
  assert.deepEqual(await counts(), { score: '2048', win: '2', lose: '2', revive: '1' });
  assert.equal(
    await page.locator('#log li').nth(3).textContent(),
    'score {"score":2048,"delta":2048}',
  );
  await page.reload();
  assert.deepEqual(await counts(), { score: '0', win: '0', lose: '0', revive: '0' });
});

test('the builder changes the game, and each snippet gives that same game', async (t) => {
  const page = await openSite(t);
  await unfold(page);
  await page.getByLabel('Seed').pressSequentially(AWKWARD_SEED);
  for (const [name, label] of Object.entries({
    rows: '5',
    columns: '3',
    goal: '64',
    theme: 'Dark',
    lang: '简体中文',
  })) {
    await field(page, name).selectOption({ label });
  }
  const chosen = {
    seed: AWKWARD_SEED,
    sound: true,
    rows: 5,
    columns: 3,
    goal: 64,
    theme: 'dark',
    lang: 'zh-Hans',
  };
  assert.deepEqual(await optionsOf(page), chosen);

  for (const route of ['tag', 'div', 'iframe']) {
    await chooseRoute(page, route);
    const snippet = await copied(page);
    const host = await pasteInto(t, `<meta charset="utf-8">${snippet}`, {
      files: { '/embed.html': readFileSync('dist/embed.html') },
    });
    assert.deepEqual(await optionsOf(host.frames().at(-1)), chosen, route);
  }
});

test('it fits a phone and passes axe, with all unfolded and with warnings shown', async (t) => {
  const page = await openSite(
    t,
    '#rows=3&columns=3&scores=week&pictures=skins/bakery/2.svg&route=iframe&board=%23336699',
    PHONE,
  );
  await unfold(page);
  await page.getByText('Few players will').or(page.getByText('Nobody can win')).first().waitFor();
  assert.equal(await page.evaluate('document.documentElement.scrollWidth'), 320);
  assert.deepEqual(await axeViolations(page), []);
});

test('on a phone the whole preview stays in sight, and covers no field that has the focus', async (t) => {
  const page = await openSite(t, '', PHONE);
  await unfold(page);
  for (const name of ['snippet', 'seed', 'tile-64', 'heading']) {
    await field(page, name).focus();
    const game = await page.locator('game-2048').boundingBox();
    const focused = await field(page, name).boundingBox();
    assert.ok(game.y >= 0 && game.y + game.height <= 320, `${name}: the game is at ${game.y}`);
    assert.ok(focused.y >= game.y + game.height, `${name} is at ${focused.y}`);
  }
});
