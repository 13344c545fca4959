// Seeded play on three devices, with tabs, twins, articles, the archive, copied storage and backups,
// against a plain model of which games were played and which version came from which.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { statusOf } from '../../dist/esm/engine/game.js';
import { toReplay } from '../../dist/esm/engine/replay.js';
import { toSnapshot } from '../../dist/esm/engine/snapshot.js';
import { bestResults } from '../../dist/esm/extras/archive/days.js';
import { DAY, MINUTE, playOnBy, Site } from '../match/site.js';
import { chance } from '../tooling/games.js';
import { rounds } from '../tooling/sample.js';
import { backupOf, load, MINI, statistics } from './devices.js';

const SESSIONS = rounds(300, 30);
const STEPS = 70;
const START = Date.parse('2027-01-10T03:00Z');
const DATES = ['2027-01-08', '2027-01-09', '2027-01-10'];

const DAILY = { ...MINI, seed: 'daily', timezone: 'Asia/Tokyo' };
const ARTICLES = DATES.map((seed) => ({ ...MINI, seed, stats: false }));
/** The tags of one site. The first is the one that has the statistics and the backup. */
const SITES = {
  random: [MINI],
  fixed: [{ ...MINI, seed: 'hello' }],
  daily: [DAILY, DAILY, ...ARTICLES],
  oneTry: [{ ...DAILY, restarts: 0, revives: 0 }, ...ARTICLES],
};

const dayOf = (date) => Date.parse(date) / DAY;
const tokyoDay = (time) => Math.floor(time / DAY + 9 / 24);
const isFinished = (game) => game.position.wonAt > 0 || statusOf(game) === 'lost';

/** Knows every version of every game by its snapshot. */
class Versions {
  #parents = new Map();
  /** The game that a version belongs to, once that game has counted. */
  names = new Map();

  note(before, after) {
    const [parent, child] = [before, after].map(toSnapshot);
    this.#parents.set(child, [...(this.#parents.get(child) ?? []), parent]);
  }

  cameFrom(later, earlier) {
    const found = new Set([toSnapshot(later)]);
    for (const version of found) this.#parents.get(version)?.forEach((one) => found.add(one));
    return found.has(toSnapshot(earlier));
  }
}

/** One device's counted games: a map from a game's name to what is known of it. */
function noteGame(games, name, game) {
  const known = games.get(name) ?? game;
  const either = (field) => [field, known[field] || game[field]];
  const flags = Object.fromEntries(['won', 'finished', 'onTime'].map(either));
  games.set(name, { date: game.date, top: Math.max(known.top, game.top), ...flags });
}

function expectedStatistics({ games, best }, today) {
  const all = [...games.values()];
  const days = new Set(all.filter(({ onTime }) => onTime).map(({ date }) => dayOf(date)));
  const runTo = (day) => (days.has(day) ? 1 + runTo(day - 1) : 0);
  const topTiles = {};
  for (const { top } of all) topTiles[top] = (topTiles[top] ?? 0) + 1;
  return {
    played: all.length,
    won: all.filter(({ won }) => won).length,
    best,
    streak: runTo(today) || runTo(today - 1),
    longestStreak: Math.max(0, ...[...days].map(runTo)),
    topTiles,
  };
}

function runSession(tags, random, counts) {
  const { below, pick } = random;
  const versions = new Versions();
  const backups = [];
  let now = START;
  let profiles = 0;

  function onPlayed(device, match, { type }, before) {
    const { game, date } = match;
    versions.note(before, game);
    device.best = Math.max(device.best, game.position.score);
    const counted = type === 'restart' ? before : game;
    const startsToCount = type === 'restart' ? before.position.moves >= 10 : isFinished(game);
    const name =
      versions.names.get(toSnapshot(before)) ??
      (startsToCount ? `${toReplay(counted)} try ${counted.restartsUsed}` : null);
    if (!name) return;
    if (type !== 'restart') versions.names.set(toSnapshot(game), name);
    const finished = isFinished(counted);
    noteGame(device.games, name, {
      date,
      top: Math.max(...counted.position.cells),
      won: counted.position.wonAt > 0,
      finished,
      onTime: !!date && finished && tokyoDay(now) - dayOf(date) <= 1,
    });
  }

  function open(device, attributes, page) {
    const match = device.site.create(attributes, page);
    match.onPlayed = (action, before) => onPlayed(device, match, action, before);
    match.start();
    return match;
  }

  /** Two tabs, one with three tags and one with two. */
  function newDevice({ site: { items }, games, best } = { site: new Site(), best: 0 }) {
    const site = Object.assign(new Site(`profile${profiles++}`), {
      items: new Map(items),
      time: now,
    });
    const device = { site, games: new Map(games), best };
    const [first, second] = [site.page(), site.page()];
    const others = [first, first, second, second].map((page) => [pick(tags), page]);
    device.matches = [[tags[0], first], ...others].map((tag) => open(device, ...tag));
    // The daily game tells the articles its time zone at its first move.
    playOnBy(device.matches[0], random, 1);
    return device;
  }

  /** What a reload would show in each slot. */
  function storedGames({ site }) {
    return site.keys('save2:').map((key) => {
      const [, seed] = JSON.parse(key.slice('save2:'.length));
      return [seed, site.create({ ...MINI, seed }).game];
    });
  }

  function paste(device, answer) {
    const source = pick(devices);
    backups.push({
      text: backupOf(open(source, tags[0])),
      games: new Map(source.games),
      best: source.best,
    });
    const { text, games, best } = pick(backups.slice(-3));
    const { tookGame, leftGame } = load(device.matches[0], text, answer);
    for (const [name, game] of games) noteGame(device.games, name, game);
    device.best = Math.max(device.best, best);
    counts.taken += tookGame;
    counts.left += leftGame;
  }

  const devices = [0, 1, 2].map(() => newDevice());
  const steps = {
    move: (_, match) => playOnBy(match, random, 1 + below(12)),
    finish: (_, match) => playOnBy(match, random),
    undo: (_, match) => match.undo(),
    newGame: (_, match) => match.newGame({ sameDay: !below(2) }),
    archive: (_, match) => match.isDaily && match.openDay(pick(DATES)),
    reload(device, match) {
      const index = device.matches.indexOf(match);
      device.matches[index] = open(device, index ? pick(tags) : tags[0]);
    },
    load: (device) => paste(device),
    keep: (device) => paste(device, 'keep'),
    replace: (device) => paste(device, 'replace'),
    wait() {
      now += pick([MINUTE, DAY / 3]);
      for (const { site } of devices) site.time = now;
    },
  };

  for (let step = 0; step < STEPS; step++) {
    if (!below(25)) devices[below(3)] = newDevice(pick(devices));
    const device = pick(devices);
    const name = pick(['move', 'move', 'finish', ...Object.keys(steps)]);
    const match = pick(device.matches);
    const before = storedGames(device);
    steps[name](device, match);
    counts.twins += match.saveFailed;

    const after = new Map(storedGames(device));
    for (const [seed, old] of before) {
      const game = after.get(seed);
      if (name === 'replace' || versions.cameFrom(game, old)) continue;
      assert.ok(!isFinished(old), `step ${step}: ${name} replaced a finished game`);
      assert.ok(game.position.score >= old.position.score, `step ${step}: ${name} lost points`);
    }

    const reloaded = device.site.create(tags[0]);
    const expected = expectedStatistics(device, tokyoDay(now));
    assert.deepEqual(statistics(reloaded), expected, `step ${step}: ${name}`);
    if (!reloaded.isDaily) continue;
    assert.equal(device.site.create(pick(ARTICLES)).streak, expected.streak);
    const calendar = bestResults(reloaded);
    for (const { date, won, finished } of device.games.values()) {
      const wanted = Number(finished) + 2 * Number(won);
      assert.equal(calendar.get(date).flags & wanted, wanted, `step ${step}: ${date}`);
    }
  }
  for (const { site } of devices) assert.deepEqual(site.warnings, []);
}

for (const [name, tags] of Object.entries(SITES)) {
  test(`${SESSIONS} sessions on three devices lose no finished game and count right: ${name}`, () => {
    const counts = { taken: 0, left: 0, twins: 0 };
    for (let session = 1; session <= SESSIONS; session++) {
      runSession(tags, chance(session * 7919), counts);
    }
    const hasTwins = counts.twins > SESSIONS || tags[0].seed === 'daily';
    assert.ok(
      counts.taken > SESSIONS && counts.left > SESSIONS && hasTwins,
      JSON.stringify(counts),
    );
  });
}
