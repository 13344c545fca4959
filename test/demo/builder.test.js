import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { OPTION_NAMES } from '../../dist/esm/element/options/readers.js';
import { codeBlocks } from '../tooling/docs.js';
import { PAIR } from '../tooling/games.js';
import { KEYS_THAT_SCORE, part, play, read } from '../tooling/pages.js';
import {
  backgroundOf,
  chooseRoute,
  chooseSource,
  copied,
  download,
  field,
  openBuilder,
} from './site.js';
import { openSite, pasteInto, propertiesOf, SITE, unfold } from './site.js';
import { importSource } from '../tooling/source.js';

const { DEFAULTS } = await importSource('demo/builder/choices.ts');

const EMBED = { '/embed.html': readFileSync('dist/embed.html') };

const press = (page, name) => page.getByRole('button', { name }).first().click();
const downloadFile = (page) => download(page.getByRole('button', { name: 'Download 2048.html' }));

test('common choices come first, and every attribute has a field', async (t) => {
  const page = await openSite(t);
  const names = (selector) => page.locator(selector).evaluateAll((all) => all.map((f) => f.name));
  assert.deepEqual(await names('.fields [name]:visible'), [
    ...['heading', 'labels', 'background', 'text', 'board', 'cell'],
  ]);
  const all = await names('#builder [name]');
  assert.deepEqual(
    OPTION_NAMES.filter((name) => !all.includes(name)),
    [],
  );

  await unfold(page);
  await chooseSource(page, 'own');
  for (const name of ['daily', 'oneTry', 'sharing']) await field(page, name).check();
  assert.match(
    await copied(page),
    /game-2048-full\.js.* seed="daily" revives="0" restarts="0" share="on">/s,
  );
  await field(page, 'daily').uncheck();
  assert.equal(await read(page, 'seed'), null);

  await field(page, 'rows').selectOption('3');
  await field(page, 'columns').selectOption('3');
  await press(page, 'Make the goal 256');
  assert.equal(await read(page, 'goal'), 256);
  assert.equal(await page.getByText('Nobody can win').count(), 0);
});

test("the colour fields start from the game's own colours", async (t) => {
  const page = await openSite(t);
  const asRgb = (hex) => `rgb(${hex.match(/\w\w/g).map((pair) => parseInt(pair, 16))})`;
  const tiles = Array.from({ length: 11 }, (_, step) => `tile-${2 << step}`);
  await unfold(page);
  for (const theme of ['Light', 'Dark']) {
    await field(page, 'theme').selectOption({ label: theme });
    for (const name of ['board', 'cell', ...tiles]) {
      const shown = await backgroundOf(part(page.locator('#every-tile'), name));
      assert.equal(asRgb(await field(page, name).inputValue()), shown.replaceAll(' ', ''), name);
    }
  }
});

test('choices outlast a reload and Back, and can be sent to someone', async (t) => {
  const page = await openSite(t);
  await unfold(page);
  await field(page, 'heading').fill('Tea & cake');
  await field(page, 'board').fill('#336699');
  await field(page, 'sound').selectOption('Off at first');
  await chooseRoute(page, 'div');
  await chooseSource(page, 'own');
  await field(page, 'folder').fill('games');
  const snippet = await copied(page);

  await page.reload();
  assert.equal(await copied(page), snippet);
  await page.getByRole('link', { name: 'Downloads' }).click();
  await page.goBack({ waitUntil: 'commit' });
  await page.waitForFunction(() => document.querySelector('[name=snippet]')?.value);
  assert.equal(await page.evaluate(`document.querySelector('[name=snippet]').value`), snippet);

  const friend = await openSite(t, page.url().slice(SITE.length));
  assert.equal(await copied(friend), snippet.replace('/games/', '/'));
  assert.equal(await backgroundOf(part(friend, 'board')), 'rgb(51, 102, 153)');
});

test('a skin is one click, keeps the rules and a chosen language, and Back undoes it', async (t) => {
  const page = await openBuilder(t, { rows: '5', lang: 'de', heading: 'Mine' });
  const shown = () => propertiesOf(page, ['heading', 'rows', 'lang']);
  await press(page, 'Garden');
  assert.deepEqual(await shown(), { heading: 'Garden', rows: 5, lang: 'de' });
  assert.match(await page.locator('#skins [aria-pressed=true]').textContent(), /Garden/);
  await page.goBack();
  await part(page, 'title').getByText('Mine').waitFor();

  await press(page, 'Bakery');
  await press(page, 'Remove the pictures');
  assert.deepEqual([await read(page, 'pictures'), await read(page, 'lang')], [[], 'fr']);
  await press(page, 'Classic');
  assert.deepEqual(await shown(), { heading: null, rows: 5, lang: '' });
  await press(page, 'Start again');
  assert.equal(page.url(), SITE);
});

test('an iframe has a language of its own, and the page gets its choice back', async (t) => {
  const page = await openBuilder(t, { lang: 'page', route: 'iframe' });
  assert.equal(await field(page, 'lang').inputValue(), 'en');
  assert.equal(await page.locator('option:enabled', { hasText: 'As my page' }).count(), 0);
  assert.match(await copied(page), /lang=en/);
  await chooseRoute(page, 'tag');
  const host = await pasteInto(t, `<html lang="fr">${await copied(page)}`);
  assert.match(await part(host, 'new-game').textContent(), /Nouveau jeu/);
});

test("the host hears an iframe, also sandboxed, and under the docs' listener", async (t) => {
  const page = await openBuilder(t, { start: PAIR, route: 'iframe' });
  await unfold(page);
  const [frame, listener] = [await copied(page), await copied(page, 'score code')];
  const sandboxed = frame.replace('<iframe', '<iframe sandbox="allow-scripts"');
  const other = frame.replace('class="game-2048"', '');
  const second = frame.replace('start=2+2', 'start=4+4');
  const host = await pasteInto(t, listener + other + sandboxed + second, { files: EMBED });
  const [stranger, own, next] = [0, 1, 2].map((index) => host.frameLocator('iframe').nth(index));
  await host.evaluate(`addEventListener('message', ({ data }) => (document.title += data.type))`);
  await play(stranger, 'ArrowLeft');
  await host.waitForFunction(`document.title.includes('score')`);
  assert.equal(await host.locator('output').textContent(), '0');
  await play(own, 'ArrowLeft');
  await host.locator('output', { hasText: '4' }).waitFor();
  await play(next, 'ArrowLeft');
  await host.locator('output', { hasText: '8' }).waitFor();

  const fromDocs = codeBlocks('docs/recipes.md', 'An iframe').find((code) =>
    code.includes("'message'"),
  );
  const reader = await pasteInto(t, fromDocs + frame.replace('<iframe', '<iframe id="game"'), {
    files: EMBED,
  });
  await play(reader.frameLocator('iframe').last(), 'ArrowLeft');
  await reader.waitForFunction(`document.title === 'Score: 4'`);
});

test("a stranger's address stays text, in the builder and in all that it writes", async (t) => {
  const text = `'"></title></textarea></style></script><img id=in src=x>;}*{display:none}[x]`;
  const hostile = Object.fromEntries(Object.keys(DEFAULTS).map((name) => [name, text]));
  const strings = JSON.stringify({ win: text });
  const page = await openBuilder(t, { ...hostile, pictures: '', strings, folder: '//example.org' });
  const assertIsText = async (where) => {
    const game = where.frames().at(-1);
    assert.deepEqual(await propertiesOf(game, ['heading', 'seed', 'strings']), {
      heading: text,
      seed: text,
      strings: { win: text },
    });
    assert.equal((await where.locator('#in').count()) + (await game.locator('#in').count()), 0);
    assert.ok(await part(game, 'board').isVisible());
  };
  await assertIsText(page);

  for (const route of ['tag', 'div', 'iframe']) {
    await chooseRoute(page, route);
    const snippet = await copied(page);
    assert.doesNotMatch(snippet, /example\.org|--game-2048/);
    await assertIsText(await pasteInto(t, snippet, { files: EMBED }));
  }
  await chooseRoute(page, 'shortcode');
  assert.match(await copied(page), /^\[game-2048( [a-z]+="[^"<>[\]]*")+]$/);
  assert.equal(await field(page, 'css').inputValue(), '');
  await chooseRoute(page, 'file');
  await assertIsText(await pasteInto(t, (await downloadFile(page)).content));
});

test('pictures from the computer go on the tiles in order, scaled down', async (t) => {
  const page = await openBuilder(t, { start: PAIR });
  await unfold(page);
  const input = page.getByLabel('Pictures from your computer');
  const drawing = readFileSync('src/authoring/skins/bakery/2.svg');
  const photo = await page.screenshot();
  await input.setInputFiles([
    { name: '16.svg', mimeType: 'image/svg+xml', buffer: drawing },
    { name: '2.png', mimeType: 'image/png', buffer: photo },
  ]);
  await part(page, 'tile-2').locator('img').waitFor();
  const pictures = await read(page, 'pictures');
  assert.equal(pictures[1], `data:image/svg+xml;base64,${drawing.toString('base64')}`);

  const host = await pasteInto(t, await copied(page));
  const image = part(host, 'tile-2').locator('img');
  await image.waitFor();
  assert.deepEqual(await image.evaluate((img) => [img.naturalWidth, img.naturalHeight]), [160, 90]);

  await input.setInputFiles({ name: 'notes.png', mimeType: 'image/png', buffer: Buffer.from('a') });
  await page.getByText('notes.png is not a picture').waitFor();
  assert.deepEqual(await read(page, 'pictures'), pictures);
});

test('the one file takes in a pattern of pictures, or names the one that it cannot have', async (t) => {
  const choices = { pictures: `${SITE}skins/planets/{value}.svg`, route: 'file' };
  const page = await openBuilder(t, choices, { expected: /404/ });
  const pictures = await read(await pasteInto(t, (await downloadFile(page)).content), 'pictures');
  assert.equal(pictures.filter((address) => address.startsWith('data:image/svg')).length, 11);

  await unfold(page);
  await field(page, 'goal').selectOption('4096');
  await press(page, 'Download 2048.html');
  await page.getByText('planets/4096.svg is missing').waitFor();
});

test('coloured games on one page keep their own colours and widths', async (t) => {
  const page = await openBuilder(t, { board: '#336699', width: '300' });
  let markup = await copied(page);
  await unfold(page);
  await field(page, 'board').fill('#996633');
  await field(page, 'width').fill('500');
  markup += await copied(page);
  await chooseRoute(page, 'div');
  markup += await copied(page);
  const host = await pasteInto(t, markup);
  const seen = [];
  for (const game of await host.locator('game-2048').all()) {
    seen.push([await backgroundOf(part(game, 'board')), (await game.boundingBox()).width]);
  }
  const brown = ['rgb(153, 102, 51)', 500];
  assert.deepEqual(seen, [['rgb(51, 102, 153)', 300], brown, brown]);
});

test("own pictures do not keep a skin's words as their names, and a theme that cannot show says so", async (t) => {
  const page = await openSite(t);
  await press(page, 'Garden');
  await unfold(page);
  await field(page, 'theme').selectOption('dark');
  await press(page, "Use the theme's colours");
  assert.equal(await backgroundOf(part(page, 'board')), 'rgb(69, 62, 55)');

  const buffer = readFileSync('src/authoring/skins/bakery/2.svg');
  const files = ['1 cat.svg', '2_big-dog.svg'].map((name) => ({
    name,
    mimeType: 'image/svg+xml',
    buffer,
  }));
  await page.getByLabel('Pictures from your computer').setInputFiles(files);
  await page.getByText('Pictures cover these words').waitFor();
  assert.deepEqual(await read(page, 'labels'), ['cat', 'big dog']);
  await press(page, 'Planets');
  await field(page, 'pictures').fill(`${SITE}manual/bakery/oeuf.svg`);
  assert.deepEqual(await read(page, 'labels'), []);
});

test("the work outlasts the menu's way to the manual and back", async (t) => {
  const page = await openSite(t);
  await field(page, 'heading').fill('Mine');
  await page.getByRole('link', { name: 'Manual', exact: true }).click();
  await page.getByRole('navigation', { name: 'Site', exact: true }).getByText('Builder').click();
  await part(page, 'title').getByText('Mine').waitFor();
  await press(page, 'Start again');
  await page.reload();
  assert.equal(await read(page, 'heading'), null);
});

test("a starting point's rules go with it, and the daily mini has the author's zone and day", async (t) => {
  const page = await openSite(t, '', { timezoneId: 'Asia/Tokyo' });
  await page.clock.setFixedTime('2027-01-09T20:00Z');
  await page.reload();
  const shown = () => propertiesOf(page, ['rows', 'seed', 'timezone', 'since', 'stats', 'fours']);
  await press(page, 'Daily mini');
  assert.deepEqual(await shown(), {
    rows: 3,
    seed: 'daily',
    timezone: 'Asia/Tokyo',
    since: '2027-01-10',
    stats: true,
    fours: 0.5,
  });
  await part(page, 'caption').getByText('#1 · Jan 10, 2027').waitFor();
  await press(page, 'Planets');
  assert.equal(await read(page, 'seed'), 'daily', 'a skin is only a look');
  await press(page, 'Daily mini');
  await press(page, 'As the original');
  assert.deepEqual(await shown(), {
    rows: 4,
    seed: null,
    timezone: null,
    since: null,
    stats: false,
    fours: 0.1,
  });
  assert.equal(await page.locator('#skins [aria-pressed=true]').textContent(), 'As the original');
});

test("the scoreboard shows this game's score after a reload", async (t) => {
  const page = await openSite(t);
  await play(page, ...KEYS_THAT_SCORE);
  await unfold(page);
  await field(page, 'rows').selectOption('5');
  await page.reload();
  await page.waitForFunction(`document.querySelector('game-2048').rows === 5`);
  assert.equal(await page.locator('#score').textContent(), '0');
});

test('the one file, pasted into a post, leaves the page as it was', async (t) => {
  const page = await openBuilder(t, { route: 'file', start: PAIR });
  const host = await pasteInto(
    t,
    `<h1>Blog</h1>${(await downloadFile(page)).content}<a href="#on">Next</a>`,
  );
  await host.getByText('Next').click();
  await host.keyboard.press('ArrowLeft');
  assert.equal(await read(host, 'moves'), 0);
  assert.equal((await host.locator('game-2048').boundingBox()).height, 500);
  await press(page, 'Get a snippet to paste');
  assert.match(await copied(page), /^<script src="data:/);
});
