// Runs node:test on folders under test/. This script lists the files itself, because Node 20
// accepts no glob patterns, and Node 22 accepts no folders.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { isWholeSweep } from './sample.js';

/** The page tests in test/hosts are slow, so without SWEEP=all only these files of them run. */
const SAMPLE_OF_PAGES = /\/(owners|input|drawing|viewer|minifiers)\.test/;
const isWanted = (path) => isWholeSweep || !path.includes('/hosts/') || SAMPLE_OF_PAGES.test(path);

const files = process.argv
  .slice(2)
  .flatMap((folder) => readdirSync(`test/${folder}`).map((name) => `test/${folder}/${name}`))
  .filter((path) => path.endsWith('.test.js'));
const reporter = process.env.REPORTER ?? './test/tooling/summary.js';
const flags = ['--test', `--test-reporter=${reporter}`, '--test-concurrency=2'];
const { status } = spawnSync(process.execPath, [...flags, ...files.filter(isWanted)], {
  stdio: 'inherit',
});

const leftOut = files.filter((path) => !isWanted(path)).map((path) => basename(path, '.test.js'));
if (leftOut.length) {
  console.log(
    `Not run: ${leftOut.length} files of page tests in test/hosts (${leftOut.join(', ')}).`,
  );
  console.log('To run them, set SWEEP=all. To run one: node --test test/hosts/NAME.test.js');
}
process.exit(status ?? 1);
