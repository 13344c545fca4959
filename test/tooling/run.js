// Runs node:test on folders under test/. Node 20 takes no patterns there, and Node 22 no folders.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { isWholeSweep } from './sample.js';

/** Each test of a whole page opens a browser window, so `npm test` takes only these of them. */
const SAMPLE_OF_PAGES = /\/(owners|input|drawing|viewer)\.test/;
const isWanted = (path) => isWholeSweep || !path.includes('/hosts/') || SAMPLE_OF_PAGES.test(path);

const files = process.argv
  .slice(2)
  .flatMap((folder) => readdirSync(`test/${folder}`).map((name) => `test/${folder}/${name}`))
  .filter((path) => path.endsWith('.test.js') && isWanted(path));
const reporter = process.env.REPORTER ?? './test/tooling/summary.js';
const flags = ['--test', `--test-reporter=${reporter}`, '--test-concurrency=2'];
process.exit(spawnSync(process.execPath, [...flags, ...files], { stdio: 'inherit' }).status ?? 1);
