import assert from 'node:assert/strict';
import { test } from 'node:test';
import { build } from 'esbuild';
import { axeViolations } from '../tooling/axe.js';
import { codeBlocks } from '../tooling/docs.js';
import { ABOUT_TO_DO_BOTH, ABOUT_TO_WIN, PAIR } from '../tooling/games.js';
import { LANGUAGES } from '../tooling/languages.js';
import { FULL_SCRIPT, part, play, SCRIPT, visit } from '../tooling/pages.js';
import { sample } from '../tooling/sample.js';

const example = (heading) => codeBlocks('docs/languages.md', heading)[0];
const helpLabels = async (page) =>
  (await page.locator('[part~=help]').allTextContents()).map((text) => text.trim());

test('axe finds nothing in any language: in play, in Help and at the end', async (t) => {
  const game = (start, style) =>
    `<game-2048 seed="daily" storage="off" share hints start="${start}" style="${style}"></game-2048>`;
  const games = [
    game(PAIR, 'width: 640px; height: 300px'),
    game(PAIR, 'width: 220px'),
    game(ABOUT_TO_DO_BOTH, 'width: 400px'),
  ];
  const page = await visit(
    t,
    `<html lang="en"><title>Test</title>${FULL_SCRIPT}<main><h1>Test</h1>${games.join('')}</main>`,
    { reducedMotion: 'reduce', viewport: { width: 700, height: 1200 } },
  );
  await page.locator('[part~=help]').nth(1).click();
  await page
    .locator('game-2048')
    .last()
    .evaluate((last) => last.move('left'));
  const seen = new Set();
  const tags = sample(LANGUAGES, 2);
  for (const tag of tags) {
    await page.evaluate((lang) => (document.documentElement.lang = lang), tag);
    assert.deepEqual(await axeViolations(page), [], tag);
    seen.add((await helpLabels(page))[0]);
  }
  assert.equal(seen.size, tags.length);
});

test('one language is bundled alone, with the game and no other extra', async (t) => {
  const { outputFiles, metafile } = await build({
    stdin: { contents: example('One language with a bundler'), resolveDir: '.' },
    bundle: true,
    write: false,
    metafile: true,
    logLevel: 'silent',
  });
  assert.deepEqual(
    Object.keys(metafile.inputs).filter((path) => /\/(extras|solver)\//.test(path)),
    ['provide', 'translations/fr', 'locales/fr'].map((name) => `dist/esm/extras/${name}.js`),
  );
  const games = '<p lang="fr-CA"><game-2048></game-2048><p lang="de"><game-2048></game-2048>';
  // Alone, and after the small script, which has then made the element.
  for (const first of ['', SCRIPT]) {
    const page = await visit(t, `${first}<script src="/app.js" defer></script>${games}`, {
      files: { '/app.js': outputFiles[0].text },
    });
    assert.deepEqual(await helpLabels(page), ['Aide', 'Help']);
  }
});

test('the small script has English and both kinds of Chinese', async (t) => {
  const games = ['zh-CN', 'zh-TW', 'fr'].map((tag) => `<p lang="${tag}"><game-2048></game-2048>`);
  const page = await visit(t, SCRIPT + games.join(''));
  assert.deepEqual(await helpLabels(page), ['帮助', '說明', 'Help']);
});

test("the docs' strings and added language work", async (t) => {
  const game = example('Your own texts').replace(
    '<game-2048',
    `$& lang="nl" start="${ABOUT_TO_WIN}"`,
  );
  const adding = `<script type="module">${example('Adding a language')}</script>`;
  const page = await visit(t, adding + SCRIPT + game);
  await page.getByRole('button', { name: 'Nieuw spel' }).waitFor();
  await play(page, 'ArrowLeft');
  assert.match(await part(page, 'message').textContent(), /Sweet!.*You baked 2\.048 points\./s);
});
