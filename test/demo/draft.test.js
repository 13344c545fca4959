// What each kind of change does to an author's work, with no browser.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { chance } from '../tooling/games.js';
import { importSource } from '../tooling/source.js';

const { DEFAULTS } = await importSource('demo/builder/choices.ts');
const { Draft, LOOK_CHOICES } = await importSource('demo/builder/draft.ts');
const { describeGame } = await importSource('demo/builder/game.ts');
const { withAddedPictures, withNewPictures } = await importSource('demo/builder/pictures.ts');
const { rulePresets } = await importSource('src/authoring/rule-presets.ts');

const [CLASSIC, BAKERY, PLANETS, GARDEN] = LOOK_CHOICES;
const RULES = rulePresets('Europe/Paris', '2027-01-10').map(({ attributes }) => attributes);
const [FREE_PLAY, DAILY_MINI, ORIGINAL] = RULES;

const START = { ...DEFAULTS, lang: 'de' };
const open = (choices) => new Draft({ ...START, ...choices }, 'de');
const pick = ({ choices }, names) => Object.fromEntries(names.map((name) => [name, choices[name]]));
const assertHas = (draft, expected) =>
  assert.deepEqual(pick(draft, Object.keys(expected)), expected);

const WORK = {
  heading: 'Mine',
  labels: 'cat, dog',
  pictures: '/cat.png /dog.png',
  board: '#336699',
  lang: 'es',
  font: 'serif',
  theme: 'dark',
  goal: '512',
  undos: '3',
  hints: '1',
  win: 'CAKE',
};

test('after trying any looks and rules, going back to the first gives exactly the same game', () => {
  const random = chance(26);
  for (const work of [{}, WORK]) {
    for (let round = 0; round < 50; round++) {
      const draft = open();
      draft.edit(work);
      const before = draft.choices;
      for (let step = 0; step < 8; step++) {
        if (random.below(2)) draft.chooseLook(random.pick(LOOK_CHOICES));
        else draft.chooseRules(random.pick(RULES), RULES);
      }
      draft.chooseRules(FREE_PLAY, RULES);
      draft.chooseLook(CLASSIC);
      assert.deepEqual(draft.choices, before);
    }
  }
});

test("the author's work is also recognised after a reload", () => {
  const own = { heading: 'Mine', labels: 'cat, dog', pictures: '', board: '#336699' };
  const draft = open({ ...BAKERY, ...own, lang: 'it', rows: '5' });
  draft.chooseLook(PLANETS);
  assertHas(draft, { ...own, lang: 'it', rows: '5', cell: PLANETS.cell, strings: '' });
  draft.chooseWholeLook(PLANETS);
  assertHas(draft, { ...PLANETS, lang: 'it', rows: '5' });
  draft.chooseLook(GARDEN);
  assertHas(draft, { ...GARDEN, pictures: '', theme: '' });
});

test("a look brings no language, and the language of a gallery's skin leaves with that skin", () => {
  const draft = open();
  draft.chooseLook(BAKERY);
  assertHas(draft, { lang: 'de' });
  const fromGallery = open(BAKERY);
  fromGallery.chooseLook(GARDEN);
  assertHas(fromGallery, { lang: 'de' });
});

test('a published daily game keeps its first day, its zone and its save', () => {
  const published = { timezone: 'Asia/Tokyo', since: '2026-05-01', storage: 'garden' };
  const draft = open({ ...GARDEN, ...DAILY_MINI, ...published });
  draft.chooseLook(PLANETS);
  draft.chooseRules(ORIGINAL, RULES);
  assertHas(draft, { seed: '', since: '', rows: '', archive: '', fours: '0.1' });
  draft.chooseRules(DAILY_MINI, RULES);
  assertHas(draft, { ...DAILY_MINI, ...published, fours: '' });
});

test('of a typed colour and a picked one, the last edit wins', () => {
  const draft = open(BAKERY);
  const colours = () => {
    const { board, cell } = describeGame(draft.choices).palette;
    return { board, cell };
  };
  draft.edit({ palette: 'board: red' });
  assert.deepEqual(colours(), { board: 'red', cell: BAKERY.cell });
  draft.chooseLook(GARDEN);
  assert.deepEqual(colours(), { board: 'red', cell: GARDEN.cell });
  draft.edit({ board: '#336699' });
  draft.edit({ palette: 'board: red; cell: blue' });
  assert.deepEqual(colours(), { board: '#336699', cell: 'blue' });
});

test('each coupon has a save name of its own, which says nothing about it', () => {
  const nameAfter = (draft, changes) => (draft.edit(changes), draft.choices.storage);
  const draft = open({ ...BAKERY, win: 'CAKE' });
  const names = [{ win: 'TEA' }, { win: 'JAM' }, { lose: 'PIE' }].map((c) => nameAfter(draft, c));
  assert.equal(new Set([...names, 'bakery']).size, 4);
  assert.notEqual(nameAfter(open(BAKERY), { win: 'TEA' }), names[0], 'it is no hash of the text');

  draft.chooseLook(PLANETS);
  assert.equal(nameAfter(draft, { heading: 'Mine' }), names[2]);
  assert.equal(nameAfter(draft, { win: 'CAKE ', lose: '' }), 'bakery', 'the first text is back');
  for (const storage of ['off', 'sidebar']) {
    assert.equal(nameAfter(open({ storage }), { win: 'TEA' }), storage);
  }
});

test("the author's words name their first pictures, and a seventeenth picture is the last", () => {
  const faces = (...names) => names.map((name) => ({ name, picture: `/${name}.png` }));
  const game = (choices) => describeGame({ ...START, ...choices });
  assert.deepEqual(withNewPictures(game({ labels: 'Tom, , Rex' }), faces('a', 'b')), {
    pictures: '/a.png /b.png',
    labels: 'Tom, b, Rex',
  });
  assert.equal(withNewPictures(game(GARDEN), faces('a')).labels, 'a');
  assert.equal(
    withAddedPictures(game({ pictures: '/{value}.png', goal: '8' }), faces('a')).pictures,
    '/2.png /4.png /8.png /a.png',
  );
  assert.throws(() => withAddedPictures(game(BAKERY), faces(...'abcdefg')), /room for 17/);
});

test("a daily game keeps its save name, and so its readers' streaks, when its coupon changes", async () => {
  const { SaveNames } = await importSource('src/authoring/save-name.ts');
  const game = { win: 'OLD', storage: 'game-0123abcd' };
  assert.equal(new SaveNames().afterEdit({ ...game, seed: 'daily' }, { win: 'NEW' }), game.storage);
  assert.notEqual(new SaveNames().afterEdit(game, { win: 'NEW' }), game.storage);
});
