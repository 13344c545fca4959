// The modules and the language scripts, as a user gets them from the packed package.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { build } from 'esbuild';
import { ABOUT_TO_LOSE, PAIR } from '../tooling/games.js';
import { LOCALES } from '../tooling/languages.js';
import { assertPlays, part, play, visit } from '../tooling/pages.js';
import { folderWith, packedTarball, run } from './consumer.js';
import { EXTRAS } from './extras.js';

const project = folderWith('modules', { 'package.json': '{ "type": "module" }' });
run(`npm install --prefer-offline --no-audit "${packedTarball()}"`, project);

const installed = (path) =>
  readFileSync(join(project, 'node_modules/game-2048-element', path), 'utf8');

/** Bundles a script that only imports these modules. Gives its code, and the files that are in it. */
async function bundle(...modules) {
  const contents = modules.map((name) => `import 'game-2048-element/${name}';`).join('');
  const { outputFiles, metafile } = await build({
    stdin: { contents, resolveDir: project },
    bundle: true,
    minify: true,
    write: false,
    metafile: true,
  });
  const [{ inputs }] = Object.values(metafile.outputs);
  const files = Object.keys(inputs).filter((path) => inputs[path].bytesInOutput > 0);
  return { code: outputFiles[0].text, files: files.map((path) => path.replace(/.*\/esm\//, '')) };
}

/** Opens a page that runs these scripts in order. A warning, such as for a missing extra, fails the test. */
function visitWith(t, scripts, markup) {
  const files = Object.fromEntries(scripts.map((code, index) => [`/${index}.js`, code]));
  const tags = Object.keys(files).map((path) => `<script src="${path}" defer></script>`);
  return visit(t, tags.join('') + markup, { files, reducedMotion: 'reduce' });
}

async function assertExtrasWork(t, scripts, names) {
  for (const name of names) {
    await t.test(name, (t) => EXTRAS[name](t, (markup) => visitWith(t, scripts, markup)));
  }
}

const NAMES = Object.keys(EXTRAS);
const MODULES = ['share', 'hints', 'stats', 'viewer', 'scores', 'archive', 'review'];
const ORDERS = { forwards: MODULES, backwards: MODULES.toReversed() };

for (const name of MODULES) {
  test(`/${name} works alone`, async (t) => {
    const scripts = [(await bundle(name)).code];
    await assertPlays(await visitWith(t, scripts, `<game-2048 start="${PAIR}"></game-2048>`));
    await assertExtrasWork(
      t,
      scripts,
      NAMES.filter((extra) => extra === name),
    );
  });
}

for (const [order, names] of Object.entries(ORDERS)) {
  test(`all modules work in one bundle, imported ${order}`, async (t) => {
    await assertExtrasWork(t, [(await bundle(...names)).code], NAMES);
  });

  test(`all modules work in a bundle each, loaded ${order}`, async (t) => {
    const scripts = await Promise.all(names.map(async (name) => (await bundle(name)).code));
    await assertExtrasWork(t, scripts, NAMES);
  });
}

test('the buttons are the same as with /full, in whichever order the modules are imported', async (t) => {
  async function buttonsWith(modules) {
    const page = await visitWith(
      t,
      [(await bundle(...modules)).code],
      `<game-2048 seed="daily" since="2024-01-01" start="${ABOUT_TO_LOSE}" share hints stats archive review></game-2048>`,
    );
    await play(page, 'ArrowLeft');
    await part(page, 'share').waitFor();
    return page.locator('button').evaluateAll((buttons) => buttons.map(({ part }) => part.value));
  }
  const expected = await buttonsWith(['full']);
  for (const names of Object.values(ORDERS)) assert.deepEqual(await buttonsWith(names), expected);
});

test('a language module translates an extra, before or after it', async (t) => {
  for (const modules of [
    ['locales/fr', 'share'],
    ['share', 'locales/fr'],
  ]) {
    const markup = `<game-2048 lang="fr" share start="${ABOUT_TO_LOSE}"></game-2048>`;
    const page = await visitWith(t, [(await bundle(...modules)).code], markup);
    await play(page, 'ArrowLeft');
    await page.getByRole('button', { name: 'Partager' }).waitFor();
  }
});

/** The solver, the extras' folders and the languages that a bundle has code from. */
const partsOf = ({ files }) =>
  new Set(
    files.flatMap(
      (path) => /^(solver|extras\/translations\/\w+|extras\/[\w-]+(?=\/))/.exec(path)?.[0] ?? [],
    ),
  );

test('a bundle with only /share has no solver, score table, statistics or language in it', async () => {
  assert.deepEqual(partsOf(await bundle('share')), new Set(['extras/share', 'extras/text-field']));
  const whole = partsOf(await bundle('full'));
  for (const name of ['solver', 'extras/scores', 'extras/stats', 'extras/translations/fr'])
    assert.ok(whole.has(name), `${name} is found in a bundle that has it`);
});

const SMALL = installed('dist/game-2048.js');
const LANGUAGE_SCRIPTS = LOCALES.map((tag) => installed(`dist/locales/${tag}.js`));
const GAMES = LOCALES.map((tag) => `<game-2048 lang="${tag}" start="${PAIR}"></game-2048>`).join(
  '',
);
const textsOf = (page) => page.locator('[part~=new-game], [part~=note]').allTextContents();

for (const [order, scripts] of Object.entries({
  before: [...LANGUAGE_SCRIPTS, SMALL],
  after: [SMALL, ...LANGUAGE_SCRIPTS],
})) {
  test(`the language scripts, ${order} the small script, give the texts of the full script`, async (t) => {
    const page = await visitWith(t, scripts, GAMES);
    const expected = await textsOf(
      await visitWith(t, [installed('dist/game-2048-full.js')], GAMES),
    );
    assert.deepEqual(await textsOf(page), expected);
    await page.getByRole('button', { name: 'Neues Spiel' }).waitFor();
    await assertPlays(page);
  });
}
