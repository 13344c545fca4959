import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { describe, toReplay } from '../../dist/esm/engine/index.js';
import { toSnapshot } from '../../dist/esm/engine/snapshot.js';
import { anyActions, anyOptions, SEEDED } from '../tooling/arbitraries.js';
import { ABOUT_TO_DO_BOTH, ABOUT_TO_WIN, chance, withTopRow } from '../tooling/games.js';
import { mutate } from '../tooling/mutate.js';
import { DAY, movesOf, playOn, Site } from './site.js';
import { rounds } from '../tooling/sample.js';

const snapshotOf = (match) => toSnapshot(match.game);
const elsewhere = (attributes, moves = 20) => playOn(new Site().open(attributes), moves);

test('any game arrives whole on another device, is saved there, and goes on alike', () => {
  const act = (match, action) => (match[action] ? match[action]() : match.move(action));
  fc.assert(
    fc.property(anyOptions, anyActions, anyActions, (options, before, after) => {
      const attributes = { ...options, undos: 20, revives: 2 };
      const [here, site] = [new Site().open(attributes), new Site()];
      for (const action of before) act(here, action);
      assert.match(snapshotOf(here), /^[\w.-]+$/);
      assert.deepEqual(site.open(attributes).load(snapshotOf(here)), { ok: true });
      const there = site.open(attributes);
      for (const action of after.slice(0, 20)) assert.equal(act(there, action), act(here, action));
      assert.deepEqual(
        { state: describe(there.game), snapshot: snapshotOf(there) },
        { state: describe(here.game), snapshot: snapshotOf(here) },
      );
    }),
    { ...SEEDED, numRuns: rounds(150, 30) },
  );
});

test('stored snapshots of format 1 load whole', () => {
  for (const { attributes, state } of JSON.parse(readFileSync('test/fixtures/saves-v2.json'))) {
    const match = new Site().open(attributes);
    assert.deepEqual(match.load(state.snapshot), { ok: true });
    const { score, board, status } = describe(match.game);
    assert.deepEqual(
      { score, board, status, canUndo: match.canUndo },
      { score: state.score, board: state.board, status: state.status, canUndo: state.canUndo },
    );
  }
});

test('loading fires score and statechange, and never move, win or lose', () => {
  const attributes = { seed: 'a', start: ABOUT_TO_DO_BOTH };
  const source = new Site().open(attributes);
  source.move('left');
  const match = new Site().open(attributes);
  for (const [text, heard] of [
    [snapshotOf(source), 'score statechange:load'],
    [`\ufeff${toReplay(source.game)}\r\n`, 'statechange:load'],
  ]) {
    assert.deepEqual(
      { result: match.load(text), events: match.heard(), status: match.status },
      { result: { ok: true }, events: heard, status: 'lost' },
    );
  }
});

test("a snapshot brings its own counts, and a replay keeps the slot's", () => {
  const attributes = { seed: 'a', undos: 1, restarts: 1 };
  const source = elsewhere(attributes);
  const match = new Site().open(attributes);
  match.newGame();
  playOn(match, 2).undo();
  match.load(toReplay(source.game));
  assert.deepEqual(
    { moves: movesOf(match), canUndo: match.canUndo, canRestart: match.canRestart },
    { moves: 20, canUndo: false, canRestart: false },
  );
  match.load(snapshotOf(source));
  assert.deepEqual(
    { canUndo: match.canUndo, canRestart: match.canRestart },
    { canUndo: true, canRestart: true },
  );
});

test('a replay that goes on past a win does not stop at it again', () => {
  const attributes = { seed: 'a', start: ABOUT_TO_WIN };
  const source = new Site().open(attributes);
  source.move('left');
  const match = new Site().open(attributes);
  match.load(toReplay(source.game));
  assert.equal(match.status, 'won');
  match.load(toReplay(playOn(source, 1).game));
  assert.deepEqual(
    { didUndo: match.undo(), status: match.status },
    { didUndo: true, status: 'playing' },
  );
});

test('without a seed any is taken, and the next game is random again', () => {
  const match = new Site().open();
  match.load(snapshotOf(elsewhere({ seed: 'theirs' })));
  assert.equal(match.game.seed, 'theirs');
  match.newGame();
  assert.match(match.game.seed, /^random/);
});

test("a daily game takes only today's, also while yesterday's is shown", () => {
  const site = new Site();
  const match = playOn(site.open({ seed: 'daily' }), 5);
  const yesterdays = snapshotOf(match);
  site.time += DAY;
  assert.deepEqual(
    { reason: match.load(yesterdays).reason, seed: match.game.seed },
    { reason: 'wrong-seed', seed: '2027-01-10' },
  );
  assert.equal(match.load(snapshotOf(elsewhere({ seed: '2027-01-11' }))).ok, true);
  assert.deepEqual([match, site.open({ seed: '2027-01-10' })].map(movesOf), [20, 5]);
});

test('a refusal names its cause, and changes nothing', () => {
  const site = new Site();
  const match = playOn(site.open({ seed: 'a' }), 9);
  const good = snapshotOf(elsewhere({ seed: 'a' }));
  const state = () => ({
    snapshot: snapshotOf(match),
    items: [...site.items],
    events: match.heard(),
  });
  const before = { ...state(), events: '' };
  const random = chance(5);
  const cases = [
    ...[undefined, null, 7, {}, Symbol()].map((value) => [value, 'malformed', /string/]),
    ['hello', 'malformed', /not a replay/],
    ...[...good].slice(2).map((_, index) => [good.slice(0, index + 2), 'malformed', /cut short/]),
    [good.replace('s1', 's2'), 'unknown-version', /format 2/],
    [good + 'A'.repeat(400_000), 'too-long', /400000 characters/],
    ['1.4.4.2048.50..YQ..1000001', 'too-long', /1000000 moves/],
    [snapshotOf(elsewhere({ seed: 'a', rows: 5 })), 'wrong-rules', /rows 5, but 4/],
    [snapshotOf(elsewhere({ seed: 'b' })), 'wrong-seed', /"b", but "a"/],
    ...Array.from({ length: rounds(5000) }, () => mutate(good, random))
      .filter((text) => text.trim() !== good)
      .map((text) => [text, undefined, /\w{4}/]),
  ];
  for (const [text, reason, message] of cases) {
    const result = match.load(text);
    assert.deepEqual(
      { ok: result.ok, reason: result.reason },
      { ok: false, reason: reason ?? result.reason },
      String(text),
    );
    assert.match(result.message, message);
  }
  assert.deepEqual(state(), before);

  const stuck = new Site().open({ seed: 'a', start: withTopRow('2 4 0 0') });
  assert.match(stuck.load(toReplay(stuck.game).replace(/\.0$/, 'A.1')).message, /Move 1 \(up\)/);
});

test('nothing is loaded from within beforemove', () => {
  const match = new Site().open({ seed: 'a' });
  const reasons = [];
  match.listener = (type) => {
    if (type === 'beforemove')
      reasons.push(match.load(snapshotOf(elsewhere({ seed: 'a' }))).reason);
  };
  assert.deepEqual({ moves: movesOf(playOn(match, 1)), reasons }, { moves: 1, reasons: ['busy'] });
});
