import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { describe, newGame, readReplay, toReplay, verify } from 'game-2048-element/engine';
import { advance, draw, hashSeed } from '../../dist/esm/engine/random.js';
import { ABOUT_TO_WIN, chance, playOut, withTopRow } from '../tooling/games.js';
import { mutate } from '../tooling/mutate.js';
import { rounds } from '../tooling/sample.js';

const golden = JSON.parse(readFileSync('test/fixtures/golden-v1.json', 'utf8'));
const replayOf = (options, limit = 20) => toReplay(playOut({ seed: 'a', ...options }, limit).game);
const plain = replayOf();

function assertRefused(verdict, reason, message) {
  assert.deepEqual({ ok: verdict.ok, reason: verdict.reason }, { ok: false, reason });
  assert.match(verdict.message, message);
}

test('golden seeds keep their hash, draws and first board', () => {
  for (const { seed, hash, draws, board } of golden.seeds) {
    let state = hashSeed(seed);
    assert.equal(state >>> 0, hash);
    assert.deepEqual(
      draws.map(() => draw((state = advance(state)), 100)),
      draws,
    );
    assert.deepEqual(describe(newGame({ seed })).board, board);
  }
});

test('golden replays keep their result', () => {
  for (const { replay, expected, result } of golden.replays)
    assert.deepEqual(verify(replay, expected), result);
});

test('white space around a replay is ignored', () => {
  assert.deepEqual(verify(`\ufeff \t${plain}\r\n`), verify(plain));
  assert.equal(verify(plain).ok, true);
});

test('a replay cut short anywhere is refused', () => {
  for (const replay of [plain, replayOf({}, 0), replayOf({}, 100), replayOf({}, 11)]) {
    for (let length = 0; length < replay.length; length++) {
      assert.equal(verify(replay.slice(0, length)).reason, 'malformed');
    }
  }
});

test('a rule that is not expected must be the default', () => {
  for (const [name, value] of Object.entries({
    rows: 5,
    columns: 3,
    goal: 8,
    fours: 0.1,
    start: ABOUT_TO_WIN,
  })) {
    const rule = { [name]: value };
    assertRefused(verify(replayOf(rule)), 'wrong-rules', new RegExp(`has ${name} `));
    assertRefused(verify(plain, rule), 'wrong-rules', new RegExp(`has ${name} `));
    assert.equal(verify(replayOf(rule), rule).ok, true);
  }
});

test('expected values are read as the attributes are', () => {
  assert.equal(verify(replayOf({ seed: '42', fours: 0.1 }), { seed: 42, fours: '10%' }).ok, true);
  assert.equal(verify(replayOf({ seed: '\u00e9' }), { seed: 'e\u0301' }).ok, true);
  assertRefused(verify(plain, { seed: 'A' }), 'wrong-seed', /"a".*"A"/);
  assertRefused(verify(plain, { seed: 0 }), 'wrong-seed', /"0"/);
});

test('bad expectations are refused, not thrown', () => {
  assertRefused(verify(plain, { seed: 'daily' }), 'bad-expected', /YYYY-MM-DD/);
  assertRefused(verify(plain, { goal: 100 }), 'bad-expected', /goal="100"/);
  assertRefused(verify(plain, 'a'), 'bad-expected', /object/);
  const pairs = [['seed', 'other']];
  for (const holder of [
    new Map(pairs),
    new URLSearchParams(pairs),
    Promise.resolve({}),
    new Date(0),
    pairs,
  ]) {
    assertRefused(verify(plain, holder), 'bad-expected', /plain object/);
  }
  assert.equal(verify(plain, Object.create(null)).ok, true);
  const { proxy, revoke } = Proxy.revocable({}, {});
  revoke();
  assertRefused(verify(plain, proxy), 'bad-expected', /not valid/);
});

test('each kind of bad replay has its reason', () => {
  for (const value of [undefined, null, 7, {}, [plain], Symbol()])
    assertRefused(verify(value), 'malformed', /string/);
  assertRefused(verify('hello'), 'malformed', /is not a replay/);
  assertRefused(verify(`s1.1.0.0.0.0.0..${plain}.abc`), 'malformed', /is a snapshot/);
  assertRefused(verify('2.anything'), 'unknown-version', /format 2/);
  assertRefused(verify('1.9.4.2048.50..YQ..0'), 'malformed', /rows="9"/);
  assertRefused(verify('1.4.4.2048.050..YQ..0'), 'malformed', /standard form/);
  assertRefused(verify('1.4.4.2048.50..Y..0'), 'malformed', /base64url/);
  assertRefused(verify('1.4.4.2048.50..YQ._.1'), 'malformed', /hold 1 moves/);
  assertRefused(verify('1.4.4.2048.50..YQ..1000001'), 'too-long', /1000000 moves/);
  assertRefused(verify(plain + 'A'.repeat(5e6)), 'too-long', /characters/);

  const start = withTopRow('2 4 0 0');
  const upwards = replayOf({ start }, 0).replace(/\.0$/, 'A.1');
  assertRefused(verify(upwards, { start }), 'illegal-move', /Move 1 \(up\)/);
});

test('a seed has one spelling only', () => {
  const field = (seed) => Buffer.from(seed).toString('base64url');
  for (const seed of ['YR', ...[' a', 'a\n', '"a"', 'e\u0301', [0xff]].map(field)]) {
    assertRefused(verify(`1.4.4.2048.50..${seed}..0`), 'malformed', /standard form/);
  }
  assert.equal(verify(`1.4.4.2048.50..${field('a')}..0`).ok, true);
});

const LONGEST = rounds(1_000_000, 50_000);

test(`a replay of exactly ${LONGEST} moves verifies`, () => {
  const options = { seed: 'long', rows: 8, columns: 8, start: null, goal: 131072 };
  const { game } = playOut(options, LONGEST);
  const verdict = verify(toReplay(game), options);
  assert.deepEqual(
    { moves: verdict.moves, score: verdict.score },
    { moves: LONGEST, score: describe(game).score },
  );
});

test('mutations of replays cause no throw', () => {
  const random = chance(4);
  const samples = golden.replays.filter(({ replay }) => replay.length < 400);
  const outcomes = new Set();
  for (let count = 0; count < rounds(100_000, 30_000); count++) {
    const { replay, expected } = random.pick(samples);
    const text = mutate(replay, random);
    const verdict = verify(text, expected);
    outcomes.add(verdict.reason ?? 'ok');
    if (verdict.ok) assert.equal(verdict.moves, readReplay(text).moves.length);
    else assert.ok(verdict.message.length > 10 && verdict.message.length < 600, verdict.message);
  }
  assert.deepEqual([...outcomes].sort(), [
    'illegal-move',
    'malformed',
    'ok',
    'too-long',
    'unknown-version',
    'wrong-rules',
    'wrong-seed',
  ]);
});
