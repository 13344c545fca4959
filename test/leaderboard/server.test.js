// What only the Node server has, and its older address /scores.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { toReplay } from 'game-2048-element/engine';
import { codeBlocks } from '../tooling/docs.js';
import { ABOUT_TO_WIN, chance, playOut } from '../tooling/games.js';
import { DAY, leaderboardFor, lostGames, newDatabase, summary } from '../tooling/leaderboard.js';
import { copyOfDatabase, rankedGames, startLeaderboard, tokenOf } from '../tooling/leaderboard.js';
import { importSource } from '../tooling/source.js';

const { openDatabase } = await importSource('src/leaderboard/database.ts');
const { Scores } = await importSource('src/leaderboard/scores.ts');
const { DAILY } = await importSource('src/leaderboard/tables.ts');

const [best, good, poor] = rankedGames(3);

test('a row belongs to a token, holds its best game, and takes its latest name', async (t) => {
  const { send, read } = await leaderboardFor(t);
  const first = await send('a', { ...poor, name: 'Sam', score: 1e9 });
  assert.equal(first.score, poor.score, 'the server computes the score');
  await send('b', { ...good, name: 'Sam' });
  assert.deepEqual(summary(await read()), [
    [1, 'Sam', good.score],
    [2, 'Sam', poor.score],
  ]);

  await send('a', best);
  await send('a', best);
  const answer = await send('a', { ...poor, name: 'Alex' });
  assert.deepEqual(summary(answer), [
    [1, 'Alex', best.score],
    [2, 'Sam', good.score],
  ]);
  const { score, moves, replay } = best;
  assert.deepEqual(answer.you, { rank: 1, name: 'Alex', score, moves, replay, isYou: true });
  assert.deepEqual([answer.players, answer.score], [2, poor.score]);
});

test('one game makes one row: sent many times at once, or copied from the table', async (t) => {
  const { send, read } = await leaderboardFor(t);
  const answers = await Promise.all([1, 2, 3, 4, 5].map(() => send('a', best)));
  assert.deepEqual(new Set(answers.map(({ status }) => status)), new Set([200]));
  await send('b', poor);
  const copy = await send('b', { ...best, replay: ` ${best.replay}\n` });
  assert.deepEqual([copy.status, copy.reason], [409, 'duplicate']);
  assert.match(copy.message, /Another player .* rank 1\./);
  assert.deepEqual(summary(await read()), [
    [1, '', best.score],
    [2, '', poor.score],
  ]);
});

test('a token is in no answer, no cache and no file', async (t) => {
  const { send, read, database } = await leaderboardFor(t);
  await send('a', best);
  for (const answer of [await read(), await read('b')]) {
    const { score, moves, replay } = best;
    assert.deepEqual(answer.top, [{ rank: 1, name: '', score, moves, replay, isYou: false }]);
    assert.equal(answer.you, null);
    assert.equal(answer.headers.get('cache-control'), 'no-store');
  }
  const stored = ['', '-wal'].map((end) => readFileSync(database + end, 'latin1')).join();
  assert.deepEqual([stored.includes(best.replay), stored.includes(tokenOf('a'))], [true, false]);
});

test('ranks agree with plain counting, through ties, better games and other days', () => {
  const database = openDatabase(newDatabase());
  database.exec('PRAGMA synchronous = OFF');
  const table = new Scores(database);
  const { below, pick } = chance(5);
  const bests = new Map();
  for (let game = 0; game < 600; game++) {
    const token = tokenOf(below(250));
    const day = pick([DAY, DAY, DAY, '2026-03-13']);
    // On and around the edges of the buckets, at every width.
    const score = Math.max(0, below(4) * 2 ** below(21) + below(3) - 1);
    table.record(DAILY, token, { day, name: '', score, moves: 1, replay: `${game}` });
    if (day === DAY) bests.set(token, Math.max(score, bests.get(token) ?? 0));
  }
  const scores = [...bests.values()].sort((a, b) => b - a);
  const rankOf = (score) => 1 + scores.indexOf(score);
  for (const [token, score] of bests) {
    const { you, players } = table.standings(DAILY, DAY, token);
    assert.deepEqual([you.score, you.rank, players], [score, rankOf(score), scores.length]);
  }
  assert.deepEqual(
    summary(table.standings(DAILY, DAY)),
    scores.slice(0, 20).map((score) => [rankOf(score), '', score]),
  );
  assert.throws(() => database.exec('UPDATE scores SET score = 4'), /Delete the row instead/);
  database.close();
});

test('every refusal names its cause, and stores nothing', async (t) => {
  const { send, read, call } = await leaderboardFor(t);
  const replayOf = (options, limit) => toReplay(playOut({ seed: DAY, ...options }, limit).game);
  const sendWith = (fields) => send('a', { ...best, ...fields });

  for (const [asked, status, reason, message] of [
    [sendWith({ replay: replayOf({ start: ABOUT_TO_WIN }) }), 422, 'wrong-rules', /start/],
    [sendWith({ replay: replayOf({ seed: 'easier' }) }), 422, 'wrong-seed', /easier/],
    [sendWith({ replay: replayOf({}, 5) }), 422, 'unfinished', /win or a loss/],
    [sendWith({ replay: 7 }), 422, 'malformed', /string/],
    [sendWith({ replay: 'A'.repeat(70_000) }), 413, 'too-large', /65536 bytes/],
    [sendWith({ day: undefined }), 422, 'bad-day', /such as 2026-03-14/],
    [sendWith({ day: '2026-02-30' }), 422, 'bad-day', /must be a date/],
    [sendWith({ name: '\u200b' }), 422, 'bad-name', /no visible/],
    [sendWith({ name: 'n'.repeat(25) }), 422, 'bad-name', /24 characters/],
    [sendWith({ name: ['Sam'] }), 422, 'bad-name', /must be text/],
    [send(null, best), 400, 'bad-token', /player-token/],
    [send(null, best, { 'player-token': 'short' }), 400, 'bad-token', /32 to 128/],
    [send('a', '{'), 400, 'bad-body', /JSON/],
    [send('a', 'null'), 400, 'bad-body', /JSON object/],
    [send('a', best, { 'content-type': 'text/plain' }), 415, 'bad-body', /application\/json/],
    [send('a', best, { 'content-encoding': 'gzip' }), 415, 'bad-request', /encoding/],
    [call('scores'), 422, 'bad-day', /must be a date/],
    [call(`scores?day=${DAY}&day=${DAY}`), 422, 'bad-day', /must be a date/],
    [call('start.js'), 404, 'not-found', /no such page/],
    [call('.data/scores.sqlite'), 404, 'not-found', /no such page/],
    [call('%E0'), 404, 'not-found', /no such page/],
  ]) {
    const answer = await asked;
    assert.deepEqual([answer.status, answer.ok, answer.reason], [status, false, reason]);
    assert.match(answer.message, message);
  }
  assert.equal((await read()).players, 0);
  assert.equal((await sendWith({ name: '\u202eSam\ud800' })).you.name, 'Sam');
});

test('a wrong method gets 405, with the right ones', async (t) => {
  const { call } = await leaderboardFor(t);
  for (const [method, path, allow] of [
    ...['DELETE', 'PUT', 'PATCH', 'OPTIONS'].map((verb) => [verb, 'scores', 'GET, HEAD, POST']),
    ...['', 'style.css', 'game-2048-full.js'].map((file) => ['POST', file, 'GET, HEAD']),
  ]) {
    const { status, reason, headers } = await call(path, { method });
    assert.deepEqual([status, reason, headers.get('allow')], [405, 'bad-method', allow]);
  }
});

test('a day is open from its first hour on Earth until a day after its last', async (t) => {
  for (const [time, outcomes] of [
    ['2026-03-14T09:50Z', { 11: /closed/, 12: /counted/, 14: /counted/, 15: /not begun/ }],
    ['2026-03-14T10:00Z', { 15: /counted/, 16: /not begun/ }],
    ['2026-03-14T12:00Z', { 12: /closed/, 13: /counted/ }],
  ]) {
    const { send } = await leaderboardFor(t, { time });
    for (const [date, outcome] of Object.entries(outcomes)) {
      const answer = await send('a', lostGames(`2026-03-${date}`).next().value);
      assert.match(answer.message ?? 'counted', outcome, `day ${date} at ${time}`);
    }
  }
});

test('the rate limit goes by address, which only a declared proxy can name', async (t) => {
  const from = (address) => ({ 'x-forwarded-for': address });
  const direct = await leaderboardFor(t, { SENDS_PER_MINUTE: '1', READS_PER_MINUTE: '2' });
  assert.equal((await direct.send('a', best)).status, 200);
  const { status, reason, message, headers } = await direct.send('b', good, from('127.0.0.2'));
  assert.deepEqual([status, reason], [429, 'too-many-requests']);
  assert.match(message, new RegExp(`Wait ${Number(headers.get('retry-after'))} s`));
  assert.deepEqual(
    [(await direct.read()).players, (await direct.read()).status, (await direct.read()).status],
    [1, 200, 429],
  );

  const { send } = await leaderboardFor(t, { SENDS_PER_MINUTE: '1', PROXIES: '1' });
  assert.equal((await send('a', best, from('127.0.0.2'))).status, 200);
  assert.equal((await send('b', good, from('127.0.0.3'))).status, 200);
  assert.equal((await send('c', poor, from('127.0.0.4, 127.0.0.3'))).status, 429);
  assert.equal((await send('c', poor, from('127.0.0.3:50001'))).status, 429);
  assert.equal(direct.errors().match(/came through a proxy.*Set PROXIES/g).length, 1);
});

test('a database of format 1 opens whole, with its players and their ranks', async (t) => {
  const answers = JSON.parse(readFileSync('test/fixtures/leaderboard-v1.json', 'utf8'));
  const DATABASE = copyOfDatabase('test/fixtures/leaderboard-v1.sqlite');
  const server = await leaderboardFor(t, { DATABASE });
  const standings = ({ day, players, top, you }) => ({ day, players, top, you });
  for (const start of ['first', 'second']) {
    for (const [player, answer] of Object.entries(answers)) {
      for (const { read } of [server, server.table('daily')]) {
        assert.deepEqual(standings(await read(player, answer.day)), standings(answer), start);
      }
    }
    await server.restart();
  }
  const { replay } = answers.p0.you;
  assert.equal((await server.send('copier', { day: DAY, replay })).reason, 'duplicate');
  assert.equal((await server.send('p0', { day: DAY, replay, name: 'Eve' })).top[0].name, 'Eve');
});

test('a database of format 2 opens whole, with what its owner removed', async (t) => {
  const { tables, answers, removed } = JSON.parse(
    readFileSync('test/fixtures/leaderboard-v2.json', 'utf8'),
  );
  const DATABASE = copyOfDatabase('test/fixtures/leaderboard-v2.sqlite');
  const server = await leaderboardFor(t, { DATABASE, tables });
  for (const [name, { players, top, you }] of Object.entries(answers)) {
    const answer = await server.table(name).read('a');
    assert.deepEqual([answer.players, answer.top, answer.you], [players, top, you]);
  }
  assert.equal((await server.table('weekly').send(removed, best)).reason, 'removed');
});

test("the docs' tables start, also as people save and type them", async (t) => {
  const [, documented] = codeBlocks('docs/leaderboard.md', 'Running it');
  const typed = `\ufeff{"Weekly": {"Period": " Weekly", "timezone": "europe/paris"},\r
    "spring": {"seed": "Daily", "rows": "5", "opens": "1 March 2027", "closes": "31.3.2027"}}`;
  const [clean, other] = await Promise.all(
    [documented, typed].map((tables) => leaderboardFor(t, { tables })),
  );
  for (const name of ['weekly', 'spring']) {
    const [first, second] = await Promise.all(
      [clean, other].map((server) => server.table(name).read()),
    );
    assert.equal(first.ok, true);
    assert.deepEqual({ ...second, headers: null }, { ...first, headers: null });
  }
});

test('a table that has rows cannot get other rules', async (t) => {
  const server = await leaderboardFor(t, { tables: { a: { rows: 5 } } });
  await server.restart({ tables: { a: {} } });
  await server.table('a').send('a', best);
  await assert.rejects(server.restart({ tables: { a: { rows: 5 } } }), /Give it a new name/);
});

test('only the sites in ORIGINS may use a table from a browser', async (t) => {
  const { url } = await leaderboardFor(t, { ORIGINS: 'https://A.example/blog/; b.example' });
  const allowed = async (path, origin) =>
    (await fetch(url + path, { method: 'OPTIONS', headers: { origin } })).headers.get(
      'access-control-allow-origin',
    );
  for (const site of ['https://a.example', 'https://b.example']) {
    assert.equal(await allowed('tables/daily', site), site);
  }
  assert.equal(await allowed('tables/daily', 'https://c.example'), null);
  assert.equal(await allowed('scores', 'https://a.example'), null);
});

test('a database that cannot be written is told, and the server goes on', async (t) => {
  const { send, database } = await leaderboardFor(t);
  const other = openDatabase(database);
  other.exec('BEGIN IMMEDIATE');
  const { status, reason } = await send('a', best);
  assert.deepEqual([status, reason], [503, 'database']);
  other.exec('ROLLBACK');
  other.close();
  assert.equal((await send('a', best)).you.rank, 1);
});

test('a start that fails says why', async (t) => {
  const { url, database } = await leaderboardFor(t);
  const notes = `${database}.txt`;
  writeFileSync(notes, 'These are my notes, and no database.');
  for (const [variables, cause] of [
    [{ PORT: new URL(url).port }, /Exit 1.*in use.*Set PORT/s],
    [{ PROXIES: 'true' }, /Exit 1\. PROXIES must be a whole number from 0 to 10, not "true"/],
    [{ ORIGINS: '*.example.com' }, /Exit 1\. ORIGINS must list sites/],
    [{ TABLES: `${notes}.json` }, /Exit 1\. Cannot read TABLES .*no such file/],
    [{ tables: '{"a": {},}' }, /Exit 1\. Cannot read TABLES .*JSON/],
    [{ tables: [] }, /must map names to tables/],
    [{ tables: { a: { peroid: 'week' } } }, /the table "a" .*no setting "peroid"/],
    [{ tables: { a: { rows: 9 } } }, /the table "a" .*rows/],
    [{ tables: { a: { timezone: 'Mars/Base' } } }, /the table "a" .*timezone/],
    [{ tables: { a: { opens: '3/4/2027' } } }, /the table "a" .*opens/],
    [{ tables: { a: { opens: '2027-02-01', closes: '2027-01-01' } } }, /closes before it opens/],
    [{ tables: { Daily: {} } }, /a table "daily" already/],
    [{ DATABASE: notes }, /Exit 1\. Cannot open the database .*\.txt: .*not a database/],
  ]) {
    await assert.rejects(startLeaderboard(variables), cause);
  }
  assert.equal(readFileSync(notes, 'utf8'), 'These are my notes, and no database.');
});

test("the server's packages are none of the widget's", () => {
  const { dependencies, files } = JSON.parse(readFileSync('package.json'));
  assert.deepEqual(Object.keys(dependencies), ['lit']);
  assert.ok(!files.some((path) => path.startsWith('demo')));
});
