// The built script beside real libraries that host pages load.
import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { build } from 'esbuild';
import { codeBlocks } from '../tooling/docs.js';
import { ABOUT_TO_LOSE, PAIR } from '../tooling/games.js';
import { assertPlays, FULL_SCRIPT, part, play, read, SCRIPT, visit } from '../tooling/pages.js';
import { visitByPhone } from '../tooling/touch.js';

const LIBRARY = '<script src="/library.js"></script>';
const DIV = `<div data-game-2048 data-start="${PAIR}"><a href="/2048/">Play</a></div>`;
const ROOMY = '<game-2048 seed="a" rows="8" columns="8"></game-2048>';
const withLibrary = (path) => ({ files: { '/library.js': readFileSync(path) } });

for (const [name, path] of Object.entries({
  Prototype: '/usr/share/javascript/prototype/prototype.js',
  MooTools: '/usr/share/javascript/mootools/mootools.js',
})) {
  const skip =
    !existsSync(path) && !process.env.CI && `Debian's libjs-${name.toLowerCase()} is not installed`;
  test(`beside ${name}, it plays and saves, with all extras`, { skip }, async (t) => {
    const page = await visit(
      t,
      `${LIBRARY}${FULL_SCRIPT}<div data-game-2048 data-start="${PAIR}" data-seed="daily" data-hints data-lang="fr" data-labels="a, b"></div>
      <game-2048 id="lost" share start="${ABOUT_TO_LOSE}"></game-2048>
      <game-2048-viewer replay="1.4.4.2048.50..aGVsbG8.plC.7" move="last"></game-2048-viewer>`,
      {
        ...withLibrary(path),
        permissions: ['clipboard-read', 'clipboard-write'],
        reducedMotion: 'no-preference',
      },
    );
    // By coordinates and plain strings, because these libraries break the test tool's own scripts.
    const ask = async (expression) => {
      const devtools = await page.context().newCDPSession(page);
      const { result, exceptionDetails } = await devtools.send('Runtime.evaluate', {
        expression: `(async (game) => ${expression})(document.querySelector('game-2048'))`,
        awaitPromise: true,
        returnByValue: true,
      });
      assert.equal(exceptionDetails, undefined);
      return result.value;
    };
    assert.notEqual(await ask('String(Array.from).includes("[native code]")'), true);
    await page.mouse.click(200, 300);
    await page.keyboard.press('ArrowLeft');
    assert.match(await ask('game.hint()'), /up|down|left|right/);
    const snapshot = await ask('game.snapshot');
    await page.reload();
    assert.deepEqual(
      await ask(
        '({ score: game.score, best: game.best, snapshot: game.snapshot, didLoad: game.load(game.snapshot).ok })',
      ),
      { score: 4, best: 4, snapshot, didLoad: true },
    );
    assert.equal(await ask(`game.shadowRoot.querySelector('[part~=tile-4]').textContent`), 'b');
    assert.equal(await ask(`document.querySelector('game-2048-viewer').score`), 16);
    await ask(
      `(lost.move('left'), await lost.updateComplete, lost.shadowRoot.querySelector('[part~=share]').click())`,
    );
    assert.match(await ask('navigator.clipboard.readText()'), /game-2048=1\.4\.4/);
  });
}

test("an array's toJSON from an old library changes no key and no save", async (t) => {
  const old = `<script>if (location.search) Array.prototype.toJSON = function () { return '[' + this + ']' }</script>`;
  const page = await visit(t, `${old}${SCRIPT}<game-2048 start="${PAIR}"></game-2048>`);
  await page.goto(`${page.url()}?old`);
  await page.mouse.click(200, 300);
  await page.keyboard.press('ArrowLeft');
  await page.goto(page.url().split('?')[0]);
  assert.equal(await read(page, 'score'), 4);
});

test('under zone.js, every swipe and key counts once, also after the game was moved', async (t) => {
  const zone = withLibrary('node_modules/zone.js/bundles/zone.umd.js');
  const { page, swipe } = await visitByPhone(t, LIBRARY + SCRIPT + ROOMY, zone);
  for (let round = 0; round < 2; round++) {
    for (const [way, direction] of [
      [[-60, 0], 'left'],
      [[0, 60], 'down'],
      [[60, 0], 'right'],
    ]) {
      assert.deepEqual(await swipe([[180, 270]], way), [direction]);
    }
    await page.evaluate(`document.body.append(document.querySelector('game-2048'))`);
  }
  await play(page, 'ArrowUp');
  assert.deepEqual(await page.evaluate('moved'), ['up']);
});

test("under FastClick on an iPhone, the buttons work, and so does the host's own in a slot", async (t) => {
  const { page } = await visitByPhone(
    t,
    `${LIBRARY}${SCRIPT}<body><game-2048 start="${PAIR}"><button slot="actions" onclick="document.title += 'x'">Own</button></game-2048>
    <script>attached = FastClick.attach(document.body)</script>`,
    {
      ...withLibrary('node_modules/fastclick/lib/fastclick.js'),
      userAgent:
        'Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) AppleWebKit/605.1.15 Version/17.0 Mobile/15E148 Safari/604.1',
    },
  );
  assert.equal(await page.evaluate('typeof attached.onTouchEnd'), 'function');
  await part(page, 'sound').tap();
  await part(page, 'help').tap();
  await part(page, 'close').tap();
  await part(page, 'message').waitFor({ state: 'detached' });
  await page.getByText('Own').tap();
  assert.deepEqual(
    { sound: await read(page, 'sound'), title: await page.title() },
    { sound: true, title: 'x' },
  );
});

test('a div that swup brings in gets its game, and again on the way back to it', async (t) => {
  const shell = (content) =>
    `<!doctype html>${LIBRARY}${SCRIPT}<main id="swup">${content}</main><script>new Swup({ animationSelector: false }); window.loads = 1</script>`;
  const { files } = withLibrary('node_modules/swup/dist/Swup.umd.js');
  const page = await visit(t, shell('<a href="/post.html">Post</a>'), {
    files: { ...files, '/post.html': shell(`${DIV}<a href="/">Home</a>`) },
  });
  await page.evaluate('loads++');
  await page.getByText('Post').click();
  await assertPlays(page);
  await page.getByText('Home').click();
  await page.getByText('Post').click();
  assert.deepEqual(
    { score: await read(page, 'score'), loads: await page.evaluate('loads') },
    { score: 4, loads: 2 },
  );
});

test('a div gets its game however it comes later', async (t) => {
  const page = await visit(t, `${SCRIPT}<body>`);
  const markup = JSON.stringify(DIV);
  for (const arrive of [
    `document.body.innerHTML = '<dialog><p>Text</p><section>' + ${markup} + '</section></dialog>'; document.querySelector('dialog').showModal()`,
    `document.body.innerHTML = '<p></p>'.repeat(500) + ${markup}`,
    `document.body.replaceChildren(); for (let i = 0; i < 500; i++) document.body.append(document.createElement('p')); document.body.insertAdjacentHTML('afterbegin', ${markup})`,
    `document.body = Object.assign(document.createElement('body'), { innerHTML: ${markup} })`,
    `document.querySelector('div').innerHTML = 'The fallback, put back by a router that morphs'`,
    `document.body.innerHTML = document.body.innerHTML`,
    `document.body.innerHTML = '<div></div>'; setTimeout(() => document.querySelector('div').setAttribute('data-game-2048', ''))`,
  ]) {
    await page.evaluate(`${arrive}; 0`);
    await part(page, 'board').waitFor();
    assert.equal(await page.locator('game-2048').count(), 1, arrive);
  }
});

test("a div's game can be taken out of it", async (t) => {
  const page = await visit(t, `${SCRIPT}${FULL_SCRIPT}${DIV}<section></section>`);
  await page
    .locator('game-2048')
    .evaluate((game) => document.querySelector('section').append(game));
  assert.deepEqual(
    {
      games: await page.locator('game-2048').count(),
      content: await page.locator('[data-game-2048]').innerHTML(),
    },
    { games: 1, content: '' },
  );
});

test("focus-trap lets Tab into the game, with the docs' option", async (t) => {
  const [recipe] = codeBlocks('docs/hosts.md', 'Libraries');
  const contents = `import { createFocusTrap } from 'focus-trap'; const popup = document.querySelector('div'); onload = () => { ${recipe} }`;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: '.' },
    bundle: true,
    write: false,
  });
  const page = await visit(
    t,
    `${SCRIPT}${LIBRARY.replace('>', ' defer>')}<div><button>Close</button>${ROOMY}</div><input>`,
    {
      files: { '/library.js': outputFiles[0].text },
    },
  );
  await page.locator('button:focus').waitFor();
  await page.keyboard.press('Tab');
  await page.locator('[part~=new-game]:focus').waitFor();
});
