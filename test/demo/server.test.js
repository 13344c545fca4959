import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { get } from 'node:http';
import { test } from 'node:test';

test('npm start serves the site and dist/, and nothing of the repository', async (t) => {
  const server = spawn(process.execPath, ['--import', 'tsx', 'demo/start.ts'], {
    env: { ...process.env, PORT: '0' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  t.after(() => server.kill());
  const [said] = await Promise.race([once(server.stdout, 'data'), once(server, 'exit')]);
  const { hostname, port, origin } = new URL(/http\S+/.exec(said)[0]);
  assert.equal(hostname, '127.0.0.1');

  for (const path of ['', '/demo', '/demo/', '/demo?a=b']) {
    const response = await fetch(origin + path);
    assert.equal(response.url, `${origin}/demo/${path.includes('?') ? '?a=b' : ''}`);
    assert.match(await response.text(), /<form id="builder"/);
  }
  assert.equal((await fetch(`${origin}/demo/manual`)).url, `${origin}/demo/manual/`);

  // Not by fetch, which would take the dots out before asking.
  async function statusOf(path) {
    const [response] = await once(get({ hostname, port, path, agent: false }), 'response');
    return response.resume().statusCode;
  }
  for (const path of ['/dist/game-2048.js', '/demo/dist/embed.html', '/demo/gallery.html']) {
    assert.equal(await statusOf(path), 200, path);
  }
  for (const path of [
    '/package.json',
    '/.git',
    '/src/index.ts',
    '/node_modules/lit/package.json',
    '/demo/server.ts',
    '/demo/leaderboard/start.js',
    '/demo/../package.json',
    '/dist/%2e%2e/package.json',
    '/dist/..%2fpackage.json',
    '/dist/%',
  ]) {
    assert.equal(await statusOf(path), 404, path);
  }
});
