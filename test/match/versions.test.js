// What a save knows of its game, and which version stays when two tags have played it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { toReplay } from '../../dist/esm/engine/replay.js';
import { toSnapshot } from '../../dist/esm/engine/snapshot.js';
import { ABOUT_TO_WIN, chance } from '../tooling/games.js';
import { DAY, MINUTE, movesOf, playOn, playOnBy, Site } from './site.js';

const SMALL = { rows: 3, columns: 3 };
const DAILY = { ...SMALL, seed: 'daily', timezone: 'Europe/London', restarts: 0, revives: 0 };
const ARTICLE = { ...SMALL, seed: '2027-01-10' };

test("a twin's move or New game replaces neither a finished game nor one with more points", () => {
  for (const moves of [15, Infinity]) {
    const site = new Site();
    const page = site.page();
    const [first, second] = [site.open(SMALL, page), site.open(SMALL, page)];
    playOn(first, moves);
    playOn(second, 1).newGame();
    assert.deepEqual(
      { saved: toSnapshot(site.open(SMALL).game), failed: [first.saveFailed, second.saveFailed] },
      { saved: toSnapshot(first.game), failed: [false, true] },
    );
  }
});

test('a tab that slept through many visits shows the stored game, and not its own finished one', () => {
  const site = new Site();
  const asleep = playOn(site.open(SMALL));
  for (let visit = 0; visit < 60; visit++) site.open(SMALL).newGame();
  asleep.sync();
  assert.deepEqual(
    { asleep: asleep.game.restartsUsed, stored: site.open(SMALL).game.restartsUsed },
    { asleep: 60, stored: 60 },
  );
});

test('a day that was begun as one try stays one try in an article, on the same page or another', () => {
  for (const isSamePage of [true, false]) {
    const site = new Site();
    const page = site.page();
    const daily = site.open(DAILY, page);
    const article = site.open(ARTICLE, isSamePage ? page : undefined);
    playOn(daily, 3);
    assert.equal(movesOf(playOn(article, 1)), 4);
    playOn(daily);
    for (const match of [article, site.open(ARTICLE)]) {
      assert.deepEqual(
        { restarted: match.newGame(), revived: match.undo(), snapshot: toSnapshot(match.game) },
        { restarted: false, revived: false, snapshot: toSnapshot(daily.game) },
      );
    }
  }
});

test('a host can still raise a limit of its own daily game', () => {
  const match = playOn(new Site().open(DAILY));
  match.setAttributes({ ...DAILY, revives: 1 });
  assert.equal(match.undo(), true);
});

test('a one-try day cannot be played again after its save has made room for others', () => {
  const site = new Site();
  for (let day = 0; day < 25; day++, site.time += DAY) playOn(site.open(DAILY));
  const archive = site.open(DAILY);
  archive.openDay('2027-01-10');
  for (const match of [archive, site.open(ARTICLE)]) {
    assert.deepEqual(
      { isSpent: match.isSpent, moves: movesOf(playOn(match)), canRestart: match.canRestart },
      { isSpent: true, moves: 0, canRestart: false },
    );
  }
});

test("an article without a time zone counts days as the daily game's zone does", () => {
  const tokyo = { ...DAILY, timezone: 'Asia/Tokyo' };
  for (const [time, hasPlayedDaily, streak] of [
    // The reader is in UTC. In Tokyo, 10 January has begun.
    ['2027-01-09T21:00Z', false, 1],
    ['2027-01-09T21:00Z', true, 2],
    ['2027-01-11T14:00Z', true, 2],
    // In Tokyo it is now 12 January, which is too late.
    ['2027-01-11T16:00Z', true, 0],
    // This article has appeared before its date has begun anywhere.
    ['2027-01-09T09:00Z', true, 1],
  ]) {
    const site = Object.assign(new Site(), { time: Date.parse('2027-01-09T01:00Z') });
    if (hasPlayedDaily) playOn(site.open(tokyo));
    site.time = Date.parse(time);
    assert.deepEqual(
      { article: playOn(site.open(ARTICLE)).streak, daily: site.open(tokyo).streak },
      { article: streak, daily: streak },
      time,
    );
  }
});

test('a day from the archive stays until the player leaves it, and has the same limits', () => {
  const site = new Site();
  const match = site.open({ ...DAILY, restarts: 1 });
  match.openDay('2027-01-03');
  assert.equal(match.heard(), 'statechange:day');
  playOn(match);
  site.time += DAY;
  assert.deepEqual(
    {
      followed: match.followDay(),
      streak: match.streak,
      restarts: [1, 2].map(() => match.newGame({ sameDay: true })),
      date: match.date,
    },
    { followed: false, streak: 0, restarts: [true, false], date: '2027-01-03' },
  );
  match.newGame();
  assert.equal(match.date, '2027-01-11');
});

test("a loaded game is not the player's own until New game, and only play sets its time", () => {
  const site = new Site();
  const match = site.open({ seed: 'a' });
  const provenance = () => {
    const { isOwn, playedAt } = site.create({ seed: 'a' });
    return { isOwn, playedAt };
  };
  assert.deepEqual(provenance(), { isOwn: true, playedAt: 0 });
  playOn(match, 5);
  const playedAt = site.time;
  site.time += DAY;
  site.open({ seed: 'a' }).load(toSnapshot(match.game));
  assert.deepEqual(provenance(), { isOwn: true, playedAt });

  match.load(toReplay(playOnBy(new Site().open({ seed: 'a' }), chance(2), 9).game));
  playOn(match, 3).undo();
  assert.equal(provenance().isOwn, false);
  site.time += MINUTE;
  match.newGame();
  assert.deepEqual(provenance(), { isOwn: true, playedAt: site.time });
});

test('only a game that takes the best score from an earlier one has beaten it, also after a reload', () => {
  const site = new Site();
  const match = playOn(site.open({ seed: 'a' }), 20);
  const hasBeaten = () => site.open({ seed: 'a' }).hasBeatenBest;
  assert.equal(hasBeaten(), false, 'a first game');
  match.newGame();
  playOn(match, 20);
  assert.equal(hasBeaten(), false, 'an equal score');
  playOn(match, 20);
  assert.equal(hasBeaten(), true);
  playOn(site.open({ seed: 'b' }), 80);
  assert.equal(hasBeaten(), false, 'another game has gone higher');
});

test('a review changes nothing until the player goes on, and then counts as one hint', () => {
  const attributes = { seed: 'a', start: ABOUT_TO_WIN };
  for (const [action, hintsUsed] of [
    ['keepPlaying', 1],
    ['undo', 1],
    ['newGame', 0],
  ]) {
    const site = new Site();
    const match = site.open(attributes);
    match.move('left');
    const { game, playedAt } = match;
    match.heard();
    site.time += MINUTE;
    match.noteReview(0);
    assert.ok(match.game === game && match.playedAt === playedAt && !match.heard());

    const reloaded = site.open(attributes);
    assert.equal(reloaded.reviewedAccuracy, 0);
    reloaded[action]();
    playOn(reloaded, 2).undo();
    assert.deepEqual(
      { hintsUsed: reloaded.game.hintsUsed, accuracy: reloaded.reviewedAccuracy },
      { hintsUsed, accuracy: null },
    );
  }
});
