import { cpus } from 'node:os';
import * as inBrowser from './browser.js';
import { browser, closeAll } from './contenders.js';
import { faces, stats } from './options.js';
import { hints } from './hints.js';
import { leaderboard } from './leaderboard.js';
import * as byLength from './length.js';
import * as inNode from './node.js';
import { solver, strength } from './solver.js';
import { wordpress } from './wordpress.js';

const usual = { ...inNode, solver, ...inBrowser, ...byLength, faces, stats, hints, leaderboard };
// These run only when named: one takes long, and the other needs PHP and MariaDB.
const benchmarks = { ...usual, strength, wordpress };
const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(usual);

try {
  const unknown = chosen.find((name) => !Object.hasOwn(benchmarks, name));
  if (unknown)
    throw new Error(
      `There is no benchmark "${unknown}". Use ${Object.keys(benchmarks).join(', ')}.`,
    );
  console.log(
    `${cpus().length} x ${cpus()[0].model}, Node ${process.versions.node}, Chromium ${browser.version()}`,
  );
  for (const name of chosen) await benchmarks[name]();
} finally {
  await closeAll();
}
