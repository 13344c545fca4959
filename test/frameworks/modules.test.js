// What docs/frameworks.md says about the package's modules.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { buildSync } from 'esbuild';
import { codeBlocks } from '../tooling/docs.js';
import { part, visit } from '../tooling/pages.js';

test('the example of choosing modules gives a French game with hints, and no other tag', async (t) => {
  const [contents] = codeBlocks('docs/frameworks.md', 'Choosing modules');
  const [bundle] = buildSync({
    stdin: { contents, resolveDir: '.' },
    bundle: true,
    write: false,
  }).outputFiles;
  const page = await visit(t, '<script src="/app.js" defer></script>', {
    files: { '/app.js': bundle.text },
  });
  await part(page, 'hint').click();
  await part(page, 'suggestion').waitFor();
  await page.getByRole('button', { name: 'Nouveau jeu' }).waitFor();
  assert.equal(await page.evaluate(`customElements.get('game-2048-scores')`), undefined);
});

test('the tables name every module that the package exports', () => {
  const rows = readFileSync('docs/frameworks.md', 'utf8').match(/^\| `game-2048-element[^|]*/gm);
  const named = rows.join().match(/(?<=element|`)\/\w+/g);
  const exported = Object.keys(JSON.parse(readFileSync('package.json', 'utf8')).exports)
    .flatMap((path) => /^\.(\/\w+)(\/\*)?$/.exec(path)?.[1] ?? [])
    .filter((path) => path !== '/dist');
  assert.deepEqual(named.sort(), exported.sort());
});
