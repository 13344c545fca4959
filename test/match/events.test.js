import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ABOUT_TO_DO_BOTH, ABOUT_TO_WIN, PAIR } from '../tooling/games.js';
import { movesOf, playOn, Site } from './site.js';

test('each change has its cause', () => {
  const site = new Site();
  const attributes = { seed: 'a', start: ABOUT_TO_WIN };
  const [match, other] = [site.open(attributes), site.open(attributes)];
  const after = (action) => (action(), match.heard());
  assert.equal(match.heard(), '');
  assert.equal(
    after(() => match.move('left')),
    'beforemove move score win statechange:move',
  );
  assert.equal(
    after(() => match.keepPlaying()),
    'statechange:keepplaying',
  );
  assert.doesNotMatch(
    after(() => playOn(match, 5)),
    /win/,
  );
  assert.match(
    after(() => match.undo()),
    /^undo (score )?statechange:undo$/,
  );
  assert.equal(
    after(() => match.newGame()),
    'restart score statechange:restart',
  );
  other.move('left');
  assert.equal(
    after(() => match.sync()),
    'score statechange:sync',
  );
  assert.equal(
    after(() => match.sync()),
    '',
  );
  const configure = (changes) => after(() => match.setAttributes({ ...attributes, ...changes }));
  assert.equal(configure({ undos: 0 }), 'statechange:options');
  assert.equal(configure({ start: ABOUT_TO_DO_BOTH }), 'score statechange:options');
  assert.equal(
    after(() => match.move('left')),
    'beforemove move score win lose statechange:move',
  );
  assert.equal(
    after(() => match.undo()),
    'revive score statechange:revive',
  );
  assert.equal(configure({}), 'score statechange:options');
});

test('restart tells of the game that was given up', () => {
  const match = playOn(new Site().open(), 12);
  const { score, best, moves, board, status, won, seed } = match.log.at(-1);
  match.newGame();
  const restart = match.log.find(({ type }) => type === 'restart');
  assert.deepEqual(restart.previous, { score, best, moves, board, status, won, seed });
  assert.deepEqual(
    { movesAfter: restart.moves, movesBefore: moves, isSameSeed: restart.seed === seed },
    { movesAfter: 0, movesBefore: 12, isSameSeed: false },
  );
});

test('what was stored is reported once, and an earlier action delivers it first', () => {
  const site = new Site();
  site.open({ seed: 'a', start: PAIR }).move('left');

  const match = site.create({ seed: 'a', start: PAIR });
  match.open();
  assert.equal(match.heard(), '');
  match.move('down');
  match.start();
  assert.match(
    match.heard(),
    /^score statechange:restore beforemove move (score )?statechange:move$/,
  );

  const onlyBest = site.open({ seed: 'b', start: PAIR });
  assert.ok(onlyBest.log[0].best >= 4);
  assert.equal(onlyBest.heard(), 'statechange:restore');
});

test('options that arrive before the report decide what it is about', () => {
  const site = new Site();
  site.open({ seed: 'a', start: PAIR }).move('left');
  for (const [seed, heard] of [
    ['a', 'score statechange:restore'],
    ['b', 'statechange:restore'],
  ]) {
    const match = site.create({ seed: 'c' });
    match.open();
    match.setAttributes({ seed, start: PAIR });
    match.start();
    assert.equal(match.heard(), heard);
  }
});

test('a match that was only read plays on from what is stored when it first acts', () => {
  const site = new Site();
  const page = site.page();
  const [read, unread] = [site.create({ seed: 'a' }, page), site.create({ seed: 'a' }, page)];
  assert.equal(movesOf(read), 0);
  playOn(site.open({ seed: 'a' }, page), 7);
  assert.deepEqual([read, unread].map(movesOf), [7, 7]);
  assert.equal(movesOf(playOn(read, 1)), 8);
});

test('restarts are counted for the slot, through reloads, and a refused one does nothing', () => {
  const site = new Site();
  for (const seed of [null, 'a']) {
    const open = () => site.open({ seed, restarts: 2 });
    assert.deepEqual(
      { firstRestart: open().newGame(), secondRestart: playOn(open(), 3).newGame() },
      { firstRestart: true, secondRestart: true },
    );
    const match = playOn(open(), 4);
    match.heard();
    assert.deepEqual(
      {
        canRestart: match.canRestart,
        didRestart: match.newGame(),
        moves: movesOf(match),
        events: match.heard(),
      },
      { canRestart: false, didRestart: false, moves: 4, events: '' },
    );
  }
});
