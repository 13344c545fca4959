// Whose input it is, beside the libraries and browser features that pages really use.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { toReplay } from '../../dist/esm/engine/index.js';
import { ABOUT_TO_LOSE, playOut } from '../tooling/games.js';
import { FULL_SCRIPT, part, play, read, SCRIPT, visit } from '../tooling/pages.js';
import { visitByPhone } from '../tooling/touch.js';

const TALL = '<div style="height: 4000px"></div>';
const arrow = (direction) => `Arrow${direction[0].toUpperCase()}${direction.slice(1)}`;
const scrollAfterFrames = (page) =>
  page.evaluate(async () => {
    for (let count = 0; count < 12; count++) await new Promise(requestAnimationFrame);
    return scrollY;
  });

test("until the result can be seen, a swipe and a key stay the game's", async (t) => {
  const game = `<game-2048 start="${ABOUT_TO_LOSE}" style="--game-2048-duration: 60s"></game-2048>`;
  const { page, swipe } = await visitByPhone(t, SCRIPT + game + TALL);
  assert.deepEqual(await swipe([[300, 300]], [-200, 0]), ['left']);
  await swipe([[180, 380]], [0, -200]);
  assert.equal(await scrollAfterFrames(page), 0, 'after a swipe');
  await page.keyboard.press('ArrowDown');
  assert.equal(await scrollAfterFrames(page), 0, 'after a key');
});

test('a challenge link to a long article opens with the game in view, and a plain link does not', async (t) => {
  const markup = `${FULL_SCRIPT}${TALL}<game-2048 share></game-2048>${TALL}`;
  const page = await visit(t, markup);
  assert.equal(await scrollAfterFrames(page), 0);
  await page.goto(`${page.url()}?game-2048=${toReplay(playOut({ seed: 'friend' }).game)}`);
  await scrollAfterFrames(page);
  const { y, height } = await page.locator('game-2048').boundingBox();
  assert.ok(y >= -1 && y + height <= page.viewportSize().height + 1, `The game is at ${y}`);
});

test('a view transition at each score takes no key from the game', async (t) => {
  const transitions = `<style>::view-transition-group(*) { animation-duration: 60s }</style><script>
    addEventListener('score', () => document.startViewTransition(() => (document.title += '.')).ready.catch(() => {}))</script>`;
  const page = await visit(t, `${SCRIPT}${transitions}<game-2048 seed="hello"></game-2048>${TALL}`);
  await play(page);
  for (const direction of playOut({ seed: 'hello' }, 20).directions) {
    await page.keyboard.press(arrow(direction));
    await page.evaluate('new Promise(requestAnimationFrame)');
  }
  assert.deepEqual(
    { moves: await read(page, 'moves'), scroll: await scrollAfterFrames(page) },
    { moves: 20, scroll: 0 },
  );
});

test('a key that is held to scroll to the game makes no move when the board comes into view', async (t) => {
  const game = '<game-2048 start="2 0 0/0 0 0/0 0 0"></game-2048>';
  const page = await visit(t, `${SCRIPT}<div style="height: 900px"></div>${game}${TALL}`);
  await page.locator('game-2048').evaluate((element) => element.focus({ preventScroll: true }));
  for (let count = 0; count < 18; count++) {
    await page.keyboard.down('ArrowDown');
    await scrollAfterFrames(page);
  }
  await page.keyboard.up('ArrowDown');
  assert.equal(await read(page, 'moves'), 0);
  await page.keyboard.press('ArrowDown');
  assert.equal(await read(page, 'moves'), 1);
});

test('under Lenis, the wheel scrolls a long Help, and after its end the page', async (t) => {
  const files = { '/lenis.js': readFileSync('node_modules/lenis/dist/lenis.min.js') };
  const lenis = '<script src="/lenis.js"></script><script>new Lenis({ autoRaf: true })</script>';
  const game = `<game-2048 strings='{"rules": "${'Many words. '.repeat(80)}"}' style="width: 240px"></game-2048>`;
  const page = await visit(t, `${SCRIPT}${game}${TALL}${lenis}`, { files });
  await part(page, 'help').click();
  await part(page, 'message').hover();
  await page.mouse.wheel(0, 50);
  assert.equal(await scrollAfterFrames(page), 0);
  assert.ok((await part(page, 'message').evaluate((box) => box.scrollTop)) > 0);
  await part(page, 'message').evaluate((box) => box.scrollTo(0, box.scrollHeight));
  await page.mouse.wheel(0, 50);
  await page.waitForFunction('scrollY > 0');
});
