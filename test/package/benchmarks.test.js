import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';

// A benchmark that imports the page tests' helpers starts a browser that nothing closes.
test('a benchmark prints its table, and then ends by itself', () => {
  const options = { encoding: 'utf8', timeout: 120_000 };
  const { status, stdout } = spawnSync(process.execPath, ['test/bench/run.js', 'size'], options);
  assert.match(stdout, /game-2048-full/);
  assert.equal(status, 0);
});
