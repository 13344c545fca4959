// For each extra's module, a short visit that uses it as a reader does. `open` opens some markup
// in a page that has the scripts under test.
import assert from 'node:assert/strict';
import { toReplay } from '../../dist/esm/engine/index.js';
import { ABOUT_TO_LOSE, PAIR, playOut } from '../tooling/games.js';
import { leaderboardFor, rankedGames } from '../tooling/leaderboard.js';
import { part, play, read } from '../tooling/pages.js';

export const EXTRAS = {
  async share(t, open) {
    const page = await open(`<game-2048 share start="${ABOUT_TO_LOSE}"></game-2048>`);
    await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await play(page, 'ArrowLeft');
    await page.getByRole('button', { name: 'Share' }).click();
    await part(page, 'message').getByText('Copied').waitFor();
    const text = await page.evaluate('navigator.clipboard.readText()');
    await page.goto(text.split('\n').at(-1));
    await part(page, 'own-game').waitFor();
  },

  async hints(t, open) {
    const page = await open(`<game-2048 hints start="${PAIR}"></game-2048>`);
    await page.getByRole('button', { name: 'Hint' }).click();
    await part(page, 'suggestion').waitFor();
  },

  async stats(t, open) {
    const page = await open(`<game-2048 stats start="${ABOUT_TO_LOSE}"></game-2048>`);
    await play(page, 'ArrowLeft');
    await part(page, 'stats').click();
    await page.getByRole('dialog').getByText('Played', { exact: true }).waitFor();
    assert.equal((await read(page, 'statistics')).played, 1);
  },

  async archive(t, open) {
    const page = await open('<game-2048 archive seed="daily" since="2020-01-01"></game-2048>');
    await page.getByRole('button', { name: 'Archive' }).click();
    await part(page, 'previous-month').click();
    const today = await read(page, 'currentSeed');
    await part(page, 'day').click();
    assert.ok((await read(page, 'currentSeed')) < today);
  },

  async review(t, open) {
    const page = await open(`<game-2048 review start="${ABOUT_TO_LOSE}"></game-2048>`);
    await play(page, 'ArrowLeft');
    await page.getByRole('button', { name: 'Review' }).click();
    await page.getByText('Accuracy', { exact: true }).waitFor();
  },

  async viewer(t, open) {
    const replay = toReplay(playOut({ seed: 1 }, 9).game);
    const page = await open(`<game-2048-viewer replay="${replay}"></game-2048-viewer>`);
    await part(page, 'next').click();
    await part(page, 'caption').getByText('Move 1 of 9').waitFor();
  },

  async scores(t, open) {
    const server = await leaderboardFor(t);
    await server.send('ada', { ...rankedGames(1)[0], name: 'Ada' });
    const page = await open('<game-2048-scores></game-2048-scores>');
    // The page's origin is not known when the server starts, so the test forwards its requests.
    await page.route('https://scores.example/**', async (route) => {
      const url = route.request().url().replace('https://scores.example/', server.url);
      const response = await route.fetch({ url, headers: {} });
      await route.fulfill({ response, headers: { 'access-control-allow-origin': '*' } });
    });
    await page
      .locator('game-2048-scores')
      .evaluate((table) => (table.src = 'https://scores.example/tables/daily'));
    await part(page, 'row').getByText('Ada').waitFor();
  },
};
