import assert from 'node:assert/strict';
import { test } from 'node:test';
import { isJammed, slide } from '../../dist/esm/engine/board.js';
import {
  describe,
  DIRECTIONS,
  keepPlaying,
  move,
  newGame,
  toReplay,
  undo,
} from 'game-2048-element/engine';
import {
  ABOUT_TO_DO_BOTH,
  ABOUT_TO_LOSE,
  ABOUT_TO_WIN,
  chance,
  JAMMED,
  playOut,
  withTopRow,
} from '../tooling/games.js';
import { originalSlide } from '../tooling/original.js';
import { rounds } from '../tooling/sample.js';

const from = (start, options) => newGame({ seed: 'rules', start, ...options });
const tilesOf = (game) => describe(game).board.flat().filter(Boolean);
const anyMove = (game) => DIRECTIONS.map((direction) => move(game, direction)).find(Boolean);

test('a game starts with two tiles, spread evenly, and 2 and 4 at equal odds', () => {
  const games = 8000;
  const perCell = Array(16).fill(0);
  let fours = 0;
  for (let seed = 0; seed < games; seed++) {
    const game = newGame({ seed });
    assert.match(tilesOf(game).join(), /^[24],[24]$/);
    describe(game)
      .board.flat()
      .forEach((value, index) => value && perCell[index]++);
    fours += tilesOf(game).filter((value) => value === 4).length;
  }
  assert.ok(Math.abs(fours / (2 * games) - 0.5) < 0.015, `${fours} fours`);
  for (const count of perCell) assert.ok(Math.abs(count - 1000) < 110, `${perCell}`);
});

test('fours sets the odds of a 4', () => {
  for (const [fours, tolerance] of [
    [0, 0],
    [0.1, 0.015],
    [1, 0],
  ]) {
    const tiles = Array.from({ length: 3000 }, (_, seed) =>
      tilesOf(newGame({ seed, fours })),
    ).flat();
    assert.ok(Math.abs(tiles.filter((value) => value === 4).length / 6000 - fours) <= tolerance);
  }
});

test('the pair nearest the side merges first, and only once', () => {
  for (const [row, direction, cells, gained] of [
    [[2, 2, 2, 2], 'left', [4, 4, 0, 0], 8],
    [[2, 2, 2, 0], 'left', [4, 2, 0, 0], 4],
    [[2, 2, 2, 0], 'right', [0, 0, 2, 4], 4],
    [[4, 2, 2, 0], 'left', [4, 4, 0, 0], 4],
    [[2 ** 30, 0, 0, 2 ** 30], 'left', [2 ** 31, 0, 0, 0], 2 ** 31],
  ]) {
    const slid = slide(row, 4, direction);
    assert.deepEqual({ cells: slid.cells, gained: slid.gained }, { cells, gained });
  }
});

test('a board that is not square slides along both sides', () => {
  const cells = [2, 0, 0, 4, 0, 0, 0, 4, 2, 8, 0, 0];
  assert.deepEqual(slide(cells, 4, 'down').cells, [0, 0, 0, 0, 0, 0, 0, 0, 4, 8, 0, 8]);
  assert.deepEqual(slide(cells, 4, 'right').cells, [0, 0, 2, 4, 0, 0, 0, 4, 0, 0, 2, 8]);
});

test('slides, scores and jams agree with the original on many boards in four directions', () => {
  const { below, pick } = chance(2048);
  let jams = 0;
  for (let count = 0; count < rounds(120_000); count++) {
    const size = count < rounds(100_000) ? 4 : pick([3, 5, 6, 8]);
    const [emptiness, variety] = [below(8), 1 + below(11)];
    const cells = Array.from({ length: size * size }, () =>
      below(10) < emptiness ? 0 : 2 << below(variety),
    );
    DIRECTIONS.forEach((direction, code) => {
      const theirs = originalSlide(cells, size, code);
      const ours = slide(cells, size, direction);
      const jammed = isJammed(ours?.cells ?? cells, size);
      jams += jammed;
      assert.equal(
        `${ours?.cells ?? cells} ${ours?.gained ?? 0} ${!!ours} ${!jammed}`,
        `${theirs.cells} ${theirs.gained} ${`${theirs.cells}` !== `${cells}`} ${theirs.canMove}`,
      );
    });
  }
  assert.ok(jams > rounds(100));
});

test('a move that changes nothing is no move', () => {
  assert.equal(move(from(withTopRow('2 4 0 0')), 'left'), null);
});

test('a win stops the game after the new tile, and keepPlaying goes on with no second win', () => {
  const won = move(from('1024 1024 0 0/512 512 512 512/0 0 0 0/0 0 0 0'), 'left');
  assert.equal(describe(won).status, 'won');
  assert.equal(tilesOf(won).length, 4);
  assert.equal(anyMove(won), undefined);

  const again = move(keepPlaying(won), 'left');
  assert.equal(tilesOf(again).filter((value) => value === 2048).length, 2);
  assert.deepEqual(
    { status: describe(again).status, won: describe(again).won },
    { status: 'playing', won: true },
  );
  assert.equal(describe(undo(again)).status, 'playing');
  assert.equal(keepPlaying(again), null);
});

test('only a merge that makes the goal tile wins', () => {
  assert.equal(describe(move(from(withTopRow('2048 0 0 0')), 'right')).won, false);
  assert.equal(describe(move(from(withTopRow('2048 2048 0 0')), 'right')).won, false);
  assert.equal(describe(move(from(withTopRow('4 4 0 0'), { goal: 8 }), 'right')).won, true);
});

test('undoing the winning move resumes play, and the game can be won again', () => {
  const won = move(from(ABOUT_TO_WIN), 'left');
  for (const back of [undo(won), undo(keepPlaying(won))]) {
    assert.deepEqual(describe(back), describe(from(ABOUT_TO_WIN)));
    assert.equal(describe(move(back, 'left')).status, 'won');
  }
});

test('a loss is noticed at once, also on a winning move', () => {
  assert.equal(describe(move(from(ABOUT_TO_LOSE), 'left')).status, 'lost');
  const both = describe(move(from(ABOUT_TO_DO_BOTH), 'left'));
  assert.deepEqual({ status: both.status, won: both.won }, { status: 'lost', won: true });
});

test('a jammed start is lost and cannot be revived', () => {
  assert.equal(describe(from(JAMMED)).status, 'lost');
  assert.equal(undo(from(JAMMED)), null);
});

test('undo works neither before the first move nor twice in a row', () => {
  assert.equal(undo(newGame({ seed: 1 })), null);
  const back = undo(playOut({ seed: 1 }, 5).game);
  assert.equal(describe(back).moves, 4);
  assert.equal(undo(back), null);
});

test('a revive goes back two moves, or one if only one was made', () => {
  const { game, directions } = playOut({ seed: 'lose' });
  const revived = undo(game);
  assert.deepEqual(
    describe(revived),
    describe(playOut({ seed: 'lose' }, directions.length - 2).game),
  );
  assert.equal(undo(revived), null);
  const lostAgain = directions.slice(-2).reduce(move, revived);
  assert.deepEqual(describe(lostAgain), describe(game));
  assert.equal(toReplay(undo(lostAgain)), toReplay(revived));
  assert.equal(describe(undo(move(from(ABOUT_TO_LOSE), 'left'))).moves, 0);
});

test('a loss one move after a revive still goes back two moves', () => {
  let cases = 0;
  for (let seed = 0; seed < 300; seed++) {
    const options = { seed, rows: 3, columns: 3 };
    const { game, directions } = playOut(options);
    const lost = DIRECTIONS.map((direction) => move(undo(game), direction)).find(
      (next) => next && describe(next).status === 'lost',
    );
    if (!lost) continue;
    cases++;
    assert.deepEqual(describe(undo(lost)), describe(playOut(options, directions.length - 3).game));
  }
  assert.ok(cases > 0);
});

test('undos and revives are limited apart', () => {
  const undone = undo(playOut({ seed: 1 }, 3).game, { undos: 1, revives: 0 });
  assert.equal(undo(anyMove(undone), { undos: 1 }), null);
  assert.ok(undo(anyMove(undone), { undos: 2 }));

  const lost = move(from(ABOUT_TO_LOSE), 'left');
  assert.equal(undo(lost, { revives: 0 }), null);
  assert.equal(undo(move(undo(lost, { undos: 0, revives: 1 }), 'left'), { revives: 1 }), null);
});

test('bad arguments throw with their cause', () => {
  assert.throws(() => move(newGame({ seed: 1 }), 'north'), /TypeError.*up, right, down, left/);
  assert.throws(() => newGame({}), /needs a seed/);
  assert.throws(() => newGame({ seed: 'daily' }), /YYYY-MM-DD/);
  assert.throws(() => newGame({ seed: 1, rows: 9 }), /rows="9".*3 to 8/);
});
