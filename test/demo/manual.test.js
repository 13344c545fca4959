// The manual as its readers use it: live examples, code blocks, search and the contents.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { axeViolations } from '../tooling/axe.js';
import { codeBlocks } from '../tooling/docs.js';
import { KEYS_THAT_SCORE, newProfile, part, play, read } from '../tooling/pages.js';
import { PHONE, visitByPhone } from '../tooling/touch.js';
import { DESKTOP, FOLDER, openSite, SITE } from './site.js';

// Chromium on Linux has no share sheet, and warns about an iframe that allows it.
const expected = /Unrecognized feature: 'web-share'/;

async function showResult(page, index) {
  const stage = page.locator('.stage').nth(index);
  await stage.evaluate((node) => node.scrollIntoView({ block: 'center' }));
  const frame = stage.frameLocator('iframe');
  await frame.locator('[part~=board], iframe').first().waitFor();
  return frame;
}

test('every live example draws its game, with no error and no request beyond the site', async (t) => {
  const names = readdirSync(join(FOLDER, 'manual/examples')).filter((name) => /html$/.test(name));
  assert.ok(names.length > 10);
  const page = await openSite(t, 'downloads.html', { expected });
  const foreign = [];
  page.on('request', (request) => request.url().startsWith(SITE) || foreign.push(request.url()));
  for (const name of names) {
    await page.goto(`${SITE}manual/examples/${name}`);
    const hasFrame = await page.locator('iframe').count();
    await part(hasFrame ? page.frameLocator('iframe').first() : page, 'board').waitFor();
    assert.deepEqual(page.context().problems, [], name);
  }
  assert.deepEqual(foreign, []);
});

test('a result stands beside its code, loads only near the screen, and fits its frame', async (t) => {
  const page = await openSite(t, 'manual/page-scripts.html', DESKTOP);
  const frame = await showResult(page, 0);
  assert.equal(await page.locator('.stage').last().locator('iframe').count(), 0);
  const [code, stage] = await Promise.all(
    ['.example pre', '.stage'].map((selector) => page.locator(selector).first().boundingBox()),
  );
  assert.ok(stage.x >= code.x + code.width, 'the result is beside the code');
  await play(frame, ...KEYS_THAT_SCORE);
  await frame.getByText('started').waitFor();
  await page.frames()[1].waitForFunction('document.documentElement.offsetHeight <= innerHeight');
  await showResult(page, -1);
});

test("each example keeps its own game and best score, apart from the site's", async (t) => {
  const page = await openSite(t, 'manual/index.html', DESKTOP);
  const stateOf = async (frame) => ({
    score: await read(frame, 'score'),
    best: await read(frame, 'best'),
  });
  const first = await showResult(page, 0);
  await play(first, ...KEYS_THAT_SCORE);
  const played = await stateOf(first);
  assert.ok(played.score > 0);

  // This example has the same rules, and so would have the same save.
  await page.goto(`${SITE}manual/page-scripts.html`);
  assert.deepEqual(await stateOf(await showResult(page, -1)), { score: 0, best: 0 });
  const keys = await page.evaluate('Object.keys(localStorage)');
  assert.deepEqual(
    keys.filter((key) => !key.startsWith('example:')),
    [],
  );
  await page.goto(`${SITE}manual/index.html`);
  assert.deepEqual(await stateOf(await showResult(page, 0)), played);
});

test('a thumb scrolls over every example, and plays one after a tap', async (t) => {
  const { page, swipe } = await visitByPhone(t, '', { folder: FOLDER, expected });
  await page.goto(new URL('manual/recipes.html', page.url()).href);
  await page.evaluate('moved = []');
  async function swipeUpOn(game) {
    const { x, y, width, height } = await part(game, 'board').boundingBox();
    await swipe([[x + width / 2, y + height / 2]], [0, -80], 'touchCancel');
  }
  let game;
  for (let index = (await page.locator('.stage').count()) - 1; index >= 0; index--) {
    game = await showResult(page, index);
    if (await game.locator('iframe').count()) {
      game = game.frameLocator('iframe');
      await game.locator('link[rel=stylesheet]').evaluate(async (link) => {
        while (!link.sheet) await new Promise(requestAnimationFrame);
      });
    }
    const top = await page.evaluate('scrollY');
    await swipeUpOn(game);
    await page.waitForFunction((y) => scrollY > y + 20, top);
    assert.equal(await read(game, 'moves'), 0);
  }

  await part(game, 'board').tap();
  const top = await page.evaluate('scrollY');
  const { x, y, width, height } = await part(game, 'board').boundingBox();
  for (const down of [-80, 80]) await swipe([[x + width / 2, y + height / 2]], [0, down]);
  assert.ok((await read(game, 'moves')) > 0);
  assert.equal(await page.evaluate('scrollY'), top);
});

test("code is coloured and needs no sideways scrolling, and Copy gives the docs' exact text", async (t) => {
  const page = await openSite(t, 'manual/page-scripts.html', PHONE);
  const block = page.locator('.code').first();
  const look = await block.locator('pre').evaluate((pre) => ({
    colours: new Set([...pre.querySelectorAll('span')].map((n) => getComputedStyle(n).color)).size,
    overflow: pre.scrollWidth - pre.clientWidth,
  }));
  assert.ok(look.colours > 3 && look.overflow === 0, JSON.stringify(look));

  await block.getByRole('button', { name: 'Copy' }).tap();
  await block.getByText('Copied.').waitFor();
  const [code] = codeBlocks('docs/page-scripts.md', 'Count games started, finished and won');
  assert.equal(await page.evaluate('navigator.clipboard.readText()'), code.trimEnd());

  await page.evaluate('navigator.clipboard.writeText = () => Promise.reject(); 0');
  await block.getByRole('button', { name: 'Copy' }).tap();
  await block.getByText('Selected').waitFor();
  assert.equal(await page.evaluate('getSelection().toString().trimEnd()'), code.trimEnd());
});

for (const colorScheme of ['light', 'dark']) {
  test(`search leads to a section, by keyboard and from a sub-folder, in ${colorScheme}`, async (t) => {
    const page = await openSite(t, 'manual/page-scripts.html', { ...DESKTOP, colorScheme });
    const search = page.getByRole('search');
    await page.getByRole('searchbox').fill('qqqqzzzz');
    await search.getByText('No results for “qqqqzzzz”').waitFor();
    await page.getByRole('searchbox').fill('find the winner spreadsheet');
    await search.getByRole('link', { name: /promotion › 4. Find the winner/ }).waitFor();
    assert.deepEqual(await axeViolations(page), []);
    await page.keyboard.press('Escape');
    await search.getByRole('list').waitFor({ state: 'hidden' });

    await page.getByRole('searchbox').fill('birthday cake');
    await search.getByText('for “birthday cake”').waitFor();
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('Enter');
    await page.waitForURL(`${SITE}manual/promotion.html#3-put-the-table-on-the-page`);
  });
}

test('from a disk the examples play, and search says why it cannot work', async (t) => {
  const page = await (await newProfile(t, { expected: /pagefind|ERR_FAILED/ })).newPage();
  await page.goto(pathToFileURL(join(FOLDER, 'manual/index.html')).href);
  const frame = await showResult(page, 0);
  await play(frame, ...KEYS_THAT_SCORE);
  assert.ok((await read(frame, 'score')) > 0);
  await page.getByRole('searchbox').fill('coupon');
  await page.getByText('only when this site is opened from a web server').waitFor();
});

test('on a phone the contents list every page of the docs, and close when a section is chosen', async (t) => {
  const page = await openSite(t, 'manual/promotion.html', PHONE);
  const contents = page.locator('#contents');
  assert.equal(await contents.isVisible(), false);
  await page.getByRole('button', { name: 'Contents' }).tap();
  const listed = await contents
    .locator('a:not([href^="#"])')
    .evaluateAll((links) => links.map((link) => link.getAttribute('href')));
  const docs = readdirSync('docs').filter((name) => name.endsWith('.md'));
  assert.deepEqual(
    listed.sort(),
    ['index.html', ...docs.map((name) => name.replace(/md$/, 'html'))].sort(),
  );
  await contents.getByRole('link', { name: '4. Find the winner' }).tap();
  await contents.waitFor({ state: 'hidden' });
  assert.ok((await page.locator('[id="4-find-the-winner"]').boundingBox()).y < 100);
});

test('a link in an example says where it would lead, and leaves the example in place', async (t) => {
  const page = await openSite(t, 'manual/examples/index-2.html');
  const address = page.url();
  await page.evaluate(`document.body.insertAdjacentHTML('beforeend', '<a href="/shop">Shop</a>')`);
  await page.getByRole('link', { name: 'Shop' }).click();
  await page.getByText('On your site, this link leads to /shop.').waitFor();
  assert.equal(page.url(), address);
});
