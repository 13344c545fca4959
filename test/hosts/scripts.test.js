// The two scripts, alone, together, and beside another version.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { build } from 'esbuild';
import { VERSION } from '../../dist/esm/element/plugin-registry.js';
import { ABOUT_TO_WIN, PAIR } from '../tooling/games.js';
import {
  assertPlays,
  BUILT,
  FULL_SCRIPT,
  part,
  play,
  read,
  SCRIPT,
  visit,
} from '../tooling/pages.js';

const GAMES = `<div data-game-2048 data-start="${PAIR}" data-hints data-share data-lang="de"></div>
  <div data-game-2048-viewer data-replay="1.4.4.2048.50..aGVsbG8.plC.7" data-lang="de"></div>`;

async function visitWarned(t, markup, options) {
  const warnings = [];
  const before = (tab) => tab.on('console', (message) => warnings.push(message.text()));
  return {
    page: await visit(t, markup, { before, expected: /<game-2048>/, ...options }),
    warnings,
  };
}

async function assertHasExtras(page) {
  await page.getByRole('button', { name: 'Neues Spiel' }).waitFor();
  await part(page, 'hint').click();
  await part(page, 'suggestion').waitFor();
  assert.ok((await part(page, 'suggestion').boundingBox()).width > 300, 'it has its styles');
  await assertPlays(page);
  assert.deepEqual(
    { games: await page.locator('game-2048').count(), sliders: await part(page, 'slider').count() },
    { games: 1, sliders: 1 },
  );
}

for (const [order, scripts] of Object.entries({
  'the small one first': SCRIPT + FULL_SCRIPT,
  'the full one first': FULL_SCRIPT + SCRIPT,
  'the full one twice': FULL_SCRIPT + FULL_SCRIPT,
})) {
  test(`with ${order}, the extras work and nothing is warned of`, async (t) => {
    await assertHasExtras(await visit(t, scripts + GAMES));
  });
}

test('the small script names the full one once for each thing that needs it, which may still come', async (t) => {
  const { page, warnings } = await visitWarned(t, SCRIPT + GAMES);
  assert.equal(await page.locator('game-2048').evaluate((game) => game.hint()), null);
  await page.locator('game-2048').evaluate((game) => (game.hints = 2));
  assert.equal(await part(page, 'hint').count(), 0);
  assert.deepEqual(
    warnings
      .map((text) => /(viewer|"\w+")(?= needs game-2048-full| are not loaded)/.exec(text)?.[1])
      .sort(),
    ['"de"', '"hints"', '"share"', 'viewer'],
  );
  await page.addScriptTag({ url: '/game-2048-full.js' });
  await assertHasExtras(page);
});

test("a language's name in place of its code gets a warning", async (t) => {
  const games = '<game-2048 lang="deutsch"></game-2048><game-2048 lang="nl"></game-2048>';
  const { page, warnings } = await visitWarned(t, FULL_SCRIPT + games);
  await page.getByRole('button', { name: 'New game' }).last().waitFor();
  assert.match(warnings.join('\n'), /^.*lang="deutsch"\. Use a language code such as de.*$/);
});

test('a value that HTML has cut at a space, because of curly quotes, gets a warning', async (t) => {
  const game = '<game-2048 win=“Use CAKE10” goal=“128” heading="“Hi”, she said"></game-2048>';
  const { page, warnings } = await visitWarned(t, `<meta charset="utf-8">${SCRIPT}${game}`);
  assert.equal(await read(page, 'goal'), 128);
  assert.match(warnings.join('\n'), /^.*Only the first word of win .*straight quotes.*$/);
});

test('a backup that is given to the small script is refused with what it needs', async (t) => {
  const backup = await read(await visit(t, `${FULL_SCRIPT}<game-2048></game-2048>`), 'backup');
  const page = await visit(t, `${SCRIPT}<game-2048></game-2048>`);
  const { message } = await page
    .locator('game-2048')
    .evaluate((game, text) => game.load(text), backup);
  assert.match(message, /backup needs game-2048-full\.js/);
});

test('with the full script twice, a review can be closed, and counts as a hint', async (t) => {
  const game = `<game-2048 review start="${ABOUT_TO_WIN}"></game-2048>`;
  const page = await visit(t, FULL_SCRIPT + FULL_SCRIPT + game, { reducedMotion: 'reduce' });
  await play(page, 'ArrowLeft');
  await part(page, 'review').click();
  await page.getByText(/^\d+%$/).waitFor();
  await part(page, 'close').click();
  await part(page, 'keep-playing').click();
  const [, , , , , , hintsUsed] = (await read(page, 'snapshot')).split('.');
  assert.equal(hintsUsed, '1');
});

test('with two versions, the game plays and one warning says so', async (t) => {
  const other = BUILT.replaceAll(`"${VERSION}"`, '"9.9.9"');
  const markup = `<script src="/other.js" defer></script>${FULL_SCRIPT}<game-2048 start="${PAIR}"></game-2048>`;
  const { page, warnings } = await visitWarned(t, markup, { files: { '/other.js': other } });
  await assertPlays(page);
  assert.match(warnings.join('\n'), /^<game-2048>: The page has another version than \d.*$/);
});

test("the version that the scripts compare is the package's", () => {
  assert.equal(VERSION, JSON.parse(readFileSync('package.json')).version);
});

test('the small script holds nothing of the extras', async () => {
  const { metafile } = await build({
    entryPoints: ['dist/esm/script.js'],
    bundle: true,
    write: false,
    metafile: true,
  });
  assert.deepEqual(
    Object.keys(metafile.inputs).filter((path) => /\/(extras|solver)\//.test(path)),
    [],
  );
});

test("the script's Lit is whole: a subclass has reactive properties and directives", async (t) => {
  const contents = `import { html, svg } from 'lit'; import { classMap } from 'lit/directives/class-map.js';
    customElements.define('their-game', class extends customElements.get('game-2048') {
      static properties = { word: {} };
      render() {
        return html\`\${super.render()}<p id="own" class=\${classMap({ [this.word]: true })}><svg>\${svg\`<circle r="5" />\`}</svg></p>\`;
      }
    });`;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: '.' },
    bundle: true,
    write: false,
  });
  const page = await visit(
    t,
    `${SCRIPT}<script src="/app.js" defer></script><their-game word="one" rows="3"></their-game>`,
    {
      files: { '/app.js': outputFiles[0].text },
    },
  );
  await page.locator('their-game').evaluate((game) => (game.word = 'two'));
  assert.equal(
    await page.locator('#own.two circle').evaluate((circle) => circle.r.baseVal.value),
    5,
  );
  assert.equal(await page.locator('[part=cell]').count(), 12);
});
