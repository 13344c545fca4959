import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { test } from 'node:test';
import { needs } from '../tooling/browsers.js';
import { codeBlocks } from '../tooling/docs.js';
import { copyOfDatabase, DAY, leaderboardFor, rankedGames } from '../tooling/leaderboard.js';
import { importSource } from '../tooling/source.js';

const games = rankedGames(5);
const [best, good] = games;

test("the docs' commands back up, export and remove while the server runs, night after night", async (t) => {
  const { send, read, database } = await leaderboardFor(t);
  const cwd = dirname(database);
  const [script] = codeBlocks('docs/leaderboard.md', 'Looking after it');
  const run = () =>
    spawnSync('sh', ['-ec', script.replaceAll('npx game-2048-leaderboard', 'node "$SERVER"')], {
      cwd,
      encoding: 'utf8',
      env: { ...process.env, SERVER: resolve('dist/leaderboard.js') },
    });
  await send('b', good);
  for (const [night, game] of [games[2], best].entries()) {
    await send(`rude${night}`, { ...game, name: 'Something rude' });
    const { status, stderr } = run();
    assert.deepEqual([status, stderr], [0, '']);
    assert.equal((await send(`rude${night}`, game)).reason, 'removed');
  }
  const { you, players } = await read('b');
  assert.deepEqual([you.rank, players], [1, 1]);
  assert.match(readFileSync(join(cwd, 'daily.csv'), 'utf8'), /Something rude/);
  const restored = await leaderboardFor(t, { DATABASE: join(cwd, 'backup.sqlite') });
  assert.equal((await restored.read()).top[0].score, best.score);
});

test('in the CSV a name is text and no formula, and its id removes its row', async (t) => {
  const { send, read, command } = await leaderboardFor(t);
  const names = ['=1+1', '@SUM(A1)', '-2', 'a";=1,b', '你好'];
  for (const [index, name] of names.entries()) await send(`p${index}`, { ...games[index], name });
  const cells = [`"'=1+1"`, `"'@SUM(A1)"`, `"'-2"`, '"a"";=1,b"', '"你好"'];
  const rows = games.map(({ score, moves, replay }, index) =>
    [index + 1, `"${DAY}"`, index + 1, cells[index], score, moves, `"${replay}"`].join(),
  );
  assert.deepEqual(command('export', 'Daily').stdout.trimEnd().split('\n'), [
    '\ufeff"id","period","rank","name","score","moves","replay"',
    ...rows,
  ]);
  assert.match(command('remove', 'daily', '1').stdout, /Removed row 1, "=1\+1"/);
  assert.equal((await read()).players, 4);
});

test('a command that cannot be done says why', async (t) => {
  const { command, database } = await leaderboardFor(t);
  for (const [args, cause] of [
    [['export', 'weekly'], /no table "weekly". The tables are: daily/],
    [['remove', 'daily', '7'], /no such row/],
    [['remove', 'daily'], /Usage/],
    [['backup', database], /another name/],
  ]) {
    const { status, stderr } = command(...args);
    assert.equal(status, 1);
    assert.match(stderr, cause);
  }
});

test('a row that is deleted with SQL stays gone too', needs('sqlite3'), async (t) => {
  const { send, read, database } = await leaderboardFor(t);
  await send('a', { ...best, name: 'Rude' });
  await send('b', good);
  spawnSync('sqlite3', [database, "DELETE FROM scores WHERE name = 'Rude'"]);
  assert.equal((await send('a', best)).reason, 'removed');
  assert.equal((await read('b')).you.rank, 1);
});

test('a backup before an upgrade leaves both files in the old format', async () => {
  const { openDatabase } = await importSource('src/leaderboard/database.ts');
  const DATABASE = copyOfDatabase('test/fixtures/leaderboard-v1.sqlite');
  const backup = `${DATABASE}.backup`;
  spawnSync(process.execPath, ['dist/leaderboard.js', 'backup', backup], { env: { DATABASE } });
  for (const file of [DATABASE, backup]) {
    const [row] = openDatabase(file, { keepsFormat: true }).prepare('SELECT * FROM scores').all();
    assert.deepEqual(['day' in row, 'board' in row], [true, false]);
  }
});
