import assert from 'node:assert/strict';
import { once } from 'node:events';
import { test } from 'node:test';
import { describe, toReplay } from 'game-2048-element/engine';
import { createLeaderboard } from '../../demo/leaderboard/server.js';
import { ABOUT_TO_WIN, playOut } from '../tooling/games.js';
import { newProfile, play } from '../tooling/pages.js';

const day = new Date().toISOString().slice(0, 10);
const replayOf = (options, limit) => toReplay(playOut({ seed: day, ...options }, limit).game);

async function startServer(t) {
  const server = createLeaderboard().listen(0, '127.0.0.1');
  await once(server, 'listening');
  t.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/`;
}

test('a daily game played to its end enters the table, and plays back', async (t) => {
  const url = await startServer(t);
  const page = await (await newProfile(t, { timezoneId: 'UTC' })).newPage();
  await page.clock.install({ time: `${day}T12:00:00Z` });
  await page.goto(url);
  await page.getByLabel('Your name').fill('<b>Bold</b> & "co"');
  const { game, directions } = playOut({ seed: day });
  await play(
    page,
    ...directions.map((direction) => ({ up: 'w', left: 'a', down: 's', right: 'd' })[direction]),
  );

  const { score, moves, board } = describe(game);
  await page
    .getByRole('button', { name: `<b>Bold</b> & "co": ${score} points in ${moves} moves` })
    .click();
  await page.clock.runFor(200 * moves + 1000);
  assert.deepEqual(
    await page.locator('#playback game-2048').evaluate((shown) => shown.board),
    board,
  );
});

test('the server computes the score itself, and refuses what is not a finished game of the day', async (t) => {
  const url = await startServer(t);
  async function post(body, type = 'application/json') {
    const response = await fetch(`${url}scores`, {
      method: 'POST',
      headers: { 'content-type': type },
      body,
    });
    return [response.status, (await response.json()).reason];
  }
  const entry = (fields) =>
    JSON.stringify({ name: 'Test', day, replay: replayOf(), score: 1e9, ...fields });

  for (const [body, status, reason] of [
    [entry({ replay: replayOf({ start: ABOUT_TO_WIN }) }), 422, 'wrong-rules'],
    [entry({ replay: replayOf({ seed: 'easier' }) }), 422, 'wrong-seed'],
    [entry({ replay: replayOf({ seed: '2001-01-01' }), day: '2001-01-01' }), 422, 'bad-day'],
    [entry({ day: undefined }), 422, 'bad-day'],
    [entry({ replay: replayOf({}, 5) }), 422, 'unfinished'],
    [entry({ replay: 7 }), 422, 'malformed'],
    [entry({ name: ' ' }), 422, 'bad-name'],
    [entry({ replay: 'A'.repeat(70_000) }), 413, 'too-large'],
    ['null', 422, 'bad-name'],
    ['{', 400, 'bad-body'],
    [entry(), 200],
    [entry(), 200],
  ]) {
    assert.deepEqual(await post(body), [status, reason]);
  }
  assert.deepEqual(await post(entry(), 'text/plain'), [415, 'bad-body']);
  const entries = await (await fetch(`${url}scores?day=${day}`)).json();
  assert.deepEqual(
    entries.map(({ score }) => score),
    [describe(playOut({ seed: day }).game).score],
  );
  assert.equal((await fetch(`${url}server.js`)).status, 404);
});
