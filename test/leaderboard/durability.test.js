// No acknowledged score is lost when the Node server is stopped, killed, moved or restored.
import assert from 'node:assert/strict';
import {
  chmodSync,
  chownSync,
  cpSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { once } from 'node:events';
import { connect as connectTo } from 'node:net';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import Libsql from 'libsql';
import {
  copyOfDatabase,
  leaderboardFor,
  lostGames,
  newDatabase,
  rankedGames,
  runCommand,
  summary,
} from '../tooling/leaderboard.js';
import { assertFields } from './fields.js';

const [best, good, poor] = rankedGames(3);
const filesBeside = (file) => readdirSync(dirname(file)).sort();

/** Sends games from many players at once, and calls `interrupt` when 50 have been acknowledged. */
async function sendUntil(server, interrupt) {
  const supply = lostGames();
  const acknowledged = new Map();
  const senders = Array.from({ length: 8 }, async (_, sender) => {
    for (let count = 0; count < 100; count++) {
      const player = `${sender}-${count}`;
      const answer = await server.send(player, supply.next().value).catch(() => null);
      if (!answer?.ok) return;
      if (acknowledged.set(player, answer.score).size === 50) await interrupt();
    }
  });
  await Promise.all(senders);
  assert.ok(acknowledged.size >= 50);
  return acknowledged;
}

async function assertHasAll(t, DATABASE, acknowledged) {
  const { read } = await leaderboardFor(t, { DATABASE });
  for (const [player, score] of acknowledged) assert.equal((await read(player)).you?.score, score);
}

/** A running server with two rows, and a backup that has only the first. */
async function serverWithBackup(t) {
  const server = await leaderboardFor(t);
  const backup = `${dirname(server.database)}-backup's.sqlite`;
  await server.send('a', good);
  assertFields(server.command('backup', backup), { status: 0, stderr: '' });
  await server.send('b', best);
  return { ...server, backup };
}

for (const signal of ['SIGINT', 'SIGTERM']) {
  test(`after ${signal} in a rush of scores, the database is one file that has them all`, async (t) => {
    const server = await leaderboardFor(t, { SENDS_PER_MINUTE: '1000' });
    const acknowledged = await sendUntil(server, () => server.stop(signal));
    assert.equal(await server.stop(signal), 0);
    assert.equal(server.errors(), '');
    assert.deepEqual(filesBeside(server.database), ['scores.sqlite']);
    await assertHasAll(t, copyOfDatabase(server.database), acknowledged);
  });
}

test('a client that never finishes its request does not keep the server from stopping', async (t) => {
  const server = await leaderboardFor(t);
  const socket = connectTo(new URL(server.url).port, '127.0.0.1').on('error', () => {});
  t.after(() => socket.destroy());
  socket.write(
    'POST /tables/daily HTTP/1.1\r\nhost: a\r\ncontent-type: application/json\r\ncontent-length: 9\r\nexpect: 100-continue\r\n\r\n',
  );
  await once(socket, 'data');
  assert.equal(await server.stop('SIGTERM'), 0);
  assert.deepEqual(filesBeside(server.database), ['scores.sqlite']);
});

test('after a kill in a rush of scores, a backup has them all', async (t) => {
  const server = await leaderboardFor(t);
  const acknowledged = await sendUntil(server, server.kill);
  const backup = `${server.database}.backup`;
  assert.equal(server.command('backup', backup).status, 0);
  await assertHasAll(t, copyOfDatabase(backup), acknowledged);
});

test('after a kill between scores, the main file alone has them, and a backup can be copied over it', async (t) => {
  const server = await serverWithBackup(t);
  await server.kill();
  await assertHasAll(
    t,
    copyOfDatabase(server.database),
    new Map([
      ['a', good.score],
      ['b', best.score],
    ]),
  );
  cpSync(server.backup, server.database);
  await server.restart();
  assert.deepEqual(summary(await server.read()), [[1, '', good.score]]);
});

test('a long read neither holds up a score nor loses it, even if the server stops first', async (t) => {
  const server = await leaderboardFor(t);
  await server.send('a', good);
  const reader = new Libsql(server.database);
  t.after(() => reader.close());
  reader.exec('BEGIN; SELECT * FROM scores');
  assert.equal((await server.send('b', best)).status, 200);
  assert.equal(await server.stop('SIGTERM'), 0);
  reader.exec('COMMIT');
  await assertHasAll(t, server.database, new Map([['b', best.score]]));
});

test('restore refuses while the server runs, and then keeps the database that it replaces', async (t) => {
  const server = await serverWithBackup(t);
  const { backup, database, command } = server;
  // A server that has only just started holds the database too.
  await server.restart();
  const refused = command('restore', backup);
  assert.match(refused.stderr, /in use. Stop the server first/);
  assert.equal(refused.status, 1);
  assert.equal((await server.send('c', poor)).players, 3);

  await server.kill();
  const before = readFileSync(backup);
  assert.match(command('restore', backup).stdout, /replaces is in .*scores.before-restore.sqlite/);
  assert.deepEqual(filesBeside(database), ['scores.before-restore.sqlite', 'scores.sqlite']);
  assert.deepEqual(readFileSync(backup), before);
  await server.restart();
  assert.deepEqual(summary(await server.read()), [[1, '', good.score]]);

  await server.stop('SIGTERM');
  const undone = command('restore', join(dirname(database), 'scores.before-restore.sqlite'));
  assert.match(undone.stdout, /scores.before-restore-2.sqlite/);
  await server.restart();
  assert.equal((await server.read()).players, 3);
});

test('restore works on a damaged database, and on a new machine', async (t) => {
  const { backup, database, kill } = await serverWithBackup(t);
  await kill();
  writeFileSync(database, 'Damaged. '.repeat(1000));
  for (const file of [database, newDatabase()]) {
    assertFields(runCommand(file, 'restore', backup), { status: 0, stderr: '' });
    await assertHasAll(t, file, new Map([['a', good.score]]));
  }
  assert.match(
    readFileSync(database.replace('.sqlite', '.before-restore.sqlite'), 'utf8'),
    /^Damaged/,
  );
});

test('restore refuses a file that is no whole backup, and changes nothing', async (t) => {
  const { backup, database, stop, command } = await serverWithBackup(t);
  await stop('SIGTERM');
  const [whole, before] = [readFileSync(backup), readFileSync(database)];
  const newer = Buffer.from(whole);
  // SQLite keeps `user_version` at byte 60.
  newer.writeUInt32BE(99, 60);
  const foreign = `${backup}.foreign`;
  new Libsql(foreign).exec('CREATE TABLE notes (text); PRAGMA user_version = 2');
  for (const [content, cause] of [
    ['', /not a database of scores/],
    ['id,period,rank\n'.repeat(100), /not a database/],
    [whole.subarray(0, whole.length / 2), /malformed/],
    [newer, /format 99/],
    [readFileSync(foreign), /no such table: scores/],
    [null, /no backup at/],
  ]) {
    if (content === null) rmSync(backup);
    else writeFileSync(backup, content);
    const { status, stderr } = command('restore', backup);
    assert.match(stderr, cause);
    assert.equal(status, 1);
    assert.deepEqual(filesBeside(database), ['scores.sqlite']);
    assert.deepEqual(readFileSync(database), before);
  }
});

test('a backup is as private as its database, and a restored file keeps its owner', async (t) => {
  const { backup, database, stop, command } = await serverWithBackup(t);
  await stop('SIGTERM');
  chmodSync(database, 0o600);
  if (process.getuid() === 0) chownSync(database, 12345, 12345);
  const { uid, gid, mode } = statSync(database);
  command('restore', backup);
  assertFields(statSync(database), { uid, gid, mode });
  command('backup', backup);
  assertFields(statSync(backup), { mode });
});
