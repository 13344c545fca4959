import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { DEFAULTS } from '../../demo/builder/choices.js';
import { OPTION_NAMES } from '../../dist/esm/element/options/readers.js';
import { codeBlocks } from '../tooling/docs.js';
import { PAIR } from '../tooling/games.js';
import { part, play, read } from '../tooling/pages.js';
import { backgroundOf, chooseRoute, copied, download, field, openBuilder } from './site.js';
import { openSite, pasteInto, propertiesOf, SITE, unfold } from './site.js';

const EMBED = { '/embed.html': readFileSync('dist/embed.html') };

const press = (page, name) => page.getByRole('button', { name }).first().click();
const downloadFile = (page) => download(page.getByRole('button', { name: 'Download 2048.html' }));

test('common choices come first, and every attribute has a field', async (t) => {
  const page = await openSite(t);
  const names = (selector) => page.locator(selector).evaluateAll((all) => all.map((f) => f.name));
  assert.deepEqual(await names('.fields [name]:visible'), [
    ...['heading', 'lang', 'labels', 'rows', 'columns', 'goal'],
    ...['daily', 'oneTry', 'sharing'],
  ]);
  const all = await names('#builder [name]');
  assert.deepEqual(
    OPTION_NAMES.filter((name) => !all.includes(name)),
    [],
  );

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
  assert.equal(await page.locator('option:enabled', { hasText: 'As the page' }).count(), 0);
  assert.match(await copied(page), /lang=en/);
  await chooseRoute(page, 'tag');
  const host = await pasteInto(t, `<html lang="fr">${await copied(page)}`);
  assert.match(await part(host, 'new-game').textContent(), /partie|Rejouer/i);
});

test("the host hears an iframe, also sandboxed, and under the docs' listener", async (t) => {
  const page = await openBuilder(t, { start: PAIR, route: 'iframe' });
  await unfold(page);
  const [frame, listener] = [await copied(page), await copied(page, 'listener')];
  const sandboxed = frame.replace('<iframe', '<iframe sandbox="allow-scripts"');
  const other = frame.replace('id="game"', '');
  const host = await pasteInto(t, listener + other + sandboxed, { files: EMBED });
  const [stranger, own] = [0, 1].map((index) => host.frameLocator('iframe').nth(index));
  await host.evaluate(`addEventListener('message', ({ data }) => (document.title += data.type))`);
  await play(stranger, 'ArrowLeft');
  await host.waitForFunction(`document.title.includes('score')`);
  assert.equal(await host.locator('output').textContent(), '0');
  await play(own, 'ArrowLeft');
  await host.locator('output', { hasText: '4' }).waitFor();

  const fromDocs = codeBlocks('docs/recipes.md', 'An iframe').find((code) =>
    code.includes("'message'"),
  );
  const reader = await pasteInto(t, fromDocs + frame, { files: EMBED });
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
  const drawing = readFileSync('demo/skins/bakery/2.svg');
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
