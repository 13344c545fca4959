// Every HTML example of the README and the docs, pasted alone into an empty page of a site that has
// the files which the example names.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { test } from 'node:test';
import { lexer } from 'marked';
import { leaderboardFor } from '../tooling/leaderboard.js';
import { FULL_SCRIPT, KEYS_THAT_SCORE, part, play, read, visit } from '../tooling/pages.js';
import { importSource } from '../tooling/source.js';

const { addressesIn, codeBlocksIn, hasGame, isPastable, sourceOf } =
  await importSource('demo/site/examples.ts');

const PAGES = ['README.md', ...readdirSync('docs').map((name) => `docs/${name}`)].filter((path) =>
  path.endsWith('.md'),
);
const PICTURE = /\.(svg|png|jpe?g|webp|gif)$/;
const SCORE_SERVER = 'https://scores.example.com/';
// Chromium on Linux has no share sheet, and warns about an iframe that allows it.
const EXPECTED = /Unrecognized feature: 'web-share'/;

/** The files that an example names, by their paths on the site. The reader's own pictures get a stand-in. */
function filesOf(code, blocks) {
  const files = addressesIn(code).flatMap((address) => {
    const source = sourceOf(address, blocks, '.');
    assert.ok(source || PICTURE.test(address), `The docs do not say what ${address} is.`);
    const content = source?.text ?? readFileSync(source?.built ?? source?.doc ?? 'docs/game.png');
    const values = address.includes('{value}') ? [2, 4, 8, 16, 32, 64, 128, 256] : [''];
    return values.map((value) => [
      new URL(address.replace('{value}', value), 'http://site/').pathname,
      content,
    ]);
  });
  return Object.fromEntries(files);
}

/** A div is for editors that delete scripts, so its recipe has the reader put the script in their theme. */
const withTheme = (code) => (code.startsWith('<div data-game-2048') ? FULL_SCRIPT + code : code);

/** Starts the score server with the page's own tables.json, and gives its URL. */
async function startScoreServer(t, blocks) {
  const tables = blocks.find(({ language }) => language === 'json').token.text;
  const time = new Date().toISOString();
  return (await leaderboardFor(t, { tables, time, ORIGINS: '*' })).url;
}

async function assertTagsWork(frame) {
  const tags = frame.locator('game-2048, game-2048-viewer');
  await frame.locator('game-2048, game-2048-viewer, game-2048-scores').first().waitFor();
  for (const tag of await tags.all()) await part(tag, 'board').waitFor();
  for (const table of await frame.locator('game-2048-scores').all()) {
    await table
      .getByText(/No scores yet|This table opens|This contest ended/)
      .first()
      .waitFor();
  }
  if (!(await frame.locator('game-2048:not([inert])').count())) return;
  await play(frame, ...KEYS_THAT_SCORE);
  assert.ok((await read(frame, 'moves')) > 0, 'the keys make moves');
}

for (const path of PAGES) {
  const blocks = codeBlocksIn(lexer(readFileSync(path, 'utf8')));
  for (const [index, { token, heading }] of blocks.filter(isPastable).entries()) {
    test(`${basename(path)}, HTML example ${index + 1}: ${heading}`, async (t) => {
      const server = token.text.includes(SCORE_SERVER) && (await startScoreServer(t, blocks));
      // The reader's own site is example.com in the docs.
      const code = withTheme(token.text)
        .replaceAll(SCORE_SERVER, server)
        .replaceAll(/https:\/\/(\w+\.)?example\.com\//g, '/');
      const files = filesOf(server ? code.replaceAll(server, '/') : code, blocks);
      const loadsGame = Object.keys(files).some((name) => /game-2048.*\.js|embed/.test(name));
      const hasTag = hasGame(code) || code.includes('game-2048-scores');
      assert.ok(loadsGame || !hasTag, "The example does not load the game's script.");

      const ownRoutes = /\b(fetch|sendBeacon)\(/.test(code);
      const page = await visit(t, code.replace(/^(<!doctype html>)?/i, '<meta charset="utf-8">'), {
        files,
        // The routes that the reader has to write do not exist yet, and the game must still play.
        expected: ownRoutes ? /status of 404/ : EXPECTED,
        // With a folder, `visit` allows requests beyond `files`.
        folder: server || ownRoutes ? 'docs' : undefined,
      });
      if (!hasTag) return;
      await assertTagsWork(code.includes('<iframe') ? page.frameLocator('iframe').first() : page);
    });
  }
}
