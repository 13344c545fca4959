// Pages with a score table, for the tests of <game-2048-scores>.
import { readFileSync } from 'node:fs';
import { leaderboardFor, NOON } from '../tooling/leaderboard.js';
import { BUILT_FULL, FULL_SCRIPT, newProfile } from '../tooling/pages.js';
import { freePort } from '../tooling/ports.js';
import { serve } from '../tooling/serve.js';
import { stopAfterPages } from '../tooling/teardown.js';

/** Opens a URL in a new browser profile, whose clock starts at `time`. */
export async function open(t, url, { time = NOON, before, ...options } = {}) {
  const settings = { timezoneId: 'UTC', reducedMotion: 'reduce', ...options };
  const page = await (await newProfile(t, settings)).newPage();
  await page.clock.install({ time });
  await before?.(page);
  await page.goto(url);
  return page;
}

/** A static page, and on another origin the server of its table. SRC stands for the table's address. */
export async function hostFor(t, markup, settings, variables) {
  const port = await freePort();
  const ORIGINS = `http://127.0.0.1:${port}`;
  const server = await leaderboardFor(t, { tables: { weekly: settings }, ORIGINS, ...variables });
  const table = server.table('weekly');
  const head = `<!doctype html><html lang="en"><title>Contest</title>
    <meta name="viewport" content="width=device-width">${FULL_SCRIPT}<main><h1>Contest</h1>`;
  const files = {
    '/': head + markup.replaceAll('SRC', table.address),
    '/game-2048-full.js': BUILT_FULL,
    '/hotkeys.js': readFileSync('node_modules/hotkeys-js/dist/hotkeys.min.js', 'utf8'),
  };
  const { url, close } = await serve(files, { port });
  stopAfterPages(t, close);
  return { url, server, table };
}

export const pair = (attributes = '') =>
  `<game-2048 ${attributes}></game-2048><game-2048-scores src="SRC"></game-2048-scores>`;

export function requestsOf(page, method) {
  const requests = [];
  page.on('request', (request) => {
    if (request.method() === method && request.url().includes('/tables/')) requests.push(request);
  });
  return requests;
}
