// The plugin's verifier, and its reading of a table's settings, against the engine's.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { readReplay, toReplay, verify } from 'game-2048-element/engine';
import { dateReader } from '../../../dist/esm/element/options/dates.js';
import { read } from '../../../dist/esm/engine/reading.js';
import { AWKWARD_SEED, chance, playOut } from '../../tooling/games.js';
import { mutate } from '../../tooling/mutate.js';

const GAMES = 2000;
const fixture = (name) => JSON.parse(readFileSync(`test/fixtures/${name}.json`, 'utf8'));

const VERIFY = `echo json_encode(array_map(function ($game) {
  try {
    return Game2048Element\\verify($game['replay'], $game['rules'], $game['seed']);
  } catch (Game2048Element\\Refusal $refusal) {
    return ['reason' => $refusal->reason];
  }
}, $data));`;

/** Gives the reasons that came up. */
function assertAgrees(site, games) {
  const verdicts = JSON.parse(site.php(VERIFY, games));
  assert.equal(verdicts.length, games.length);
  for (const [index, { replay, rules, seed: wanted }] of games.entries()) {
    const { ok, reason, score, moves, board, seed } = verify(replay, { ...rules, seed: wanted });
    assert.deepEqual(verdicts[index], ok ? { score, board, seed, moves } : { reason }, replay);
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
      // JSON carries no half characters to PHP.
      replay: mutate(replay, random).toWellFormed(),
      rules,
      seed: index % 2 ? readReplay(replay).seed : null,
    }));
    const reasons = 'illegal-move malformed ok too-long unknown-version wrong-rules wrong-seed';
    assert.deepEqual(assertAgrees(site, damaged), reasons.split(' '));
  },

  "a contest's dates are read as the element reads one, and never guessed"(t, site) {
    const typed = [
      '2027-01-31',
      '2027/1/31',
      '31.1.2027',
      '1.2.2027',
      '31/01/2027',
      '1/31/2027',
      '31 January 2027',
      'Jan 31, 2027',
    ];
    typed.push(
      '1/2/2027',
      '1/2/27',
      '01-02-27',
      'January 2027',
      '2027-02-30',
      'next Monday',
      '2027',
    );
    const dates = site.php(
      `echo json_encode(array_map(function ($text) {
        try { return Game2048Element\\read_date(['closes' => $text], 'closes'); } catch (Exception $error) { return null; }
      }, $data));`,
      typed,
    );
    assert.deepEqual(
      JSON.parse(dates),
      typed.map((text) => read(dateReader, text) ?? null),
    );
  },
};
