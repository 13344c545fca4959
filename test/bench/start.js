// What a script adds to the load of a page. Each page is fetched over HTTP with <script src>,
// because only then does the browser compile on a background thread, as it does for readers.
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { metrics } from '../tooling/counters.js';
import { addPage, FULL, inPage, ORIGINAL, ORIGINAL_FOLDER, OURS } from './contenders.js';
import { PEER, PEER_GAME, scriptTag } from './contenders.js';
import { interleave, mapValues, report } from './report.js';

const GAME = '<game-2048></game-2048>';

/** A small article with a contender's script. Like the original's page, it has text of its own. */
export const article = (script, markup) =>
  `<!doctype html>${scriptTag(script)}<body style="font-family: sans-serif">
  <h1>A puzzle</h1><p>Join the tiles.</p>${markup}`;

/** The CPU time that the main thread spends on a page, from the request until the page is idle. */
function loadTime(path, { hasGame }) {
  return inPage('blank', {}, async (page, devtools) => {
    const before = await metrics(devtools);
    await page.goto(new URL(path, page.url()).href);
    // The original's first tiles are animated for 300 ms.
    await sleep(600);
    const after = await metrics(devtools);
    if (hasGame && !(await page.locator('.tile, .field').count()))
      throw new Error(`No board is drawn in ${path}.`);
    return (after.ThreadTime - before.ThreadTime) * 1000;
  });
}

/** Loads each of these pages with and without its scripts, and gives the medians of both. */
export async function loadCosts(rounds, pages) {
  const contenders = mapValues(pages, (html, name) => {
    const folder = name === ORIGINAL ? ORIGINAL_FOLDER : '';
    const withScripts = addPage(html, folder);
    const withoutScripts = addPage(html.replaceAll(/<script.*?<\/script>/g, ''), folder);
    return async () => ({
      'with script': await loadTime(withScripts, { hasGame: true }),
      without: await loadTime(withoutScripts, { hasGame: false }),
    });
  });
  const rows = await interleave(rounds, contenders);
  return mapValues(rows, (row) => ({ ...row, 'added ms': row['with script'] - row.without }));
}

export async function start() {
  const rows = await loadCosts(11, {
    [OURS]: article(OURS, GAME),
    [FULL]: article(FULL, GAME),
    [ORIGINAL]: readFileSync(`${ORIGINAL_FOLDER}index.html`, 'utf8'),
    [PEER]: article(PEER, PEER_GAME),
  });
  return report('Main-thread time of a page load', rows, 'added ms', ORIGINAL)[OURS];
}

export async function boards() {
  const diagram =
    '<game-2048-viewer start="0 0 0 0/2 0 0 0/4 4 8 0/128 64 32 16"></game-2048-viewer>';
  const tiny = `<style>game-2048, game-2048-viewer {
    float: left; width: 150px !important; height: 150px !important
  }</style>`;
  for (const [place, style] of Object.entries({ 'down the page': '', 'all on the screen': tiny })) {
    const rows = await loadCosts(7, {
      games: article(OURS, style + GAME.repeat(25)),
      diagrams: article(FULL, style + diagram.repeat(25)),
      [PEER]: article(PEER, style + PEER_GAME.repeat(25)),
    });
    report(`Main-thread time of a page load with 25 boards, ${place}`, rows, 'added ms', PEER);
  }
}
