// A database of every released format opens whole. The fixtures must never be made again.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { test } from 'node:test';
import Libsql from 'libsql';
import {
  copyOfDatabase,
  DAY,
  leaderboardFor,
  lostGames,
  runCommand,
} from '../tooling/leaderboard.js';
import { assertFields } from './fields.js';

const newGame = { replay: lostGames('in no fixture').next().value.replay };
/** By this time the fixtures' games are no longer hidden. */
const LATER = '2026-04-01T12:00Z';

const recorded = (version) =>
  JSON.parse(readFileSync(`test/fixtures/leaderboard-v${version}.json`, 'utf8'));
const databaseOf = (version) => copyOfDatabase(`test/fixtures/leaderboard-v${version}.sqlite`);
const select = (file, query) => new Libsql(file).prepare(query).all();

/** Formats 1 and 2 were recorded before a row had `id` and `canWatch`. */
function assertStandings(answer, { players, top, you }) {
  assert.equal(answer.players, players);
  assert.equal(answer.top.length, top.length);
  top.forEach((row, index) => assertFields(answer.top[index], row));
  if (you) assertFields(answer.you, you);
  else assert.equal(answer.you, null);
}

function execute(file, sql) {
  const database = new Libsql(file);
  database.exec(sql);
  database.close();
}

test('a database of format 1 opens whole, with its players and their ranks', async (t) => {
  const answers = recorded(1);
  const server = await leaderboardFor(t, { DATABASE: databaseOf(1), time: LATER });
  for (let start = 0; start < 2; start++) {
    for (const [player, answer] of Object.entries(answers)) {
      assertStandings(await server.read(player, answer.day), answer);
    }
    await server.restart();
  }
  assert.equal(
    (await server.send('p0', { replay: answers.p0.you.replay, name: 'Eve' })).top[0].name,
    'Eve',
  );
});

test('a database of format 2 opens whole, with its ids, its games and what its owner removed', async (t) => {
  const { tables, answers, removed } = recorded(2);
  const server = await leaderboardFor(t, { DATABASE: databaseOf(2), tables, time: LATER });
  for (const [name, answer] of Object.entries(answers)) {
    assertStandings(await server.table(name).read('a', DAY), answer);
  }
  const [weekly, forever] = ['weekly', 'forever'].map(server.table);
  assert.deepEqual(
    (await forever.read()).top.map(({ id }) => id),
    [9, 8, 7],
  );
  assert.equal((await forever.send('copier', answers.forever.you)).reason, 'duplicate');
  assert.match(
    server.command('export', 'forever').stdout,
    /^9,"all",1,"Rude",.*",,"no","yes",""$/m,
  );

  assert.equal((await weekly.send(removed, newGame)).reason, 'removed');
  assert.match(server.command('removed', 'weekly').stdout, /^row 10, /);
  server.command('allow', 'weekly', '10');
  assert.equal((await weekly.send(removed, newGame)).you.id, 11);
  await assert.rejects(server.restart({ tables: { forever: { rows: 5 } } }), /a new name/);
});

test('players whose old periods were cleared out of a format 2 database are not banned', async (t) => {
  const DATABASE = databaseOf(2);
  execute(DATABASE, "DELETE FROM scores WHERE board = 'weekly'");
  const server = await leaderboardFor(t, { DATABASE, tables: recorded(2).tables, time: LATER });
  assert.equal((await server.table('weekly').send('a', newGame)).status, 200);
});

test('a database of format 3 opens whole, with its addresses and bans', async (t) => {
  const { tables, answers, exports, removed } = recorded(3);
  const server = await leaderboardFor(t, { DATABASE: databaseOf(3), tables, time: LATER });
  for (const [name, answer] of Object.entries(answers)) {
    assertStandings(await server.table(name).read('a', DAY), answer);
    assert.equal(server.command('export', name).stdout, exports[name]);
  }
  assert.equal((await server.table('weekly').send(removed, newGame)).reason, 'removed');
});

for (const version of [1, 2]) {
  test(`format ${version} is copied before it is converted, and a backup does not convert it`, async (t) => {
    const DATABASE = databaseOf(version);
    const rows = select(databaseOf(version), 'SELECT * FROM scores');
    runCommand(DATABASE, 'backup', `${DATABASE}.backup`);
    const server = await leaderboardFor(t, { DATABASE });
    await server.stop('SIGTERM');
    const copy = DATABASE.replace('.sqlite', `.format-${version}.sqlite`);
    assert.ok(server.errors().includes(copy));
    for (const file of [copy, `${DATABASE}.backup`]) {
      assert.deepEqual(select(file, 'SELECT * FROM scores'), rows);
    }
    const schema = (file) => select(file, 'SELECT name, sql FROM sqlite_schema ORDER BY name');
    assert.deepEqual(schema(DATABASE), schema((await leaderboardFor(t)).database));
  });
}

test('a database that an older server is using is not converted', () => {
  const DATABASE = databaseOf(2);
  const olderServer = new Libsql(DATABASE);
  olderServer.exec('PRAGMA journal_mode = WAL; SELECT * FROM scores');
  assert.match(runCommand(DATABASE, 'export', 'daily').stderr, /Stop the older server first/);
  olderServer.close();
  assert.deepEqual(readdirSync(dirname(DATABASE)), ['scores.sqlite']);
  assert.deepEqual(select(DATABASE, 'PRAGMA user_version'), [{ user_version: 2 }]);
});
