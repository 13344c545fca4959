import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { before, describe, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { OPTION_NAMES } from '../../dist/esm/element/options/readers.js';
import { codeBlocks } from '../tooling/docs.js';
import { PAIR } from '../tooling/games.js';
import { assertPlays, visit } from '../tooling/pages.js';
import { folderWith, freshRepository, run } from './consumer.js';

const repository = freshRepository();
run('npm ci --prefer-offline --ignore-scripts && npm pack', repository);
const { version } = JSON.parse(readFileSync('package.json'));
const tarball = join(repository, `game-2048-element-${version}.tgz`);

const FILES = {
  'package.json': '{ "type": "module" }',
  'types.ts': `
    import { Game2048, type Direction, type Game2048Detail } from 'game-2048-element';
    import { verify } from 'game-2048-element/engine';
    const game: Game2048 = document.querySelector('game-2048')!;
    const element: HTMLElement = game;
    game.addEventListener('win', ({ detail }) => {
      const verdict = verify(detail.replay, { seed: 42 });
      element.title = verdict.ok ? verdict.score.toFixed() : verdict.reason;
    });
    game.addEventListener('move', ({ detail }): [Direction, Game2048Detail] => [detail.direction, detail]);
    game.addEventListener('click', (event) => event.clientX);
    game.seed = 42;
    game.strings = { help: game.rows.toFixed() };
    // @ts-expect-error: not a direction
    game.move('north');
    // @ts-expect-error: read-only
    game.score = 1;
    // @ts-expect-error: only score has a delta
    game.addEventListener('win', ({ detail }) => detail.delta);`,
  'server.js': `import { Game2048 } from 'game-2048-element'; console.log(Game2048.name);`,
  'page.js': `import 'game-2048-element';`,
  'verify.js': codeBlocks('docs/engine.md', 'Checking a score')[0],
  'bot.js': codeBlocks('docs/engine.md', 'Bots')[0],
};

test('publint and arethetypeswrong are clean', () => {
  assert.match(run(`npx publint run "${tarball}" --strict`), /All good/);
  assert.match(run(`npx attw "${tarball}" --format ascii`), /node16 \(from ESM\): 🟢/);
});

for (const [route, source] of [
  ['npm pack', tarball],
  ['a git URL', `git+${pathToFileURL(repository)}`],
]) {
  describe(`installed from ${route}`, () => {
    const project = folderWith(route.replaceAll(' ', '-'), FILES);
    const installed = (path) =>
      readFileSync(join(project, 'node_modules/game-2048-element', path), 'utf8');
    before(() => run(`npm install --prefer-offline "${source}"`, project));

    test('it plays in a browser, bundled and as a script', async (t) => {
      const { outputFiles } = await build({
        entryPoints: [join(project, 'page.js')],
        bundle: true,
        write: false,
      });
      for (const script of [outputFiles[0].text, installed('dist/game-2048.js')]) {
        const markup = `<script src="/app.js" defer></script><game-2048 start="${PAIR}"></game-2048>`;
        await assertPlays(await visit(t, markup, { files: { '/app.js': script } }));
      }
    });

    test('it type-checks with no cast', () => {
      const tsc = resolve('node_modules/typescript/bin/tsc');
      for (const module of ['nodenext', 'preserve']) {
        assert.equal(
          run(
            `node "${tsc}" --noEmit --strict --target es2022 --module ${module} types.ts`,
            project,
          ),
          '',
        );
      }
    });

    test("it imports on a server, and runs the docs' examples", () => {
      assert.equal(run('node server.js', project), 'Game2048\n');
      for (const file of ['verify.js', 'bot.js'])
        assert.ok(Number(run(`node ${file}`, project)) > 0);
    });

    test('its manifest describes the element', () => {
      const { customElements } = JSON.parse(installed('package.json'));
      const [
        {
          path,
          declarations: [game],
        },
      ] = JSON.parse(installed(customElements)).modules;
      assert.match(installed(path), /Game2048/);
      assert.deepEqual(game.attributes.map(({ name }) => name).sort(), OPTION_NAMES.toSorted());
      const docs = ['api', 'theming'].map((page) => readFileSync(`docs/${page}.md`, 'utf8')).join();
      for (const list of [game.members, game.events, game.cssParts, game.cssProperties]) {
        assert.ok(list.length > 8);
        for (const { name, description } of list) {
          assert.ok(description && docs.includes(`\`${name.replace('--game-2048-', '')}`), name);
        }
      }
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
