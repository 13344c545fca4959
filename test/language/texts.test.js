// Every language must stay whole when a text is added.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, mock, test } from 'node:test';
import { en as coreEn } from '../../dist/esm/element/language/en.js';
import { createTranslator } from '../../dist/esm/element/language/translator.js';
import { zhHans } from '../../dist/esm/element/language/zh-hans.js';
import { zhHant } from '../../dist/esm/element/language/zh-hant.js';
import { ownRegistry } from '../../dist/esm/element/plugin-registry.js';
import { LANGUAGES } from '../tooling/languages.js';

// Caught on their way in, because the registry fills any gap with English.
const add = mock.method(ownRegistry.languages, 'add');
await import('../../dist/esm/full.js');
const core = { en: coreEn, 'zh-Hans': zhHans, 'zh-Hant': zhHant };
const languages = { ...core };
for (const [tag, texts] of add.mock.calls.map((call) => call.arguments))
  languages[tag] = { ...languages[tag], ...texts };
const { en } = languages;
const docs = readFileSync('docs/languages.md', 'utf8');

/** Their nouns stay the same after any number, though Intl knows a singular. */
const UNINFLECTED = { tr: /./, hi: /^(streak|revivesUsed|hintsUsed|playerCount)$/ };
const COUNTS = Array.from({ length: 200 }, (_, index) => index + 1);

const placeholdersOf = (text) =>
  [...text.replace(/, plural,.*}}/, '}').matchAll(/{(\w+)}/g)].map(([, name]) => name).sort();
const formsOf = (text) => [...text.matchAll(/(\w+) {[^{}]*}(?=.*})/g)].map(([, name]) => name);

test('the full script has every file of a language, and the tests know them all', () => {
  const files = readdirSync('src/extras/locales').map((file) => file.replace('.ts', ''));
  assert.deepEqual(
    Object.keys(languages)
      .filter((tag) => !core[tag])
      .sort(),
    files.sort(),
  );
  assert.deepEqual(Object.keys(languages), LANGUAGES);
});

test('the docs name every language', () => {
  assert.deepEqual(
    LANGUAGES.filter((tag) => !docs.includes(`\`${tag}\``)),
    [],
  );
});

test('the docs list every key once, with its built English text and where it appears', () => {
  const [, section] = docs.split('\n## Every key\n');
  const rows = [...section.matchAll(/^\| `(\w+)` +\| `(.+?)` +\|(.*)\|$/gm)].map(
    ([, key, text, place]) => ({ key, text, place: place.trim() }),
  );
  assert.deepEqual(rows.map(({ key }) => key).sort(), Object.keys(en).sort());
  assert.deepEqual(Object.fromEntries(rows.map(({ key, text }) => [key, text])), en);
  assert.deepEqual(
    rows.filter(({ place }) => !place),
    [],
  );
});

for (const [tag, texts] of Object.entries(languages)) {
  describe(tag, () => {
    test('has every text, with the placeholders of the English one', () => {
      assert.deepEqual(Object.keys(texts).sort(), Object.keys(en).sort());
      const translator = createTranslator(ownRegistry.languages, tag.toLowerCase(), {});
      for (const [key, text] of Object.entries(texts)) {
        const names = placeholdersOf(en[key]);
        assert.deepEqual(placeholdersOf(text), names, key);
        const filled = translator.text(key, Object.fromEntries(names.map((name) => [name, 7])));
        assert.match(filled, /^[^\s{}#]([^{}#]*[^\s{}#])?$/, key);
        assert.equal(filled.match(/7/g)?.length ?? 0, names.length, key);
      }
    });

    test('has the plural forms that it needs, and no others', () => {
      const rules = new Intl.PluralRules(tag);
      const needed = new Set([...COUNTS.map((count) => rules.select(count)), 'other']);
      for (const key of Object.keys(en).filter((name) => en[name].includes('plural'))) {
        const isInflected = needed.size > 1 && !UNINFLECTED[tag]?.test(key);
        assert.deepEqual(formsOf(texts[key]).sort(), isInflected ? [...needed].sort() : [], key);
      }
    });

    test('has a `winAndLose` that the result can split into a heading and a line', () => {
      assert.match(texts.winAndLose, /^[^!！]+[!！]\s*\S/);
    });

    test('leaves no sentence in English, and gives buttons that meet different names', () => {
      const copied = Object.keys(en).filter((key) => / /.test(en[key]) && texts[key] === en[key]);
      if (tag !== 'en') assert.deepEqual(copied, []);
      const keys = 'newGame undo help sound getHint ownGame cancel close revive up right down left';
      const names = keys.split(' ').map((key) => texts[key]);
      assert.deepEqual([...new Set(names)], names);
    });
  });
}
