import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { needs } from '../tooling/browsers.js';
import { codeBlocks } from '../tooling/docs.js';
import { PAIR } from '../tooling/games.js';
import {
  assertPlays,
  BUILT,
  KEYS_THAT_SCORE,
  part,
  play,
  read,
  SCRIPT,
  visit,
} from '../tooling/pages.js';
import { serve } from '../tooling/serve.js';
import { stopAfterPages } from '../tooling/teardown.js';
import { folderWith, run } from './consumer.js';

const recipe = (heading) => codeBlocks('docs/recipes.md', heading);

async function scoreSomething(page) {
  await play(page, ...KEYS_THAT_SCORE);
  const score = await read(page, 'score');
  assert.deepEqual(
    { seed: await read(page, 'seed'), hasScored: score > 0 },
    { seed: 'hello', hasScored: true },
  );
  return score;
}

async function assertShowsScore(page) {
  const score = await scoreSomething(page);
  await page.locator('output', { hasText: new RegExp(`^${score}$`) }).waitFor();
}

test('plain HTML', async (t) => assertShowsScore(await visit(t, recipe('Plain HTML')[0])));

test('a div gets a game, and shows its fallback only without the script', async (t) => {
  const [div] = recipe('A div');
  const page = await visit(t, div);
  await scoreSomething(page);
  assert.deepEqual(
    {
      sound: await read(page, 'sound'),
      showsFallback: await page.getByText('Play 2048').isVisible(),
    },
    { sound: true, showsFallback: false },
  );
  const plain = await visit(t, SCRIPT + div, { javaScriptEnabled: false });
  assert.ok(await plain.getByText('Play 2048').isVisible());
});

test('a div passes on only options, and only once', async (t) => {
  const page = await visit(
    t,
    `${SCRIPT}<div data-game-2048 data-start="${PAIR}" data-lang="zh" data-onclick="x" data-style="x"></div>`,
  );
  await page.evaluate(
    `document.querySelector('div').dataset.start = ''; document.body.insertAdjacentHTML('beforeend', '<div data-game-2048></div>')`,
  );
  await assertPlays(page);
  assert.deepEqual(
    await page
      .locator('game-2048')
      .evaluateAll((games) => games.map((game) => game.getAttributeNames())),
    [['start', 'lang'], []],
  );
});

test('Hugo', needs('hugo'), async (t) => {
  const [shortcode, usage] = recipe('Hugo');
  const site = folderWith('hugo', {
    'config.toml': 'baseURL = "/"',
    'static/game-2048.js': BUILT,
    'layouts/shortcodes/game-2048.html': shortcode,
    'layouts/_default/single.html': '<!doctype html>{{ .Content }}',
    'content/post.md': `---\ntitle: Post\n---\nBefore\n\n${usage}\n{{< game-2048 >}}\n\n{{< game-2048 seed=\`"><b>&\` start="${PAIR}" >}}\n\nAfter\n`,
  });
  run('hugo', site);
  const page = await visit(t, readFileSync(join(site, 'public/post/index.html')));
  await scoreSomething(page);
  assert.deepEqual(
    await page
      .locator('game-2048')
      .evaluateAll((games) => games.map(({ seed, sound, start }) => ({ seed, sound, start }))),
    [
      { seed: 'hello', sound: true, start: null },
      { seed: null, sound: false, start: null },
      { seed: '"><b>&', sound: false, start: PAIR },
    ],
  );
  assert.ok(await page.getByText('After').isVisible());
});

/** A page with iframes whose https://example.com/ is a second server, holding only embed.html. */
async function visitWithFrames(t, markup) {
  const { url, close } = await serve(
    { '/embed.html': readFileSync('dist/embed.html') },
    { folder: 'docs' },
  );
  stopAfterPages(t, close);
  return visit(t, markup.replaceAll('https://example.com/', url), {
    files: { '/embed.html': '' },
    viewport: { width: 1300, height: 700 },
    // Chromium on Linux has no share sheet.
    expected: /Unrecognized feature: 'web-share'/,
  });
}

test("an iframe's listener hears its own frame, and no other", async (t) => {
  const [listener, iframe] = recipe('An iframe')[1].split(/(?=<iframe)/);
  const page = await visitWithFrames(
    t,
    listener + iframe + iframe.replace('id="game"', 'sandbox="allow-scripts"'),
  );
  await page.evaluate(`addEventListener('message', ({ data }) => (window.last = data))`);
  await scoreSomething(page.frameLocator('[sandbox]'));
  await page.waitForFunction('window.last?.detail.score > 0');
  assert.equal(await page.title(), '');
  const score = await scoreSomething(page.frameLocator('#game'));
  await page.waitForFunction(`document.title === 'Score: ${score}'`);
});

test('embed.html fills its frame, takes only known options as text, and posts all events but beforemove', async (t) => {
  const seed = '"><img src=x onerror=alert(1)>&é';
  const query = new URLSearchParams({ seed, start: PAIR, goal: 8, onclick: 'x', style: 'x' });
  const page = await visitWithFrames(
    t,
    `<script>posted = []; onmessage = ({ data }) => posted.push(data)</script>
    <iframe src="https://example.com/embed.html?${query}" frameborder="0"></iframe>`,
  );
  const frame = page.frames()[1];
  for (const [width, height, board] of [
    [240, 600, 222],
    [900, 300, 278],
    [520, 650, 481],
  ]) {
    await page
      .locator('iframe')
      .evaluate((node, size) => void Object.assign(node, size), { width, height });
    await frame.waitForFunction(`innerWidth === ${width}`);
    assert.equal((await frame.locator('game-2048').boundingBox()).width, width);
    assert.equal(Math.round((await part(frame, 'board').boundingBox()).width), board);
    assert.deepEqual(
      await frame.evaluate(
        '({ width: document.documentElement.scrollWidth, height: document.documentElement.scrollHeight })',
      ),
      { width, height },
    );
  }
  assert.deepEqual(await frame.locator('game-2048').evaluate((game) => game.getAttributeNames()), [
    'goal',
    'start',
    'seed',
    'keys',
  ]);
  await assertPlays(frame);
  await part(frame, 'undo').click();
  await page.waitForFunction('posted.length === 6');
  assert.deepEqual(
    await page.evaluate('posted.map(({ source, type, detail }) => [source, type, detail.seed])'),
    ['move', 'score', 'statechange', 'undo', 'score', 'statechange'].map((type) => [
      'game-2048',
      type,
      seed,
    ]),
  );
});
