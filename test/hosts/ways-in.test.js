// What every way in can carry: a palette, and a text for a win and a loss.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { codeBlocks } from '../tooling/docs.js';
import { ABOUT_TO_LOSE, ABOUT_TO_WIN, PAIR } from '../tooling/games.js';
import { FULL_SCRIPT, part, play, read, SCRIPT, visit } from '../tooling/pages.js';

const colourOf = (where, name) =>
  part(where, name).evaluate((node) => getComputedStyle(node).backgroundColor);

test('a palette comes before custom properties and the theme, in each tag, under a strict policy', async (t) => {
  const page = await visit(
    t,
    `${FULL_SCRIPT}<link rel="stylesheet" href="a.css">
    <game-2048 start="${PAIR}" theme="dark" palette="board: #345; tile-2: papayawhip"></game-2048>
    <game-2048-viewer start="${PAIR}" palette="board: teal"></game-2048-viewer>`,
    {
      files: {
        '/a.css': 'game-2048 { --game-2048-board: red !important; --game-2048-cell: blue }',
      },
      headers: {
        'content-security-policy':
          "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'",
      },
    },
  );
  assert.deepEqual(
    {
      board: await colourOf(page, 'board'),
      tile: await colourOf(page, 'tile-2'),
      cell: await colourOf(page, 'cell'),
    },
    { board: 'rgb(51, 68, 85)', tile: 'rgb(255, 239, 213)', cell: 'rgb(0, 0, 255)' },
  );
  assert.equal(await colourOf(page.locator('game-2048-viewer'), 'board'), 'rgb(0, 128, 128)');
  await page.locator('game-2048').evaluate((game) => game.removeAttribute('palette'));
  assert.equal(await colourOf(page, 'board'), 'rgb(255, 0, 0)');
});

test('a palette is read as people type it, and takes nothing but colours', async (t) => {
  const page = await visit(t, `${SCRIPT}<game-2048></game-2048>`, { expected: /palette/ });
  const warnings = [];
  page.on('console', (message) => warnings.push(message.text()));
  const readBack = (value) =>
    page
      .locator('game-2048')
      .evaluate((game, palette) => Object.assign(game, { palette }).palette, value);
  const wanted = { board: 'rgb(1, 2, 3)', 'tile-2': '#abc' };
  for (const typed of [
    'BOARD:rgb(1, 2, 3);Tile 2 : #ABC;',
    'board=rgb(1, 2, 3), tile2=#abc',
    '“--game-2048-board: rgb(1, 2, 3)\n\ntile_2：#abc”',
    JSON.stringify(wanted),
    wanted,
  ]) {
    assert.deepEqual(await readBack(typed), wanted);
  }
  assert.deepEqual(warnings, []);
  const bad = [
    'url(/x.png)',
    'var(--x)',
    'rgb(0 0 0',
    'inherit',
    'red !important',
    'red /*',
    'red url(x)',
    'nope',
  ];
  for (const value of bad)
    assert.deepEqual(await readBack(`cell: ${value}; board: red`), { board: 'red' }, value);
  assert.deepEqual(await readBack('font: red; __proto__: red'), {});
  assert.deepEqual(await readBack('board: red;'.repeat(1000)), {});
  assert.equal(warnings.length, bad.length + 2);
});

test('a div and an iframe carry plain texts, which show only at their end', async (t) => {
  const texts = { win: '<b>Cake</b> & tea', lose: 'Tomorrow' };
  const page = await visit(
    t,
    `${SCRIPT}<div data-game-2048 data-start="${ABOUT_TO_WIN}" data-win="&lt;b>Cake&lt;/b> &amp; tea" data-lose="Tomorrow"></div>
    <iframe width="400" height="500" src="embed.html?${new URLSearchParams({ start: ABOUT_TO_LOSE, ...texts })}"></iframe>`,
    {
      files: { '/embed.html': readFileSync('dist/embed.html') },
      viewport: { width: 800, height: 1100 },
    },
  );
  for (const [where, shown, other] of [
    [page, texts.win, texts.lose],
    [page.frameLocator('iframe'), texts.lose, texts.win],
  ]) {
    await part(where, 'board').waitFor();
    assert.equal(await where.getByText(shown).isVisible(), false);
    await play(where, 'ArrowLeft');
    await where.getByText(shown, { exact: true }).waitFor();
    assert.equal(await where.getByText(other).isVisible(), false);
  }
});

test("the README's two lines speak the page's language, and the original's best score is kept", async (t) => {
  const [, snippet] = codeBlocks('README.md', '`<game-2048>`');
  assert.equal(snippet.trim().split('\n').length, 2);
  const page = await visit(
    t,
    `<html lang="de"><script>localStorage.bestScore = 7000</script>${snippet}`,
  );
  await page.getByRole('button', { name: 'Neues Spiel' }).waitFor();
  await page.locator('game-2048').evaluate((game) => (game.fours = 0.1));
  assert.equal(await read(page, 'best'), 7000);
});

test("the docs' kiosk starts afresh when it is left alone", async (t) => {
  const [recipe] = codeBlocks('docs/recipes.md', 'A kiosk');
  const page = await visit(t, recipe.replace('<game-2048 ', `<game-2048 start="${PAIR}" `), {
    before: (tab) => tab.clock.install(),
  });
  await play(page, 'ArrowLeft');
  await page.clock.fastForward(50_000);
  await part(page, 'help').click();
  await page.clock.fastForward(50_000);
  assert.equal(await read(page, 'score'), 4);
  await page.clock.fastForward(11_000);
  assert.deepEqual(
    {
      score: await read(page, 'score'),
      best: await read(page, 'best'),
      messages: await part(page, 'message').count(),
    },
    { score: 0, best: 0, messages: 0 },
  );
  await play(page, 'ArrowLeft');
  assert.deepEqual(
    { score: await read(page, 'score'), storedItems: await page.evaluate('localStorage.length') },
    { score: 4, storedItems: 0 },
  );
});
