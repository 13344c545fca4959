import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import {
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { test } from 'node:test';
import { toReplay } from 'game-2048-element/engine';
import Libsql from 'libsql';
import { needs } from '../tooling/browsers.js';
import { codeBlocks } from '../tooling/docs.js';
import { ABOUT_TO_WIN, playOut } from '../tooling/games.js';
import {
  DAY,
  leaderboardFor,
  newDatabase,
  rankedGames,
  runCommand,
  summary,
} from '../tooling/leaderboard.js';
import { assertFields } from './fields.js';

const games = rankedGames(5);
const [best, good, poor] = games;
const WEEKLY = { weekly: { period: 'week' } };

/** The rows of a CSV that has no comma inside a cell. */
function rowsOf({ stdout }) {
  const [columns, ...rows] = stdout
    .trim()
    .replaceAll('"', '')
    .split('\n')
    .map((line) => line.split(','));
  return rows.map((cells) =>
    Object.fromEntries(columns.map((name, index) => [name, cells[index]])),
  );
}

test("the docs' commands back up, export and remove while the server runs, night after night", async (t) => {
  const { send, read, database } = await leaderboardFor(t);
  const cwd = dirname(database);
  mkdirSync(join(cwd, 'node_modules/.bin'), { recursive: true });
  writeFileSync(
    join(cwd, 'node_modules/.bin/game-2048-leaderboard'),
    `#!/bin/sh\nexec "${process.execPath}" "${resolve('dist/leaderboard.js')}" "$@"`,
    { mode: 0o755 },
  );
  const [script] = codeBlocks('docs/leaderboard.md', 'Looking after it');
  await send('b', good);
  for (const [night, game] of [poor, best].entries()) {
    await send(`rude${night}`, { ...game, name: 'Something rude' });
    assertFields(spawnSync('sh', ['-ec', script], { cwd, encoding: 'utf8' }), {
      status: 0,
      stderr: '',
    });
    assert.equal((await send(`rude${night}`, game)).reason, 'removed');
  }
  assert.deepEqual(summary(await read()), [[1, '', good.score]]);
  assert.match(readFileSync(join(cwd, 'daily.csv'), 'utf8'), /Something rude/);
  const restored = await leaderboardFor(t, { DATABASE: join(cwd, 'backup.sqlite') });
  assert.equal((await restored.read()).top[0].score, best.score);
});

test('in the CSV a name is text and no formula, and its id or its spelling removes its row', async (t) => {
  const { send, read, command } = await leaderboardFor(t);
  const names = ['=1+1', '@mika', '-2', 'a";=1,b', '你好'];
  for (const [index, name] of names.entries()) await send(`p${index}`, { ...games[index], name });
  const cells = [`"'=1+1"`, `"'@mika"`, `"'-2"`, '"a"";=1,b"', '"你好"'];
  const rows = games.map(({ score, moves, replay }, index) =>
    [
      index + 1,
      `"${DAY}"`,
      index + 1,
      cells[index],
      score,
      moves,
      `"${replay}"`,
      'TIME,"no","yes",""',
    ].join(),
  );
  const csv = command('export', 'Daily').stdout.replace(/"2026-03-14T12:\d\d:[\d.]+Z"/g, 'TIME');
  assert.deepEqual(csv.trimEnd().split('\n'), [
    '\ufeff"id","period","rank","name","score","moves","replay","time","won","finished","email"',
    ...rows,
  ]);
  assert.match(command('remove', 'daily', '1').stdout, /Removed row 1, "=1\+1"/);
  assert.match(command('remove', 'daily', '--name', "'@mika").stdout, /Removed row 2, "@mika"/);
  assert.equal((await read()).players, 3);
});

test('a name with other capitals is suggested but not removed, and an empty table is pointed out', async (t) => {
  const server = await leaderboardFor(t, { tables: { mini: { seed: 'daily' } } });
  await server.table('mini').send('a', { ...best, name: 'Émile Rude' });
  const remove = (from, name) => server.command('remove', from, '--name', name);

  assert.match(remove('mini', 'émile rude').stderr, /Did you mean "Émile Rude"\?/);
  assert.match(remove('daily', 'Émile Rude').stderr, /"daily" is empty.* with rows are: mini/);
  assert.match(remove('mini', 'Émile Rude').stdout, /^Removed row 1, "Émile Rude"/);
});

test('the CSV ranks each period, and tells how each game ended', async (t) => {
  const rules = { start: ABOUT_TO_WIN, seed: 'a' };
  const tables = { near: { ...rules, period: 'day', contact: true } };
  const server = await leaderboardFor(t, { tables });
  const { send } = server.table('near');
  const [begun, won] = [0, undefined].map((limit) => toReplay(playOut(rules, limit).game));
  await send('a', { name: 'Old', replay: begun });
  await server.restart({ time: '2026-03-15T08:00Z' });
  await send('a', { name: 'Begun', replay: begun });
  await send('b', { name: 'First', replay: won, email: '=cmd@example.com' });
  await send('c', { name: 'Second', replay: won });
  const [first, second, third, old] = rowsOf(server.command('export', 'near'));
  assertFields(first, {
    name: 'First',
    rank: '1',
    won: 'yes',
    finished: 'yes',
    email: "'=cmd@example.com",
  });
  assert.match(first.time, /^2026-03-15T08:0/);
  assertFields(second, { name: 'Second', rank: '1', email: '' });
  assertFields(third, { name: 'Begun', rank: '3', won: 'no', finished: 'no' });
  assertFields(old, { name: 'Old', rank: '1', period: DAY });
});

test('an export or a backup that runs out of space fails, and the earlier backup stays', async (t) => {
  const server = await leaderboardFor(t);
  const { database } = server;
  const cwd = dirname(database);
  // This one row ends past byte 512, so the write that is cut short is the export's last.
  await server.send('a', { ...best, name: '👩🏽\u200d💻'.repeat(24) });
  server.command('backup', join(cwd, 'backup.sqlite'));
  const earlier = readFileSync(join(cwd, 'backup.sqlite'));
  // `ulimit -f` cuts a write short, as a full disk does. It counts in blocks of 512 bytes.
  const withLittleSpace = (command) =>
    spawnSync(
      'sh',
      [
        '-c',
        `ulimit -f 1; exec "$0" "$1" ${command}`,
        process.execPath,
        resolve('dist/leaderboard.js'),
      ],
      { cwd, env: { DATABASE: database }, encoding: 'utf8' },
    );

  const exported = withLittleSpace('export daily > daily.csv');
  assert.match(exported.stderr, /The export is incomplete: EFBIG/);
  assert.equal(exported.status, 1);

  // With many rows, the write fails while the query is still open.
  const other = new Libsql(database);
  other.exec(`WITH RECURSIVE numbers (n) AS (VALUES (1) UNION ALL SELECT n + 1 FROM numbers LIMIT 5000)
    INSERT INTO scores (board, day, player, game, name, score, arrival, moves, replay)
    SELECT 'daily', '${DAY}', n, n, '', 0, n, 0, '${best.replay}' FROM numbers`);
  other.close();
  assert.match(withLittleSpace('export daily > daily.csv').stderr, /incomplete: EFBIG/);

  const backedUp = withLittleSpace('backup backup.sqlite');
  assert.match(backedUp.stderr, /Cannot back up .*: .*(disk|I\/O)/);
  assert.equal(backedUp.status, 1);
  assert.deepEqual(
    readdirSync(cwd).filter((name) => name.startsWith('backup')),
    ['backup.sqlite'],
  );
  assert.deepEqual(readFileSync(join(cwd, 'backup.sqlite')), earlier);
});

test('an id from the CSV still removes its row after the player has improved', async (t) => {
  const { send, read, command } = await leaderboardFor(t);
  await send('a', poor);
  const [{ id }] = rowsOf(command('export', 'daily'));
  await send('a', best);
  assert.equal(command('remove', 'daily', id).status, 0);
  assertFields(await read('a'), { players: 0, isRemoved: true });
});

test('removing a row also removes later ones, and `allow` takes an id that `removed` lists', async (t) => {
  const server = await leaderboardFor(t, { tables: WEEKLY });
  const { send, read } = server.table('weekly');
  await send('a', { ...poor, name: 'Polite' });
  await server.restart({ time: '2026-03-21T12:00Z' });
  const { you } = await send('a', { ...good, name: 'Rude' });
  await server.restart({ time: '2026-03-28T12:00Z' });
  await send('a', { ...best, name: 'Ruder' });

  server.command('remove', 'weekly', `${you.id}`);
  assert.deepEqual(
    rowsOf(server.command('export', 'weekly')).map(({ name }) => name),
    ['Polite'],
  );
  assert.equal((await send('a', { name: 'Rudest', day: DAY })).reason, 'removed');
  assert.match(
    server.command('removed', 'weekly').stdout,
    new RegExp(`^row ${you.id}, "Rude", of 2026-03-16\n.*"Ruder"`),
  );
  server.command('allow', 'weekly', `${you.id}`);
  assert.equal((await read('a')).isRemoved, false);
  assert.match(server.command('removed', 'weekly').stdout, /Nobody/);
});

test(
  'a row that is deleted with SQL stays gone, but its player can play next week',
  needs('sqlite3'),
  async (t) => {
    const server = await leaderboardFor(t, { tables: WEEKLY });
    const { send, read } = server.table('weekly');
    await send('a', { ...good, name: 'Gone' });
    await send('b', poor);
    spawnSync('sqlite3', [server.database, "DELETE FROM scores WHERE name = 'Gone'"]);
    assert.equal((await send('a', good)).reason, 'removed');
    assert.equal((await read('b')).you.rank, 1);
    await server.restart({ time: '2026-03-21T12:00Z' });
    assert.equal((await send('a', best)).status, 200);
  },
);

test("the docs' command deletes one address, and keeps its row", needs('sqlite3'), async (t) => {
  const server = await leaderboardFor(t, { tables: { a: { seed: 'daily', contact: true } } });
  for (const name of ['ann', 'ben'])
    await server.table('a').send(name[0], { ...best, name, email: `${name}@example.com` });
  const [line] = codeBlocks('docs/leaderboard.md', 'Reaching the winner');
  assert.equal(spawnSync('sh', ['-c', line], { cwd: dirname(server.database) }).status, 0);
  assert.match(server.command('export', 'a').stdout, /"ann",.*,""\n.*"ben",.*"ben@example.com"/);
});

test('a command that cannot be done says why, and changes nothing', async (t) => {
  const { command, database, send, read } = await leaderboardFor(t);
  await send('a', best);
  symlinkSync(dirname(database), `${database}.link`);
  for (const [args, cause] of [
    [['export', 'weekly'], /no table "weekly". The tables are: daily/],
    [['remove', 'daily', '7'], /no such row/],
    [['remove', 'daily', '--name', ''], /name is empty/],
    [['remove', 'daily'], /Usage/],
    [['remove', 'daily', '--name', 'Rude', 'Word'], /Put quotes around a name/],
    [['remove', 'daily', '1', '2'], /Usage/],
    [['allow', 'daily', '1'], /No such row was removed/],
    [['backup', database], /another name/],
    [['backup', `${database}.link/scores.sqlite`], /another name/],
    [['backup', `${database}.missing/backup.sqlite`], /Cannot back up .*no such file or directory/],
  ]) {
    const { status, stderr } = command(...args);
    assert.match(stderr, cause);
    assert.equal(status, 1);
  }
  assert.equal((await read()).players, 1);
  assert.match(
    runCommand(newDatabase(), 'export', 'daily').stderr,
    /no database at .* server's folder, or set DATABASE/,
  );
});

test('without its packages, the server still shows its help, and says what to install', () => {
  const folder = dirname(newDatabase());
  for (const file of readdirSync('dist').filter((name) => name.startsWith('leaderboard'))) {
    cpSync(join('dist', file), join(folder, file));
  }
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  const run = (...args) =>
    spawnSync(process.execPath, ['leaderboard.js', ...args], { cwd: folder, encoding: 'utf8' });
  assertFields(run('--help'), { status: 0, stderr: '' });
  assert.match(run('--help').stdout, /restore FILE/);

  const { status, stderr } = run('export', 'daily');
  assert.equal(status, 1);
  const [, advised] = /npm install (.+)/.exec(stderr);
  const { peerDependencies } = JSON.parse(readFileSync('package.json'));
  const declared = Object.entries(peerDependencies).map(
    ([name, range]) => `${name}@${/(0\.)?\d+/.exec(range)[0]}`,
  );
  assert.deepEqual(advised.split(' ').sort(), declared.sort());
  for (const page of ['docs/leaderboard.md', 'docs/deployment.md']) {
    assert.ok(readFileSync(page, 'utf8').includes(advised), page);
  }
});

test('only its owner can read a new database', async (t) => {
  const { database } = await leaderboardFor(t);
  assert.equal(statSync(database).mode & 0o077, 0);
});
