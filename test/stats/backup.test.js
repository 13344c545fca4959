import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { toSnapshot } from '../../dist/esm/engine/snapshot.js';
import { DAY, MINUTE, movesOf, playOn, Site } from '../match/site.js';
import { chance } from '../tooling/games.js';
import { rounds } from '../tooling/sample.js';
import { backupOf, device, load, MINI, statistics } from './devices.js';

const DAILY = { ...MINI, seed: 'daily' };

/** A game's top tile can rise, so what must not fall is the count of games that reached each tile. */
function figuresOf(match) {
  const { topTiles, ...figures } = statistics(match);
  for (let tile = 2; tile <= 1024; tile *= 2) {
    const reached = Object.entries(topTiles).filter(([top]) => top >= tile);
    figures[tile] = reached.reduce((sum, [, count]) => sum + count, 0);
  }
  return figures;
}

test('backups merge in any order and any number of times, and no figure falls', () => {
  for (let seed = 1; seed <= rounds(60); seed++) {
    const { below, pick } = chance(seed * 7919);
    const options = pick([MINI, DAILY]);
    const devices = ['a', 'b', 'c'].map((name) => device(name, options));
    const backups = [];
    for (let step = 0; step < 150; step++) {
      const match = pick(devices);
      const wait = pick([MINUTE, MINUTE, MINUTE, DAY]);
      for (const { site } of devices) site.time += wait;
      pick([
        () => playOn(match, below(15)),
        () => playOn(match),
        () => playOn(match).newGame(),
        () => match.undo(),
        () => backups.push(backupOf(match)),
        () => {
          const text = pick([...backups, backupOf(pick(devices))]);
          const before = figuresOf(match);
          assert.deepEqual(load(match, text), { ok: true });
          const fallen = Object.entries(figuresOf(match)).filter(
            ([name, value]) => value < before[name],
          );
          assert.deepEqual(fallen, [], `seed ${seed}, step ${step}`);
          const [stored, heard] = [new Map(match.site.items), match.heard()];
          load(match, text);
          assert.deepEqual(
            { items: match.site.items, events: match.heard() },
            { items: stored, events: '' },
            heard,
          );
        },
      ])();
    }
    backups.push(...devices.map(backupOf));
    const merged = [1, 2, 3].map((name) => {
      const fresh = device(`fresh${name}`, options);
      fresh.site.time = devices[0].site.time;
      const shuffled = [...backups, ...backups]
        .map((text) => [below(1000), text])
        .sort(([a], [b]) => a - b);
      for (const [, text] of shuffled) load(fresh, text);
      return statistics(fresh);
    });
    assert.deepEqual(merged.slice(1), [merged[0], merged[0]], `seed ${seed}`);
    assert.ok(merged[0].played > 10);
  }
});

test("two devices' games add up, and one that both finished counts once", () => {
  const [a, b] = [device('a'), device('b')];
  for (let game = 0; game < 25; game++) playOn(a).newGame();
  playOn(a, 3);
  load(b, backupOf(a));
  playOn(a);
  playOn(b).newGame();
  playOn(b);
  for (let round = 0; round < 30; round++) {
    load(a, backupOf(b));
    load(b, backupOf(a));
    assert.deepEqual([statistics(a).played, statistics(b).played], Array(2).fill(27 + 2 * round));
    for (const match of [a, b]) {
      match.site.time += MINUTE;
      match.newGame();
      playOn(match);
    }
  }
});

test('the game is taken only if it is the later one and fits; the rest either way', () => {
  const [a, b] = [device('a'), device('b')];
  playOn(a).newGame();
  playOn(a, 5);
  b.site.time += MINUTE;
  playOn(b, 2);
  load(b, backupOf(a));
  assert.deepEqual(
    { moves: movesOf(b), played: statistics(b).played, best: b.best },
    { moves: 2, played: 1, best: a.best },
  );
  load(a, backupOf(b));
  assert.equal(toSnapshot(a.game), toSnapshot(b.game));

  // Its clock is behind, and its next move is still the later one.
  playOn(a, 1).undo();
  load(b, backupOf(a));
  assert.equal(b.game.undosUsed, 1);

  const seeded = device('c', { ...MINI, seed: 'other' });
  assert.deepEqual(
    { ok: load(seeded, backupOf(a)).ok, moves: movesOf(seeded), best: seeded.best },
    { ok: true, moves: 0, best: a.best },
  );
});

test("during a challenge it holds and restores the reader's own game", () => {
  const [a, b] = [playOn(device('a'), 4), device('b')];
  const own = toSnapshot(a.game);
  for (const match of [a, b]) match.takeChallenge('friend');
  playOn(a, 7);
  load(b, backupOf(a));
  assert.deepEqual({ seed: b.game.seed, moves: movesOf(b) }, { seed: 'friend', moves: 0 });
  b.takeChallenge(undefined);
  assert.equal(toSnapshot(b.game), own);
});

test('one that a mail program has wrapped, quoted or padded is read', () => {
  const source = playOn(device('a'));
  const backup = backupOf(source);
  assert.match(backup, /^[\w.-]+$/);
  const lines = backup.match(/.{1,60}/g);
  for (const text of [
    lines.join('\r\n'),
    `> ${lines.join('\n> ')}`,
    lines.join('=\r\n'),
    lines.join('\u200b'),
    `\u00a0“${backup}”.\n\n`,
    `Here it is, bob:\n${backup}\n\nSent from my phone.`,
  ]) {
    const match = device('b');
    assert.deepEqual(load(match, text), { ok: true }, text);
    assert.deepEqual(statistics(match), statistics(source));
  }
});

test('one that is cut, damaged, too long or for other rules is refused, and changes nothing', () => {
  const backup = backupOf(playOn(device('a')));
  const match = playOn(device('b'), 3);
  const stored = new Map(match.site.items);
  const places = Array.from({ length: backup.length - 4 }, (_, index) => index + 4);
  for (const [reason, texts] of Object.entries({
    malformed: places.flatMap((at) => [
      backup.slice(0, at),
      backup.slice(0, at) + (backup[at] === 'a' ? 'b' : 'a') + backup.slice(at + 1),
    ]),
    'too-long': [backup + 'A'.repeat(600_000)],
    'unknown-version': [backup.replace('b1', 'b2')],
    'wrong-rules': [backupOf(device('c', { stats: true }))],
  })) {
    for (const text of texts) assert.equal(load(match, text).reason, reason, text.slice(-20));
  }
  assert.deepEqual(match.site.items, stored);
});

test('the stored statistics and the backup of format 1 open whole', () => {
  const fixture = JSON.parse(readFileSync('test/fixtures/stats-v1.json'));
  const stored = Object.assign(new Site(), {
    time: fixture.time,
    items: new Map(Object.entries(fixture.items)),
  });
  const fresh = Object.assign(new Site(), { time: fixture.time }).open(fixture.attributes);
  load(fresh, fixture.backup);
  for (const match of [stored.open(fixture.attributes), fresh]) {
    assert.deepEqual(
      { statistics: statistics(match), snapshot: toSnapshot(match.game) },
      { statistics: fixture.statistics, snapshot: fixture.snapshot },
    );
  }
});
