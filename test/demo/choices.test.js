// What the builder makes of choices, with no browser.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { COLOUR_NAMES } from '../../dist/esm/element/options/palette.js';
import { describe, move, newGame } from '../../dist/esm/engine/index.js';
import { AWKWARD_SEED } from '../tooling/games.js';
import { importSource } from '../tooling/source.js';

const { DEFAULTS, fromFragment, isCutShort, toFragment } =
  await importSource('demo/builder/choices.ts');
const { adviceOn } = await importSource('demo/builder/advice.ts');
const { aboutTo } = await importSource('demo/builder/endings.ts');
const { ownLanguage } = await importSource('demo/builder/locale.ts');
const { describeGame } = await importSource('demo/builder/game.ts');
const { LANGUAGES } = await importSource('demo/builder/languages.ts');
const { instructions } = await importSource('demo/builder/routes.ts');
const { publicFolderOf } = await importSource('demo/builder/site-files.ts');
const { readUpload } = await importSource('demo/builder/upload.ts');
const { EVENT_FIELDS } = await importSource('demo/events.ts');
const { divSnippet, iframeSnippet, shortcodeSnippet, tagSnippet } = await importSource(
  'src/authoring/snippets.ts',
);
const { LOOKS } = await importSource('src/authoring/looks.ts');
const { rulePresets } = await importSource('src/authoring/rule-presets.ts');

const SITE = { address: 'https://games.example/', pack: async (path) => `data:,${path}` };

/** The game that a link with these choices opens, with all its warnings. */
function gameOf(choices) {
  const opened = { ...DEFAULTS, ...choices };
  const game = describeGame(opened);
  return { ...game, warnings: [...game.warnings, ...adviceOn(game, opened)] };
}
const sourcesIn = ({ snippet }) => [...snippet.matchAll(/src="(.*?)"/g)].map(([, src]) => src);
const textOf = ({ warnings }) => warnings.map(({ text }) => text).join('\n');
const take = (
  route,
  choices,
  typed = 'https://example.com/',
  source = 'own',
  typedFor = undefined,
) => instructions(gameOf(choices), { route, source, typed, typedFor }, SITE);

test('a folder is repaired', () => {
  for (const [typed, folder] of [
    ['', '/'],
    ['/', '/'],
    ['games', '/games/'],
    [' /games ', '/games/'],
    ['games\\2048\\', '/games/2048/'],
    ['/my games//new', '/my%20games/new/'],
    ['v1.2/games', '/v1.2/games/'],
    ['www.example.com', 'https://www.example.com/'],
    ['www.example.com/games', 'https://www.example.com/games/'],
    ['//example.com/games', 'https://example.com/games/'],
    ['localhost:8080/games', 'http://localhost:8080/games/'],
    ['https://example.com', 'https://example.com/'],
    ['https://me:secret@example.com/games', 'https://example.com/games/'],
  ]) {
    assert.deepEqual(readUpload(typed), { folder, warning: null }, typed);
  }
});

test("an upload's own address is used as it is", async () => {
  for (const [route, typed, src] of [
    ['tag', 'game-2048-full.js', '/game-2048-full.js'],
    ['tag', 'example.com/up/game-2048-full-1.js', 'https://example.com/up/game-2048-full-1.js'],
    ['div', 'https://example.com/a.js?ver=2', 'https://example.com/a.js?ver=2'],
    ['tag', 'https://example.com/get?id=5', 'https://example.com/get?id=5'],
    ['file', '“HTTPS://Example.com/planets.html”', 'https://example.com/planets.html'],
    ['file', 'https://example.com/2048 (1).html', 'https://example.com/2048%20(1).html'],
    ['iframe', 'https://example.com/e.html?v=2', 'https://example.com/e.html?v=2&amp;sound=on'],
  ]) {
    assert.equal(/src="(.*?)"/.exec((await take(route, {}, typed)).snippet)[1], src);
  }
  assert.match(textOf(await take('tag', {}, '/mine.html')), /address of game-2048-full.js/);
});

test('the address of one file is not used for another', async () => {
  const at = (name) => `https://example.com/up/${name}`;
  for (const { route, choices, typed, typedFor, needed } of [
    { route: 'file', typed: 'embed.html', needed: '2048.html' },
    { route: 'file', typed: 'renamed.html', typedFor: 'embed.html', needed: '2048.html' },
    { route: 'iframe', choices: { sound: '' }, typed: '2048 (1).html', needed: 'embed.html' },
    { route: 'file', typed: 'game-2048-full.js', needed: '2048.html' },
    { route: 'tag', choices: { lang: 'en' }, typed: '2048.html', needed: 'game-2048.js' },
    {
      route: 'tag',
      choices: { lang: 'en', share: 'on' },
      typed: 'game-2048-1.js',
      needed: 'game-2048-full.js',
    },
  ]) {
    const result = await take(route, choices, at(typed), 'own', typedFor);
    assert.deepEqual(sourcesIn(result), [at(needed)], typed);
    assert.ok(textOf(result).includes(`now needs ${needed}`), typed);
  }
  const hasFull = await take('tag', { lang: 'de' }, at('game-2048-full.js'));
  assert.deepEqual(sourcesIn(hasFull), [at('game-2048-full.js')]);
  assert.equal(textOf(hasFull), '');
});

test('a site is online unless only its own computer or network can reach it', () => {
  assert.equal(publicFolderOf('https://me.example/a/index.html?b#c'), 'https://me.example/a/');
  for (const host of ['localhost:8000', '127.0.0.1', '[::1]', '192.168.1.4', 'box.local', 'box']) {
    assert.equal(publicFolderOf(`http://${host}/demo/`), null, host);
  }
  assert.equal(publicFolderOf('file:///site/index.html'), null);
});

test('pictures that readers could not see are flagged with the cause', () => {
  assert.match(textOf(gameOf({ pictures: 'C:\\Users\\me\\cat.png' })), /on your computer/);
  assert.match(textOf(gameOf({ pictures: 'my cat.png' })), /cannot contain a space/);
  assert.equal(textOf(gameOf({ pictures: '/a.png - https://example.com/b.png' })), '');
});

test('a folder that cannot work gives its cause, and no snippet', async () => {
  for (const [typed, cause] of [
    ['C:\\Users\\me\\Downloads', /on your computer/],
    ['file:///home/me/game-2048.js', /on your computer/],
    ['/home/me/Downloads', /on your computer/],
    ['public_html/games', /folder on your server/],
    ['javascript:alert(1)', /start with https/],
    ['ftp://example.com/games', /start with https/],
    ['https://', /not a valid web address/],
    ['https://drive.google.com/file/d/abc/view', /a page of its own/],
  ]) {
    const result = await take('tag', {}, typed);
    assert.match(textOf(result), cause, typed);
    assert.match(result.obstacle, cause, typed);
    assert.equal(result.snippet, '', typed);
  }
});

test('a folder that works only sometimes is flagged', async () => {
  assert.match(textOf(await take('tag', {}, 'http://example.com')), /Use https/);
  assert.match(textOf(await take('tag', {}, '../games')), /only from pages/);
  assert.match(textOf(await take('iframe', {}, '/')), /same site as your page/);
  assert.match(textOf(await take('file', {}, 'games')), /same site as your page/);
  assert.equal(textOf(await take('tag', {}, '/')), '');
  assert.equal(textOf(await take('iframe', {})), '');
});

test('a goal that does not fit the board gives a warning, whose remedy ends it', () => {
  const small = { rows: '3', columns: '3' };
  assert.match(textOf(gameOf(small)), /cannot make 2048, only 1024/);
  assert.match(textOf(gameOf({ ...small, goal: '1024' })), /Few players/);
  assert.match(textOf(gameOf({ ...small, goal: '1024', fours: '0' })), /only 512/);
  assert.equal(textOf(gameOf({})), '');
  for (const columns of ['3', '4', '5', '6', '7']) {
    const choices = { rows: '3', columns, goal: '131072' };
    const [{ remedy }] = gameOf(choices).warnings;
    assert.equal(textOf(gameOf({ ...choices, ...remedy.choices })), '');
  }
});

test('a snippet loads the smallest set of scripts, wherever they come from', async () => {
  const [small, full] = ['game-2048.js', 'game-2048-full.js'];
  const extras = [
    { hints: '3' },
    { share: 'on' },
    { stats: 'on' },
    { archive: 'on' },
    { review: 'on' },
  ];
  for (const [choices, paths] of [
    [{}, [small]],
    [{ lang: 'zh-Hant', hints: '0', seed: 'daily', win: 'CAKE' }, [small]],
    [{ lang: 'de' }, ['locales/de.js', small]],
    [{ lang: 'page' }, [full]],
    [{ lang: '' }, [full]],
    ...extras.map((extra) => [{ lang: 'de', ...extra }, [full]]),
  ]) {
    for (const [source, addressOf] of Object.entries({
      inside: (path) => `data:,dist/${path}`,
      site: (path) => `${SITE.address}dist/${path}`,
      own: (path) => `/up/${path.replace('locales/', '')}`,
    })) {
      const result = await take('tag', { lang: 'en', ...choices }, '/up/', source);
      assert.deepEqual(sourcesIn(result), paths.map(addressOf), JSON.stringify(choices));
      assert.deepEqual(result.files, source === 'own' ? paths : []);
    }
  }
  assert.deepEqual((await take('div', { lang: 'en', table: '/tables/a' })).files, [full]);
});

test("the author's language is the first of their browser's that the game has", () => {
  for (const [preferred, lang] of [
    [['de-AT', 'en'], 'de'],
    [['nl', 'fr-BE'], 'fr'],
    [['zh-TW'], 'zh-Hant'],
    [['zh'], 'zh-Hans'],
    [['fil', 'kok'], 'en'],
    [[], 'en'],
  ]) {
    assert.equal(ownLanguage(preferred), lang, `${preferred}`);
  }
});

test("the preview's endings are a plain win and a plain loss, on every board and for every goal", () => {
  for (let size = 0; size < 36; size++) {
    for (let goal = 8; goal <= 131072; goal *= 2) {
      const rules = { rows: 3 + (size % 6), columns: 3 + Math.floor(size / 6), goal, start: null };
      for (const [ending, expected] of Object.entries({
        win: { status: 'won', won: true },
        lose: { status: 'lost', won: false },
      })) {
        const { start, fours } = aboutTo(ending, rules);
        const { status, won, board } = describe(
          move(newGame({ goal, start, fours, seed: 'a' }), 'left'),
        );
        assert.deepEqual(
          { status, won, rows: board.length, columns: board[0].length },
          { ...expected, rows: rules.rows, columns: rules.columns },
        );
      }
    }
  }
});

test('a value that the element would refuse is named, and stays out of the snippet', () => {
  const game = gameOf({ rows: '99', strings: '{oops', lang: 'tlh', width: '5', font: 'toString' });
  assert.deepEqual(
    { attributes: game.attributes, font: game.font, width: game.width },
    { attributes: { sound: 'on' }, font: undefined, width: undefined },
  );
  assert.deepEqual(
    game.warnings.map(({ name }) => name),
    ['rows', 'strings', 'lang', 'font', 'width'],
  );
});

test('faint text, one try for good and a share address are pointed out', () => {
  assert.match(
    textOf(gameOf({ 'tile-8': '#222222' })),
    /"Text on tiles" is hard to read on "Tile 8"\./,
  );
  assert.equal(textOf(gameOf({ background: '#ffffff' })), '');
  assert.match(textOf(gameOf({ background: '#ffffff', theme: 'auto' })), /on "Background"/);
  assert.match(textOf(gameOf({ restarts: '0' })), /never play again/);
  assert.equal(textOf(gameOf({ restarts: '0', seed: 'daily' })), '');
  assert.match(textOf(gameOf({ share: 'https://example.org/' })), /link to https:..example.org/);
});

test('no look or rule preset gives a warning, so all have the contrast of AA', () => {
  for (const { name, attributes, palette } of [...LOOKS, ...rulePresets('UTC', '2027-01-01')]) {
    assert.equal(textOf(gameOf({ ...attributes, ...palette })), '', name);
  }
});

test('every route carries the colours and the texts, and says what it cannot carry', async () => {
  const choices = { board: '#336699', win: 'CAKE10' };
  for (const route of ['tag', 'div', 'iframe', 'shortcode']) {
    const result = await take(route, choices);
    assert.equal(textOf(result), '');
    assert.match(result.snippet, /win="?CAKE10.*palette=.*336699/, route);
  }
  assert.match((await take('shortcode', { font: 'serif' })).css, /--game-2048-font: Georgia/);
  assert.match(textOf(await take('iframe', { seed: 'daily' })), /Safari forgets/);
  assert.match(
    (await take('div', { table: '/t' })).snippet,
    /data-game-2048-scores data-src="\/t"/,
  );
  const contest = { scores: 'week', opens: '1.3.2027', closes: '2027-03-31', contact: 'on' };
  assert.match(
    (await take('shortcode', contest)).snippet,
    / scores="week" opens="2027-03-01" closes="2027-03-31" contact="on"]$/,
  );

  assert.match(
    textOf(await take('iframe', { pictures: 'https://example.org/2.png' })),
    /only pictures/,
  );
  assert.equal(textOf(await take('iframe', { pictures: 'https://example.com/2.png' })), '');
  const long = await take('iframe', { pictures: `data:image/png;base64,${'A'.repeat(9000)}` });
  assert.match(textOf(long), /too large/);
  assert.equal(long.snippet, '');
});

test('the snippets keep the room free, and have a neutral fallback', () => {
  assert.deepEqual(tagSnippet({ attributes: {} }, '/').split('\n').slice(1), [
    '<style>game-2048:not(:defined) { display: block; width: 400px; max-width: 100%; aspect-ratio: 4/5 } game-2048:not(:defined) [slot] { display: none } @media (pointer: coarse) { game-2048:not(:defined) { max-height: max(250px, 100svh) } }</style>',
    '<game-2048>The game 2048</game-2048>',
  ]);
  assert.match(divSnippet({ attributes: {} }, '/'), /\n<div data-game-2048>The game 2048<\/div>$/);
  assert.match(iframeSnippet({ attributes: {} }, '/'), / allow="web-share; clipboard-write"/);
  assert.equal(
    shortcodeSnippet({ attributes: { seed: '[a]\n' } }),
    '[game-2048 seed="&#91;a&#93;&#10;"]',
  );
});

test('snippets are ASCII', async () => {
  for (const route of ['tag', 'div', 'iframe', 'shortcode', 'file']) {
    const { snippet } = await take(route, { heading: 'Zoë 🍒', win: '你好', labels: 'é' });
    assert.match(snippet, /^[\n -~]+$/, route);
  }
});

test('choices come back from the address, and other names do not', () => {
  const choices = { ...DEFAULTS, seed: AWKWARD_SEED, sound: '', board: '#336699' };
  assert.deepEqual(fromFragment(toFragment(choices)), choices);
  assert.deepEqual(fromFragment('#onclick=a&folder=b&__proto__=c&%'), DEFAULTS);
});

test('a link that was cut anywhere is recognised, and a whole one is not', () => {
  const whole = toFragment({ ...DEFAULTS, heading: 'Zoë', labels: 'a, b', lang: 'de' });
  for (let length = '#v'.length; length < whole.lastIndexOf('='); length++) {
    assert.ok(isCutShort(whole.slice(0, length)), whole.slice(0, length));
  }
  for (const cut of ['#heading=Zo%C3', '#heading=Zo%C', '#heading=Zo&lab'])
    assert.ok(isCutShort(cut), cut);
  const released = JSON.parse(readFileSync('test/fixtures/builder-v1.json'));
  for (const fragment of ['', whole, `${whole}).`, ...released.map((each) => each.fragment)]) {
    assert.equal(isCutShort(fragment), false, fragment);
  }
});

test('the addresses in builder-v2.json open the same game, with the same save name and table', () => {
  for (const { fragment, ...stored } of JSON.parse(readFileSync('test/fixtures/builder-v2.json'))) {
    const { attributes, font, width, table, contest } = describeGame(fromFragment(fragment));
    assert.deepEqual(
      JSON.parse(JSON.stringify({ attributes, font, width, table, contest })),
      stored,
    );
    assert.equal(isCutShort(fragment), false);
  }
});

test('a released link with a coupon keeps its save name, and its author is offered a separate one', () => {
  const game = gameOf(fromFragment('#win=CAKE&storage=bakery'));
  assert.deepEqual(game.attributes, { sound: 'on', storage: 'bakery', win: 'CAKE' });
  const [{ text, remedy }] = game.warnings;
  assert.match(text, /shares its progress/);
  assert.equal(textOf(gameOf({ win: 'CAKE', ...remedy.choices })), '');
});

test("an address of version 1.1 opens the same game, and its skin's pictures are still there", () => {
  for (const { fragment, ...released } of JSON.parse(
    readFileSync('test/fixtures/builder-v1.json'),
  )) {
    const { attributes, palette, font, width } = describeGame(fromFragment(fragment));
    const properties = Object.entries({ ...palette, ...(font && { font }) });
    assert.deepEqual(
      Object.fromEntries(properties.map(([name, value]) => [`--game-2048-${name}`, value])),
      released.properties,
    );
    assert.deepEqual({ ...attributes, palette: null }, { ...released.attributes, palette: null });
    assert.equal(width, released.width);
    for (const path of attributes.pictures?.split(/\s+/) ?? [])
      assert.ok(existsSync(`src/authoring/${path}`), path);
  }
});

test("the builder's languages, colours and events are those of the built element", () => {
  const locales = readdirSync('dist/esm/extras/locales').filter((name) => name.endsWith('.js'));
  const tags = ['en', 'zh-Hans', 'zh-Hant', ...locales.map((name) => name.slice(0, -3))];
  assert.deepEqual(new Set(LANGUAGES.keys()), new Set(tags));

  const { cssProperties, events } = JSON.parse(readFileSync('dist/custom-elements.json'))
    .modules.flatMap(({ declarations }) => declarations)
    .find(({ tagName }) => tagName === 'game-2048');
  const lacking = (list, known) => list.map(({ name }) => name).filter((n) => !known.includes(n));
  const offered = [...COLOUR_NAMES, 'font'].map((name) => `--game-2048-${name}`);
  assert.deepEqual(lacking(cssProperties, offered), ['--game-2048-duration']);
  assert.deepEqual(lacking(events, Object.keys(EVENT_FIELDS)), ['beforemove']);
});

test('an author whose words end before the goal is offered to win at the last word', () => {
  const remedies = (choices) =>
    gameOf(choices)
      .warnings.filter(({ name }) => name === 'labels')
      .map(({ remedy }) => remedy.choices);
  assert.deepEqual(remedies({ labels: 'a, b, c, d, e' }), [{ goal: '32' }]);
  assert.deepEqual(remedies({ labels: 'a, b, c, d, e', goal: '32' }), []);
});

test('an author who types words without commas is offered to add them', () => {
  const remedies = (labels) => gameOf({ labels }).warnings.map(({ remedy }) => remedy.choices);
  assert.deepEqual(remedies('Seed Sprout Leaf'), [{ labels: 'Seed, Sprout, Leaf' }]);
  assert.deepEqual(remedies('Iced tea'), []);
});
