import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { toReplay } from '../../dist/esm/engine/replay.js';
import { toSnapshot } from '../../dist/esm/engine/snapshot.js';
import { bestResults } from '../../dist/esm/extras/archive/days.js';
import { checkBackup, questionOf } from '../../dist/esm/extras/backup/merge.js';
import { DAY, MINUTE, movesOf, playOn, playOnBy, Site } from '../match/site.js';
import { chance } from '../tooling/games.js';
import { rounds } from '../tooling/sample.js';
import { backupOf, copyOf, device, load, MINI, statistics, tagOf } from './devices.js';

const DAILY = { ...MINI, seed: 'daily' };
const ONE_TRY = { ...DAILY, restarts: 0, revives: 0 };

const isAsked = (match, text) => !!questionOf(tagOf(match), checkBackup(tagOf(match), text));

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
          assert.equal(load(match, text).ok, true);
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

test('a game that was played on elsewhere is taken, also after an undo or New game and by a slow clock', () => {
  const [a, b] = [playOn(device('a'), 12), device('b')];
  b.site.time -= DAY;
  for (const [from, to, play] of [
    [a, b, () => {}],
    [b, a, () => b.undo()],
    [a, b, () => playOn(a)],
    [b, a, () => b.undo()],
    [a, b, () => playOn(a)],
    [b, a, () => b.newGame()],
  ]) {
    const older = backupOf(to);
    play();
    assert.equal(isAsked(to, backupOf(from)), false);
    load(to, backupOf(from));
    load(to, older);
    assert.equal(toSnapshot(to.game), toSnapshot(from.game));
  }
});

test('of two different games the panel asks, and `load` takes the one with more points', () => {
  const backup = backupOf(playOn(device('a', { stats: true }), 80));
  for (const [answer, moves] of [
    ['keep', 1],
    ['replace', 80],
    [undefined, 80],
  ]) {
    const phone = device('phone', { stats: true });
    phone.site.time += DAY;
    assert.equal(isAsked(playOn(phone, 1), backup), true);
    const { tookGame, leftGame } = load(phone, backup, answer);
    assert.deepEqual(
      { moves: movesOf(phone), tookGame, leftGame },
      { moves, tookGame: moves === 80, leftGame: moves === 1 },
    );
  }
});

test('a finished only try is never replaced, and the player is not asked', () => {
  const [a, b] = [playOn(device('a', ONE_TRY)), device('b', ONE_TRY)];
  const finished = toSnapshot(a.game);
  b.site.time += MINUTE;
  const backup = backupOf(playOnBy(b, chance(3), 1));
  assert.equal(isAsked(a, backup), false);
  for (const answer of [undefined, 'keep', 'replace']) {
    assert.equal(load(a, backup, answer).leftGame, true);
    assert.equal(toSnapshot(a.site.open(ONE_TRY).game), finished);
  }
});

function finishGames(match, count, random) {
  for (let game = 0; game < count; game++) playOnBy(match, random).newGame();
  return match;
}

test('different games count separately, with a fixed seed and after storage was copied', () => {
  const random = chance(11);
  const fixed = { ...MINI, seed: 'hello' };
  const a = finishGames(device('a', fixed), 10, random);
  const { gamesAdded } = load(a, backupOf(finishGames(device('b', fixed), 3, random)));
  assert.deepEqual({ gamesAdded, played: statistics(a).played }, { gamesAdded: 3, played: 13 });

  for (const attributes of [MINI, fixed, DAILY]) {
    const first = finishGames(device('a', attributes), 25, random);
    const { won } = statistics(first);
    const second = finishGames(copyOf(first, 'copy', attributes), 30, random);
    const wins = statistics(finishGames(first, 4, random)).won + statistics(second).won - won;
    load(first, backupOf(second));
    const merged = statistics(first);
    assert.deepEqual({ played: merged.played, won: merged.won }, { played: 59, won: wins });
  }
});

test("another game's backup is refused, and changes nothing", () => {
  const { backup: format1, attributes } = JSON.parse(readFileSync('test/fixtures/stats-v1.json'));
  const daily = backupOf(playOn(device('a', DAILY)));
  for (const [text, other, message] of [
    [daily, MINI, /daily seed, not a random/],
    [daily, { ...MINI, seed: 'hello' }, /daily seed, not a fixed/],
    [daily, { ...DAILY, storage: 'Küche 厨房' }, /name null, not "Küche 厨房"/],
    [backupOf(device('a', { ...MINI, storage: 'Küche 厨房' })), MINI, /"Küche 厨房", not null/],
    [format1, { ...attributes, seed: null }, /daily seed/],
  ]) {
    const match = device('b', other);
    const refusal = load(match, text);
    assert.match(refusal.message, message);
    assert.deepEqual(
      { reason: refusal.reason, stored: match.site.items.size },
      { reason: 'wrong-seed', stored: 0 },
    );
  }
  assert.equal(load(device('b', { ...MINI, seed: '2027-01-03' }), daily).ok, true);
});

test('a backup that cannot be stored says so, and is stored by a second try once there is room', () => {
  const {
    backup,
    attributes,
    time,
    statistics: all,
  } = JSON.parse(readFileSync('test/fixtures/stats-v1.json'));
  const site = Object.assign(new Site(), { time, isFull: true });
  const match = site.open(attributes);
  assert.equal(load(match, backup).isStored, false);
  assert.deepEqual(statistics(match), all);
  site.isFull = false;
  assert.equal(load(match, backup).isStored, true);
  assert.deepEqual(statistics(site.open(attributes)), all);
});

test('a backup carries whose game it is, and when it was played', () => {
  const friend = playOn(device('friend'), 20);
  const [own, borrowed] = [playOn(device('a'), 9), device('b')];
  borrowed.load(toReplay(friend.game));
  for (const [source, isOwn] of [
    [own, true],
    [playOn(borrowed, 2), false],
  ]) {
    const phone = device('phone');
    phone.site.time += 3 * DAY;
    load(phone, backupOf(source));
    const reloaded = phone.site.open(MINI);
    assert.deepEqual(
      { isOwn: reloaded.isOwn, playedAt: reloaded.playedAt },
      { isOwn, playedAt: source.playedAt },
    );
  }
});

test('ten years of days take under 100 KB, in storage and in a backup', () => {
  const match = device('a', { stats: true, seed: 'daily' });
  const days = Array.from({ length: 3653 }, (_, age) => ({
    id: (2 ** 32 - 1 - age).toString(36),
    date: new Date(match.site.time - age * DAY).toISOString().slice(0, 10),
    flags: 15,
    top: 4096,
    score: 70_000,
  }));
  match.history.add(days);
  const phone = device('b', { stats: true, seed: 'daily' });
  load(phone, backupOf(match));
  assert.deepEqual(phone.site.open({ seed: 'daily' }).history.days.all, days);
  assert.equal(phone.streak, 3653);
  for (const text of [JSON.stringify([...phone.site.items]), backupOf(phone)]) {
    assert.ok(text.length < 100_000, `${text.length} characters`);
  }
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
    assert.equal(load(match, text).ok, true, text);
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
    'too-long': [backup + 'A'.repeat(2_000_000)],
    'unknown-version': [backup.replace('b2', 'b3')],
    'wrong-rules': [backupOf(device('c', { stats: true }))],
  })) {
    for (const text of texts) assert.equal(load(match, text).reason, reason, text.slice(-20));
  }
  const { message } = load(match, backupOf(device('c', { stats: true, rows: 6 })));
  assert.match(message, /from a game with rows 6, but this game has \d\.$/);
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

for (const fixture of JSON.parse(readFileSync('test/fixtures/results-v1.json'))) {
  test(`stored results and a backup of format 2 open whole: ${fixture.name}`, () => {
    const { attributes, time, items, backup, shown } = fixture;
    const stored = Object.assign(new Site(), { time, items: new Map(Object.entries(items)) });
    const fresh = Object.assign(new Site(), { time });
    load(fresh.open(attributes), backup);
    for (const match of [stored.open(attributes), fresh.open(attributes)]) {
      const days = [...bestResults(match)]
        .filter(() => match.date)
        .map(([date, day]) => [date, `flags ${day.flags & 3}, top ${day.top}, score ${day.score}`]);
      assert.deepEqual(
        {
          statistics: statistics(match),
          snapshot: toSnapshot(match.game),
          playedAt: match.playedAt,
          days: Object.fromEntries(days),
        },
        shown,
      );
    }
  });
}
