import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import {
  describe,
  keepPlaying,
  move,
  newGame,
  readReplay,
  toReplay,
  undo,
  verify,
} from 'game-2048-element/engine';
import { anyActions, anyOptions, SEEDED } from '../tooling/arbitraries.js';

const OTHER_ACTIONS = { undo, keepPlaying };
const act = (game, action) =>
  action in OTHER_ACTIONS ? OTHER_ACTIONS[action](game) : move(game, action);
const total = (game, weigh) =>
  describe(game)
    .board.flat()
    .reduce((sum, value) => sum + (value && weigh(value)), 0);

function forEveryMove(check) {
  const property = fc.property(anyOptions, anyActions, (options, actions) => {
    let game = newGame(options);
    for (const action of actions) {
      const next = act(game, action);
      if (next && describe(next).moves > describe(game).moves) check(game, action, next);
      game = next ?? game;
    }
  });
  fc.assert(property, SEEDED);
}

test('a move adds one 2 or 4 to the tiles, and scores the tiles that it made', () => {
  forEveryMove((before, _, after) => {
    const spawned = total(after, Number) - total(before, Number);
    assert.ok(spawned === 2 || spawned === 4);
    // A merge of two v's raises the sum of v * log2(v) by 2v, which is just what it scores.
    const weigh = (value) => value * Math.round(Math.log2(value));
    const gained = total(after, weigh) - weigh(spawned) - total(before, weigh);
    assert.equal(describe(after).score - describe(before).score, gained);
  });
});

test('undo and the same move again give the same game', () => {
  forEveryMove((before, direction, after) => {
    if (describe(after).status === 'lost') return;
    assert.deepEqual(describe(undo(after)), describe(before));
    assert.deepEqual(describe(move(undo(after), direction)), describe(after));
  });
});

test('the surviving moves alone give the game, through a replay, for all rules and seeds', () => {
  const property = fc.property(anyOptions, anyActions, (options, actions) => {
    const game = actions.reduce((now, action) => act(now, action) ?? now, newGame(options));
    const replay = toReplay(game);
    assert.equal(encodeURIComponent(replay), replay);

    const { seed, rules, moves } = readReplay(replay);
    const again = moves.reduce(
      (now, direction) => move(keepPlaying(now) ?? now, direction),
      newGame({ seed, ...rules }),
    );
    assert.equal(toReplay(again), replay);
    assert.deepEqual(verify(replay, options), { ok: true, ...describe(again) });
    assert.deepEqual(describe(keepPlaying(again) ?? again), describe(keepPlaying(game) ?? game));
  });
  fc.assert(property, SEEDED);
});
