import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { axeViolations } from '../tooling/axe.js';
import { ABOUT_TO_DO_BOTH, AWKWARD_SEED } from '../tooling/games.js';
import { play, read, visit } from '../tooling/pages.js';

async function openDemo(t, options) {
  const page = await visit(t, '', { folder: '.', ...options });
  await page.goto(`${page.url()}demo/`);
  return page;
}

const optionsOf = (page) =>
  page.locator('game-2048').evaluate(({ seed, sound, rows, columns, goal, theme, lang }) => ({
    seed,
    sound,
    rows,
    columns,
    goal,
    theme,
    lang,
  }));

test('the scoreboard and the log follow the events', async (t) => {
  const page = await openDemo(t);
  assert.equal(await read(page, 'sound'), true);
  await page.locator('game-2048').evaluate((game, start) => (game.start = start), ABOUT_TO_DO_BOTH);
  await play(page, 'ArrowLeft', 'Control+z', 'ArrowLeft');
  assert.deepEqual(await page.locator('dd').allTextContents(), ['2048', '2', '2', '1']);
  assert.equal(
    await page.locator('#log li').nth(3).textContent(),
    'score {"score":2048,"delta":2048}',
  );
  await page.reload();
  assert.deepEqual(await page.locator('dd').allTextContents(), ['0', '0', '0', '0']);
});

test('the builder changes the game, and each snippet gives that same game', async (t) => {
  const page = await openDemo(t, { permissions: ['clipboard-read', 'clipboard-write'] });
  await page.getByLabel('Seed').pressSequentially(AWKWARD_SEED);
  for (const [name, label] of Object.entries({
    rows: '5',
    columns: '3',
    goal: '64',
    theme: 'Dark',
    lang: '简体中文',
  })) {
    await page.locator(`[name=${name}]`).selectOption({ label });
  }
  const chosen = {
    seed: AWKWARD_SEED,
    sound: true,
    rows: 5,
    columns: 3,
    goal: 64,
    theme: 'dark',
    lang: 'zh',
  };
  assert.deepEqual(await optionsOf(page), chosen);

  for (const route of ['tag', 'div', 'iframe']) {
    await page.locator(`[value=${route}]`).check();
    await page.getByRole('button', { name: 'Copy' }).click();
    await page.getByText('Copied.').waitFor();
    const snippet = await page.evaluate('navigator.clipboard.readText()');
    const host = await visit(t, `<meta charset="utf-8">${snippet}`, {
      files: { '/embed.html': readFileSync('dist/embed.html') },
    });
    assert.deepEqual(await optionsOf(host.frames().at(-1)), chosen, route);
  }
});

test('it fits a phone, passes axe, and its downloads exist', async (t) => {
  const page = await openDemo(t, {
    viewport: { width: 320, height: 640 },
    isMobile: true,
    hasTouch: true,
  });
  assert.equal(await page.evaluate('document.documentElement.scrollWidth'), 320);
  assert.deepEqual(await axeViolations(page), []);
  const links = await page.locator('a[download]').evaluateAll((all) => all.map(({ href }) => href));
  assert.deepEqual(
    await Promise.all(links.map(async (link) => (await fetch(link)).status)),
    [200, 200, 200, 200],
  );
});
