import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { before, describe, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { OPTION_NAMES } from '../../dist/esm/element/options/readers.js';
import { toReplay } from '../../dist/esm/engine/index.js';
import { SCORES_OPTION_NAMES } from '../../dist/esm/extras/scores/options.js';
import { VIEWER_OPTION_NAMES } from '../../dist/esm/extras/viewer/options.js';
import { codeBlocks } from '../tooling/docs.js';
import { ABOUT_TO_LOSE, PAIR, playOut } from '../tooling/games.js';
import { LOCALES } from '../tooling/languages.js';
import { assertPlays, part, play, visit } from '../tooling/pages.js';
import { folderWith, freshRepository, packedTarball, run, USER_ENV } from './consumer.js';

const tarball = packedTarball();

/** Each module, with some of the names that it must give. */
const EXPORTS = {
  '.': ['Game2048'],
  './full': ['Game2048', 'Game2048Viewer', 'Game2048Scores'],
  './share': ['Game2048'],
  './hints': ['Game2048'],
  './stats': ['Game2048'],
  './viewer': ['Game2048', 'Game2048Viewer'],
  './scores': ['Game2048', 'Game2048Scores'],
  './archive': ['Game2048'],
  './review': ['Game2048'],
  ...Object.fromEntries(LOCALES.map((tag) => [`./locales/${tag}`, []])),
  './engine': ['newGame', 'verify'],
  './solver': ['bestMove', 'review'],
  './react': [],
  './vue': ['compilerOptions'],
  './svelte': [],
};

const FILES = {
  'package.json': '{ "type": "module" }',
  'released.ts': readFileSync('test/package/typescript/released.ts'),
  'current.ts': readFileSync('test/package/typescript/current.ts'),
  'names.js': `console.log(JSON.stringify(Object.keys(await import(process.argv[2]))));`,
  'verify.js': codeBlocks('docs/engine.md', 'Checking a score')[0],
  'sizes.js': codeBlocks('docs/engine.md', 'Checking a score')[1],
  'bot.js': codeBlocks('docs/engine.md', 'Bots')[0],
};

/** Bundles a script that has only this import, so tree shaking removes whatever seems unused. */
async function bundled(project, specifier) {
  const { outputFiles } = await build({
    stdin: { contents: `import '${specifier}';`, resolveDir: project },
    bundle: true,
    minify: true,
    write: false,
  });
  return outputFiles[0].text;
}

const visitWith = (t, script, markup) =>
  visit(t, `<meta charset="utf-8"><script src="/app.js" defer></script>${markup}`, {
    files: { '/app.js': script },
  });

const manifestOf = (installed) =>
  JSON.parse(installed(JSON.parse(installed('package.json')).customElements));

test('publint and arethetypeswrong are clean', () => {
  assert.match(run(`npx publint run "${tarball}" --strict`), /All good/);
  assert.match(run(`npx attw "${tarball}" --format ascii`), /node16 \(from ESM\): 🟢/);
});

test('these tests know every module that the package exports', () => {
  const { exports } = JSON.parse(readFileSync('package.json'));
  const modules = Object.keys(exports).filter((path) => exports[path]?.types);
  const known = Object.keys(EXPORTS).map((path) => path.replace(/(?<=locales\/).*/, '*'));
  assert.deepEqual(new Set(modules), new Set(known));
});

// The tarball contains the checkout's build. The repository contains no build, so npm makes one.
// Both have the same types, so each of them is checked with a different TypeScript `module` setting.
for (const [route, source, module] of [
  ['npm pack', () => tarball, 'nodenext'],
  ['a git URL', () => `git+${pathToFileURL(freshRepository())}`, 'preserve'],
]) {
  describe(`installed from ${route}`, () => {
    const project = folderWith(route.replaceAll(' ', '-'), FILES);
    const installed = (path) =>
      readFileSync(join(project, 'node_modules/game-2048-element', path), 'utf8');
    before(() => run(`npm install --prefer-offline --no-audit "${source()}"`, project));

    test('it plays in a browser, bundled and as a script', async (t) => {
      const scripts = [await bundled(project, 'game-2048-element'), installed('dist/game-2048.js')];
      for (const script of scripts) {
        await assertPlays(await visitWith(t, script, `<game-2048 start="${PAIR}"></game-2048>`));
      }
    });

    test('a bundle of the full module keeps languages, hints, sharing and the viewer', async (t) => {
      const page = await visitWith(
        t,
        await bundled(project, 'game-2048-element/full'),
        `<game-2048 start="${ABOUT_TO_LOSE}" lang="de" hints share></game-2048>
        <game-2048-viewer replay="${toReplay(playOut({ seed: 1 }, 9).game)}"></game-2048-viewer>`,
      );
      await page.getByRole('button', { name: 'Neues Spiel' }).waitFor();
      await part(page, 'hint').click();
      await part(page, 'suggestion').waitFor();
      await play(page, 'ArrowLeft');
      await part(page, 'share').waitFor();
      await part(page, 'next').click();
      await part(page.locator('game-2048-viewer'), 'caption').getByText('Move 1 of 9').waitFor();
    });

    test('a bundle of one language has the game, that language and no other', async (t) => {
      const script = await bundled(project, 'game-2048-element/locales/de');
      const page = await visitWith(t, script, `<game-2048 start="${PAIR}" lang="de"></game-2048>`);
      await assertPlays(page);
      await page.getByRole('button', { name: 'Neues Spiel' }).waitFor();
      assert.ok(installed('dist/esm/extras/translations/it.js').includes('Nuova partita'));
      assert.ok(!script.includes('Nuova partita'));
    });

    test('TypeScript for the last release, and for this one, compiles with no cast', () => {
      const tsc = `node "${resolve('node_modules/typescript/bin/tsc')}" --noEmit --strict`;
      const flags = `--target es2022 --module ${module} --skipDefaultLibCheck`;
      assert.equal(run(`${tsc} ${flags} released.ts current.ts`, project), '');
    });

    test('every export imports on a server, with no framework installed', () => {
      for (const [path, expected] of Object.entries(EXPORTS)) {
        const names = JSON.parse(run(`node names.js game-2048-element${path.slice(1)}`, project));
        assert.deepEqual(
          expected.filter((name) => !names.includes(name)),
          [],
        );
      }
    });

    test("it runs the docs' examples on a server", () => {
      for (const file of ['verify.js', 'sizes.js', 'bot.js'])
        assert.ok(Number(run(`node ${file}`, project)) > 0);
    });

    test("each copy of Lit has Lit's licence with it", () => {
      const licence = readFileSync('node_modules/lit/LICENSE', 'utf8');
      assert.equal(installed('dist/LICENSE-lit.txt'), licence);
      for (const file of ['game-2048.js', 'game-2048-full.js', 'embed.html']) {
        assert.ok(installed(`dist/${file}`).includes(licence.replace(/\s+/g, ' ')), file);
      }
    });

    test("its leaderboard names the packages that it needs, and runs with the docs' tables", async (t) => {
      const [commands, tables] = codeBlocks('docs/leaderboard.md', 'Running it');
      const [install, start] = commands.split('\n');
      assert.throws(() => run('npx game-2048-leaderboard', project), {
        message: new RegExp(install),
      });
      run(`${install} --prefer-offline --no-audit`, project);
      writeFileSync(join(project, 'tables.json'), tables);
      const server = spawn(`PORT=0 ${start}`, {
        cwd: project,
        env: USER_ENV,
        shell: true,
        detached: true,
      });
      t.after(() => process.kill(-server.pid));
      const [greeting] = await Promise.race([once(server.stdout, 'data'), once(server, 'exit')]);
      const answer = await (await fetch(`${/http:\S+/.exec(greeting)[0]}tables/spring`)).json();
      assert.deepEqual(
        { rows: answer.rules.rows, period: answer.period },
        { rows: 5, period: 'day' },
      );
    });

    test('its manifest describes all tags', () => {
      const names = (list) => list.map(({ name }) => name).sort();
      const { modules } = manifestOf(installed);
      const [game, viewer, scores] = modules.flatMap(({ path, declarations }) => {
        for (const { tagName, name } of declarations) {
          assert.ok(installed(path).includes(`register('${tagName}', ${name})`), path);
        }
        return declarations;
      });
      assert.deepEqual(names(scores.attributes), SCORES_OPTION_NAMES.toSorted());
      assert.deepEqual(
        { game: game.tagName, viewer: viewer.tagName },
        { game: 'game-2048', viewer: 'game-2048-viewer' },
      );
      assert.deepEqual(names(game.attributes), OPTION_NAMES.toSorted());
      assert.deepEqual(names(viewer.attributes), VIEWER_OPTION_NAMES.toSorted());
      assert.deepEqual(names(game.slots), ['actions', 'heading', 'lose', 'win']);
      assert.deepEqual(names(viewer.events), ['seek']);
      assert.deepEqual(manifestOf(installed), manifestOf(readFileSync));
    });
  });
}

test('the engine imports nothing from outside itself', async () => {
  const { metafile } = await build({
    entryPoints: ['dist/esm/engine/index.js'],
    bundle: true,
    write: false,
    metafile: true,
  });
  assert.deepEqual(
    Object.keys(metafile.inputs).filter((path) => !path.startsWith('dist/esm/engine/')),
    [],
  );
});
