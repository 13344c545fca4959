import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { describe, DIRECTIONS, keepPlaying, move } from 'game-2048-element/engine';
import { newGame, readReplay, toReplay, verify } from 'game-2048-element/engine';
import { openDatabase } from '../../demo/leaderboard/server/database.js';
import { axeViolations } from '../tooling/axe.js';
import { findProgram } from '../tooling/browsers.js';
import { codeBlocks } from '../tooling/docs.js';
import { chance } from '../tooling/games.js';
import { DAY, leaderboardFor, NOON, rankedGames, tokenOf } from '../tooling/leaderboard.js';
import { newProfile, part, read } from '../tooling/pages.js';
import { freePort, whenReady } from '../tooling/ports.js';

const WINS = JSON.parse(readFileSync('test/fixtures/daily-wins.json'));
const KEYS = { up: 'ArrowUp', right: 'ArrowRight', down: 'ArrowDown', left: 'ArrowLeft' };
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const FAILED_REQUEST = /Failed to load resource/;
const DOCS = 'docs/leaderboard.md';

const games = rankedGames(23);
const [best, good] = games;
const poor = games.at(-1);
const points = ({ score }) => score.toLocaleString('en');

async function open(t, url, { time = NOON, before, ...options } = {}) {
  const settings = { timezoneId: 'UTC', reducedMotion: 'reduce', ...options };
  const page = await (await newProfile(t, settings)).newPage();
  await page.clock.install({ time });
  await before?.(page);
  await page.goto(url);
  await shows(page, '#notice', /./);
  return page;
}

const shows = (page, selector, text) => page.locator(selector, { hasText: text }).waitFor();

const gameAfter = (directions) =>
  directions.reduce((game, way) => move(keepPlaying(game) ?? game, way), newGame({ seed: DAY }));

/** Loads all of a game but its last move, and gives the key for that one. */
async function approach(page, { replay }) {
  const { moves } = readReplay(replay);
  const before = toReplay(gameAfter(moves.slice(0, -1)));
  const loading = await page.locator('#daily').evaluate((game, text) => {
    game.focus();
    return game.load(text);
  }, before);
  assert.deepEqual(loading, { ok: true });
  return KEYS[moves.at(-1)];
}

const finish = async (page, game) => page.keyboard.press(await approach(page, game));

async function saveName(page, name) {
  await page.getByLabel('Your name').fill(name);
  await page.keyboard.press('Enter');
}

/** Rank, name and score of each row in a part of the table. */
const rows = (page, section = 'tbody') =>
  page
    .locator(`#table ${section} tr`)
    .evaluateAll((all) =>
      all.map((row) => [...row.cells].slice(0, 3).map((c) => c.innerText.trim())),
    );

function countSendings(page) {
  const sendings = [];
  page.on('request', (request) => request.method() === 'POST' && sendings.push(request));
  return sendings;
}

test('losing and then giving a name makes one row, and the name is remembered', async (t) => {
  const server = await leaderboardFor(t);
  const page = await open(t, server.url);
  await shows(page, '#empty', 'Nobody');
  assert.equal(await page.getByLabel('Your name').isVisible(), false);
  await part(page, 'board').click();
  for (const way of readReplay(poor.replay).moves) await page.keyboard.press(KEYS[way]);
  await shows(page, '#result', `Your rank is 1 of 1, with ${points(poor)} points.`);
  assert.deepEqual(await rows(page), [['1', 'Anonymous you', points(poor)]]);

  // The letters of the game's own keys, and markup.
  const name = '<b>wasd</b> & "zu"';
  await page.getByLabel('Your name').click();
  await page.keyboard.type(name);
  await page.getByRole('button', { name: 'Save' }).click();
  await shows(page, '#table', name);
  assert.deepEqual(await rows(page), [['1', `${name} you`, points(poor)]]);

  const sendings = countSendings(page);
  await page.reload();
  await shows(page, '#result', 'Your rank is 1 of 1');
  assert.equal(await page.getByLabel('Your name').inputValue(), name);
  await part(page, 'restart').click();
  await finish(page, best);
  await shows(page, '#result', `with ${points(best)} points`);
  assert.deepEqual(await rows(page), [['1', `${name} you`, points(best)]]);
  assert.equal(sendings.length, 1);

  await finish(page, good);
  await shows(page, '#result', `An earlier game was better. Your rank is 1 of 1`);
});

test('a win is sent, and the loss that follows it takes its row', async (t) => {
  const page = await open(t, (await leaderboardFor(t)).url);
  await finish(page, { replay: WINS.win });
  await shows(page, '#result', `1 of 1, with ${points(verify(WINS.win))} points`);
  assert.equal(await read(page, 'status'), 'won');
  await saveName(page, 'Sam');
  await shows(page, '#table', 'Sam');
  assert.deepEqual(await axeViolations(page), []);

  await part(page, 'keep-playing').click();
  const { pick } = chance(2);
  let game = keepPlaying(gameAfter(readReplay(WINS.win).moves));
  while (describe(game).status !== 'lost') game = move(game, pick(DIRECTIONS)) ?? game;
  await finish(page, { replay: toReplay(game) });
  await shows(page, '#result', `1 of 1, with ${points(describe(game))} points`);
  assert.deepEqual(await rows(page), [['1', 'Sam you', points(describe(game))]]);
});

test('a move that wins and loses asks once and sends once', async (t) => {
  const page = await open(t, (await leaderboardFor(t)).url);
  const sendings = countSendings(page);
  await finish(page, { replay: WINS.winAndLose });
  await shows(page, '#result', 'Your rank is 1 of 1');
  assert.equal(await part(page, 'message').getAttribute('data-kind'), 'winAndLose');
  assert.equal(await page.getByLabel('Your name').isVisible(), true);
  assert.equal(sendings.length, 1);
});

test('on a phone, a player below the table sees their row among others of their name', async (t) => {
  const server = await leaderboardFor(t);
  for (const [index, game] of games.slice(0, -1).entries()) {
    await server.send(`${index}`, { ...game, name: ['Sam', '', 'W'.repeat(24)][index % 3] });
  }
  const page = await open(t, server.url, PHONE);
  await finish(page, poor);
  await saveName(page, 'Sam');
  await shows(page, '#table tfoot', 'Sam');
  await shows(page, '#result', 'Your rank is 23 of 23');
  assert.deepEqual(await axeViolations(page), []);

  await part(page, 'restart').tap();
  await page.reload();
  await shows(page, '#notice', 'Your rank is 23 of 23');
  assert.deepEqual(await rows(page, 'tfoot'), [['23', 'Sam you', points(poor)]]);
  assert.deepEqual((await rows(page)).slice(0, 2), [
    ['1', 'Sam', points(best)],
    ['2', 'Anonymous', points(good)],
  ]);
  assert.equal((await rows(page)).length, 20);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
});

test('a bad name and a refused game are told with their causes', async (t) => {
  const server = await leaderboardFor(t);
  await server.send('other', best);
  const page = await open(t, server.url, { expected: FAILED_REQUEST });
  await finish(page, good);
  await saveName(page, '\u200b');
  await shows(page, '#remark', 'The name has no visible character.');
  await saveName(page, '\u202eSam');
  await shows(page, '#table', 'Sam');
  assert.equal(await page.getByLabel('Your name').inputValue(), 'Sam');

  await finish(page, best);
  await shows(page, '#result', /refused\. Another player .* Your rank is 2 of 2/);
  assert.equal(await page.getByRole('button', { name: 'Try again' }).count(), 0);
  await part(page, 'restart').click();
  await shows(page, '#notice', /^Your rank is 2 of 2/);
});

test('a row plays in the viewer, and leaves the game alone', async (t) => {
  const server = await leaderboardFor(t);
  await server.send('other', { ...best, name: '<i>Sam</i>' });
  const page = await open(t, server.url, { reducedMotion: 'no-preference' });
  const viewer = page.locator('game-2048-viewer');
  const watch = page.getByRole('button', { name: 'Watch the game of <i>Sam</i>' });
  await watch.click();
  await page.getByRole('dialog', { name: 'The game of <i>Sam</i>' }).waitFor();
  await page.waitForFunction(() => document.querySelector('game-2048-viewer').move > 0);
  await page.keyboard.press('End');
  assert.deepEqual(await viewer.evaluate(({ board }) => board), verify(best.replay).board);
  assert.deepEqual(await axeViolations(page), []);

  await page.keyboard.press('Escape');
  await page.locator('game-2048-viewer:not([replay])').waitFor({ state: 'attached' });
  await page.keyboard.press('Enter');
  await viewer.waitFor();
  assert.ok(await viewer.evaluate(({ move, moves }) => move < moves / 2), 'it starts over');
  assert.equal(await read(page, 'moves'), 0);
});

test('a score that cannot be sent is kept through a reload, and can be retried', async (t) => {
  const server = await leaderboardFor(t);
  const page = await open(t, server.url, { expected: FAILED_REQUEST });
  await finish(page, poor);
  await shows(page, '#result', 'Your rank');

  let trouble = () => {};
  await page.route('**/scores', (route) => trouble(route));
  await finish(page, best);
  await shows(page, '#result', new RegExp(`^Sending ${points(best)} points…$`));
  await page.clock.fastForward(10_000);
  await shows(page, '#result', 'failed. The server did not answer in 10 seconds.');
  assert.deepEqual(await axeViolations(page), []);

  const refusal = (status, message) => ({ status, json: { ok: false, message } });
  for (const [answer, cause] of [
    [refusal(429, 'Wait 9 s.'), 'Wait 9 s.'],
    [refusal(503, 'No database.'), 'No database.'],
    [{ status: 502, body: '<h1>Bad Gateway</h1>' }, 'HTTP 502'],
    [{ status: 200, body: '<h1>Sign in to our Wi-Fi</h1>' }, 'HTTP 200'],
    [{ status: 200, json: {} }, 'HTTP 200'],
  ]) {
    trouble = (route) => route.fulfill(answer);
    await page.locator('#resend').press('Enter');
    await shows(page, '#result', cause);
  }

  // A worse game does not push it out, and the server gets it although its answer is lost.
  trouble = (route) => route.abort();
  await finish(page, good);
  await part(page, 'restart').click();
  await page.reload();
  await shows(page, '#notice', new RegExp(`Sending ${points(best)} points failed.*is kept`));
  assert.equal((await server.read()).top[0].score, poor.score);
  trouble = (route) => route.fetch().then(() => route.fulfill({ status: 504 }));
  await page.locator('#retry').click();
  await shows(page, '#notice', 'HTTP 504');

  await page.unroute('**/scores');
  await page.locator('#retry').click();
  await shows(page, '#notice', /^Your rank is 1 of 1/);
  assert.deepEqual(await rows(page), [['1', 'Anonymous you', points(best)]]);
  assert.equal(await page.locator('#retry').isVisible(), false);
});

test('a score and a name from offline go when the connection is back, also with no storage', async (t) => {
  const blockStorage = () =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Blocked', 'SecurityError');
      },
    });
  const page = await open(t, (await leaderboardFor(t)).url, {
    expected: FAILED_REQUEST,
    before: (tab) => tab.addInitScript(blockStorage),
  });
  await page.context().setOffline(true);
  await finish(page, best);
  await saveName(page, 'Sam');
  await shows(page, '#notice', 'cannot be reached. The score is kept until you leave this page.');
  await page.context().setOffline(false);
  await shows(page, '#result', 'Your rank is 1 of 1');
  assert.deepEqual(await rows(page), [['1', 'Sam you', points(best)]]);
});

test('a name that is given while the score is on its way is sent after it', async (t) => {
  const page = await open(t, (await leaderboardFor(t)).url);
  const held = new Promise((hold) => page.route('**/scores', hold, { times: 1 }));
  await finish(page, best);
  const route = await held;
  await saveName(page, 'Sam');
  await route.continue();
  await shows(page, '#table', 'Sam');
  assert.equal((await rows(page)).length, 1);
});

test('two tabs are one player, and a finished game that was never sent goes at a reload', async (t) => {
  const server = await leaderboardFor(t);
  const page = await open(t, server.url);
  const other = await page.context().newPage();
  await other.goto(server.url);
  await finish(page, good);
  await shows(other, '#result', 'Your rank is 1 of 1');

  await finish(page, poor);
  await shows(page, '#result', 'An earlier game was better.');
  await other.locator('#daily').evaluate((game) => game.newGame());
  await shows(page, '#notice', /^Your rank is 1 of 1/);

  await other.close();
  await page.locator('#daily').evaluate((game, replay) => game.load(replay), best.replay);
  await page.reload();
  await shows(page, '#result', `1 of 1, with ${points(best)} points`);
});

test("a game that outlasts midnight counts for its own day, and today's brings today's table", async (t) => {
  const server = await leaderboardFor(t, { time: '2026-03-15T00:01Z' });
  const page = await open(t, server.url, { time: `${DAY}T23:50Z` });
  const lastKey = await approach(page, best);
  await page.clock.fastForward('15:00');
  await page.keyboard.press(lastKey);
  await shows(page, '#result', 'Your rank is 1 of 1');
  await shows(page, '#heading', DAY);

  await part(page, 'message').locator('[part~=today]').click();
  await shows(page, '#heading', '2026-03-15');
  await shows(page, '#notice', /^Win or lose/);
  assert.deepEqual(await rows(page), []);

  // An untouched game becomes the next day's by itself.
  await page.clock.fastForward('24:00:00');
  await page.keyboard.press('ArrowLeft');
  await shows(page, '#heading', '2026-03-16');
});

test('a table that cannot be loaded says so, and can be asked for again', async (t) => {
  const page = await open(t, (await leaderboardFor(t)).url, {
    expected: FAILED_REQUEST,
    before: (tab) => tab.route('**/scores?*', (route) => route.abort(), { times: 1 }),
  });
  await shows(page, '#notice', 'The table could not be loaded. The server cannot be reached.');
  await page.locator('#retry').click();
  await shows(page, '#empty', 'Nobody');
});

test("the docs' function sends a game", async (t) => {
  const page = await open(t, (await leaderboardFor(t)).url, { expected: FAILED_REQUEST });
  const [source] = codeBlocks(DOCS, 'The HTTP API');
  const send = () => page.evaluate(`(${source})(daily, 'Sam', '${tokenOf('a')}')`);
  assert.match(await send(), /does not end at a win or a loss/);
  await page.locator('#daily').evaluate((game, replay) => game.load(replay), best.replay);
  assert.equal(await send(), 'Rank 1 of 1');
});

/** The options of a test that needs a program: in CI it must be there. */
const needs = (program) => ({
  skip: !findProgram(program) && !process.env.CI && `${program} is not installed`,
});

test(
  "the docs' SQL backs up and removes rows while the server runs",
  needs('sqlite3'),
  async (t) => {
    const { send, read: standings, database } = await leaderboardFor(t);
    await send('a', { ...best, name: 'Something rude' });
    await send('b', good);
    const cwd = dirname(database);
    // SQLite has a clock of its own.
    const input = codeBlocks(DOCS, 'Looking after it')[0].replace("'now'", `'${DAY}'`);
    const { status, stderr } = spawnSync('sqlite3', [database], { cwd, input, encoding: 'utf8' });
    assert.deepEqual([status, stderr], [0, '']);
    const { you, players } = await standings('b');
    assert.deepEqual([you.rank, players], [1, 1]);
    const backup = openDatabase(join(cwd, 'backup.sqlite'));
    assert.equal(backup.prepare('SELECT id FROM scores').all().length, 2);
    backup.close();
  },
);

test("the docs' nginx serves it in a folder", needs('nginx'), async (t) => {
  const { url, database } = await leaderboardFor(t, { PROXIES: '1' });
  const folder = dirname(database);
  const host = `127.0.0.1:${await freePort()}`;
  const location = codeBlocks(DOCS, 'Behind a proxy')[0].replace('http://127.0.0.1:8001/', url);
  const buffers = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; master_process off; pid nginx.pid; error_log stderr; events {}
    http {
      access_log off;
      ${buffers.map((name) => `${name}_temp_path ${name};`).join(' ')}
      server { listen ${host}; ${location} }
    }`,
  );
  const nginx = spawn('nginx', ['-p', folder, '-c', 'nginx.conf'], { stdio: 'ignore' });
  const ended = once(nginx, 'close');
  t.after(() => nginx.kill() && ended);
  await whenReady(() => fetch(`http://${host}/daily/`));

  const page = await open(t, `http://${host}/daily`);
  await finish(page, best);
  await shows(page, '#result', 'Your rank is 1 of 1');
});
