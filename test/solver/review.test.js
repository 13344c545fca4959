import assert from 'node:assert/strict';
import { describe as group, test } from 'node:test';
import fc from 'fast-check';
import {
  describe,
  DIRECTIONS,
  move,
  newGame,
  readReplay,
  toReplay,
  verify,
} from 'game-2048-element/engine';
import { bestMove, review } from 'game-2048-element/solver';
import { isJammed, slide } from '../../dist/esm/engine/board.js';
import { hintedMove } from '../../dist/esm/solver/hint.js';
import { outlookOf } from '../../dist/esm/solver/outlook.js';
import { cellsOf, findReason } from '../../dist/esm/solver/reasons.js';
import { Reviewer } from '../../dist/esm/solver/reviewer.js';
import { Survival } from '../../dist/esm/solver/survival.js';
import { SEEDED } from '../tooling/arbitraries.js';
import { playOut } from '../tooling/games.js';
import { rounds, sample } from '../tooling/sample.js';
import { finish } from './boards.js';
import { compareWithPerfectPlay, EXACT_GAMES } from './exact.js';

/** After Left, any new tile jams this board. After Up, none does. */
const TRAP = '0 8 16 32/2 128 256 512/8 16 32 64/4 2 512 1024';

const replayOf = (options, ...moves) => toReplay(moves.reduce(move, newGame(options)));
const findingsOf = (replay) => finish(new Reviewer(readReplay(replay)).run());

/** The position before each move of a replay, and the rules. */
function turnsOf(replay) {
  const { rules, seed, moves } = readReplay(replay);
  let game = newGame({ ...rules, seed });
  const turns = moves.map((played) => {
    const turn = { ...game.position, played };
    game = move({ ...game, keptPlaying: true }, played);
    return turn;
  });
  return { rules, turns };
}

/** Random games of several sizes, odds and goals. */
const GAMES = [
  ...[1, 2, 3, 4, 5, 6].map((seed) => ({ seed })),
  ...[1, 2, 3].map((seed) => ({ seed, rows: 3, columns: 3 })),
  { seed: 1, rows: 3, columns: 3, goal: 32 },
  { seed: 2, rows: 3, columns: 4, fours: 0.1 },
  { seed: 3, rows: 5, columns: 3, fours: 1 },
  { seed: 4, fours: 0, goal: 64 },
  { seed: 5, start: `${2 ** 30} 0 0 0/0 0 0 0/0 0 0 0/0 0 0 2` },
].map((options) => toReplay(playOut(options).game));

/** The chance that `count` more moves can follow a move, by trying every tile and every reply. */
function bruteForce({ cells, wonAt }, direction, count, rules) {
  const slid = slide(cells, rules.columns, direction);
  if (!slid) return 0;
  if (count === 0 || (!wonAt && slid.made & rules.goal)) return 1;
  const empty = [...slid.cells.keys()].filter((cell) => !slid.cells[cell]);
  const afterTile = (cell, tile) =>
    Math.max(
      ...DIRECTIONS.map((reply) =>
        bruteForce({ cells: slid.cells.with(cell, tile), wonAt }, reply, count - 1, rules),
      ),
    );
  const chances = empty.map(
    (cell) => (1 - rules.fours) * afterTile(cell, 2) + rules.fours * afterTile(cell, 4),
  );
  return chances.reduce((sum, chance) => sum + chance) / empty.length;
}

const assertClose = (actual, expected) =>
  assert.ok(Math.abs(actual - expected) < 1e-9, `${actual} is not ${expected}`);

test('a move that throws the game away is a mistake, with both chances', () => {
  const replay = replayOf({ seed: 1, start: TRAP }, 'left');
  const { ok, accuracy, mistakes } = review(replay);
  const { rules, turns } = turnsOf(replay);
  const [{ betterChance, ...mistake }] = mistakes;
  assert.deepEqual(
    { ok, count: mistakes.length, mistake },
    { ok: true, count: 1, mistake: { move: 1, played: 'left', better: 'up', chance: 0 } },
  );
  assertClose(betterChance, bruteForce(turns[0], 'up', 4, rules));
  assert.ok(accuracy < 10);
});

test('a game of no moves has nothing to blame', () => {
  assert.deepEqual(review(replayOf({ seed: 1 })), { ok: true, accuracy: 100, mistakes: [] });
});

test('bad input is refused as verify refuses it', () => {
  const illegal = '1.4.4.2048.50..aGVsbG8.AAAAAAAAAAAAAAAAAAAA.60';
  for (const input of [
    undefined,
    7,
    '',
    'hello',
    '2.4',
    GAMES[0].slice(0, -3),
    'x'.repeat(400_001),
    illegal,
  ]) {
    assert.equal(review(input).ok, false);
    assert.deepEqual(review(input), verify(input));
  }
});

test('a move that makes the goal is no mistake, even if it jams the board', () => {
  const start = '1024 1024 16 32/64 16 32 512/8 64 128 64/128 256 512 1024';
  const reviewWith = (goal) => review(replayOf({ seed: 1, start, goal }, 'right'));
  assert.deepEqual(reviewWith(2048), { ok: true, accuracy: 100, mistakes: [] });
  assert.equal(reviewWith(4096).mistakes.length, 1);
});

test('the exact chances equal a brute-force count', () => {
  let uncertain = 0;
  for (const replay of GAMES) {
    const { rules, turns } = turnsOf(replay);
    for (const turn of turns.slice(-rounds(8, 3))) {
      const chances = finish(new Survival(finish(outlookOf(turn, rules)), Infinity).run(3));
      for (const [count, row] of chances.entries()) {
        row.forEach((chance, code) =>
          assertClose(chance, bruteForce(turn, DIRECTIONS[code], count, rules)),
        );
        uncertain += row.filter((chance) => chance > 0 && chance < 1).length;
      }
    }
  }
  assert.ok(uncertain > 100);
});

group('each reason is true by the engine', () => {
  const after = ({ cells }, direction, { columns }) => slide(cells, columns, direction);
  const count = (cells, tile) => cells.filter((value) => value === tile).length;
  const corners = (cells, { columns }) => [0, columns - 1, -columns, -1].map((at) => cells.at(at));
  const hasPair = (cells, tile, { columns }) =>
    cells.some(
      (value, at) =>
        value === tile &&
        (cells[at + columns] === tile || ((at + 1) % columns && cells[at + 1] === tile)),
    );
  function jamChance(cells, { columns, fours }) {
    const empty = [...cells.keys()].filter((cell) => !cells[cell]);
    const jams = (tile) => empty.filter((cell) => isJammed(cells.with(cell, tile), columns)).length;
    return ((1 - fours) * jams(2) + fours * jams(4)) / empty.length;
  }
  const CHECKS = {
    goal: ({ tile }, { turn, better, rules }) =>
      !turn.wonAt && tile === rules.goal && better.made & tile,
    jam: ({ chance }, { played, better, rules }) =>
      chance === jamChance(played.cells, rules) && chance > jamChance(better.cells, rules),
    corner: ({ tile }, { turn, played, better, rules }) =>
      tile === Math.max(...turn.cells) &&
      corners(turn.cells, rules).includes(tile) &&
      !corners(played.cells, rules).includes(tile) &&
      corners(better.cells, rules).some((value) => value >= tile),
    merge: ({ tile }, { played, better }) => better.made & (2 * tile) && played.made < 2 * tile,
    pair: ({ tile }, { played, better, rules }) =>
      hasPair(better.cells, tile, rules) && !hasPair(played.cells, tile, rules),
    room: (_, { played, better }) => count(better.cells, 0) > count(played.cells, 0),
  };

  // Every pair of moves on every board of the games, which is far more than the reviews mark.
  const cases = GAMES.map(turnsOf).flatMap(({ rules, turns }) =>
    turns.flatMap((turn) =>
      DIRECTIONS.filter((other) => other !== turn.played && after(turn, other, rules)).map(
        (other) => ({
          reason: findReason(turn, other, rules),
          facts: {
            other,
            turn,
            rules,
            played: after(turn, turn.played, rules),
            better: after(turn, other, rules),
          },
        }),
      ),
    ),
  );
  for (const [kind, check] of Object.entries(CHECKS)) {
    test(kind, () => {
      const given = cases.filter(({ reason }) => reason?.kind === kind);
      assert.ok(given.length > 0);
      assert.deepEqual(
        given.filter(({ reason, facts }) => !check(reason, facts)),
        [],
      );
    });
  }

  test('the tiles that get a ring are those that the reason speaks of, and no others', () => {
    const timesTheTile = { goal: [1], corner: [1, 2, 3, 4], merge: [2], pair: [2] };
    for (const { reason, facts } of cases.filter((one) => one.reason?.tile)) {
      const { turn, rules, other } = facts;
      const ringed = cellsOf(reason, turn.cells, rules.columns, other);
      const sum = ringed.reduce((total, cell) => total + turn.cells[cell], 0);
      assert.ok(
        timesTheTile[reason.kind].includes(sum / reason.tile),
        `${reason.kind} ${turn.cells}`,
      );
    }
    const cells = [8, 2, 0, 16, 4, 0, 2, 8, 2];
    assert.deepEqual(cellsOf({ kind: 'pair', tile: 2 }, cells, 3, 'up').sort(), [1, 8]);
  });
});

test('each mistake is of the move that was played, and its better move is the hint', () => {
  let marks = 0;
  for (const replay of sample(GAMES, 6)) {
    const { rules, turns } = turnsOf(replay);
    const { mistakes } = findingsOf(replay);
    assert.ok(mistakes.length <= 3);
    for (const { move: number, played, other, chance, otherChance, reason } of mistakes) {
      const turn = turns[number - 1];
      assert.deepEqual(
        { played, other, reason },
        {
          played: turn.played,
          other: finish(hintedMove(turn, rules)),
          reason: findReason(turn, other, rules),
        },
      );
      assert.ok(chance >= 0 && otherChance <= 1 && otherChance - chance >= 0.07);
      marks++;
    }
  }
  assert.ok(marks >= 8);
});

test('a player who follows every hint makes no mistake, and loses by no fault of theirs', () => {
  const starts = ['256 128 64/4 8 32/0 2 16', '2 4 8 16/256 128 64 32/512 4 2 0/2048 1024 8 0'];
  for (const [seed, start] of starts.entries()) {
    let game = newGame({ seed, start, goal: 131072 });
    for (let left = 40; left > 0 && describe(game).status === 'playing'; left--) {
      game = move(game, bestMove(describe(game).board));
    }
    const { mistakes, ending } = findingsOf(toReplay(game));
    assert.deepEqual(mistakes, []);
    assert.notEqual(ending?.kind, 'mistake');
  }
});

test('the same move on the same board is judged alike, whatever tiles come next', () => {
  const kinds = new Set();
  for (const replay of sample(GAMES, 6)) {
    const { rules, turns } = turnsOf(replay);
    for (const { move: number, ...mistake } of review(replay).mistakes) {
      const { cells, played, wonAt } = turns[number - 1];
      if (wonAt) continue;
      const start = cells
        .map((tile, at) => `${at && !(at % rules.columns) ? '/' : ' '}${tile}`)
        .join('');
      const [first, second] = ['a', 'b'].map((seed) =>
        review(replayOf({ ...rules, start, seed }, played)),
      );
      assert.deepEqual(first.mistakes, [{ ...mistake, move: 1 }]);
      assert.deepEqual(second, first);
      kinds.add(Number.isInteger(mistake.chance * 4) ? 'counted' : 'estimated');
    }
  }
  assert.equal(kinds.size, 2);
});

test('a loss is put down to a mistake, or to luck if the best move was played', () => {
  assert.equal(findingsOf(replayOf({ seed: 1, start: TRAP }, 'left')).ending.mistake.move, 1);
  // Left is safe with a 2, which has odds of 0.9. This seed brings a 4.
  const options = { start: '32 8 8 64/4 128 256 2/8 16 32 4/128 256 512 8', fours: 0.1 };
  const replays = Array.from({ length: 60 }, (_, seed) => replayOf({ ...options, seed }, 'left'));
  const [lost, going] = ['lost', 'playing'].map((status) =>
    replays.find((replay) => verify(replay, options).status === status),
  );
  const { kind, chance } = findingsOf(lost).ending;
  assert.equal(kind, 'luck');
  assertClose(chance, bruteForce(turnsOf(lost).turns[0], 'left', 4, readReplay(lost).rules));
  assert.equal(findingsOf(going).ending, null);
  assert.deepEqual(review(lost), review(going));
});

test('the best move is never a mistake, and is either the safest or makes its tile', () => {
  for (const replay of sample(GAMES, 6)) {
    const { rules, turns } = turnsOf(replay);
    const { bestMove: best, mistakes } = findingsOf(replay);
    const turn = turns[best.move - 1];
    assert.ok(mistakes.every(({ move: number }) => number !== best.move));
    if (best.merit.tile)
      assert.ok(slide(turn.cells, rules.columns, turn.played).made & best.merit.tile);
    else assert.ok(best.merit.chance - best.merit.otherChance >= 0.15);
  }
});

test('reviews that take turns with other work give the same findings', () => {
  const reviews = [GAMES[0], GAMES[6]].map((replay) => ({
    replay,
    steps: new Reviewer(readReplay(replay)).run(),
  }));
  while (reviews.some(({ step }) => !step?.done)) {
    for (const one of reviews) if (!one.step?.done) one.step = one.steps.next();
  }
  for (const { replay, step } of reviews) assert.deepEqual(step.value, findingsOf(replay));
});

test('it takes any size and odds, in a bounded number of steps for each move', () => {
  const side = fc.integer({ min: 3, max: 8 });
  const anyRules = fc.record({
    rows: side,
    columns: side,
    fours: fc.constantFrom(0, 0.07, 0.5, 1),
    seed: fc.nat(),
  });
  const property = fc.property(anyRules, (options) => {
    const { game, directions } = playOut(options, 150);
    const steps = new Reviewer(readReplay(toReplay(game))).run();
    let step;
    for (let count = 0; !(step = steps.next()).done; count++)
      assert.ok(count < 3000 + 100 * directions.length);
    assert.ok(step.value.accuracy >= 0 && step.value.accuracy <= 100);
  });
  fc.assert(property, { ...SEEDED, numRuns: rounds(30, 6) });
});

test('of a longer game, the last 5,000 moves are reviewed', () => {
  const { game } = playOut({ seed: 1, rows: 8, columns: 8 }, 5040);
  const reviewer = new Reviewer(readReplay(toReplay(game)));
  const { bestMove: best } = finish(reviewer.run());
  assert.deepEqual(
    { skipped: reviewer.skipped, reviewed: reviewer.dangers.length },
    { skipped: 40, reviewed: 5000 },
  );
  const { rules, turns } = turnsOf(toReplay(game));
  const { cells, played } = turns[best.move - 1];
  assert.ok(slide(cells, rules.columns, played).made & best.merit.tile);
});

test('on 3 x 3 its marks and its accuracy agree with perfect play', () => {
  const found = compareWithPerfectPlay(sample(EXACT_GAMES, 16));
  assert.ok(found.marksWithRealLoss >= 0.9, JSON.stringify(found));
  assert.ok(found.marksWithBetterMove >= 0.95, JSON.stringify(found));
  assert.ok(found.blundersFound >= 0.9, JSON.stringify(found));
  assert.ok(found.correlation <= -0.8, JSON.stringify(found));
});
