import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { bestMove } from 'game-2048-element/solver';
import { search } from '../../dist/esm/solver/search.js';
import { tables } from '../../dist/esm/solver/tables.js';
import { SEEDED } from '../tooling/arbitraries.js';
import { anyBoard, anySolverOptions, parse } from './boards.js';

const BOARD = parse('2 4 8 0/0 16 64 2/4 32 128 8/1024 512 256 4');
const question = fc.tuple(anyBoard, anySolverOptions);

/** The answer and the number of steps, which shows a disturbance that the answer might survive. */
function trace(steps, between = () => {}) {
  for (let count = 0; ; count++) {
    const { done, value } = steps.next();
    if (done) return { value, count };
    between(count);
  }
}

// This one is first, because the tables are built only once.
test('the tables are built at first use, in steps, by whichever searches are running', () => {
  bestMove(parse('2 0 0/0 0 0/0 0 2'));
  assert.equal(tables, undefined);

  const dropped = search(BOARD);
  const paused = search(BOARD);
  for (let step = 0; step < 20; step++) {
    dropped.next();
    paused.next();
  }
  assert.equal(tables.left[0xf000], 0);
  const first = bestMove(BOARD);
  assert.equal(tables.left[0xf000], 0x000f);
  assert.equal(trace(paused).value, first);
  assert.equal(bestMove(BOARD), first);
});

test('an answer does not depend on earlier calls', () => {
  const property = fc.property(question, question, ([board, options], other) => {
    const first = trace(search(board, options));
    bestMove(...other);
    bestMove(board, other[1]);
    assert.deepEqual(trace(search(board, options)), first);
    assert.equal(bestMove(board, options), first.value);
  });
  fc.assert(property, SEEDED);
});

test('an answer does not depend on searches that run or are dropped between its steps', () => {
  const property = fc.property(question, question, ([board, options], other) => {
    const alone = trace(search(board, options));
    const rival = search(...other);
    let rivalStep;
    const disturbed = trace(search(board, options), (count) => {
      if (!rivalStep?.done) rivalStep = rival.next();
      if (count === 1) bestMove(board, other[1]);
      if (count === 2) search(board, other[1]).next();
    });
    assert.deepEqual(disturbed, alone);
    assert.equal(rivalStep?.done ? rivalStep.value : trace(rival).value, bestMove(...other));
  });
  fc.assert(property, SEEDED);
});

test('a board that changes after the first step does not change the answer', () => {
  const board = structuredClone(BOARD);
  const changed = trace(search(board), () => board.forEach((row) => row.fill(0)));
  assert.deepEqual(changed, trace(search(BOARD)));
});
