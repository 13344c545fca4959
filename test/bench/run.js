import { cpus } from 'node:os';
import * as inBrowser from './browser.js';
import { browser, closeAll } from './contenders.js';
import { faces } from './faces.js';
import { hints } from './hints.js';
import { leaderboard } from './leaderboard.js';
import * as byLength from './length.js';
import * as inNode from './node.js';
import { solver, strength } from './solver.js';

const usual = { ...inNode, solver, ...inBrowser, ...byLength, faces, hints, leaderboard };
// `strength` takes so long that it runs only when named.
const benchmarks = { ...usual, strength };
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
