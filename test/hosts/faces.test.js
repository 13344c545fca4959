import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { test } from 'node:test';
import { bestMove } from '../../dist/esm/solver/index.js';
import { axeViolations } from '../tooling/axe.js';
import { codeBlocks } from '../tooling/docs.js';
import { ABOUT_TO_WIN, PAIR, withTopRow } from '../tooling/games.js';
import { assertPlays, FULL_SCRIPT, part, play, read, SCRIPT, visit } from '../tooling/pages.js';
import { stopAfterPages } from '../tooling/teardown.js';

const SVG = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle r="1"/></svg>`;
const DATA = `data:image/svg+xml;base64,${btoa(SVG)}`;
const ROW = withTopRow('2 4 8 16');

const escaped = (text) => text.replace(/[&"<]/g, (sign) => `&#${sign.charCodeAt(0)};`);
const attributes = (values, prefix = '') =>
  Object.entries(values)
    .map(([name, value]) => `${prefix}${name}="${escaped(value)}"`)
    .join(' ');
const tag = (values) =>
  `<meta charset="utf-8">${SCRIPT}<game-2048 ${attributes(values)}></game-2048>`;
const pictureOn = (page, value) => part(page, `tile-${value}`).locator('img:visible');
const wordsOn = (page, value) => part(page, `tile-${value}`).locator('span:not(.unseen)');

/** Visits a page, and collects the game's warnings. */
async function visitWarned(t, markup, options) {
  const warnings = [];
  const before = (tab) =>
    tab.on('console', (message) => message.type() === 'warning' && warnings.push(message.text()));
  const expected = /^<game-2048>|^Failed to load resource/;
  return { page: await visit(t, markup, { expected, before, ...options }), warnings };
}

/** A second site, which counts what it is asked for. `answer` may delay, or give another status. */
async function pictureServer(t, { headers, answer = () => 200 } = {}) {
  const asked = [];
  const server = createServer(async ({ url }, response) => {
    asked.push(url);
    const status = await answer(url);
    response.writeHead(status, { 'content-type': 'image/svg+xml', ...headers });
    response.end(status === 200 ? SVG : '');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  stopAfterPages(t, () => server.close().closeAllConnections());
  const values = () => asked.map((url) => parseInt(url.slice(1))).sort((a, b) => a - b);
  return { origin: `http://127.0.0.1:${server.address().port}`, asked, values };
}

for (const caching of ['max-age=60', 'no-store']) {
  test(`pictures are fetched two values ahead, and each once, with ${caching}`, async (t) => {
    const { origin, asked, values } = await pictureServer(t, {
      headers: { 'cache-control': caching },
    });
    const pictures = `${origin}/{value}.svg`;
    const options = { start: PAIR, seed: 'hello', fours: '0', goal: '256', pictures };
    const page = await visit(t, tag(options), { folder: 'dist' });
    const askedUpTo = async (last) => {
      await page.waitForFunction(
        (address) => performance.getEntriesByName(address).length,
        `${origin}/${last}.svg`,
      );
      return values();
    };
    await pictureOn(page, 2).waitFor();
    assert.deepEqual(await askedUpTo(256), [2, 4, 8, 256], 'a new player is shown the goal');
    await play(page, 'ArrowLeft');
    assert.deepEqual(await askedUpTo(16), [2, 4, 8, 16, 256]);

    await play(page, ...Array(6).fill(['ArrowDown', 'ArrowRight', 'ArrowLeft']).flat());
    await part(page, 'new-game').click();
    await part(page, 'restart').click();
    // Nothing shows the larger pictures now, so only the game keeps them from being collected.
    await page.requestGC();
    await page.locator('game-2048').evaluate((game, list) => {
      game.pictures = [list];
      document.body.prepend(game);
    }, pictures);
    await part(page, 'help').click();
    await pictureOn(page, 256).waitFor();
    await page.waitForFunction(() =>
      [...document.querySelector('game-2048').shadowRoot.querySelectorAll('ol img')].every(
        (image) => image.naturalWidth,
      ),
    );
    assert.deepEqual(values(), [2, 4, 8, 16, 32, 64, 128, 256], asked.join());
  });
}

test('the label or number shows until a picture is there, and if it fails', async (t) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const answers = { '/2.svg': held, '/4.svg': 404, '/8.svg': 202 };
  const { origin, values } = await pictureServer(t, { answer: (url) => answers[url] });
  const pictures = `${origin}/2.svg ${origin}/4.svg ${origin}/8.svg ${DATA}`;
  // The picture that is held back would hold back the page's load event.
  const { page, warnings } = await visitWarned(t, tag({ start: ROW, labels: 'Egg, Chick' }), {
    folder: 'dist',
  });
  await page.locator('game-2048').evaluate((game, list) => (game.pictures = list), pictures);
  await pictureOn(page, 16).waitFor();
  assert.equal(await wordsOn(page, 2).textContent(), 'Egg');
  while (warnings.length < 2) await page.waitForEvent('console');

  release(200);
  await pictureOn(page, 2).waitFor();
  await play(page, 'ArrowDown', 'Control+z');
  assert.equal(await wordsOn(page, 2).count(), 0);
  assert.equal(await wordsOn(page, 4).textContent(), 'Chick');
  assert.equal(await wordsOn(page, 8).textContent(), '8');
  assert.deepEqual(values(), [2, 4, 8]);
  assert.deepEqual(
    warnings.sort(),
    [4, 8].map((n) => `<game-2048>: "${origin}/${n}.svg" in pictures does not load as an image.`),
  );
});

test('markup in a heading, a label or a string stays text', async (t) => {
  const markup = `<img src=/x onerror=alert(1)></span>\${1}{score}`;
  const strings = JSON.stringify({ win: markup, help: markup, empty: markup, board: markup });
  const labels = Array(11).fill(markup).join();
  const page = await visit(t, tag({ start: ABOUT_TO_WIN, heading: markup, labels, strings }), {
    reducedMotion: 'reduce',
  });
  await play(page, 'ArrowLeft');
  for (const name of ['title', 'tile-2048', 'help']) {
    assert.equal((await part(page, name).textContent()).trim(), markup);
  }
  await page.getByRole('dialog', { name: markup }).waitFor();
  await part(page, 'show-board').click();
  await part(page, 'help').click();
  await page.getByText(`Make ${markup} to win.`).waitFor();
  assert.equal(await page.locator('img[src], [onerror]').count(), 0);
});

test("an address is only ever an image's source", async (t) => {
  const { origin, asked } = await pictureServer(t);
  const scripted = SVG.replace('<circle', '<script>top.ran = true</script><circle');
  const pictures = JSON.stringify([
    'javascript:window.ran=true',
    `${origin}/4.svg?" onload="window.ran=true`,
    `${origin}/8.svg?');background:url(${origin}/0.svg);('`,
    `data:image/svg+xml,${scripted}`,
  ]);
  const { page, warnings } = await visitWarned(t, tag({ start: ROW, pictures }), {
    folder: 'dist',
  });
  for (const value of [4, 8, 16]) {
    const address = JSON.parse(pictures)[Math.log2(value) - 1];
    assert.equal(await pictureOn(page, value).getAttribute('src'), address);
  }
  assert.equal(await wordsOn(page, 2).textContent(), '2');
  assert.deepEqual(
    { didScriptRun: await page.evaluate('window.ran'), warnings: warnings.length },
    { didScriptRun: undefined, warnings: 1 },
  );
  assert.deepEqual(asked.map((url) => url.split('?')[0]).sort(), ['/4.svg', '/8.svg']);
});

test('each bad value gives one warning with its name and cause, and the game plays on', async (t) => {
  const bad = {
    heading: ['x'.repeat(201), /up to 200 characters/],
    labels: ['x,'.repeat(65), /over 64 items/],
    pictures: ['x'.repeat(2_000_001), /over 2000000 characters/],
    numbers: ['heavy', /plain or bold/],
    strings: ['{"win": Yes}', /valid JSON/],
  };
  const values = Object.fromEntries(Object.entries(bad).map(([name, [value]]) => [name, value]));
  const { page, warnings } = await visitWarned(t, tag({ start: PAIR, ...values }));
  // As a framework does at each render.
  await page.locator('game-2048').evaluate((game, names) => {
    for (const name of names) game[name] = game.getAttribute(name);
  }, Object.keys(bad));
  await assertPlays(page);
  assert.equal(warnings.length, 5);
  for (const [index, [name, [, cause]]] of Object.entries(bad).entries()) {
    assert.ok(warnings[index].includes(`Cannot read ${name}=`) && warnings[index].length < 300);
    assert.match(warnings[index], cause);
  }
});

const DRESSED = {
  start: ROW,
  lang: 'fr',
  heading: 'Thé & "gâteaux"',
  labels: 'Œuf, 🥐 + 50%',
  pictures: `- - /a.svg ${DATA}`,
  numbers: 'bold',
  strings: '{"score": "Miettes"}',
};
const EMBED = { '/embed.html': readFileSync('dist/embed.html'), '/a.svg': SVG };
const iframe = (values) =>
  `<iframe width="400" height="500" src="/embed.html?${new URLSearchParams(values)}"></iframe>`;

async function assertDressed(page) {
  await pictureOn(page, 8).waitFor();
  await pictureOn(page, 16).waitFor();
  const texts = ['title', 'tile-2', 'tile-4', 'score', 'help'].map(async (name) =>
    (await part(page, name).textContent()).replace(/\s+/g, ' ').trim(),
  );
  assert.match(
    (await Promise.all(texts)).join('|'),
    /^Thé & "gâteaux"\|Œuf\|🥐 \+ 50%\|Miettes ?0\|Aide$/,
  );
  assert.equal(await read(page, 'numbers'), 'bold');
}

test('the div takes faces, texts and slots', async (t) => {
  const div = `<div data-game-2048 ${attributes(DRESSED, 'data-')}><a slot="actions" href="/">Shop</a></div>`;
  const page = await visit(t, `<meta charset="utf-8">${FULL_SCRIPT}${div}`, {
    files: { '/a.svg': SVG },
    folder: 'dist',
  });
  await assertDressed(page);
  assert.ok(await page.getByText('Shop').isVisible());
});

test('embed.html takes faces and texts', async (t) => {
  const page = await visit(t, iframe(DRESSED), { files: EMBED, folder: 'dist' });
  await assertDressed(page.frameLocator('iframe'));
});

test("embed.html takes no other origin's pictures", async (t) => {
  const { origin, asked } = await pictureServer(t);
  const host = origin.replace('http://', '');
  const pictures = `${origin}/2.svg //${host}/4.svg /\\${host}/8.svg /a.svg`;
  const { page, warnings } = await visitWarned(t, iframe({ start: ROW, pictures }), {
    files: EMBED,
  });
  const frame = page.frameLocator('iframe');
  await pictureOn(frame, 16).waitFor();
  assert.deepEqual(
    { pictures: await read(frame, 'pictures'), asked },
    { pictures: ['-', '-', '-', '/a.svg'], asked: [] },
  );
  assert.equal(warnings.length, 1);
  assert.match(warnings[0], /only from its own origin/);
});

test('bold numbers have a contrast of 4.5 to 1 on every tile', async (t) => {
  const start = '2 4 8 16/32 64 128 256/512 1024 2048 4096/0 0 0 0';
  const page = await visit(t, tag({ start, goal: '8192', numbers: 'bold' }));
  await part(page, 'tile').waitFor();
  const pairs = await page
    .locator('[part~=tile]')
    .evaluateAll((tiles) =>
      tiles
        .map((tile) => getComputedStyle(tile))
        .map((style) => [style.color, style.backgroundColor]),
    );
  const linear = (value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
  function luminance(colour) {
    const [red, green, blue] = colour.match(/\d+/g).map((value) => linear(value / 255));
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  }
  assert.equal(pairs.length, 12);
  for (const pair of pairs) {
    const [dark, light] = pair.map(luminance).sort((a, b) => a - b);
    assert.ok((light + 0.05) / (dark + 0.05) >= 4.5, pair.join(' on '));
  }
});

test("the docs' examples of faces and slots work", async (t) => {
  const examples = ['Heading and faces', 'A coupon, and other slots'].flatMap((name) =>
    codeBlocks('docs/theming.md', name),
  );
  const page = await visit(t, `<meta charset="utf-8">${SCRIPT}${examples.join('')}`);
  assert.match(await part(page, 'tile').textContent(), /^(🥚|🐣)$/u);
  await page.getByRole('group', { name: 'Chez Margot' }).waitFor();
  assert.ok(await page.getByRole('link', { name: 'Shop' }).isVisible());
});

test("the docs' bakery is played to its coupon under a strict policy", async (t) => {
  const [markup, styles, header] = codeBlocks('docs/theming.md', 'A bakery');
  const [name, policy] = header.trim().split(': ');
  assert.doesNotMatch(policy, /unsafe|data:|\*/);
  const page = await visit(t, Buffer.from(markup), {
    files: { '/bakery.css': styles, '/coupon.html': '<title>Bon</title>' },
    folder: 'docs',
    headers: { [name]: policy },
    reducedMotion: 'reduce',
  });
  await page.locator('game-2048').evaluate((game) => (game.seed = 'hello'));
  await page.getByRole('group', { name: 'Chez Margot' }).waitFor();
  const colour = await part(page, 'board').evaluate(
    (node) => getComputedStyle(node).backgroundColor,
  );
  assert.equal(colour, 'rgb(138, 90, 60)');

  await page.getByRole('button', { name: 'Aide' }).click();
  await page.getByText('Objectif : Gâteau').waitFor();
  await page.locator('ol img:visible').nth(7).waitFor();
  assert.deepEqual(await axeViolations(page), []);
  await page.getByRole('button', { name: 'Fermer' }).click();

  const coupon = page.getByRole('link', { name: 'Votre bon' });
  assert.equal(await coupon.isVisible(), false);
  let board = await read(page, 'board');
  while (!board.flat().includes(256)) {
    const direction = bestMove(board, { fours: 0.5 });
    board = await page.evaluate((to) => {
      const game = document.querySelector('game-2048');
      game.move(to);
      return game.board;
    }, direction);
  }
  await page.getByRole('dialog', { name: 'Bravo, chef' }).waitFor();
  assert.equal(await pictureOn(page, 256).getAttribute('src'), 'bakery/gateau.svg');
  assert.deepEqual(await axeViolations(page), []);
  await coupon.click();
  await page.waitForURL(/coupon\.html$/);
});
