import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readFileSync } from 'node:fs';
import { toSnapshot } from '../../dist/esm/engine/snapshot.js';
import { DAY, playOn, Site } from '../match/site.js';
import { ABOUT_TO_LOSE, ABOUT_TO_WIN } from '../tooling/games.js';
import { device, MINI, statistics } from './devices.js';

function counts(match) {
  const { played, won, topTiles } = statistics(match);
  return { played, won, topTiles };
}

test('a game counts when it is first won, and playing on only changes its top tile', () => {
  const match = device('a', { stats: true, goal: 16, seed: 'hello' });
  while (match.status === 'playing') playOn(match, 1);
  assert.deepEqual(counts(match), { played: 1, won: 1, topTiles: { 16: 1 } });
  match.undo();
  playOn(match);
  const top = Math.max(...match.game.position.cells);
  assert.ok(top > 16);
  assert.deepEqual(counts(match), { played: 1, won: 1, topTiles: { [top]: 1 } });
  match.undo();
  playOn(match);
  match.newGame();
  assert.equal(statistics(match).played, 1);
});

test('a game that is given up counts from ten moves on, and each try at a seed is a game', () => {
  const match = device('a', { stats: true, seed: 'hello' });
  for (const [moves, played] of [
    [9, 0],
    [10, 1],
    [10, 2],
    [0, 2],
  ]) {
    playOn(match, moves).newGame();
    assert.deepEqual({ played: counts(match).played, won: counts(match).won }, { played, won: 0 });
  }
});

test('reloads, tabs and load count no game twice, and without stats none counts', () => {
  const site = new Site();
  const options = { stats: true, start: ABOUT_TO_LOSE };
  const [first, second] = [site.open(options), site.open(options)];
  const before = toSnapshot(first.game);
  first.move('left');
  second.undo();
  second.move('left');
  first.load(before);
  first.move('left');
  first.load(toSnapshot(first.game));
  assert.deepEqual(counts(site.open(options)), { played: 1, won: 0, topTiles: { 1024: 1 } });

  site.open({ start: ABOUT_TO_WIN }).move('left');
  assert.deepEqual(site.keys('games1:').length, 1);
});

test('a game that is revived after many others adds none', () => {
  const site = new Site();
  const old = playOn(site.open({ ...MINI, seed: 'old' }));
  const other = site.open(MINI, old.page);
  for (let game = 0; game < 30; game++) playOn(other).newGame();
  const { played } = statistics(old);
  old.undo();
  playOn(old);
  const after = statistics(old);
  assert.equal(after.played, played);
  assert.equal(
    Object.values(after.topTiles).reduce((a, b) => a + b),
    played,
  );
});

test('what a full storage refused is added to what another tab counted meanwhile', () => {
  const site = new Site();
  let isFull = true;
  const first = site.open(MINI, site.page(site.store(() => !isFull)));
  playOn(first);
  playOn(site.open({ ...MINI, seed: 'other' }));
  isFull = false;
  first.newGame();
  assert.equal(statistics(site.open(MINI)).played, 2);
});

test('the longest streak is kept among many short ones, also one from before there were statistics', () => {
  const site = new Site();
  site.items.set('streak:["3.3.32.50.",null]', '20000-20006');
  for (let day = 0; day < 14; day++, site.time += 2 * DAY)
    playOn(site.open({ ...MINI, stats: false, seed: 'daily' }));
  assert.equal(statistics(site.open({ ...MINI, seed: 'daily' })).longestStreak, 7);
});

test('a game takes at most 16 characters of storage', () => {
  const match = device('a');
  for (let game = 0; game < 100; game++) playOn(match).newGame();
  const [key] = match.site.keys('games1:');
  assert.equal(statistics(match).played, 100);
  assert.ok(match.site.items.get(key).length <= 1600, match.site.items.get(key));
});

test('a game that version 1.2 had counted is not counted again when it is played on', () => {
  const fixtures = JSON.parse(readFileSync('test/fixtures/storage-1.2.json'));
  for (const { attributes, items, shown } of fixtures.filter(({ name }) =>
    /^a (won|lost)/.test(name),
  )) {
    const site = new Site();
    for (const [key, value] of Object.entries(items)) site.items.set(key.slice(10), value);
    const match = playOn(site.open(attributes));
    const top = Math.max(...match.game.position.cells);
    match.newGame();
    assert.deepEqual(counts(match), {
      played: 1,
      won: shown.statistics.won,
      topTiles: { [top]: 1 },
    });
  }
});
