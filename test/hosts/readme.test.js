import assert from 'node:assert/strict';
import { test } from 'node:test';
import { codeBlocks } from '../tooling/docs.js';
import { ABOUT_TO_LOSE, PAIR, withTopRow } from '../tooling/games.js';
import { part, play, visit } from '../tooling/pages.js';

test("the README's page hears the score, a win, a loss and a revive", async (t) => {
  const [example] = codeBlocks('README.md', 'Listening to the game');
  const page = await visit(t, example, { reducedMotion: 'reduce' });
  async function newsAfterLeft(start) {
    await page.locator('game-2048').evaluate((game, board) => (game.start = board), start);
    await play(page, 'ArrowLeft');
    return page.locator('#news').textContent();
  }
  assert.equal(await newsAfterLeft(PAIR), 'Your score is 4.');
  assert.equal(await newsAfterLeft(withTopRow('32 32 0 0')), 'You won in 1 moves!');
  assert.equal(await newsAfterLeft(ABOUT_TO_LOSE), 'Game over at 0 points.');
  await part(page, 'revive').click();
  assert.equal(await page.locator('#news').textContent(), 'You have another chance.');
});
