import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Languages, normalTag } from '../../dist/esm/element/language/registry.js';
import { createTranslator } from '../../dist/esm/element/language/translator.js';
import { ownRegistry } from '../../dist/esm/element/plugin-registry.js';
import '../../dist/esm/full.js';

const translatorFor = (tag, strings = {}, languages = ownRegistry.languages) =>
  createTranslator(languages, normalTag(tag), strings);
const streaks = (translator, ...counts) =>
  counts.map((count) => translator.text('streak', { count }));

test('a tag finds its language by script and region, however it is written', () => {
  const tagsOf = {
    'zh-Hant': ['zh-TW', 'zh-HK', 'zh-MO', 'zh-Hant', 'zh-Hant-CN', 'ZH_tw', 'zh-cmn-Hant'],
    'zh-Hans': ['zh', 'zh-CN', 'zh-SG', 'zh-Hans-HK', 'zh_CN.UTF-8'],
    pt: ['pt', 'pt-BR', 'pt_PT', ' PT-br ', '“pt”'],
    de: ['de-CH-1996', 'de_DE_formal'],
    en: ['', 'en-GB', 'nl', 'fil', 'zha', 'deutsch', 'constructor', '-', '中文'],
  };
  for (const [language, tags] of Object.entries(tagsOf)) {
    for (const tag of tags) assert.equal(translatorFor(tag).tag, language, tag);
  }
});

test('scores are grouped as the language does, in Latin digits, but not in English and Chinese', () => {
  const written = {
    en: '1234567',
    'zh-TW': '1234567',
    nl: '1234567',
    de: '1.234.567',
    de_DE_x: '1.234.567',
    hi: '12,34,567',
    ru: '1\u00a0234\u00a0567',
    'ar-EG': '1,234,567',
  };
  for (const [tag, text] of Object.entries(written)) {
    assert.equal(translatorFor(tag).number(1234567), text, tag);
  }
});

test('a date is Gregorian, in Latin digits', () => {
  assert.equal(translatorFor('de').date('2025-03-01'), '01.03.2025');
  assert.equal(translatorFor('en-GB').date('2025-03-01'), '1 Mar 2025');
  assert.match(translatorFor('ar-SA').date('2025-03-01'), /2025/);
});

test('a count takes the form that its language gives it', () => {
  assert.deepEqual(streaks(translatorFor('en'), 1, 2), ['1 day in a row', '2 days in a row']);
  assert.deepEqual(
    streaks(translatorFor('ru'), 2, 5, 11, 21),
    ['2 дня', '5 дней', '11 дней', '21 день'].map((days) => `${days} подряд`),
  );
  assert.deepEqual(
    streaks(translatorFor('ar'), 2, 3, 11, 100),
    ['يومان', '3 أيام', '11 يومًا', '100 يوم'].map((days) => `${days} على التوالي`),
  );
});

test("a host's plural may be spaced freely, and falls back to other", () => {
  for (const streak of [
    '{count,plural,one{a#}other{b#}}',
    '{count , plural ,\n one\n{a#}\n other {b#}\n}',
  ]) {
    assert.deepEqual(streaks(translatorFor('ru', { streak }), 21, 5), ['a21', 'b5']);
  }
});

test('an English text that stands in keeps English plurals', () => {
  assert.deepEqual(streaks(translatorFor('uk', { win: 'Перемога!' }), 21), ['21 days in a row']);
});

test('what is filled in is not read again', () => {
  const said = translatorFor('en').text('merged', { tiles: '{score} $& #', score: 4 });
  assert.equal(said, 'Made {score} $& #. Score 4.');
});

test('strings come first, then the region, the host, the package and English', () => {
  const languages = new Languages();
  const all = (text, ...keys) => Object.fromEntries(keys.map((key) => [key, text]));
  languages.add('pt-PT', all('region', 'up', 'right'));
  languages.add('pt', all('host', 'up', 'right', 'down'));
  languages.add('pt', all('package', 'up', 'right', 'down', 'left'), { isBuiltIn: true });
  const { text } = translatorFor('pt-PT', { up: 'strings' }, languages);
  assert.deepEqual(
    ['up', 'right', 'down', 'left', 'help'].map((key) => text(key)),
    ['strings', 'region', 'host', 'package', 'Help'],
  );
  assert.equal(translatorFor('pt-BR', {}, languages).text('up'), 'host');
});

test("a host's English also serves where English only stands in", () => {
  const languages = new Languages();
  languages.add('en', { best: 'Record' });
  assert.deepEqual(
    ['en-US', '', 'nl', 'zh'].map((tag) => translatorFor(tag, {}, languages).text('best')),
    ['Record', 'Record', 'Record', '最高分'],
  );
});

test('only texts in a right-to-left language mirror the game', () => {
  const translators = [
    translatorFor('ar-EG'),
    translatorFor('he', { help: 'עזרה' }),
    translatorFor('he'),
    translatorFor('arn'),
  ];
  assert.deepEqual(
    translators.map(({ isRightToLeft }) => isRightToLeft),
    [true, true, false, false],
  );
});
