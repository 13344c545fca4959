// What the builder makes of choices, with no browser.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { DEFAULTS, fromFragment, toFragment } from '../../demo/builder/choices.js';
import { readFolder } from '../../demo/builder/folder.js';
import { describeGame } from '../../demo/builder/game.js';
import { LANGUAGES } from '../../demo/builder/languages.js';
import { COLOUR_NAMES } from '../../demo/builder/look.js';
import { instructions } from '../../demo/builder/routes.js';
import { EVENT_FIELDS } from '../../demo/events.js';
import { SKINS } from '../../demo/skins.js';
import { snippets } from '../../demo/snippets.js';
import { AWKWARD_SEED } from '../tooling/games.js';

const gameOf = (choices) => describeGame({ ...DEFAULTS, ...choices });
const textOf = ({ warnings }) => warnings.map(({ text }) => text).join('\n');
const take = (route, choices, folder = 'https://example.com/') =>
  instructions(route, gameOf(choices), folder);

test('a folder is repaired', () => {
  for (const [typed, folder] of [
    ['', '/'],
    ['/', '/'],
    ['games', '/games/'],
    [' /games ', '/games/'],
    ['games\\2048\\', '/games/2048/'],
    ['/my games//new', '/my%20games/new/'],
    ['v1.2/games', '/v1.2/games/'],
    ['game-2048.js', '/'],
    ['www.example.com', 'https://www.example.com/'],
    ['www.example.com/games', 'https://www.example.com/games/'],
    ['//example.com/games', 'https://example.com/games/'],
    ['localhost:8080/games', 'http://localhost:8080/games/'],
    ['https://example.com', 'https://example.com/'],
    ['https://me:secret@example.com/games', 'https://example.com/games/'],
    ['https://example.com/games/game-2048.js?ver=2', 'https://example.com/games/'],
    ['“HTTPS://Example.com/games/embed.html”', 'https://example.com/games/'],
  ]) {
    assert.deepEqual(readFolder(typed), { folder, warning: null }, typed);
  }
});

test('a folder that cannot work gives its cause, and no snippet', async () => {
  for (const [typed, cause] of [
    ['C:\\Users\\me\\Downloads', /on your computer/],
    ['file:///home/me/game-2048.js', /on your computer/],
    ['javascript:alert(1)', /start with https/],
    ['ftp://example.com/games', /start with https/],
    ['https://', /not a valid web address/],
    ['https://drive.google.com/file/d/abc/view', /a page of its own/],
  ]) {
    const result = await take('tag', {}, typed);
    assert.match(textOf(result), cause, typed);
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

test('the small script is chosen whenever it will do', () => {
  const small = [{}, { lang: 'zh-Hant' }, { hints: '0' }, { share: 'off' }, { seed: 'daily' }];
  const full = [{ lang: 'fr' }, { lang: 'page' }, { hints: '3' }, { hints: 'on' }, { share: 'on' }];
  for (const choices of small) assert.equal(gameOf(choices).script, 'game-2048.js');
  for (const choices of full) assert.equal(gameOf(choices).script, 'game-2048-full.js');
});

test('a value that the element would refuse is named, and stays out of the snippet', () => {
  const game = gameOf({ rows: '99', strings: '{oops', lang: 'tlh', width: '5', font: 'toString' });
  assert.deepEqual([game.options, game.look], [{ sound: 'on' }, { properties: {} }]);
  assert.deepEqual(
    game.warnings.map(({ name }) => name),
    ['rows', 'strings', 'lang', 'font', 'width'],
  );
});

test('faint text, one try for good and a share address are pointed out', () => {
  assert.match(textOf(gameOf({ 'tile-8': '#222222' })), /hard to read on: Tile 8\./);
  assert.equal(textOf(gameOf({ background: '#ffffff' })), '');
  assert.match(textOf(gameOf({ background: '#ffffff', theme: 'auto' })), /on: Background/);
  assert.match(textOf(gameOf({ restarts: '0' })), /never play again/);
  assert.equal(textOf(gameOf({ restarts: '0', seed: 'daily' })), '');
  assert.match(textOf(gameOf({ share: 'https://example.org/' })), /link to https:..example.org/);
});

test('no skin gives a warning, so all have the contrast of AA', () => {
  for (const { name, choices } of SKINS) assert.equal(textOf(gameOf(choices)), '', name);
});

test('a route says what it cannot carry', async () => {
  const blue = { board: '#336699' };
  assert.match(textOf(await take('iframe', blue)), /cannot be coloured from outside/);
  const shortcode = await take('shortcode', blue);
  assert.match(textOf(shortcode), /cannot carry colours/);
  assert.match(shortcode.css, /--game-2048-board: #336699/);
  assert.equal(textOf(await take('shortcode', { heading: 'Plain' })), '');
  for (const route of ['tag', 'div', 'file']) assert.equal(textOf(await take(route, blue)), '');

  assert.match(textOf(await take('iframe', { pictures: 'https://example.org/2.png' })), /only pic/);
  assert.equal(textOf(await take('iframe', { pictures: 'https://example.com/2.png' })), '');
  const long = await take('iframe', { pictures: `data:image/png;base64,${'A'.repeat(9000)}` });
  assert.match(textOf(long), /too long/);
  assert.equal(long.snippet, '');
});

test('the snippets keep the room free, and have a neutral fallback', () => {
  assert.deepEqual(snippets.tag({}, '/').split('\n').slice(1), [
    '<style>game-2048:not(:defined) { display: block; width: 400px; max-width: 100%; aspect-ratio: 4/5 } game-2048:not(:defined) [slot] { display: none } @media (pointer: coarse) { game-2048:not(:defined) { max-height: max(250px, 100svh) } }</style>',
    '<game-2048>The game 2048</game-2048>',
  ]);
  assert.match(snippets.div({}, '/'), /\n<div data-game-2048>The game 2048<\/div>$/);
  assert.match(snippets.iframe({}, '/'), / allow="web-share; clipboard-write"/);
  assert.equal(snippets.shortcode({ seed: '[a]\n' }), '[game-2048 seed="&#91;a&#93;&#10;"]');
});

test('choices come back from the address, and other names do not', () => {
  const choices = { ...DEFAULTS, seed: AWKWARD_SEED, sound: '', board: '#336699' };
  assert.deepEqual(fromFragment(toFragment(choices)), choices);
  assert.equal(toFragment(DEFAULTS), '');
  assert.deepEqual(fromFragment('#onclick=a&folder=b&__proto__=c&%'), DEFAULTS);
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
