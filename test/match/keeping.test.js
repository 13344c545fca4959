import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { toReplay } from '../../dist/esm/engine/index.js';
import { ABOUT_TO_LOSE, PAIR } from '../tooling/games.js';
import { DAY, movesOf, playOn, Site } from './site.js';

test('a game in progress outlasts 400 daily games, and empty, finished and challenge ones', () => {
  const site = new Site();
  const replay = toReplay(playOn(site.open(), 60).game);
  for (let day = 0; day < 400; day++) {
    site.time += DAY;
    playOn(site.open({ seed: 'daily' }), 2);
    site.open({ seed: `empty ${day}` }).newGame();
    site
      .open({ seed: `lost ${day}`, start: ABOUT_TO_LOSE, restarts: day % 2 || null })
      .move('left');
    const challenged = site.create();
    challenged.takeChallenge(`dare ${day}`);
    playOn(challenged, 2);
  }
  assert.equal(toReplay(site.open().game), replay);
  // One in progress, today's, 20 past daily ones, 100 that hold a limit, 20 challenges and 20 spare.
  assert.equal(site.keys('save2:').length, 162);
  assert.ok(site.items.size < 170, `${site.items.size} keys`);
});

test('of over 100 games in progress, the one used longest ago goes, and opening one is using it', () => {
  const site = new Site();
  for (let seed = 0; seed < 100; seed++) playOn(site.open({ seed }), 1);
  site.open({ seed: 0 });
  assert.equal(movesOf(site.create({ seed: 1 })), 1);
  playOn(site.open({ seed: 100 }), 1);
  assert.deepEqual(
    [0, 1, 2, 100].map((seed) => movesOf(site.create({ seed }))),
    [1, 0, 1, 1],
  );
});

test('a game never played writes nothing, whatever is stored beside it', () => {
  const site = new Site();
  playOn(site.open({ seed: 'played' }), 20);
  const before = [...site.items];
  for (const seed of [null, 'daily', 'other']) site.open({ seed }).sync();
  assert.deepEqual([...site.items], before);
});

test('best scores are kept for over a thousand sets of rules, in one key each', () => {
  const site = new Site();
  const rules = Array.from({ length: 1100 }, (_, index) => ({
    start: PAIR,
    fours: (index % 100) / 100,
    goal: 8 << Math.floor(index / 100),
  }));
  for (const attributes of rules) site.open(attributes).move('left');
  assert.ok(rules.every((attributes) => site.create({ ...attributes, seed: 'new' }).best === 4));
  assert.equal(site.keys('best2:').length, 1100);
});

test('a best score and a game that could not be stored are, once there is room', () => {
  for (const retry of [(match) => match.sync(), (match) => match.newGame()]) {
    const site = new Site();
    site.isFull = true;
    const match = playOn(site.open({ seed: 'a' }), 80);
    assert.equal(match.saveFailed, true);
    site.isFull = false;
    retry(match);
    const later = site.open({ seed: 'a' });
    assert.deepEqual(
      { best: later.best, moves: movesOf(later), saveFailed: match.saveFailed },
      { best: match.best, moves: movesOf(match), saveFailed: false },
    );
    assert.ok(later.best > 300);
  }
});

test('a best score that could not be stored is, also after its game has gone', () => {
  for (const replace of [
    (match, site) => (playOn(site.open({ seed: 'a' }), 1), match.sync()),
    (match) => match.setAttributes({ seed: 'b', goal: 64 }),
  ]) {
    const site = Object.assign(new Site(), { isFull: true });
    const match = playOn(site.open({ seed: 'a' }), 80);
    const { best } = match;
    match.setAttributes({ seed: 'elsewhere' });
    site.isFull = false;
    replace(match, site);
    assert.deepEqual(
      { best: site.open({ seed: 'new' }).best, isOver300: best > 300 },
      { best, isOver300: true },
    );
  }
});

test('a challenge in progress outlasts lost ones, and a lost game a limit that came later', () => {
  const site = new Site();
  function challenge(seed) {
    const match = site.open({ rows: 3, columns: 3 });
    match.takeChallenge(seed);
    return match;
  }
  playOn(challenge('first'), 5);
  site.open({ start: ABOUT_TO_LOSE }).move('left');
  site.open({ start: ABOUT_TO_LOSE, restarts: 0 });
  for (let count = 0; count < 25; count++) {
    playOn(challenge(`${count}`));
    site.open({ seed: count }).newGame();
  }
  assert.deepEqual(
    { moves: movesOf(challenge('first')), status: site.open({ start: ABOUT_TO_LOSE }).status },
    { moves: 5, status: 'lost' },
  );
});

test('a damaged field that play does not need is dropped, and the game is kept', () => {
  const site = new Site();
  const attributes = { seed: 'daily', restarts: 2 };
  playOn(site.open(attributes), 3);
  const [key] = site.keys('save2:');
  const damage = { limits: { undos: 'x', restarts: 1 }, reviewed: '<b>', bestBefore: {} };
  site.items.set(key, JSON.stringify({ ...JSON.parse(site.items.get(key)), ...damage }));
  const match = site.open(attributes);
  assert.deepEqual(
    { moves: movesOf(match), limits: match.limits, accuracy: match.reviewedAccuracy },
    { moves: 3, limits: { undos: Infinity, revives: Infinity, restarts: 1 }, accuracy: null },
  );
});

const long = JSON.parse(readFileSync('test/fixtures/saves-v1.json')).at(-1);

function siteOfFormat1() {
  const site = new Site();
  for (const [key, value] of Object.entries(long.storage)) site.items.set(key.slice(10), value);
  return site;
}

const oldKeys = (site) => ['save:', 'moves:', 'best:'].flatMap((start) => site.keys(start));

test('a save of format 1 is converted once, and a conversion that fails at any write loses nothing', () => {
  for (const room of [0, 1, 2]) {
    const site = siteOfFormat1();
    let writes = 0;
    const store = site.store((call) => call !== 'write' || writes++ < room);
    for (const page of [site.page(store), site.page(), site.page()]) {
      const match = site.open(long.attributes, page);
      assert.deepEqual(
        { replay: toReplay(match.game), best: match.best },
        { replay: long.state.replay, best: long.state.best },
      );
    }
    assert.deepEqual(
      { newSaves: site.keys('save2:').length, oldKeys: oldKeys(site), warnings: site.warnings },
      { newSaves: 1, oldKeys: [], warnings: [] },
    );
  }
});

test('if a slot has a save of each format, the one that was played later is kept', () => {
  for (const [lead, moves] of [
    [DAY, 3100],
    [-DAY, 0],
  ]) {
    const old = siteOfFormat1();
    const site = new Site();
    site.time = JSON.parse(old.items.get(old.keys('save:')[0])).time - lead;
    const match = site.open(long.attributes);
    match.newGame();
    match.hint('up', (game) => ({ ...game, hintsUsed: 3 }));
    for (const [key, value] of old.items) site.items.set(key, value);
    const { position, restartsUsed, hintsUsed } = site.open(long.attributes).game;
    assert.deepEqual(
      { moves: position.moves, restartsUsed, hintsUsed, oldKeys: oldKeys(site) },
      { moves, restartsUsed: 1, hintsUsed: 3, oldKeys: [] },
    );
  }
});

test('a damaged save of format 1 gives one warning, unless a later one of format 2 is there', () => {
  const site = siteOfFormat1();
  site.items.delete(site.keys('moves:')[0]);
  playOn(site.open(long.attributes), 2);
  assert.match(site.warnings.splice(0).join('\n'), /^The save in game-2048:save:.* is damaged\.$/);
  assert.deepEqual(
    { moves: movesOf(site.open(long.attributes)), warnings: site.warnings },
    { moves: 2, warnings: [] },
  );
});
