import { cpus } from 'node:os';
import { aims, withAims } from './aims.js';
import { divs, idle, reduced, response } from './browser.js';
import { browser, closeAll } from './contenders.js';
import { faces, stats } from './options.js';
import { hints } from './hints.js';
import { leaderboard } from './leaderboard.js';
import * as byLength from './length.js';
import { engine } from './node.js';
import { review } from './review.js';
import { solver, strength } from './solver.js';
import { boards } from './start.js';
import { wordpress } from './wordpress.js';

const usual = {
  engine,
  solver,
  boards,
  divs,
  reduced,
  response,
  idle,
  ...byLength,
  faces,
  stats,
  hints,
  review,
  leaderboard,
  aims,
};
// These run only when named. `strength` takes long, `wordpress` needs PHP and MariaDB, and the
// rest are already part of `aims`.
const benchmarks = { ...usual, ...withAims, strength, wordpress };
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
