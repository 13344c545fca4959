// Whole pages in a real Chromium, for node:test.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after } from 'node:test';
import { chromium } from 'playwright-core';
import { TEST_FLAGS, findChromium } from './browsers.js';
import { serve } from './serve.js';
import { addProfile } from './teardown.js';

/** SCRIPTS names another build's folder, to see that a new test fails on it. */
const SCRIPTS = process.env.SCRIPTS ?? 'dist';
export const readBuilt = (file) => readFileSync(`${SCRIPTS}/${file}`, 'utf8');
export const BUILT = readBuilt('game-2048.js');
export const BUILT_FULL = readBuilt('game-2048-full.js');
export const SCRIPT = '<script src="/game-2048.js" defer></script>';
export const FULL_SCRIPT = '<script src="/game-2048-full.js" defer></script>';

const browser = await chromium.launch({
  executablePath: findChromium(),
  args: TEST_FLAGS,
  ignoreDefaultArgs: ['--disable-back-forward-cache'],
});
after(() => browser.close());

/** A new browser profile. The test fails if any of its pages has an error or logs a warning that is not `expected`. */
export async function newProfile(t, { expected, ...options } = {}) {
  const context = await browser.newContext(options);
  addProfile(t, context);
  const problems = [];
  context.setDefaultTimeout(20_000);
  context.on('weberror', (error) => problems.push(error.error().stack));
  context.on('console', (message) => {
    if (/error|warning/.test(message.type()) && !expected?.test(message.text()))
      problems.push(message.text());
  });
  t.after(async () => {
    await context.close();
    assert.deepEqual(problems, []);
  });
  return Object.assign(context, { problems });
}

/** Opens a page of this markup, beside the built script and `files`. It may ask for nothing else. */
export async function visit(t, markup, { files, headers, folder, before, ...options } = {}) {
  const page = typeof markup === 'string' ? `<!doctype html>${markup}` : markup;
  const served = { '/': page, '/game-2048.js': BUILT, '/game-2048-full.js': BUILT_FULL, ...files };
  const { url, close } = await serve(served, { headers, folder });
  const context = await newProfile(t, options);
  // The server stops only after the page is closed, or a late request for the favicon would fail.
  context.on('close', close);
  context.on('request', (request) => {
    const { pathname, hostname } = new URL(request.url());
    // Tests answer requests for *.example themselves, with page.route.
    if (!folder && !(pathname in served) && !hostname.endsWith('.example'))
      context.problems.push(`Asked for ${request.url()}`);
  });
  const tab = await context.newPage();
  await before?.(tab);
  await tab.goto(url);
  return tab;
}

/** A property of the first game in a page or frame. */
export const read = (page, name) =>
  page
    .locator('game-2048')
    .first()
    .evaluate((game, key) => game[key], name);

export const part = (page, name) => page.locator(`[part~="${name}"]`).first();

/** Clicks the first game and presses keys. */
export async function play(page, ...keys) {
  await part(page, 'board').click();
  const { keyboard } = part(page, 'board').page();
  for (const key of keys) await keyboard.press(key);
}

/** For a game that starts from PAIR: it is drawn, and one key scores. */
export async function assertPlays(page) {
  await play(page, 'ArrowLeft');
  assert.deepEqual([await read(page, 'score'), await read(page, 'moves')], [4, 1]);
  assert.equal(
    await part(page, 'tile-4').evaluate((tile) => getComputedStyle(tile).backgroundColor),
    'rgb(237, 224, 200)',
  );
}

/** These keys merge at least one pair of tiles, whatever the first board is. */
export const KEYS_THAT_SCORE = Array(4).fill(['ArrowLeft', 'ArrowDown', 'ArrowRight']).flat();
