import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { OPTION_NAMES } from '../../dist/esm/element/options/readers.js';
import { axeViolations } from '../tooling/axe.js';
import { codeBlocks } from '../tooling/docs.js';
import { ABOUT_TO_WIN, PAIR } from '../tooling/games.js';
import { BUILT_FULL, KEYS_THAT_SCORE, part, play, read } from '../tooling/pages.js';
import {
  backgroundOf,
  chooseRoute,
  chooseSource,
  copied,
  download,
  field,
  openBuilder,
} from './site.js';
import {
  DESKTOP,
  openOnline,
  openSite,
  PHONE,
  pasteInto,
  propertiesOf,
  SITE,
  unfold,
} from './site.js';
import { importSource } from '../tooling/source.js';

const { DEFAULTS } = await importSource('demo/builder/choices.ts');

const EMBED = { '/embed.html': readFileSync('dist/embed.html') };

const press = (page, name) => page.getByRole('button', { name }).first().click();
const downloadFile = (page) => download(page.getByRole('button', { name: 'Download 2048.html' }));

test('common choices come first, and every attribute has a field', async (t) => {
  const page = await openSite(t);
  const names = (selector) => page.locator(selector).evaluateAll((all) => all.map((f) => f.name));
  assert.deepEqual(await names('.fields [name]:visible'), [
    ...['heading', 'lang', 'labels', 'background', 'text', 'board', 'cell'],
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
    /game-2048-full\.js.* seed="daily" revives="0" restarts="0" share="on" lang="en">/s,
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
  await field(page, 'sound').selectOption({ value: '' });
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

test("a look keeps the author's title, rules and language, and Back undoes the whole look", async (t) => {
  const page = await openBuilder(t, { rows: '5', lang: 'de', heading: 'Mine' });
  const shown = () => propertiesOf(page, ['heading', 'rows', 'lang']);
  await press(page, 'Bakery');
  assert.deepEqual(await shown(), { heading: 'Mine', rows: 5, lang: 'de' });
  assert.match(await page.locator('#skins [aria-pressed=true]').textContent(), /Bakery/);
  await page.getByText('We kept your title.').waitFor();
  await press(page, 'Use the whole look instead');
  assert.deepEqual(await shown(), { heading: 'Pâtisserie', rows: 5, lang: 'de' });
  await page.goBack();
  await part(page, 'title').getByText('Mine').waitFor();

  await press(page, 'Water');
  await press(page, 'Use Spanish for the buttons');
  assert.equal(await read(page, 'lang'), 'es');
  await press(page, 'Start again');
  assert.equal(page.url(), SITE);
});

test("a German author's first snippet is German and small, and following the page is one choice", async (t) => {
  const page = await openSite(t, '', { locale: 'de-DE' });
  const snippet = await copied(page);
  assert.ok(snippet.length < BUILT_FULL.length, `${snippet.length} characters`);
  const german = await part(page, 'new-game').textContent();
  assert.match(german, /Neues Spiel/);
  assert.equal(await part(await pasteInto(t, snippet), 'new-game').textContent(), german);

  await page.getByLabel('Language of the game').selectOption('Same as my page');
  await page.reload();
  const host = await pasteInto(t, `<html lang="fr">${await copied(page)}`);
  assert.match(await part(host, 'new-game').textContent(), /Nouveau jeu/);
});

test('an author who hosts the game gets the language script to upload too', async (t) => {
  const page = await openBuilder(t, { lang: 'ja', source: 'own' });
  const snippet = await copied(page);
  const files = {};
  for (const link of await page.locator('#downloads a').all()) {
    const { name, content } = await download(link);
    files[`/${name}`] = content;
  }
  assert.deepEqual(Object.keys(files), ['/ja.js', '/game-2048.js']);
  const host = await pasteInto(t, snippet, { files });
  assert.match(await part(host, 'new-game').textContent(), /はじめから/);
});

test('the preview shows the win and the loss, and then the game as it was', async (t) => {
  const page = await openBuilder(t, { start: PAIR, lose: 'Try again' });
  await play(page, 'ArrowLeft');
  const snapshot = await read(page, 'snapshot');
  const message = part(page, 'message');
  await press(page, 'See a loss');
  await message.getByText('Try again').waitFor();
  await press(page, 'See a win');
  await part(page, 'keep-playing').click();
  await press(page, 'See a win');
  assert.equal(await read(page, 'status'), 'won');
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  assert.equal(await read(page, 'snapshot'), snapshot);

  await unfold(page);
  await field(page, 'win').pressSequentially('CAKE 10', { delay: 30 });
  await message.getByText('CAKE 10').waitFor();
  assert.equal(await field(page, 'win').inputValue(), 'CAKE 10');
  assert.match(await copied(page), new RegExp(`start="${PAIR}"`));
});

test('a win in one game does not show the coupon of another with the same look', async (t) => {
  const page = await openBuilder(t, { start: ABOUT_TO_WIN });
  await press(page, 'Garden');
  await unfold(page);
  const snippets = [];
  for (const coupon of ['CAKE10', 'TEA20']) {
    await field(page, 'win').fill(coupon);
    snippets.push(await copied(page));
  }
  const reader = await pasteInto(t, snippets[0], { files: { '/second.html': snippets[1] } });
  await play(reader, 'ArrowLeft');
  await reader.getByText('CAKE10').waitFor();
  await reader.goto(`${reader.url()}second.html`);
  await part(reader, 'board').waitFor();
  assert.deepEqual(await propertiesOf(reader, ['status', 'moves']), {
    status: 'playing',
    moves: 0,
  });
});

test("an author who corrects a published coupon can keep their readers' progress", async (t) => {
  const page = await openBuilder(t, { win: 'CAEK', storage: 'game-0000abcd' });
  await unfold(page);
  await field(page, 'win').fill('CAKE');
  assert.doesNotMatch(await copied(page), /game-0000abcd/);
  await press(page, "Keep readers' progress");
  assert.match(await copied(page), /storage="game-0000abcd" win="CAKE"/);
});

test("a dark blog's text colour does not reach the coupon", async (t) => {
  const snippet = await copied(await openBuilder(t, { start: ABOUT_TO_WIN, win: 'CAKE10' }));
  const style = '<style>article, article span, article p { color: #eee }</style>';
  const reader = await pasteInto(t, `${style}<article>${snippet}</article>`);
  await play(reader, 'ArrowLeft');
  const colour = await reader.getByText('CAKE10').evaluate((node) => getComputedStyle(node).color);
  assert.ok(
    colour.match(/\d+/g).every((level) => level < 128),
    colour,
  );
});

test('Copy waits for the script, says so if it cannot be fetched, and tries again', async (t) => {
  const page = await openSite(t, 'downloads.html', { expected: /ERR_FAILED/ });
  let answer = (route) => route.abort();
  await page.route('**/packed-files.js', (route) => answer(route));
  await page.goto(SITE);
  const status = page.locator('#snippet-status');
  await page.locator('[data-warnings=route]').getByText('could not be fetched').waitFor();
  await press(page, 'Copy the snippet');
  await status.getByText('Nothing was copied. The game could not be fetched').waitFor();

  const held = new Promise((resolve) => (answer = resolve));
  await press(page, 'Copy the snippet');
  assert.equal(await status.textContent(), 'Getting the snippet ready…');
  await field(page, 'heading').fill('Meanwhile');
  await (await held).continue();
  await status.getByText('Copied.').waitFor();
  assert.match(await page.evaluate('navigator.clipboard.readText()'), /^<script.*"Meanwhile"/s);
});

test("'Use one file instead' does not keep the address of embed.html", async (t) => {
  const page = await openBuilder(t, { route: 'iframe', font: 'serif' });
  await field(page, 'folder').fill('https://example.com/up/frame.html');
  await press(page, 'Use one file instead');
  await page.reload();
  assert.match(await copied(page), /src="https:..example.com.up.2048.html"/);
  await page.getByText('now needs 2048.html').waitFor();
});

test("a link from one's own computer, and a link that was cut short, each give a warning", async (t) => {
  for (const open of [openOnline, openSite]) {
    const page = await open(t);
    await field(page, 'heading').fill('Tea and cake');
    await press(page, 'Copy a link');
    const status = await page.locator('#link-status', { hasText: 'Copied.' }).textContent();
    assert.equal(status.includes('only on your own computer'), open === openSite);
    const { hash } = new URL(await page.evaluate('navigator.clipboard.readText()'));
    const isCut = open === openSite;
    const friend = await openSite(t, isCut ? hash.slice(0, hash.indexOf('cake')) : hash);
    assert.equal(await friend.getByText('This link was cut short').isVisible(), isCut);
  }
});

test('with two games on a page, each score line shows its own game', async (t) => {
  const page = await openBuilder(t, { start: PAIR, source: 'own', lang: 'en' });
  await unfold(page);
  const first = (await copied(page, 'score code')) + (await copied(page));
  const host = await pasteInto(t, first + first.replace('2 2 0 0', '4 4 0 0'));
  await play(host.locator('game-2048').last(), 'ArrowLeft');
  assert.deepEqual(await host.locator('output').allTextContents(), ['0', '8']);
  await play(host, 'ArrowLeft');
  assert.deepEqual(await host.locator('output').allTextContents(), ['4', '8']);
});

test('a long snippet is not laid out while the author types a title', async (t) => {
  const page = await openSite(t);
  await copied(page);
  assert.equal(await field(page, 'snippet').isVisible(), false);
  await page.getByText('Show the snippet').click();
  await page.clock.install({ time: '2027-01-10T12:00Z' });
  await page.clock.pauseAt('2027-01-10T13:00Z');
  await field(page, 'heading').pressSequentially('Tea');
  assert.equal(await field(page, 'snippet').inputValue(), '');
  await page.clock.runFor(1000);
  assert.match(await field(page, 'snippet').inputValue(), /heading="Tea"/);
});

test('an iframe has a language of its own, and the page gets its choice back', async (t) => {
  const page = await openBuilder(t, { lang: 'page', route: 'iframe' });
  assert.equal(await field(page, 'lang').inputValue(), 'en');
  assert.equal(await page.locator('option:enabled', { hasText: 'Same as my page' }).count(), 0);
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
  const host = await pasteInto(t, other + listener + sandboxed + listener + second, {
    files: EMBED,
    viewport: { width: 800, height: 1800 },
  });
  const [stranger, own, next] = [0, 1, 2].map((index) => host.frameLocator('iframe').nth(index));
  await host.evaluate(`addEventListener('message', ({ data }) => (document.title += data.type))`);
  await play(stranger, 'ArrowLeft');
  await host.waitForFunction(`document.title.includes('score')`);
  const lines = host.locator('output');
  assert.deepEqual(await lines.allTextContents(), ['0', '0']);
  await play(own, 'ArrowLeft');
  await host.locator('output', { hasText: '4' }).waitFor();
  await play(next, 'ArrowLeft');
  await host.locator('output', { hasText: '8' }).waitFor();
  assert.deepEqual(await lines.allTextContents(), ['4', '8']);

  const [fromDocs] = codeBlocks('docs/recipes.md', 'An iframe')[1].split('<iframe');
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
  assert.deepEqual(
    await image.evaluate((img) => ({ width: img.naturalWidth, height: img.naturalHeight })),
    { width: 160, height: 90 },
  );

  await input.setInputFiles({ name: 'notes.png', mimeType: 'image/png', buffer: Buffer.from('a') });
  await page.getByText('notes.png is not a picture').waitFor();
  assert.deepEqual(await read(page, 'pictures'), pictures);
});

const drawings = (...names) =>
  names.map((name, index) => ({
    name,
    mimeType: 'image/svg+xml',
    buffer: readFileSync(`src/authoring/skins/planets/${2 << index}.svg`),
  }));

for (const [hand, screen] of Object.entries({ keyboard: DESKTOP, touch: PHONE })) {
  test(`thumbnails are named, reordered, added and removed by ${hand}`, async (t) => {
    const page = await openSite(t, '', screen);
    const button = (name) => page.getByRole('button', { name });
    const use = (name) => (hand === 'touch' ? button(name).tap() : button(name).press('Enter'));
    async function pick(name, files) {
      const [chooser] = await Promise.all([page.waitForEvent('filechooser'), use(name)]);
      await chooser.setFiles(files);
    }
    await pick('Choose pictures', drawings('1 cat.svg', '2 dog.svg', 'IMG_0042.svg'));
    await page.getByText('reorder the 3 pictures').waitFor();
    const [cat, dog, photo] = await read(page, 'pictures');
    await page.getByLabel('Name of the picture on tile 8').pressSequentially('Salt, "the" fish');

    await use('Move the picture on tile 2 later');
    // The focus has followed the picture, so a keyboard needs only the same key again.
    await (hand === 'touch'
      ? use('Move the picture on tile 4 later')
      : page.keyboard.press('Enter'));
    assert.deepEqual(await propertiesOf(page, ['pictures', 'labels']), {
      pictures: [dog, photo, cat],
      labels: ['dog', 'Salt, "the" fish', 'cat'],
    });
    const thumbnails = page.locator('#picture-list img');
    assert.deepEqual(await thumbnails.evaluateAll((all) => all.map(({ src }) => src)), [
      dog,
      photo,
      cat,
    ]);
    assert.equal(await page.locator('#pictures-status').textContent(), 'cat is now on tile 8.');
    assert.equal(
      await page.locator(':focus').getAttribute('aria-label'),
      'Move the picture on tile 8 earlier',
    );

    await use('Remove the picture on tile 4');
    await pick('Add more', drawings('owl.svg'));
    await page.getByText('reorder the 3 pictures').waitFor();
    assert.deepEqual(await read(page, 'labels'), ['dog', 'cat', 'owl']);
    await use('Make the last picture the goal');
    assert.equal(await read(page, 'goal'), 8);
    assert.deepEqual(await axeViolations(page), []);

    await pick('Choose other pictures', drawings('2.svg', '4 bee.svg'));
    await page.getByText('reorder the 2 pictures').waitFor();
    assert.deepEqual(await read(page, 'labels'), ['', 'bee']);
  });
}

test('a daily game offers the archive and the review, and the archive brings what it needs', async (t) => {
  const page = await openSite(t, 'downloads.html');
  await page.clock.setFixedTime('2027-01-10T12:00Z');
  await page.goto(SITE);
  await unfold(page);
  await page.getByLabel('An archive of past days').check();
  await page.getByLabel('A review at the end').check();
  const host = await pasteInto(t, await copied(page));
  assert.deepEqual(await propertiesOf(host, ['seed', 'since', 'archive', 'review']), {
    seed: 'daily',
    since: '2027-01-10',
    archive: true,
    review: true,
  });
});

test('the one file takes in a pattern of pictures, or names the one that it cannot have', async (t) => {
  const choices = { pictures: `${SITE}skins/planets/{value}.svg`, route: 'file' };
  const page = await openBuilder(t, choices, { expected: /404|4096\.svg/ });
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
    seen.push({
      board: await backgroundOf(part(game, 'board')),
      width: (await game.boundingBox()).width,
    });
  }
  const brown = { board: 'rgb(153, 102, 51)', width: 500 };
  assert.deepEqual(seen, [{ board: 'rgb(51, 102, 153)', width: 300 }, brown, brown]);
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
  await page.getByText('reorder the 2 pictures').waitFor();
  assert.deepEqual(await read(page, 'labels'), ['cat', 'big dog']);
  await press(page, 'Planets');
  await press(page, 'Use the whole look instead');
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

test("a preset's rules go with it, and the daily mini has the author's zone and day", async (t) => {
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
  assert.equal(await page.locator('#rules [aria-pressed=true] b').textContent(), 'As the original');
  assert.equal(await read(page, 'heading'), 'Planets', 'rules leave the look alone');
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
