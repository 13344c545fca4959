import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { build } from 'esbuild';
import { codeBlocks } from '../tooling/docs.js';
import { ABOUT_TO_WIN, PAIR } from '../tooling/games.js';
import {
  assertPlays,
  BUILT,
  FULL_SCRIPT,
  part,
  play,
  read,
  SCRIPT,
  visit,
} from '../tooling/pages.js';

const GAME = `<game-2048 sound start="${PAIR}"></game-2048>`;

async function bundle(contents, options) {
  const stdin = { contents, resolveDir: '.' };
  return (await build({ stdin, bundle: true, write: false, minify: true, ...options }))
    .outputFiles[0].text;
}

test('the script is there twice, as a classic script and as a module', async (t) => {
  const page = await visit(
    t,
    `<script src="/game-2048.js"></script><script type="module" src="/game-2048.js"></script>
    <div data-game-2048 data-start="${PAIR}"></div>`,
  );
  assert.equal(await page.locator('game-2048').count(), 1);
  await assertPlays(page);
});

test('the script is concatenated between two others', async (t) => {
  const files = { '/all.js': `var first = 1${BUILT}(function () { sloppy = first + 1 })()` };
  const page = await visit(t, `<script src="/all.js"></script>${GAME}`, { files });
  assert.equal(await page.evaluate('sloppy'), 2);
  await assertPlays(page);
});

test('the script is injected after load, and adds no globals', async (t) => {
  const page = await visit(t, GAME);
  const globals = () => page.evaluate(() => Object.getOwnPropertyNames(window));
  const before = await globals();
  await page.addScriptTag({ url: '/game-2048.js' });
  const added = (await globals()).filter((name) => !before.includes(name));
  assert.deepEqual(added, []);
  await assertPlays(page);
});

test("with the docs' style line, nothing shifts when the script is late", async (t) => {
  const snippet = codeBlocks('docs/recipes.md', 'Keeping the room free')[0].replace('-full', '');
  for (const [width, layout] of [
    [900, ''],
    [300, ''],
    [900, 'display: grid; justify-items: center'],
  ]) {
    const before = (tab) =>
      tab.route(
        '**/game-2048.js',
        (route) => route.fulfill({ body: '', contentType: 'text/javascript' }),
        { times: 1 },
      );
    const page = await visit(t, `<body style="${layout}">${snippet}<p id="below">Below</p>`, {
      before,
      viewport: { width, height: 700 },
    });
    const place = await page.locator('#below').boundingBox();
    assert.equal(await part(page, 'board').count(), 0);
    await page.addScriptTag({ url: '/game-2048.js' });
    await part(page, 'board').waitFor();
    assert.deepEqual(await page.locator('#below').boundingBox(), place);
  }
});

test("a page's own $, _, RequireJS and Lit keep working", async (t) => {
  const files = {
    '/require.js': readFileSync('node_modules/requirejs/require.js'),
    '/lit.js': await bundle(`import { LitElement, html } from 'lit';
      customElements.define('their-box', class extends LitElement {
        static properties = { word: {} };
        render() { return html\`<p>\${this.word}</p>\`; }
      });`),
  };
  const page = await visit(
    t,
    `<script>const $ = 'theirs'; var _ = 'too'</script><script src="/require.js"></script>
    <script src="/lit.js"></script>${SCRIPT}${GAME}<their-box word="hello"></their-box>`,
    { files },
  );
  await assertPlays(page);
  const loaded = await page.evaluate(
    `define('mine', () => $ + _); new Promise((done) => require(['mine'], done))`,
  );
  assert.equal(loaded, 'theirstoo');
  await page.locator('their-box').evaluate((box) => (box.word = 'again'));
  assert.equal(await page.locator('their-box p').textContent(), 'again');
});

test('elements named like globals do not get in the way', async (t) => {
  const names = [
    'define',
    'exports',
    'module',
    'process',
    'ShadyDOM',
    'litHtmlPolyfillSupport',
    'title',
    'hint',
  ];
  await assertPlays(
    await visit(t, names.map((name) => `<p id="${name}"></p>`).join('') + SCRIPT + GAME),
  );
});

test('a page in quirks mode', async (t) => {
  const page = await visit(
    t,
    Buffer.from(`${SCRIPT}<center><table><tr><td>${GAME}</table></center>`),
  );
  assert.equal((await page.locator('game-2048').boundingBox()).height, 500);
  await assertPlays(page);
});

for (const charset of ['gbk', 'windows-1252']) {
  test(`Chinese is right in a ${charset} page`, async (t) => {
    assert.match(BUILT, /^[\n -~]+$/);
    const page = await visit(t, `<html lang="zh"><meta charset="${charset}">${SCRIPT}${GAME}`);
    assert.equal((await page.evaluate('document.characterSet')).toLowerCase(), charset);
    assert.equal(await part(page, 'new-game').innerText(), '新游戏');
  });
}

test('the strictest documented Content-Security-Policy is not violated', async (t) => {
  const [name, policy] = codeBlocks('docs/hosts.md', 'Content Security Policy')[0]
    .trim()
    .split(': ');
  assert.match(policy, /default-src 'none'.*require-trusted-types-for/);
  const page = await visit(t, SCRIPT + GAME, { headers: { [name]: policy } });
  const [tile, cell] = [
    await part(page, 'tile').boundingBox(),
    await part(page, 'cell').boundingBox(),
  ];
  assert.deepEqual({ tile, cellWidth: Math.round(cell.width) }, { tile: cell, cellWidth: 80 });
  await assertPlays(page);
  await part(page, 'help').click();
  assert.ok(await part(page, 'message').isVisible());

  const full = await visit(
    t,
    `${FULL_SCRIPT}${GAME.replace('sound', 'hints')}<game-2048-viewer start="${PAIR}"></game-2048-viewer>`,
    { headers: { [name]: policy } },
  );
  await part(full, 'hint').click();
  assert.equal(Math.round((await part(full, 'suggestion').boundingBox()).width), 370);
});

test('in a sandboxed iframe, it plays from memory', async (t) => {
  const page = await visit(
    t,
    '<iframe sandbox="allow-scripts" src="/inner.html" width="450" height="550"></iframe>',
    {
      files: { '/inner.html': SCRIPT + GAME },
    },
  );
  const frame = page.frames()[1];
  await assert.rejects(frame.evaluate('localStorage.length'), /sandboxed/);
  await assertPlays(frame);
  await part(frame, 'new-game').click();
  assert.equal(await read(frame, 'best'), 4);
});

test('properties set before the script loads are honoured, over attributes', async (t) => {
  const page = await visit(
    t,
    `<game-2048 seed="attribute" goal="64"></game-2048><script>
    Object.assign(document.querySelector('game-2048'), { seed: 0, start: '${PAIR}', sound: true, strings: { help: 'Aide' } })
    </script>${SCRIPT}`,
  );
  assert.deepEqual(
    await page.locator('game-2048').evaluate(({ seed, goal, sound }) => ({ seed, goal, sound })),
    { seed: '0', goal: 64, sound: true },
  );
  assert.equal(await part(page, 'help').innerText(), 'Aide');
  await assertPlays(page);
  await page.locator('game-2048').evaluate((game) => game.setAttribute('seed', 'later'));
  assert.equal(await read(page, 'seed'), 'later');
});

test('curly quotes are as good as straight ones', async (t) => {
  const page = await visit(
    t,
    `<meta charset="utf-8">${SCRIPT}<game-2048 seed=“42” rows=”5″></game-2048><game-2048 seed="42" rows="5"></game-2048>`,
  );
  const [curly, straight] = await page
    .locator('game-2048')
    .evaluateAll((games) => games.map((game) => game.replay));
  assert.equal(curly, straight);
});

const react = (
  props,
) => `import { createElement } from 'react'; import { createRoot } from 'react-dom/client';
  createRoot(app).render(createElement('game-2048', { sound: false, seed: 0, start: '${ABOUT_TO_WIN}', ${props} }));`;
const frameworks = {
  'React 18': [
    react(`ref: (game) => game.addEventListener('win', heard)`),
    { alias: { react: 'react-18', 'react-dom': 'react-dom-18' } },
  ],
  'React 19': [react('onwin: heard')],
  Vue: [
    `import { createApp, h } from 'vue';
    createApp(() => h('game-2048', { sound: false, seed: 0, start: '${ABOUT_TO_WIN}', onWin: heard })).mount(app);`,
  ],
};
for (const [name, [source, options]] of Object.entries(frameworks)) {
  test(`${name} sets options and hears win, whether the script comes before or after it`, async (t) => {
    const files = { '/app.js': await bundle(source, options) };
    const app =
      '<div id="app"></div><script>heard = (event) => (document.title = event.detail.seed)</script><script src="/app.js" defer></script>';
    for (const early of [true, false]) {
      const page = await visit(t, (early ? SCRIPT : '') + app, { files });
      await page.locator('game-2048').waitFor({ state: 'attached' });
      if (!early) await page.addScriptTag({ url: '/game-2048.js' });
      await play(page, 'ArrowLeft');
      assert.deepEqual(
        { title: await page.title(), sound: await read(page, 'sound') },
        { title: '0', sound: false },
      );
    }
  });
}
