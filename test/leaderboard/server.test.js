import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { toReplay } from 'game-2048-element/engine';
import { readName } from '../../demo/leaderboard/public/name.js';
import { openDatabase } from '../../demo/leaderboard/server/database.js';
import { Table } from '../../demo/leaderboard/server/table.js';
import { ABOUT_TO_WIN, chance, playOut } from '../tooling/games.js';
import { DAY, leaderboardFor, lostGames, newDatabase } from '../tooling/leaderboard.js';
import { rankedGames, startLeaderboard, tokenOf } from '../tooling/leaderboard.js';

const [best, good, poor] = rankedGames(3);
const summary = ({ top }) => top.map(({ rank, name, score }) => [rank, name, score]);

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
  const table = new Table(database);
  const { below, pick } = chance(5);
  const bests = new Map();
  for (let game = 0; game < 600; game++) {
    const token = tokenOf(below(250));
    const day = pick([DAY, DAY, DAY, '2026-03-13']);
    // On and around the edges of the buckets, at every width.
    const score = Math.max(0, below(4) * 2 ** below(21) + below(3) - 1);
    table.record(token, { day, name: '', score, moves: 1, replay: `${game}` });
    if (day === DAY) bests.set(token, Math.max(score, bests.get(token) ?? 0));
  }
  const scores = [...bests.values()].sort((a, b) => b - a);
  const rankOf = (score) => 1 + scores.indexOf(score);
  for (const [token, score] of bests) {
    const { you, players } = table.standings(DAY, token);
    assert.deepEqual([you.score, you.rank, players], [score, rankOf(score), scores.length]);
  }
  assert.deepEqual(
    summary(table.standings(DAY)),
    scores.slice(0, 20).map((score) => [rankOf(score), '', score]),
  );
  assert.throws(() => database.exec('UPDATE scores SET score = 4'), /Delete the row instead/);
  database.close();
});

test('names are cleaned of what cannot be seen, and keep what a script needs', () => {
  const unchanged = [
    '<b>Bold</b> & "co"',
    '你好',
    'שלום',
    'می\u200cخواهم',
    'क्\u200dष',
    '👩🏽\u200d💻 ❤\ufe0f\u200d🔥 1\ufe0f\u20e3',
    '😀'.repeat(24),
    '',
  ];
  for (const [typed, name] of [
    ...unchanged.map((text) => [text, text]),
    ['\u202eSam\u202c', 'Sam'],
    ['\u2067S\u200fa\u061cm\u2069', 'Sam'],
    ['S\u200ba\u200dm\u00ad\ufe0f\u{e0041}\0\ud800', 'Sam'],
    ['\u200d你\u200d\u200d好\u200c', '你好'],
    ['  Sam \n\u2028\u00a0 Lee\u3164', 'Sam Lee'],
    ['Zoe\u0308', 'Zoë'],
    [`x${'\u0301\u200b'.repeat(50)}`, `x${'\u0301'.repeat(4)}`],
    ['   ', ''],
  ]) {
    assert.deepEqual(readName(typed), { ok: true, name }, JSON.stringify(typed));
  }
  for (const typed of ['\u200b', '\u202e', '\u3164', '\u2800 \uffa0', '\u0301', '\u200d\ufe0f']) {
    assert.match(readName(typed).message, /no visible character/, JSON.stringify(typed));
  }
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
  assert.equal((await sendWith({ name: '\u202eSam' })).you.name, 'Sam');
});

test('a wrong method gets 405, with the right ones', async (t) => {
  const { call } = await leaderboardFor(t);
  for (const [method, path, allow] of [
    ...['DELETE', 'PUT', 'PATCH', 'OPTIONS'].map((verb) => [verb, 'scores', 'GET, HEAD, POST']),
    ...['', 'page.js', 'game-2048-full.js'].map((file) => ['POST', file, 'GET, HEAD']),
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
});

test('every acknowledged score outlasts a server that is killed while it writes', async (t) => {
  const settings = { DATABASE: newDatabase(), SENDS_PER_MINUTE: '1000' };
  const games = lostGames();
  const acknowledged = new Map();
  for (const round of [1, 2, 3]) {
    const { send, kill } = await leaderboardFor(t, settings);
    const sendings = Array.from({ length: 30 }, async (_, index) => {
      const player = `${round}-${index}`;
      const answer = await send(player, games.next().value).catch(() => null);
      if (answer?.ok) acknowledged.set(player, answer.score);
      if (acknowledged.size >= 10 * round) await kill();
    });
    await Promise.all(sendings);
  }
  assert.ok(acknowledged.size >= 30);
  const { read } = await leaderboardFor(t, settings);
  for (const [player, score] of acknowledged) assert.equal((await read(player)).you?.score, score);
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
