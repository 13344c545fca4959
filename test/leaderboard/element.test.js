// <game-2048-scores> in the Node server's own page, and in a host's.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { test } from 'node:test';
import { describe, DIRECTIONS, keepPlaying, move } from 'game-2048-element/engine';
import { readReplay, toReplay, verify } from 'game-2048-element/engine';
import { axeViolations } from '../tooling/axe.js';
import { needs } from '../tooling/browsers.js';
import { codeBlocks } from '../tooling/docs.js';
import { chance } from '../tooling/games.js';
import {
  DAY,
  leaderboardFor,
  NOON,
  rankedGames,
  summary,
  tokenOf,
} from '../tooling/leaderboard.js';
import { part, read } from '../tooling/pages.js';
import { freePort, whenReady } from '../tooling/ports.js';
import { stopAfterPages } from '../tooling/teardown.js';
import { hostFor, open, pair, requestsOf } from './element-pages.js';
import { approach, buttonIn, FAILED_REQUEST, finish, gameAfter, join, KEYS } from './players.js';
import { offerOf, PHONE, points, rows, runContest, saveName, shows, tableOf } from './players.js';
import { watch } from './players.js';

const WINS = JSON.parse(readFileSync('test/fixtures/daily-wins.json'));
const TABLES = '**/tables/**';

const games = rankedGames(23);
const [best, good] = games;
const poor = games.at(-1);

test("two players, an owner and a server that goes down, on the docs' page", async (t) => {
  const [snippet] = codeBlocks('docs/leaderboard.md', 'Run a contest');
  const markup = snippet.replace(/<script.*/, '').replace(/https:[^"]+/, 'SRC');
  const { url, server } = await hostFor(t, markup, { period: 'week' });
  const desktop = await open(t, url, { expected: FAILED_REQUEST });
  const phone = await open(t, url, { expected: FAILED_REQUEST, ...PHONE });
  const remove = (name) => server.command('remove', 'weekly', '--name', name);
  await runContest({ desktop, phone }, games, { ...server, remove });
});

test('nothing is sent or stored until a player gives a name; then better games go by themselves', async (t) => {
  const page = await open(t, (await leaderboardFor(t)).url);
  const sendings = requestsOf(page, 'POST');
  await page.evaluate(`ranks = []; addEventListener('rank', ({ detail }) => ranks.push(detail))`);
  await shows(tableOf(page), 'No scores yet');
  await part(page, 'board').click();
  for (const way of readReplay(poor.replay).moves) await page.keyboard.press(KEYS[way]);
  await buttonIn(offerOf(page), 'Add my score').click();
  assert.deepEqual(await axeViolations(page), []);
  assert.doesNotMatch(await page.evaluate(() => Object.keys(localStorage).join()), /scores/);
  assert.equal(sendings.length, 0);

  // The letters of the game's own keys, and markup.
  const name = '<b>wasd</b> & "zu"';
  await page.keyboard.type(name);
  await page.keyboard.press('Enter');
  await shows(offerOf(page), 'Your rank: 1 of 1');
  assert.deepEqual(await rows(page, 'own-row'), [['1', name, points(poor)]]);
  assert.deepEqual(await page.evaluate('ranks'), [{ rank: 1, players: 1, score: poor.score }]);

  await page.reload();
  await shows(offerOf(page), 'Your rank: 1 of 1');
  await finish(page, best);
  await shows(part(page, 'table'), points(best));
  await finish(page, good);
  await shows(offerOf(page), 'Your rank: 1 of 1');
  assert.deepEqual(await rows(page), [['1', name, points(best)]]);
  assert.equal(sendings.length, 2);
});

test('a win, the points after it, and a name that was typed all outlast New game', async (t) => {
  const page = await open(t, (await leaderboardFor(t)).url);
  await finish(page, { replay: WINS.win });
  await buttonIn(offerOf(page), 'Add my score').click();
  await page.keyboard.type('Sam');
  await page.locator('game-2048').evaluate((game) => game.newGame());
  await buttonIn(tableOf(page), 'Save').click();
  await shows(part(page, 'table'), 'Sam');
  assert.deepEqual(await rows(page), [['1', 'Sam', points(verify(WINS.win))]]);

  const { pick } = chance(2);
  let game = keepPlaying(gameAfter(WINS.win));
  while (describe(game).score === verify(WINS.win).score)
    game = move(game, pick(DIRECTIONS)) ?? game;
  await finish(page, { replay: toReplay(game) });
  await page.locator('game-2048').evaluate((element) => element.newGame());
  await shows(part(page, 'table'), points(describe(game)));
});

test('a move that wins and loses asks once and sends once', async (t) => {
  const page = await open(t, (await leaderboardFor(t)).url);
  const sendings = requestsOf(page, 'POST');
  await join(page, { ...verify(WINS.winAndLose), replay: WINS.winAndLose }, 'Sam');
  await shows(offerOf(page), 'Your rank: 1 of 1');
  assert.equal(await part(page, 'message').getAttribute('data-kind'), 'winAndLose');
  assert.equal(sendings.length, 1);
});

test('on a phone, a player below the top sees their row, and no name changes the size of a row', async (t) => {
  const server = await leaderboardFor(t);
  for (const [index, game] of games.slice(0, -1).entries()) {
    const name = ['Sam', '', 'W'.repeat(24), '﷽'.repeat(24)][index % 4];
    await server.send(`${index}`, { ...game, name });
  }
  const page = await open(t, server.url, PHONE);
  await join(page, poor, 'Sam');
  await shows(offerOf(page), 'Your rank: 23 of 23');
  assert.deepEqual(await axeViolations(page), []);
  assert.deepEqual(await rows(page, 'own-row'), [['23', 'Sam', points(poor)]]);
  assert.deepEqual((await rows(page)).slice(0, 2), [
    ['1', 'Sam', points(best)],
    ['2', 'Anonymous', points(good)],
  ]);
  const heights = await page
    .locator('tbody [part=row]')
    .evaluateAll((all) => all.map((row) => row.offsetHeight));
  assert.equal(heights.length, 20);
  assert.ok(Math.max(...heights) - Math.min(...heights) <= 1, `${heights}`);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
});

test('a bad name and a refused game are told with their causes', async (t) => {
  const { url, table } = await hostFor(t, pair(), {});
  await table.send('other', best);
  const page = await open(t, url, { expected: FAILED_REQUEST });
  await join(page, good, '\u200b');
  await shows(offerOf(page), 'Give a name of 1 to 24 characters.');
  await saveName(page, '\u202eSam');
  await shows(offerOf(page), 'Your rank: 2 of 2');
  assert.deepEqual(await rows(page, 'own-row'), [['2', 'Sam', points(good)]]);

  await finish(page, best);
  await shows(offerOf(page), /Another player has sent this very game/);
  assert.equal(await buttonIn(page, 'Try again').count(), 0);
});

test('a player renames their row and removes it, and has no such buttons without a row', async (t) => {
  const { url, server, table } = await hostFor(t, pair(), { period: 'week' });
  const page = await open(t, url);
  await join(page, poor, 'Sam');
  await buttonIn(page, 'Change my name').click();
  await saveName(page, 'Alex');
  await shows(part(page, 'table'), 'Alex');
  const leave = async () => {
    await buttonIn(page, 'Remove my score').click();
    await shows(page, 'Take your score out of the table?');
    await buttonIn(page, 'Remove my score').click();
    await buttonIn(page, 'Change my name').waitFor({ state: 'detached' });
    await shows(page, 'No scores yet');
  };
  const deletions = requestsOf(page, 'DELETE');
  await leave();
  assert.equal(deletions.length, 0, 'a firewall may refuse DELETE');
  await join(page, good, 'Alex');
  await shows(part(page, 'table'), 'Alex');

  await server.restart({ time: '2026-03-16T12:00Z' });
  await page.clock.setFixedTime('2026-03-16T12:00Z');
  await page.reload();
  await shows(page, 'No scores yet');
  assert.equal(await buttonIn(page, /Change my name|Remove my score/).count(), 0);
  await buttonIn(page, 'I am someone else').click();
  await finish(page, best);
  await buttonIn(offerOf(page), 'Add my score').waitFor();
  assert.equal((await table.read()).players, 0);
});

test('a row plays in the viewer, and leaves the game alone', async (t) => {
  const { url, table } = await hostFor(t, pair(), {});
  await table.send('other', { ...best, name: '<i>Sam</i>' });
  await table.send('third', { ...good, name: 'Ada' });
  const page = await open(t, url, { reducedMotion: 'no-preference' });
  const viewer = page.locator('game-2048-viewer');
  await buttonIn(page, 'Watch: <i>Sam</i>').click();
  await whenReady(async () => assert.ok((await viewer.evaluate(({ move }) => move)) > 0));
  await page.keyboard.press('End');
  assert.deepEqual(await viewer.evaluate(({ board }) => board), verify(best.replay).board);
  assert.deepEqual(await axeViolations(page), []);

  await page.keyboard.press('Escape');
  await viewer.waitFor({ state: 'detached' });
  await page.keyboard.press('Enter');
  assert.ok(await viewer.evaluate(({ move, moves }) => move < moves / 2), 'it starts over');

  await watch(page, 'Ada', good);
  assert.equal(await read(page, 'moves'), 0);
});

test('a score that cannot be sent is kept through a reload, whatever answered in its place', async (t) => {
  const server = await leaderboardFor(t);
  const page = await open(t, server.url, { expected: FAILED_REQUEST });
  await join(page, poor, 'Sam');
  await shows(offerOf(page), 'Your rank');

  let trouble = () => {};
  await page.route(TABLES, (route) =>
    route.request().method() === 'POST' ? trouble(route) : route.continue(),
  );
  const sending = page.waitForRequest(TABLES);
  await finish(page, best);
  await sending;
  await page.clock.fastForward(10_000);
  await shows(offerOf(page), 'Your score is kept, and will be sent later.');

  const refusal = (status) => ({ status, json: { ok: false, reason: 'any', message: 'No.' } });
  for (const answer of [
    refusal(429),
    refusal(503),
    { status: 502, body: '<h1>Bad Gateway</h1>' },
    { status: 200, body: '<h1>Sign in to our Wi-Fi</h1>' },
    { status: 200, json: {} },
  ]) {
    const answered = new Promise((done) => (trouble = (route) => route.fulfill(answer).then(done)));
    await page.evaluate(() => dispatchEvent(new Event('online')));
    await answered;
  }

  // A worse game does not push it out, and the server gets it although its answer is lost.
  trouble = (route) => route.abort();
  await finish(page, good);
  await part(page, 'restart').click();
  await page.reload();
  await shows(tableOf(page), 'will be sent later');
  assert.deepEqual(await axeViolations(page), []);
  assert.equal((await server.read()).top[0].score, poor.score);
  trouble = (route) => route.fetch().then(() => route.fulfill({ status: 504 }));
  const lost = page.waitForResponse((response) => response.status() === 504);
  await buttonIn(page, 'Try again').click();
  await lost;
  trouble = (route) => route.continue();
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await shows(tableOf(page), 'Your rank: 1 of 1');
  assert.deepEqual(await rows(page), [['1', 'Sam', points(best)]]);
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
  await join(page, best, 'Sam');
  await shows(offerOf(page), 'will be sent later');
  // Or the timed retry would send it too.
  await page.clock.pauseAt(new Date(NOON).getTime() + 3_600_000);
  await page.context().setOffline(false);
  await shows(offerOf(page), 'Your rank: 1 of 1');
  assert.deepEqual(await rows(page), [['1', 'Sam', points(best)]]);
});

test('two tabs are one player', async (t) => {
  const server = await leaderboardFor(t);
  const page = await open(t, server.url);
  const other = await page.context().newPage();
  await other.goto(server.url);
  await page.bringToFront();
  await join(page, good, 'Sam');
  await shows(offerOf(page), 'Your rank: 1 of 1');
  await other.bringToFront();
  await finish(other, best);
  await shows(part(other, 'table'), points(best));
  assert.deepEqual(summary(await server.read()), [[1, 'Sam', best.score]]);
});

test('what a browser stored of its player opens whole, from versions 1.1 and 1.2', async (t) => {
  for (const stored of JSON.parse(readFileSync('test/fixtures/scores-v1.json', 'utf8'))) {
    const server = await leaderboardFor(t);
    await server.send('a', poor);
    const store = (entries) => {
      for (const [key, text] of entries)
        localStorage.setItem(key.replace('ORIGIN', location.origin), text);
    };
    const page = await open(t, server.url, {
      before: (tab) => tab.addInitScript(store, Object.entries(stored)),
    });
    await shows(part(page, 'table'), 'Zoë');
    assert.deepEqual(summary(await server.read('a')), [[1, 'Zoë', best.score]]);
  }
});

test("a game that outlasts midnight counts for its own day, and today's brings today's table", async (t) => {
  const server = await leaderboardFor(t, { time: '2026-03-15T00:01Z' });
  const page = await open(t, server.url, { time: `${DAY}T23:50Z` });
  const lastKey = await approach(page, best);
  await page.clock.fastForward('15:00');
  await page.keyboard.press(lastKey);
  await buttonIn(offerOf(page), 'Add my score').click();
  await saveName(page, 'Sam');
  await shows(offerOf(page), 'Your rank: 1 of 1');
  await shows(tableOf(page), 'Mar 14');

  await part(page, 'message').locator('[part~=today]').click();
  await shows(tableOf(page), 'Mar 15');
  assert.deepEqual(await rows(page), []);
});

test('a daily contest that is over shows its winners, and makes no offer', async (t) => {
  const settings = { seed: 'daily', timezone: 'UTC', closes: DAY };
  const { url, server, table } = await hostFor(t, pair('seed="daily" timezone="utc"'), settings);
  await table.send('a', { ...best, name: 'Ada' });
  const time = '2026-03-20T12:00Z';
  await server.restart({ time });
  const page = await open(t, url, { time });
  await shows(part(page, 'table'), 'Ada');
  await shows(tableOf(page), 'This contest ended on Mar 14, 2026.');
});

test('a game of other rules, another seed or another midnight gets one warning that names the difference', async (t) => {
  for (const [attributes, settings, warning, offers] of [
    ['', { rows: 5, seed: 'x' }, /rows is 4 in the game and 5 in the table; seed is none/, 0],
    ['seed="daily"', { seed: 'daily', timezone: 'Europe/Paris' }, /timezone="Europe\/Paris"/, 1],
    ['seed="daily"', {}, /Give the table "seed": "daily"/, 1],
  ]) {
    const warnings = [];
    const page = await open(t, (await hostFor(t, pair(attributes), settings)).url, {
      expected: warning,
      before: (tab) => tab.on('console', (message) => warnings.push(message.text())),
    });
    await shows(page, 'No scores yet');
    await finish(page, best);
    await part(page, 'restart').waitFor();
    assert.equal(await buttonIn(tableOf(page), 'Add my score').count(), offers);
    assert.equal(warnings.length, 1);
  }
});

test("a div far down is read when it comes near, and has its game's look and language", async (t) => {
  const markup = `<game-2048 id="mine" lang="de" palette="background: #123"></game-2048><game-2048></game-2048>
    <p style="height: 3000px"></p><div data-game-2048-scores data-src="SRC" data-for="mine"></div>`;
  let readings;
  const page = await open(t, (await hostFor(t, markup, {})).url, {
    before: (tab) => (readings = requestsOf(tab, 'GET')),
  });
  const card = tableOf(page).locator('.card[lang=de]');
  assert.equal(
    await card.evaluate((node) => getComputedStyle(node).backgroundColor),
    'rgb(17, 34, 51)',
  );
  await part(page, 'board').click();
  assert.equal(readings.length, 0);
  await card.scrollIntoViewIfNeeded();
  await card.locator('.empty').waitFor();
  assert.equal(readings.length, 1);
});

test('a table that cannot be loaded says so, and can be asked for again', async (t) => {
  const page = await open(t, (await leaderboardFor(t)).url, {
    expected: FAILED_REQUEST,
    before: (tab) => tab.route(TABLES, (route) => route.abort()),
  });
  await shows(page, 'The table cannot be reached.');
  await page.unroute(TABLES);
  await buttonIn(page, 'Try again').click();
  await shows(page, 'No scores yet');
});

test("the docs' function sends a game", async (t) => {
  const page = await open(t, (await leaderboardFor(t)).url, { expected: FAILED_REQUEST });
  const [source] = codeBlocks('docs/protocol.md', 'The HTTP API');
  const send = (token) => page.evaluate(`(${source})('tables/daily', daily, 'Sam', '${token}')`);
  await finish(page, best);
  assert.match(await send('short'), /32 to 128/);
  assert.equal(await send(tokenOf('a')), 'Rank 1 of 1');
});

test("the docs' nginx serves it in a folder", needs('nginx'), async (t) => {
  const { url, database } = await leaderboardFor(t, { PROXIES: '1' });
  const folder = dirname(database);
  const host = `127.0.0.1:${await freePort()}`;
  const location = codeBlocks('docs/leaderboard.md', 'Behind a proxy')[0].replace(
    'http://127.0.0.1:8001/',
    url,
  );
  const buffers = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];
  writeFileSync(
    `${folder}/nginx.conf`,
    `daemon off; master_process off; pid nginx.pid; error_log stderr; events {}
    http {
      access_log off;
      ${buffers.map((name) => `${name}_temp_path ${name};`).join(' ')}
      server { listen ${host}; ${location} }
    }`,
  );
  const nginx = spawn('nginx', ['-p', folder, '-c', 'nginx.conf'], { stdio: 'ignore' });
  const ended = once(nginx, 'close');
  stopAfterPages(t, () => nginx.kill() && ended);
  await whenReady(() => fetch(`http://${host}/daily/`));

  const page = await open(t, `http://${host}/daily`);
  await join(page, best, 'Sam');
  await shows(offerOf(page), 'Your rank: 1 of 1');
});
