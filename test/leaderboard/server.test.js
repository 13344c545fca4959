// Tests of what only the Node server has. protocol.js has what it shares with WordPress.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { codeBlocks } from '../tooling/docs.js';
import { chance } from '../tooling/games.js';
import { DAY, leaderboardFor, lostGames, newDatabase } from '../tooling/leaderboard.js';
import { rankedGames, startLeaderboard, tablesFile, tokenOf } from '../tooling/leaderboard.js';
import { importSource } from '../tooling/source.js';
import { assertFields } from './fields.js';

const { openDatabase } = await importSource('src/leaderboard/database.ts');
const { Scores } = await importSource('src/leaderboard/scores.ts');
const { readSettings } = await importSource('src/leaderboard/settings.ts');
const { DAILY } = await importSource('src/leaderboard/tables.ts');

const [best, good, poor] = rankedGames(3);

test('no token is stored, and a deleted e-mail address is in no file and no log', async (t) => {
  const server = await leaderboardFor(t, { tables: { a: { contact: true } } });
  const { send, withdraw } = server.table('a');
  const stored = () =>
    ['', '-wal'].map((end) => readFileSync(server.database + end, 'latin1')).join();
  await send('b', good);
  await send('a', { ...best, email: 'sam@private.example' });
  await send('a', '{ "email": "sam@private.example", ');
  assert.ok(stored().includes('sam@private.example'));
  assert.ok(!stored().includes(tokenOf('a')));
  await withdraw('a');
  assert.ok(!stored().includes('private.example'));
  assert.equal(server.errors(), '');
});

test('ranks and pages agree with plain counting, through ties, better games and other days', () => {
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
    table.record(DAILY, token, {
      day,
      name: '',
      email: null,
      score,
      moves: 1,
      replay: `${game}`,
      won: false,
      finished: true,
    });
    if (day === DAY) bests.set(token, Math.max(score, bests.get(token) ?? 0));
  }
  const scores = [...bests.values()].sort((a, b) => b - a);
  const rankOf = (score) => 1 + scores.indexOf(score);
  const standings = (token, after = null) =>
    table.standings(DAILY, DAY, token, { after, count: 7 });
  for (const [token, score] of bests) {
    const { you, players } = standings(token);
    assertFields(you, { score, rank: rankOf(score) });
    assert.equal(players, scores.length);
  }
  const paged = [];
  for (let { rows } = standings(null); rows.length; { rows } = standings(null, rows.at(-1))) {
    paged.push(...rows.map(({ rank, score }) => ({ rank, score })));
  }
  assert.deepEqual(
    paged,
    scores.map((score) => ({ rank: rankOf(score), score })),
  );
  database.close();
});

test('it serves no files, and no /scores', async (t) => {
  const { call } = await leaderboardFor(t);
  for (const path of ['start.js', '.data/scores.sqlite', '%E0', `scores?day=${DAY}`]) {
    assertFields(await call(path), { status: 404, reason: 'not-found' });
  }
});

test('input that only JavaScript can hold is cleaned or refused', async (t) => {
  const { send, call } = await leaderboardFor(t);
  assert.equal((await send('a', { ...best, name: '\u202eSam\ud800' })).you.name, 'Sam');
  assertFields(await call(`tables/daily?day=${DAY}&day=${DAY}`), { reason: 'bad-day' });
  assertFields(await call('tables/daily?after=1.1&after=1.1'), { reason: 'bad-cursor' });
  assertFields(await call('tables/daily?row=1&row=1'), { reason: 'not-found' });
});

test('a wrong method gets 405, with the right ones', async (t) => {
  const { call } = await leaderboardFor(t);
  for (const [method, path, allow] of [
    ['PATCH', 'tables/daily', 'GET, HEAD, POST, DELETE'],
    ...['', 'health', 'style.css', 'game-2048-full.js'].map((file) => ['POST', file, 'GET, HEAD']),
  ]) {
    const { status, reason, headers } = await call(path, { method });
    assert.deepEqual(
      { status, reason, allow: headers.get('allow') },
      { status: 405, reason: 'bad-method', allow },
    );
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

test("without a time zone, a day's games are hidden until no place on Earth can send one", async (t) => {
  const server = await leaderboardFor(t, { tables: { ending: { seed: 'daily', closes: DAY } } });
  const tables = ['daily', 'ending'].map(server.table);
  for (const table of tables) await table.send('a', good);

  await server.restart({ time: '2026-03-16T11:50Z' });
  for (const table of tables) {
    const answer = await table.read('b', DAY);
    assertFields(answer, { isOpen: true, isHidden: true, watchFrom: '2026-03-17' });
    assertFields(answer.top[0], { replay: null, canWatch: false });
  }
  await server.restart({ time: '2026-03-16T12:00Z' });
  for (const table of tables) {
    const answer = await table.read('b', DAY);
    assertFields(answer, { isOpen: false, isHidden: false, watchFrom: null });
    assertFields(answer.top[0], { replay: good.replay, canWatch: true });
  }
});

test('the rate limit goes by the address that a trusted proxy names', async (t) => {
  const statusFrom = async ({ send }, addresses) =>
    (await send('a', poor, { 'x-forwarded-for': addresses })).status;
  for (const PROXIES of ['', '1']) {
    const server = await leaderboardFor(t, { SENDS_PER_MINUTE: '1', PROXIES });
    assert.equal(await statusFrom(server, '127.0.0.2'), 200);
    assert.equal(await statusFrom(server, '127.0.0.3'), 200);
    assert.equal(await statusFrom(server, '127.0.0.4, 127.0.0.3'), 429, 'a forged first address');
    assert.equal(await statusFrom(server, '127.0.0.3:50001'), 429);
    assert.equal(server.errors(), '');
  }

  const direct = await leaderboardFor(t, { SENDS_PER_MINUTE: '1', PROXIES: '0' });
  assert.equal(await statusFrom(direct, '127.0.0.2'), 200);
  assert.equal(await statusFrom(direct, '127.0.0.3'), 429);
  await direct.kill();
  assert.equal(direct.errors().match(/came through a proxy.*Set PROXIES/g).length, 1);
});

test('it listens on 127.0.0.1, or on HOST', async (t) => {
  assert.equal(new URL((await leaderboardFor(t)).url).hostname, '127.0.0.1');
  const { url, read } = await leaderboardFor(t, { HOST: ' 127.0.0.2 ' });
  assert.equal(new URL(url).hostname, '127.0.0.2');
  assert.equal((await read()).status, 200);
});

test('/health tells whether the database answers, and has no rate limit', async (t) => {
  const { call, database } = await leaderboardFor(t, { READS_PER_MINUTE: '1' });
  assertFields(await call('health'), { status: 200, ok: true });
  const other = openDatabase(database);
  other.exec('ALTER TABLE scores RENAME TO mislaid');
  assertFields(await call('health'), { status: 503, ok: false, reason: 'database' });
  other.exec('ALTER TABLE mislaid RENAME TO scores');
  other.close();
  assertFields(await call('health'), { status: 200, ok: true });
});

test("the docs' tables start, also as people save and type them", async (t) => {
  const [, documented] = codeBlocks('docs/leaderboard.md', 'Running it');
  const typed = `\ufeff{"Weekly": {"Period": " Weekly", "timezone": "europe/paris", "contact": "Yes"},\r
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
  await assert.rejects(
    server.restart({ tables: { a: { rows: 5, period: 'week' } } }),
    /changed "rows" from 4 to 5 and "period" from all to week\. Give the table a new name/,
  );
});

test('only the sites in ORIGINS may use a table from a browser', async (t) => {
  const { url } = await leaderboardFor(t, {
    ORIGINS: 'https://A.example/blog/; b.example localhost:3000',
  });
  const allowed = async (path, origin) =>
    (await fetch(url + path, { method: 'OPTIONS', headers: { origin } })).headers.get(
      'access-control-allow-origin',
    );
  for (const site of ['https://a.example', 'https://b.example', 'http://localhost:3000']) {
    assert.equal(await allowed('tables/daily', site), site);
  }
  assert.equal(await allowed('tables/daily', 'https://c.example'), null);
  assert.equal(await allowed('tables/daily', 'http://b.example'), null);
});

test('a database that cannot be written is told, and the server goes on', async (t) => {
  const { send, database } = await leaderboardFor(t);
  const other = openDatabase(database);
  other.exec('BEGIN IMMEDIATE');
  assertFields(await send('a', best), { status: 503, reason: 'database' });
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
    [{ tables: { a: { rows: 9 } } }, /Exit 1\. Cannot read the table "a" .*rows/],
    [{ DATABASE: notes }, /Exit 1\. Cannot open the database .*\.txt: .*not a database/],
  ]) {
    await assert.rejects(startLeaderboard(variables), cause);
  }
  assert.equal(readFileSync(notes, 'utf8'), 'These are my notes, and no database.');
});

test('a setting that could be misread is refused with its cause', () => {
  for (const ORIGINS of [
    '*.example.com',
    'https//example.com',
    'https:/example.com',
    'http;//example.com',
    'https://https://example.com',
    'htps://example.com',
    'me@example.com',
  ]) {
    assert.throws(() => readSettings({ ORIGINS }), /ORIGINS must list sites/, ORIGINS);
  }
  assert.throws(() => readSettings({ TABLES: `${newDatabase()}.json` }), /TABLES .*no such file/);
  for (const [tables, cause] of [
    ['{"a": {},}', /Cannot read TABLES .*JSON/],
    ['{"a": {}\n"b": {}}', /Expected ',' .* in line 2\.$/],
    ['{"a":\n{“goal”: 64}}', /Line 2 has a curly quote/],
    [{ a: {}, contact: true }, /"contact" is a setting. Move it/],
    [[], /must map names to tables/],
    [{ a: { peroid: 'week' } }, /the table "a" .*no setting "peroid"/],
    [{ a: { timezone: 'Mars/Base' } }, /the table "a" .*timezone/],
    [{ a: { timezone: 'BST' } }, /timezone="BST".*no abbreviation/],
    [{ a: { opens: '3/4/2027' } }, /the table "a" .*opens/],
    [{ a: { opens: '3 marraskuuta 2027' } }, /opens="3 marraskuuta 2027".*such as 2027-01-31/],
    [{ a: { closes: '2027-03-31 18:00' } }, /closes=.*no time of day/],
    [{ a: { opens: '2027-02-01', closes: '2027-01-01' } }, /closes before it opens/],
    [{ a: { contact: 'me@example.com' } }, /contact=.*true or false/],
    [{ Daily: {} }, /a table "daily" already/],
    ['{"a": {"seed": "}\\":"},\n"a": {}}', /"a" is given a second time in line 2/],
    ['{"a": {"rows": 5, "Rows": 6}}', /"Rows" is given a second time/],
    [Buffer.from('\ufeff{"a": {}}', 'utf16le'), /not UTF-8/],
    [Buffer.from('{"a": {"seed": "été"}}', 'latin1'), /not UTF-8/],
  ]) {
    assert.throws(() => readSettings({ TABLES: tablesFile(tables) }), cause);
  }
  const { tables } = readSettings({
    TABLES: tablesFile({ a: { seed: 'seed' }, seed: { seed: 'a' } }),
  });
  assert.deepEqual([...tables.keys()], ['daily', 'a', 'seed']);
});

test("the server's packages are none of the widget's", () => {
  const { dependencies, files } = JSON.parse(readFileSync('package.json'));
  assert.deepEqual(Object.keys(dependencies), ['lit']);
  assert.ok(!files.some((path) => path.startsWith('demo')));
});
