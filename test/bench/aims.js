import { keys } from './browser.js';
import { OURS } from './contenders.js';
import { report } from './report.js';
import { SHARE_AND_FRENCH, size } from './size.js';
import { snippet } from './snippet.js';
import { start } from './start.js';
import { unopened } from './unopened.js';

/** The benchmarks that `aims` runs. */
export const withAims = { size, snippet, start, keys, unopened };

/** Runs every benchmark that the project has an aim for, and ends with one table of the results. */
export async function aims() {
  const results = {};
  for (const [name, run] of Object.entries(withAims)) results[name] = await run();
  const brotli = (name) => results.size[name].brotli / 1000;
  const rows = [
    ['Page load, as a ratio to the original', results.start, 1],
    ['Key press, as a ratio to the original', results.keys, 0.5],
    ['game-2048.js, KB with brotli', brotli(OURS), 40],
    ['The game, sharing and French, KB with brotli', brotli(SHARE_AND_FRENCH), 47],
    ["A German author's first snippet, KB", results.snippet / 1000, 180],
    ['Page load with review and archive, as a ratio to without', results.unopened.load, 1.05],
    ['Key press with review and archive, as a ratio to without', results.unopened.key, 1.05],
  ].map(([name, measured, aim]) => [name, { measured, 'aim, at most': aim }]);
  report('The aims', Object.fromEntries(rows));
}
