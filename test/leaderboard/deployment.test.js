// Runs the files of docs/deployment.md, with their paths moved into a temporary folder.
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { dirname, resolve } from 'node:path';
import { test } from 'node:test';
import { needs } from '../tooling/browsers.js';
import { codeBlocks } from '../tooling/docs.js';
import {
  clientOf,
  leaderboardFor,
  newDatabase,
  rankedGames,
  summary,
  tokenOf,
} from '../tooling/leaderboard.js';
import { freePort, whenReady } from '../tooling/ports.js';

const PAGE = 'docs/deployment.md';
const [best, good] = rankedGames(2);

test("the docs' service is backed up by their cron line, and restored by their command", async (t) => {
  const root = dirname(newDatabase());
  const moved = (text) =>
    text
      .replace('/usr/bin/node', process.execPath)
      .replace(/\/(opt|var|usr\/local)\//g, `${root}$&`);
  for (const folder of ['/opt/scores/node_modules', '/var/backups/scores', '/usr/local/bin']) {
    mkdirSync(moved(folder), { recursive: true });
  }
  symlinkSync(resolve('.'), moved('/opt/scores/node_modules/game-2048-element'));
  writeFileSync(moved('/opt/scores/tables.json'), '{ "contest": {} }');
  writeFileSync(moved('/usr/local/bin/scores'), moved(codeBlocks(PAGE, 'Installing')[1]), {
    mode: 0o755,
  });
  const env = { PATH: `${moved('/usr/local/bin')}:${process.env.PATH}`, PORT: '0' };
  const run = (command) => spawnSync('sh', ['-ec', moved(command)], { env, encoding: 'utf8' });

  async function startService() {
    const [, program] = /^ExecStart=(.+)/m.exec(codeBlocks(PAGE, 'The service')[0]);
    const child = spawn(moved(program), { env });
    const ended = once(child, 'close');
    const stop = () => child.kill() && ended;
    t.after(stop);
    const [greeting] = await Promise.race([once(child.stdout, 'data'), ended]);
    return { ...clientOf(`${/http:\S+/.exec(greeting)[0]}tables/contest`), stop };
  }

  const service = await startService();
  await service.send('a', good);
  // A line of cron has five fields for the time, the user, and then the command.
  const nightly = codeBlocks(PAGE, 'A nightly backup')[0].split(' ').slice(6).join(' ');
  assert.equal(run(nightly.replace('\\%', '%')).stderr, '');
  await service.send('b', best);
  await service.stop();

  const [backup] = readdirSync(moved('/var/backups/scores'));
  const [, restore] = /^sudo -u scores (.+)/m.exec(codeBlocks(PAGE, 'Restoring a backup')[0]);
  assert.equal(run(restore.replace('Mon.sqlite', backup)).stderr, '');
  assert.deepEqual(summary(await (await startService()).read()), [[1, '', good.score]]);
});

test("behind the docs' nginx, each player has their own rate limit", needs('nginx'), async (t) => {
  const { url, database } = await leaderboardFor(t, { SENDS_PER_MINUTE: '1' });
  const folder = dirname(database);
  const host = `127.0.0.1:${await freePort()}`;
  const site = codeBlocks(PAGE, 'The proxy')[0]
    .replace('listen 80', `listen ${host}`)
    .replace('http://127.0.0.1:8001', new URL(url).origin);
  const buffers = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];
  writeFileSync(
    `${folder}/nginx.conf`,
    `daemon off; master_process off; pid nginx.pid; error_log stderr; events {}
    http { access_log off; ${buffers.map((name) => `${name}_temp_path ${name};`).join(' ')} ${site} }`,
  );
  const nginx = spawn('nginx', ['-p', folder, '-c', 'nginx.conf'], { stdio: 'ignore' });
  const ended = once(nginx, 'close');
  t.after(() => nginx.kill() && ended);
  await whenReady(() => fetch(`http://${host}/health`));

  async function statusFrom(localAddress) {
    const sending = request(`http://${host}/tables/daily`, {
      method: 'POST',
      localAddress,
      agent: false,
      headers: { 'content-type': 'application/json', 'player-token': tokenOf('a') },
    });
    const [response] = await once(sending.end(JSON.stringify(best)), 'response');
    return response.resume().statusCode;
  }
  assert.equal(await statusFrom('127.0.0.2'), 200);
  assert.equal(await statusFrom('127.0.0.3'), 200);
  assert.equal(await statusFrom('127.0.0.3'), 429);
});
