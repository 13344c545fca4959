import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import * as solver from 'game-2048-element/solver';
import { isJammed } from '../../dist/esm/engine/board.js';
import { SEEDED } from '../tooling/arbitraries.js';
import { botGame } from '../tooling/bot.js';
import { JAMMED } from '../tooling/games.js';
import { anyBoard, anySolverOptions, legalMoves, parse } from './boards.js';
import { rounds } from '../tooling/sample.js';

const { bestMove } = solver;

test('the entry exports only bestMove and review', () => {
  assert.deepEqual(Object.keys(solver), ['bestMove', 'review']);
});

test('the move is legal, and null exactly for a jammed board, which is left as it was', () => {
  let jammed = 0;
  const property = fc.property(anyBoard, anySolverOptions, (board, options) => {
    fc.pre(board.flat().some(Boolean));
    const direction = bestMove(Object.freeze(board.map(Object.freeze)), Object.freeze(options));
    if (isJammed(board.flat(), board[0].length)) {
      assert.equal(direction, null);
      jammed++;
    } else {
      assert.ok(legalMoves(board).includes(direction));
    }
  });
  fc.assert(property, { ...SEEDED, numRuns: rounds(2000) });
  assert.ok(jammed > rounds(20, 0));
});

test('no tile can move on a jammed or an empty board', () => {
  assert.equal(bestMove(parse(JAMMED)), null);
  assert.equal(bestMove(parse('0 0 0/0 0 0/0 0 0')), null);
  assert.equal(bestMove(parse('0 0 0 0/0 0 0 0/0 0 0 0/0 0 0 0')), null);
});

test('it avoids a sure loss, whatever the size of the tiles', () => {
  // Left loses, whichever tile appears. Up leaves a 2 and a 4 beside the new tile.
  for (const large of [2 ** 11, 2 ** 15, 2 ** 16, 2 ** 31, 2 ** 60]) {
    const board = parse(`0 8 16 32/2 128 256 512/8 16 32 64/4 2 512 ${large}`);
    assert.equal(bestMove(board), 'up', `${large}`);
  }
});

test('it avoids a sure loss on 3 x 3 too', () => {
  // Left loses, whichever tile appears. Up leaves a 2 and a 4 beside the new tile.
  for (const large of [2 ** 7, 2 ** 11, 2 ** 15, 2 ** 31]) {
    assert.equal(bestMove(parse(`0 8 16/2 32 64/4 2 ${large}`)), 'up', `${large}`);
  }
});

test('the odds of a 4 decide the move', () => {
  // After left, only a 2 can merge. After right, only a 4 can.
  for (const lower of ['8 16 32 64/128 256 512 1024', '8 16 32 64']) {
    const board = parse(`32 8 8 64/4 128 256 2/${lower}`);
    assert.equal(bestMove(board, { fours: 0 }), 'left');
    assert.equal(bestMove(board, { fours: 1 }), 'right');
  }
});

for (const [rules, until, effort] of [
  [{ seed: 'quick-1' }, 2048, 20_000],
  [{ seed: 'quick-2' }, 2048, 20_000],
  [{ seed: 'quick-3', fours: 0.1 }, 2048, 20_000],
  [{ seed: 'quick-4', rows: 3, columns: 3 }, 256, 50_000],
  [{ seed: 'quick-5', rows: 4, columns: 5 }, 2048, 5000],
  [{ seed: 'quick-6', rows: 8, columns: 3 }, 2048, 5000],
]) {
  test(`it reaches ${until} in the game ${JSON.stringify(rules)}`, () => {
    assert.equal(botGame(rules, { effort, until }).largest, until);
  });
}

test('it plays on beside a huge tile', () => {
  const start = `${2 ** 30} ${2 ** 30} 0 0/0 0 0 0/0 0 0 0/0 0 0 0`;
  const { boards, largest } = botGame({ seed: 'huge', start }, { effort: 30_000, limit: 400 });
  assert.equal(largest, 2 ** 31);
  assert.equal(boards.length, 400);
});
