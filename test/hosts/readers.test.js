// The game never keeps a reader's keys or fingers, and can be read however the page is shown.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { inflateSync } from 'node:zlib';
import { codeBlocks } from '../tooling/docs.js';
import { ABOUT_TO_LOSE, ABOUT_TO_WIN, PAIR } from '../tooling/games.js';
import { part, play, read, SCRIPT, visit } from '../tooling/pages.js';
import { colourAt } from '../tooling/pixels.js';
import { serve } from '../tooling/serve.js';
import { LOG_MOVES, PHONE, VIEWPORT, visitByPhone } from '../tooling/touch.js';
import { stopAfterPages } from '../tooling/teardown.js';

const TALL = '<div style="height: 4000px"></div>';
const roomy = (attributes = '') =>
  `<game-2048 seed="a" rows="8" columns="8" ${attributes}></game-2048>`;
const EMBED = { '/embed.html': readFileSync('dist/embed.html') };
const frames = (page) =>
  page.evaluate(async () => {
    for (let count = 0; count < 4; count++) await new Promise(requestAnimationFrame);
  });

for (const keys of ['focus', 'page']) {
  test(`with keys="${keys}", Down reads on once the game is wheeled out of sight`, async (t) => {
    const page = await visit(t, SCRIPT + roomy(`keys="${keys}"`) + TALL);
    await play(page, 'ArrowLeft');
    await page.mouse.wheel(0, 400);
    await page.waitForFunction('scrollY === 400');
    await frames(page);
    await page.keyboard.press('ArrowDown');
    await page.waitForFunction('scrollY > 400');
    assert.equal(await read(page, 'moves'), 1);
  });
}

test("keys are the page's whatever hides most of the board, and the game's again after", async (t) => {
  const page = await visit(
    t,
    `${SCRIPT}<div id="box" style="height: 520px; overflow: auto"><div id="inner">${roomy()}</div>${TALL}</div><div id="bar" style="position: fixed; inset: 0 0 auto; background: red"></div>`,
  );
  await play(page);
  const directions = ['ArrowLeft', 'ArrowRight'];
  const moves = async () => {
    await frames(page);
    const before = await read(page, 'moves');
    await page.keyboard.press(directions[before % 2]);
    return (await read(page, 'moves')) > before;
  };
  for (const [hide, show] of [
    ['box.scrollTop = 400', 'box.scrollTop = 150'],
    [`box.scrollTop = 0; box.style.height = '200px'`, `box.style.height = '400px'`],
    [`bar.style.height = '400px'`, `bar.style.height = '100px'`],
    [`inner.style.opacity = 0`, `inner.style.opacity = 0.5`],
    [`inner.style.clipPath = 'inset(0 0 70%)'`, `inner.style.clipPath = ''`],
    [`inner.style.translate = '-300px'`, `inner.style.translate = '-50px'`],
  ]) {
    await page.evaluate(hide);
    assert.equal(await moves(), false, hide);
    await page.evaluate(show);
    assert.equal(await moves(), true, show);
  }
});

test('a board that is larger than the window still plays', async (t) => {
  const page = await visit(t, SCRIPT + roomy('style="width: 1200px" autofocus'), {
    viewport: { width: 1250, height: 300 },
  });
  await page.evaluate('scrollTo(0, 600)');
  await page.keyboard.press('ArrowLeft');
  assert.equal(await read(page, 'moves'), 1);
});

test("a frame that is scrolled out of its parent's sight gives the keys back", async (t) => {
  const other = await serve(EMBED);
  stopAfterPages(t, other.close);
  const page = await visit(
    t,
    `<iframe src="${other.url}embed.html?seed=a&rows=8" width="400" height="500"></iframe>${TALL}`,
    { files: EMBED },
  );
  const frame = page.frames()[1];
  await play(frame, 'ArrowLeft');
  await page.evaluate('scrollTo(0, 420)');
  await frames(page);
  await frames(frame);
  await page.keyboard.press('ArrowDown');
  await page.waitForFunction('scrollY > 420');
  assert.equal(await read(frame, 'moves'), 1);
});

test('Help comes into view when only the header is', async (t) => {
  const page = await visit(t, `${SCRIPT}<div style="height: 610px"></div>${roomy()}${TALL}`);
  const { x, y } = await part(page, 'help').boundingBox();
  await page.mouse.click(x + 9, y + 9);
  const message = await part(page, 'message').boundingBox();
  assert.ok(message.y >= 0 && message.y + message.height <= 721, JSON.stringify(message));
});

test('the number pad moves, and Space neither scrolls nor is kept from a button', async (t) => {
  const page = await visit(t, SCRIPT + LOG_MOVES + roomy() + TALL);
  await play(page, 'Space');
  const devtools = await page.context().newCDPSession(page);
  for (const key of '8426') {
    await devtools.send('Input.dispatchKeyEvent', {
      type: 'rawKeyDown',
      code: `Numpad${key}`,
      key,
      isKeypad: true,
    });
  }
  await page.keyboard.type('8426');
  await frames(page);
  assert.deepEqual(await page.evaluate('({ moved, scrollY })'), {
    moved: ['up', 'left', 'down', 'right'],
    scrollY: 0,
  });
  await part(page, 'sound').press('Space');
  assert.equal(await read(page, 'sound'), true);
});

test('two fingers on the board zoom in and out, and never move', async (t) => {
  const { page, gesture } = await visitByPhone(t, SCRIPT + roomy() + TALL);
  const scale = () => page.evaluate('visualViewport.scale');
  assert.deepEqual(
    await gesture(
      [
        [150, 270],
        [210, 270],
      ],
      [
        [-100, 0],
        [100, 0],
      ],
    ),
    [],
  );
  const zoomed = await scale();
  assert.ok(zoomed > 2, `${zoomed}`);
  assert.deepEqual(
    await gesture(
      [
        [50, 300],
        [310, 300],
      ],
      [
        [100, 0],
        [-100, 0],
      ],
    ),
    [],
  );
  assert.ok((await scale()) < zoomed / 2);
});

test("on a phone on its side, the docs' snippet fits the screen and keeps the same room", async (t) => {
  const snippet = codeBlocks('docs/recipes.md', 'Keeping the room free')[0].replace('-full', '');
  for (const [height, options, expected] of [
    [340, PHONE, 340],
    [200, PHONE, 250],
    [340, {}, 500],
  ]) {
    const before = (tab) =>
      tab.route(
        '**/game-2048.js',
        (route) => route.fulfill({ body: '', contentType: 'text/javascript' }),
        { times: 1 },
      );
    const page = await visit(t, VIEWPORT + snippet, {
      ...options,
      viewport: { width: 844, height },
      before,
    });
    const kept = await page.locator('game-2048').boundingBox();
    await page.addScriptTag({ url: '/game-2048.js' });
    const board = await part(page, 'board').boundingBox();
    assert.deepEqual(
      { box: await page.locator('game-2048').boundingBox(), keptHeight: kept.height },
      { box: kept, keptHeight: expected },
    );
    assert.ok(board.y + board.height < kept.y + expected && board.height > expected * 0.7);
  }
});

test('a double click whose first half uncovers New game loses nothing', async (t) => {
  const page = await visit(
    t,
    `${SCRIPT}<game-2048 lang="zh" start="${ABOUT_TO_LOSE}"></game-2048>`,
    { reducedMotion: 'reduce' },
  );
  await play(page, 'ArrowLeft');
  const under = await part(page, 'restart').boundingBox();
  await part(page, 'help').click();
  const over = await part(page, 'arrows').boundingBox();
  const [x, y] = [Math.max(over.x, under.x) + 4, Math.max(over.y, under.y) + 2];
  assert.ok(y < Math.min(over.y + over.height, under.y + under.height), 'the two overlap');
  await page.mouse.dblclick(x, y);
  assert.deepEqual(
    { status: await read(page, 'status'), showsRestart: await part(page, 'restart').isVisible() },
    { status: 'lost', showsRestart: true },
  );
  await page.waitForTimeout(600);
  await part(page, 'restart').click();
  assert.equal(await read(page, 'moves'), 0);
});

test('arrow buttons cover no tile, are remembered, and are gone at a win', async (t) => {
  const start = `512 512 0 0 0${'/2 4 8 16 32/4 8 16 32 64'.repeat(2)}`;
  const page = await visit(
    t,
    `${SCRIPT}<game-2048 style="width: 220px" goal="1024" start="${start}"></game-2048><input>`,
  );
  await part(page, 'help').click();
  await part(page, 'arrows').click();
  await page.reload();
  const board = await part(page, 'board').boundingBox();
  for (const name of ['Up', 'Left', 'Right', 'Down']) {
    const { y, height } = await page.getByRole('button', { name }).boundingBox();
    assert.ok(y >= board.y + board.height && height >= 24, name);
  }
  await page.getByRole('button', { name: 'Left' }).click();
  assert.deepEqual(
    {
      status: await read(page, 'status'),
      leftButtons: await page.getByRole('button', { name: 'Left' }).count(),
    },
    { status: 'won', leftButtons: 0 },
  );
  assert.deepEqual(await part(page, 'board').boundingBox(), board);
  for (let count = 0; count < 4; count++) await page.keyboard.press('Tab');
  await page.locator('input:focus').waitFor();
});

test('a long word in a message wraps, and can be selected', async (t) => {
  const win = `https://example.com/${'coupon'.repeat(8)}`;
  const page = await visit(
    t,
    `${SCRIPT}<game-2048 start="${ABOUT_TO_WIN}" strings='${JSON.stringify({ win })}'></game-2048>`,
  );
  await play(page, 'ArrowLeft');
  await part(page, 'message').getByText(win).click({ clickCount: 3 });
  assert.equal((await page.evaluate('`${getSelection()}`')).trim(), win);
  assert.equal(await part(page, 'message').evaluate((box) => box.scrollWidth - box.clientWidth), 0);
});

test("under Chrome's automatic dark mode, a tile looks as without it", async (t) => {
  const page = await visit(t, `${SCRIPT}<game-2048 start="${PAIR}"></game-2048>`, {
    colorScheme: 'dark',
  });
  const plain = await part(page, 'tile').screenshot();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setAutoDarkModeOverride', { enabled: true });
  assert.notDeepEqual(await colourAt(page, 600, 300), [255, 255, 255]);
  assert.ok(plain.equals(await part(page, 'tile').screenshot()));
});

test('printed with default settings, the board and the tiles have their colours', async (t) => {
  const page = await visit(t, `${SCRIPT}<game-2048 start="${PAIR}"></game-2048>`);
  const pdf = (await page.pdf()).toString('latin1');
  const drawing = [...pdf.matchAll(/stream\n(.*?)\nendstream/gs)]
    .map(([, packed]) => inflateSync(Buffer.from(packed, 'latin1')))
    .join();
  const fills = [...drawing.matchAll(/(\S+) (\S+) (\S+) rg/g)].map(([, ...shares]) =>
    shares.map((share) => Math.round(share * 255).toString(16)).join(''),
  );
  for (const colour of ['bbada0', 'cdc1b4', 'eee4da'])
    assert.ok(fills.includes(colour), `${fills}`);
});

test('a button pressed by assistive technology keeps the focus', async (t) => {
  const page = await visit(t, SCRIPT + roomy());
  // What Chromium sends for that: a whole press, with no pointer over the button.
  await part(page, 'sound').evaluate((button) => {
    button.focus();
    for (const type of ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click']) {
      button.dispatchEvent(new PointerEvent(type, { bubbles: true, composed: true, detail: 1 }));
    }
  });
  await page.locator('[part~=sound][aria-pressed=true]:focus').waitFor();
});

test('where the browser cannot run the game, the fallback content shows', async (t) => {
  for (const lack of [
    'delete Document.prototype.adoptedStyleSheets; delete ShadowRoot.prototype.adoptedStyleSheets',
    'CSSStyleSheet = function () { throw new TypeError("Illegal constructor") }',
    'const { supports } = CSS; CSS.supports = (...words) => !/cq|container/.test(words) && supports(...words)',
  ]) {
    const page = await visit(
      t,
      `<script src="/game-2048-full.js"></script><game-2048>Tag</game-2048><game-2048-viewer>Viewer</game-2048-viewer><div data-game-2048>Div</div><iframe src="/embed.html"></iframe>`,
      { files: EMBED, before: (tab) => tab.addInitScript(lack) },
    );
    assert.match(await page.evaluate('document.body.innerText'), /Tag\s*Viewer\s*Div/);
    assert.match(await page.frames()[1].evaluate('document.body.innerText'), /current browser/);
    assert.equal(await part(page, 'board').count(), 0);
  }
});

test("the page shows through a frame's corners, in any colour scheme", async (t) => {
  const other = await serve(EMBED);
  stopAfterPages(t, other.close);
  // An emulated system setting also overrules what a frame learns of its page, as Safari's does.
  for (const [scheme, colorScheme] of [
    ['dark', null],
    ['normal', null],
    ['dark', 'light'],
    ['light dark', 'dark'],
  ]) {
    const page = await visit(
      t,
      `<html style="color-scheme: ${scheme}; background: rgb(10, 80, 10)"><body style="margin: 0"><iframe src="${other.url}embed.html?theme=dark" width="400" height="500" style="border: 0"></iframe>`,
      { files: EMBED, colorScheme },
    );
    await part(page.frames()[1], 'board').waitFor();
    assert.deepEqual(
      { corner: await colourAt(page, 0, 0), card: await colourAt(page, 6, 250) },
      { corner: [10, 80, 10], card: [33, 30, 27] },
      scheme + colorScheme,
    );
  }
});
