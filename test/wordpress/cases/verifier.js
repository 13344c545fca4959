// The plugin's verifier against the engine's.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { readReplay, toReplay, verify } from 'game-2048-element/engine';
import { AWKWARD_SEED, chance, playOut } from '../../tooling/games.js';
import { mutate } from '../../tooling/mutate.js';

const GAMES = 2000;
const fixture = (name) => JSON.parse(readFileSync(`test/fixtures/${name}.json`, 'utf8'));

const VERIFY = `echo json_encode(array_map(function ($game) {
  try {
    return verify($game['replay'], $game['rules'], $game['seed']);
  } catch (Refusal $refusal) {
    return ['reason' => $refusal->reason];
  }
}, $data));`;

/** Returns the reasons for which games were refused, and `ok` if any was taken. */
function assertAgrees(site, games) {
  const verdicts = JSON.parse(site.php(VERIFY, games));
  assert.equal(verdicts.length, games.length);
  for (const [index, { replay, rules, seed: wanted }] of games.entries()) {
    const { ok, reason, status, ...state } = verify(replay, { ...rules, seed: wanted });
    const { score, moves, board, seed, won } = state;
    const game = { score, board, seed, moves, won, finished: status !== 'playing' };
    assert.deepEqual(verdicts[index], ok ? game : { reason }, replay);
  }
  return [...new Set(verdicts.map(({ reason = 'ok' }) => reason))].sort();
}

const withOwnRules = (replay) => ({ replay, rules: readReplay(replay).rules, seed: null });

function seededGames() {
  const { below, pick } = chance(21);
  return Array.from({ length: GAMES }, (_, index) => {
    const [rows, columns] = [3 + (index % 6), 3 + (Math.floor(index / 6) % 6)];
    const row = () => [
      2 ** (1 + below(30)),
      ...Array.from({ length: columns - 1 }, () => pick([0, 0, 2, 4, 1024, 2 ** 30])),
    ];
    const start = below(4) ? null : Array.from({ length: rows }, () => row().join(' ')).join('/');
    const seed = pick(['', AWKWARD_SEED, '🧁é', '2026-03-']) + index;
    const options = {
      rows,
      columns,
      start,
      seed,
      goal: 2 ** (3 + below(15)),
      fours: below(101) / 100,
    };
    return withOwnRules(toReplay(playOut(options, below(600)).game));
  });
}

export const cases = {
  'the verifier agrees with the engine on the released fixtures'(t, site) {
    const replays = [
      ...fixture('golden-v1').replays.map(({ replay }) => replay),
      ...Object.values(fixture('daily-wins')).filter((text) => /^1\./.test(text)),
      ...fixture('leaderboard-v1').p0.top.map(({ replay }) => replay),
    ];
    assert.deepEqual(assertAgrees(site, replays.map(withOwnRules)), ['ok']);
  },

  'it agrees on seeded games of all sizes and rules, and on as many damaged ones'(t, site) {
    const games = seededGames();
    assert.deepEqual(assertAgrees(site, games), ['ok']);
    const random = chance(22);
    const damaged = games.map(({ replay, rules }, index) => ({
      // PHP cannot read JSON that has half a surrogate pair.
      replay: mutate(replay, random).toWellFormed(),
      rules,
      seed: index % 2 ? readReplay(replay).seed : null,
    }));
    const reasons = 'illegal-move malformed ok too-long unknown-version wrong-rules wrong-seed';
    assert.deepEqual(assertAgrees(site, damaged), reasons.split(' '));
  },
};
