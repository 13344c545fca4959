// Autoptimize, WP Rocket and LiteSpeed Cache minify a site's scripts again, and misread some
// syntax. These tests check that the built files have none of it: see .rollup/minifier-safe.js.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parse } from 'acorn';
import { LOCALES } from '../tooling/languages.js';
import { assertPlays, BUILT, BUILT_FULL, readBuilt, visit } from '../tooling/pages.js';
import { PAIR } from '../tooling/games.js';

const SCRIPTS = {
  'game-2048.js': () => BUILT,
  'game-2048-full.js': () => BUILT_FULL,
  'embed.html': () => /<script>(.*)<\/script>/s.exec(readBuilt('embed.html'))[1],
  ...Object.fromEntries(
    LOCALES.map((tag) => `locales/${tag}.js`).map((file) => [file, () => readBuilt(file)]),
  ),
};

/** The places in a classic script that those minifiers damage, each with a little of its code. */
function hazardsIn(code) {
  const tokens = [];
  parse(code, { ecmaVersion: 2022, onToken: tokens });
  const codeAt = (isHazard) =>
    tokens.filter(isHazard).map(({ start }) => code.slice(start - 10, start + 30));
  // After these tokens, the minifiers take a slash for a division.
  const endsInOperand = ({ end }) => /[>)\]}]/.test(code[end - 1]);
  return {
    templateLiterals: codeAt(({ type }) => type.label === '`'),
    regExps: codeAt(
      ({ type }, index) => type.label === 'regexp' && endsInOperand(tokens[index - 1]),
    ),
  };
}

for (const [file, read] of Object.entries(SCRIPTS)) {
  test(`${file} has no template literal, and no regular expression after an arrow`, () => {
    assert.deepEqual(hazardsIn(read()), { templateLiterals: [], regExps: [] });
  });
}

test('both scripts begin with the compile hint', () => {
  for (const script of [BUILT, BUILT_FULL])
    assert.equal(script.split('\n', 1)[0], '//# allFunctionsCalledOnLoad');
});

test("the scripts work when an optimiser joins them to a page's other scripts", async (t) => {
  // Each neighbour lacks its semicolon and its last line break, and begins with a parenthesis.
  const theirs = (name, end = '') => `(function () { ran.push('${name}') })()${end}`;
  const joined = [
    `ran = []; ${theirs('first', ' // The end.')}`,
    BUILT,
    theirs('second'),
    readBuilt('locales/de.js'),
    theirs('third'),
    BUILT_FULL,
    theirs('last'),
  ].join('');
  const page = await visit(
    t,
    `<script src="/all.js"></script><game-2048 lang="de" hints start="${PAIR}"></game-2048>`,
    { files: { '/all.js': joined } },
  );
  assert.deepEqual(await page.evaluate('ran'), ['first', 'second', 'third', 'last']);
  await page.getByRole('button', { name: 'Neues Spiel' }).waitFor();
  await assertPlays(page);
});
