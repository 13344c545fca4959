import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { bestMove } from 'game-2048-element/solver';
import { DIRECTIONS, slide } from '../../dist/esm/engine/board.js';
import { Expectimax } from '../../dist/esm/solver/expectimax.js';
import { generalBoard } from '../../dist/esm/solver/general.js';
import { readBoard } from '../../dist/esm/solver/input.js';
import { packedBoard } from '../../dist/esm/solver/packed.js';
import { smallBoard } from '../../dist/esm/solver/small.js';
import { buildTables } from '../../dist/esm/solver/tables.js';
import { SEEDED } from '../tooling/arbitraries.js';
import { anyBoard, anySize, finish, fourByFour, parse, threeByThree } from './boards.js';

finish(buildTables());

const packed = (rows) => packedBoard(readBoard(rows).ranks);
const general = (rows) => generalBoard(readBoard(rows).ranks, rows[0].length);
const ranksOf = (board) => Array.from({ length: board.cellCount }, (_, at) => board.rankAt(at));

function assertSlidesAsEngine(rows, path) {
  const board = path(rows);
  DIRECTIONS.forEach((direction, code) => {
    const slid = board.slide(code);
    assert.deepEqual(
      slid && ranksOf(slid).map((rank) => rank && 2 ** rank),
      slide(rows.flat(), rows[0].length, direction)?.cells ?? null,
    );
  });
}

test('the tuned path slides as the engine does', () => {
  fc.assert(
    fc.property(fourByFour(14), (rows) => assertSlidesAsEngine(rows, packed)),
    SEEDED,
  );
  assertSlidesAsEngine(parse('0 2 0 32768/0 0 0 0/4 0 0 0/4 8 8 16384'), packed);
  assertSlidesAsEngine(parse('0 2 0 16384/0 0 0 0/4 0 0 0/4 8 8 32768'), packed);
});

test('the tuned path for 3 x 3 slides and adds tiles as the engine does', () => {
  const small = (rows) => finish(smallBoard(readBoard(rows).ranks));
  const property = fc.property(threeByThree(14), (rows) => {
    assertSlidesAsEngine(rows, small);
    const { ranks } = readBoard(rows);
    const cell = ranks.lastIndexOf(0);
    if (cell >= 0) assert.deepEqual(ranksOf(small(rows).withTile(cell, 2)), ranks.with(cell, 2));
  });
  fc.assert(property, SEEDED);
});

test('the general path slides as the engine does', () => {
  fc.assert(
    fc.property(anyBoard, (rows) => assertSlidesAsEngine(rows, general)),
    SEEDED,
  );
});

test('both paths give a board the same cost', () => {
  const property = fc.property(fourByFour(15), (rows) => {
    assert.equal(packed(rows).cost(), general(rows).cost());
  });
  fc.assert(property, SEEDED);
});

test("the tuned path's last turn equals one played out on the general path", () => {
  const lost = 1e7;
  const property = fc.property(fourByFour(14), fc.constantFrom(0.25, 0.5), (rows, fours) => {
    const board = general(rows);
    const empty = ranksOf(board).flatMap((rank, cell) => (rank ? [] : cell));
    fc.pre(empty.length > 0);
    let positions = 0;
    const afterReply = (cell, rank) => {
      const replies = [0, 1, 2, 3].flatMap((code) => board.withTile(cell, rank).slide(code) ?? []);
      positions += replies.length;
      return replies.length ? Math.min(...replies.map((reply) => reply.cost())) : lost;
    };
    const sum = empty
      .map((cell) => (1 - fours) * afterReply(cell, 1) + fours * afterReply(cell, 2))
      .reduce((total, cost) => total + cost);

    const context = { fours, lost, positions: 0 };
    assert.equal(packed(rows).estimate(context), sum / empty.length);
    assert.equal(context.positions, positions);
  });
  fc.assert(property, SEEDED);
});

test('a board whose merges could outgrow the tuned path takes the general one', () => {
  const effort = 5000;
  const topRow = fc.constantFrom(
    [65536, 0, 0, 0],
    [32768, 32768, 0, 0],
    [32768, 16384, 16384, 0],
    [32768, 16384, 8192, 8192],
  );
  const property = fc.property(topRow, fourByFour(8), (top, [, ...lower]) => {
    const rows = [top, ...lower];
    const code = finish(new Expectimax(general(rows), 0.5, effort).run());
    assert.equal(bestMove(rows, { effort }), DIRECTIONS[code] ?? null);
  });
  fc.assert(property, SEEDED);
});

test('a search keeps to its effort, and pauses every few thousand positions', () => {
  const effort = 50_000;
  const roots = fc.oneof(fourByFour(11).map(packed), anySize.map(general));
  const property = fc.property(roots, (root) => {
    const expectimax = new Expectimax(root, 0.5, effort);
    const steps = expectimax.run();
    for (let done = false; !done;) {
      const before = expectimax.positions;
      ({ done } = steps.next());
      assert.ok(expectimax.positions - before < 3000);
    }
    // A last turn is never cut short, and has at most 15 cells x 2 tiles x 4 moves.
    assert.ok(expectimax.positions <= effort + 121);
  });
  fc.assert(property, SEEDED);
});
