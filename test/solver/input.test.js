import assert from 'node:assert/strict';
import { test } from 'node:test';
import { bestMove } from 'game-2048-element/solver';
import { parse } from './boards.js';

const ROW = [2, 0, 0];
const BOARD = [ROW, ROW, ROW];
const withTile = (tile) => [ROW, ROW, [0, 0, tile]];

function assertRefused(type, message, board, options) {
  assert.throws(() => bestMove(board, options), { name: type.name, message });
}

test('a board must be 3 to 8 equal rows of 3 to 8 cells', () => {
  for (const board of [undefined, null, '2 0 0/0 0 0/0 0 0', { length: 3 }]) {
    assertRefused(TypeError, /board must be an array/, board);
  }
  for (const board of [[2, 0, 0], [ROW, ROW, null], Array(3)]) {
    assertRefused(TypeError, /row must be an array/, board);
  }
  for (const count of [0, 2, 9]) {
    assertRefused(RangeError, RegExp(`3 to 8 rows, not ${count}`), Array(count).fill(ROW));
    const wide = Array(3).fill(Array(count).fill(2));
    assertRefused(RangeError, RegExp(`3 to 8 cells, not ${count}`), wide);
  }
  for (const text of ['2 0 0/0 0 0/0 0 0 0', '2 0 0 0/0 0 0/0 0 0 0', '2 0 0/0 0 0 0/0 0 0']) {
    assertRefused(RangeError, /ragged/, parse(text));
  }
});

test('a tile must be 0 or a power of two', () => {
  for (const tile of [1, 3, 6, -2, 0.5, 2.5, 2 ** 32 + 2, 2 ** 53 + 2, NaN, Infinity]) {
    assertRefused(RangeError, RegExp(`power of two.*not ${tile}`), withTile(tile));
  }
  for (const tile of ['2', null, undefined, 2n, Symbol(), {}]) {
    assertRefused(TypeError, /tile must be a number/, withTile(tile));
  }
  assertRefused(TypeError, /tile must be a number/, [ROW, ROW, Array(3)]);
  assert.ok(bestMove(withTile(2 ** 1023), { effort: 1000 }));
});

test('the options must be an object, with odds and effort in range', () => {
  for (const options of [null, 0.5, 'fast', [], () => {}]) {
    assertRefused(TypeError, /options must be an object/, BOARD, options);
  }
  for (const fours of [-0.01, 1.01, 50, NaN]) {
    assertRefused(RangeError, /fours must be from 0 to 1/, BOARD, { fours });
  }
  for (const effort of [0, -1, 10_000_001, Infinity, NaN]) {
    assertRefused(RangeError, /effort must be from 1 to 10000000/, BOARD, { effort });
  }
  for (const value of ['1', null, 1n]) {
    assertRefused(TypeError, /fours must be a number/, BOARD, { fours: value });
    assertRefused(TypeError, /effort must be a number/, BOARD, { effort: value });
  }
  assert.ok(bestMove(BOARD, { fours: undefined, effort: undefined }));
  assert.ok(bestMove(BOARD, { fours: 1, effort: 10_000_000 }));
});
