// How Markdown becomes the manual's files, tried on small made-up projects.
import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { unzipSync } from 'fflate';
import { importSource } from '../tooling/source.js';

const { manualFiles } = await importSource('demo/site/manual.ts');

/** The manual of a project with these files, as a map from path to content. */
async function manualOf(t, files) {
  const root = mkdtempSync(join(tmpdir(), 'game-2048-manual-'));
  t.after(() => rmSync(root, { recursive: true }));
  const project = { LICENSE: 'MIT', 'README.md': '# Top', 'dist/game-2048.js': '', ...files };
  for (const [path, text] of Object.entries(project)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  return new Map(await manualFiles(root));
}

const fenced = (language, code) => `\n\n\`\`\`${language}\n${code}\n\`\`\`\n\n`;
const examplesOf = (files) =>
  [...files.keys()].filter((path) => path.startsWith('manual/examples/'));

test('links lead into the site, and a file that is not published is not linked', async (t) => {
  const files = await manualOf(t, {
    'secret.js': '',
    'docs/a.png': '',
    'docs/art/2.svg': '',
    'README.md': '# Top\n[a](docs/a.md#the-win-event) [b](LICENSE)\n\n<img src="docs/a.png">',
    'docs/a.md': '# A\n## The `win` event\n[up](../README.md) [code](../secret.js) `<b>` [x](art/)',
  });
  assert.match(
    files.get('manual/index.html'),
    /href="a.html#the-win-event".*href="LICENSE.txt".*src="a.png"/s,
  );
  assert.match(
    files.get('manual/a.html'),
    /id="the-win-event".*<a href="index.html">up<\/a> code <code>&lt;b&gt;.*href="art.zip"/s,
  );
  assert.ok('art/2.svg' in unzipSync(files.get('manual/art.zip')));
  assert.ok(![...files.keys()].some((path) => path.includes('secret')));
});

test("a link to one of the site's own pages leads to that page", async (t) => {
  const files = await manualOf(t, {
    'demo/downloads.html': '',
    'docs/a.md': '[the files](../demo/downloads.html)',
  });
  assert.match(files.get('manual/a.html'), /<a href="..\/downloads.html">the files</);
});

test('a dead link gives a warning', async (t) => {
  const warn = t.mock.method(console, 'warn', () => {});
  const files = await manualOf(t, { 'docs/a.md': '[gone](b.md)' });
  assert.match(files.get('manual/a.html'), /href="b.md"/);
  assert.match(warn.mock.calls[0].arguments[0], /docs\/a.md links to b.md/);
});

test("the contents follow the README's tables and lists, and add the pages that it forgot", async (t) => {
  const files = await manualOf(t, {
    'README.md':
      '# Top\n## Pages\n| Owners | About |\n| - | - |\n| [Bee](docs/b.md) | x |\n\n## Coders\n- [Ay](docs/a.md)',
    'docs/a.md': '# A',
    'docs/b.md': '# B',
    'docs/c.md': '# New `page`',
  });
  const [contents] = /<p>Owners.*?<\/div>/s.exec(files.get('manual/a.html'));
  assert.deepEqual(contents.match(/(?<=>)[^<\n]+/g), [
    'Owners',
    'Bee',
    'Coders',
    'Ay',
    'More',
    'New page',
  ]);
});

test('an example that needs a server or missing files has no result, and says so', async (t) => {
  const needy = [
    '<game-2048></game-2048><game-2048-scores src="/tables/a"></game-2048-scores>',
    "<game-2048></game-2048><script>fetch('/my-game')</script>",
    '<game-2048 pictures="/tiles/{value}.png"></game-2048>',
    '<game-2048 pictures="https://example.com/tile?id=2"></game-2048>',
    '<script src="https://example.com/library.js"></script><game-2048></game-2048>',
  ];
  const template = '<game-2048 seed="{{ .Seed }}"></game-2048>';
  const page = [...needy, template].map((code) => fenced('html', code)).join('');
  const files = await manualOf(t, { 'docs/a.md': page });
  assert.deepEqual(examplesOf(files), []);
  assert.equal(files.get('manual/a.html').match(/no live result/g).length, needy.length);
});

test('an example gets the built script, files of the docs, and a file that a later block gives', async (t) => {
  const example = `<script src="https://example.com/js/game-2048.js"></script>
<link rel="stylesheet" href="shop.css">
<game-2048 pictures="/art/2.svg"><a href="coupon.html">Coupon</a></game-2048>`;
  const css = 'game-2048 { --game-2048-board: red }';
  const files = await manualOf(t, {
    'docs/art/2.svg': '',
    'docs/a.md': `${fenced('html', example)}Save this as \`shop.css\`:${fenced('css', css)}`,
  });
  assert.deepEqual(examplesOf(files), ['manual/examples/a-1.html', 'manual/examples/a-1-shop.css']);
  assert.match(
    files.get('manual/examples/a-1.html'),
    /src="..\/..\/dist\/game-2048.js".*href="a-1-shop.css".*pictures="..\/art\/2.svg"/s,
  );
  assert.equal(files.get('manual/examples/a-1-shop.css'), css);
});
