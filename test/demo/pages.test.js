// The site's other pages: the gallery, the two examples and the manual.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { axeViolations } from '../tooling/axe.js';
import { part, read } from '../tooling/pages.js';
import { visitByPhone } from '../tooling/touch.js';
import { backgroundOf, FOLDER, openSite, PHONE, pasteInto, propertiesOf, SITE } from './site.js';
import { unfold } from './site.js';
import { importSource } from '../tooling/source.js';

const { SKINS } = await importSource('src/authoring/skins.ts');

const PAGES = readdirSync(FOLDER, { recursive: true })
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => path.endsWith('.html') && !/^(dist|manual\/examples)\//.test(path));

test('every page fits a phone and passes axe, and no link is dead or leaves the folder', async (t) => {
  const docs = readdirSync('docs').filter((name) => name.endsWith('.md'));
  for (const name of docs) assert.ok(PAGES.includes(`manual/${name.replace(/md$/, 'html')}`), name);

  const page = await openSite(t, 'downloads.html', PHONE);
  const faults = [];
  const anchors = new Set();
  const links = new Map();
  for (const path of PAGES) {
    await page.goto(SITE + path);
    if (path === 'gallery.html') await page.locator('article').first().waitFor();
    await unfold(page);
    const found = await page.evaluate(() => ({
      width: document.documentElement.scrollWidth,
      ids: [...document.querySelectorAll('[id]')].map(({ id }) => id),
      targets: [...document.querySelectorAll('[href], [src]')].map((n) => n.href ?? n.src),
    }));
    if (found.width > 320) faults.push(`${path} is ${found.width} px wide`);
    faults.push(...(await axeViolations(page)).map((line) => `${path}: ${line}`));
    for (const id of found.ids) anchors.add(`${path}#${id}`);
    for (const target of found.targets) links.set(target, path);
  }

  const own = [...links].filter(([target]) => target.startsWith(new URL(SITE).origin));
  const linked = new Set(own.map(([target]) => decodeURI(target.slice(SITE.length)).split('#')[0]));
  assert.deepEqual(
    PAGES.filter((path) => !linked.has(path)),
    [],
    'a link leads to every page',
  );
  for (const [target, from] of own) {
    const [path, anchor] = decodeURI(target.slice(SITE.length)).split('#');
    const isThere = target.startsWith(SITE) && existsSync(join(FOLDER, path));
    const holdsChoices = path === 'index.html';
    if (!isThere || (anchor && !holdsChoices && !anchors.has(`${path}#${anchor}`))) {
      faults.push(`${from} links to ${target}`);
    }
  }
  assert.deepEqual(faults, []);
});

test('the downloads are the built files', () => {
  for (const name of [
    'game-2048.js',
    'game-2048-full.js',
    'embed.html',
    'game-2048-wordpress.zip',
    ...readdirSync('dist/locales').map((name) => `locales/${name}`),
  ]) {
    assert.ok(readFileSync(join(FOLDER, 'dist', name)).equals(readFileSync(`dist/${name}`)), name);
  }
});

test("each skin's snippet gives the game that the gallery shows", async (t) => {
  const gallery = await openSite(t, 'gallery.html');
  const lookOf = async (where) => ({
    ...(await propertiesOf(where, ['heading', 'labels', 'numbers', 'lang', 'theme', 'strings'])),
    board: await backgroundOf(part(where, 'board')),
    button: await part(where, 'new-game').textContent(),
  });
  for (const { name, attributes } of SKINS) {
    const card = gallery.locator('article', { has: gallery.getByRole('heading', { name }) });
    await card.getByText('Snippet', { exact: true }).click();
    await card.getByText(/Its size is \d+ kB/).waitFor();
    const snippet = await card.locator('textarea').inputValue();
    const host = await pasteInto(t, snippet);
    assert.deepEqual(await lookOf(host), await lookOf(card), name);
    if (!attributes.pictures) continue;
    await part(host, 'tile').locator('img').waitFor();
    await part(card, 'tile-1024').locator('img').waitFor();
  }
});

test('the daily challenge has one try, also after a reload, and a result to share', async (t) => {
  const page = await openSite(t, 'downloads.html');
  await page.clock.setFixedTime('2030-05-17T12:00Z');
  await page.getByRole('link', { name: 'Daily' }).click();
  await part(page, 'board').waitFor();
  assert.equal(await read(page, 'currentSeed'), '2030-05-17');
  await page.locator('game-2048').evaluate((game) => {
    while (game.status === 'playing') ['left', 'up', 'right', 'down'].map((way) => game.move(way));
  });
  const score = await read(page, 'score');
  await page.reload();
  await part(page, 'share').click();
  await part(page, 'message').getByText('Copied.').waitFor();
  const text = await page.evaluate('navigator.clipboard.readText()');
  for (const piece of ['Daily 512', `${SITE}daily.html`]) assert.ok(text.includes(piece), text);
  assert.equal(await read(page, 'score'), score);
  assert.equal(await page.getByRole('button', { name: /New game|Revive/ }).count(), 0);

  const names = [
    'seed',
    'goal',
    'restarts',
    'revives',
    'undos',
    'share',
    'since',
    'stats',
    'archive',
    'review',
    'numbers',
    'heading',
  ];
  const shown = await propertiesOf(page, names);
  await page.getByText('Open it in the builder').click();
  await page.locator('#skins button').first().waitFor();
  assert.deepEqual(await propertiesOf(page, names), shown);
});

test('the article has three diagrams, a game and a review, of which it tells the truth', async (t) => {
  const page = await openSite(t, 'article.html');
  const viewers = page.locator('game-2048-viewer');
  const boards = await viewers.evaluateAll((all) => all.map(({ board }) => board));
  assert.deepEqual(
    boards.map((board) => board[3].join(' ')),
    ['256 128 64 32', '256 128 64 32', '2 0 0 0', '0 2 4 128', '512 8 4 0'],
  );
  const game = viewers.nth(3);
  const place = () => game.evaluate(({ move, board }) => ({ move, corner: board[0][3] }));
  await part(game, 'next').click();
  assert.equal((await place()).move, 48);
  await game.getByRole('slider').fill('105');
  assert.deepEqual(await place(), { move: 105, corner: 256 });
  await part(game, 'last').click();
  assert.deepEqual(await place(), { move: 178, corner: 512 });
  assert.equal((await page.locator('pre').textContent()).match(/<game-2048-viewer /g).length, 5);
  await viewers.last().scrollIntoViewIfNeeded();
  await viewers.last().getByText('This took your 512 out of its corner.').first().waitFor();
});

test('a thumb that starts anywhere scrolls the article and the gallery to their ends', async (t) => {
  const { page, swipe } = await visitByPhone(t, '', { folder: FOLDER });
  for (const path of ['article.html', 'gallery.html']) {
    await page.goto(new URL(path, page.url()).href);
    await part(page, 'board').waitFor();
    await page.evaluate(`moved = []; addEventListener('move', () => moved.push(1))`);
    const end = await page.evaluate('document.documentElement.scrollHeight - innerHeight');
    for (let top = 0; top < end - 100; top += 130) {
      await page.evaluate((y) => scrollTo(0, y), top);
      assert.deepEqual(await swipe([[180, 400]], [0, -80], 'touchCancel'), []);
      await page.waitForFunction((y) => scrollY > y + 20, top);
    }
  }
});
