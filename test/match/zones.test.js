import assert from 'node:assert/strict';
import { test } from 'node:test';
import { minutesUntilTomorrow } from '../../dist/esm/element/match/calendar.js';
import { DAY, playOn, Site } from './site.js';

const daily = (timezone) => ({ seed: 'daily', rows: 3, columns: 3, timezone });
const siteAt = (time) => Object.assign(new Site(), { time: Date.parse(time) });

test("the day changes at the zone's midnight, on both sides of the date line", () => {
  for (const [timezone, time, date] of [
    ['Pacific/Kiritimati', '2027-01-09T09:59Z', '2027-01-09'],
    ['Pacific/Kiritimati', '2027-01-09T10:00Z', '2027-01-10'],
    ['Pacific/Pago_Pago', '2027-01-09T10:59Z', '2027-01-08'],
    ['Asia/Kathmandu', '2027-01-09T18:15Z', '2027-01-10'],
    ['Europe/London', '2027-07-09T23:00Z', '2027-07-10'],
    ['Mars/Olympus', '2027-01-09T23:30Z', '2027-01-09'],
  ]) {
    assert.equal(siteAt(time).open(daily(timezone)).game.seed, date, `${timezone} at ${time}`);
  }
});

test('the time until the next game allows for both changes of summer time', () => {
  for (const [timezone, time, minutes] of [
    ['Europe/Paris', '2027-03-27T23:00Z', 23 * 60],
    ['Europe/Paris', '2027-10-30T22:00Z', 25 * 60],
    // There the clocks jump at midnight, which that day does not have.
    ['America/Havana', '2027-03-14T04:00Z', 60],
    ['UTC', '2027-01-01T23:59:59Z', 1],
  ]) {
    assert.equal(minutesUntilTomorrow(Date.parse(time), timezone), minutes, time);
  }
});

test('another zone brings its day at once, unless a game is under way', () => {
  const site = siteAt('2027-01-09T20:00Z');
  const unread = site.create(daily());
  assert.equal(unread.game.seed, '2027-01-09');
  unread.setAttributes(daily('Asia/Tokyo'));
  assert.equal(unread.game.seed, '2027-01-10');

  const match = site.open(daily());
  match.setAttributes(daily('Asia/Tokyo'));
  assert.equal(playOn(match, 3).game.seed, '2027-01-10');
  match.setAttributes(daily());
  assert.deepEqual(
    { seed: match.game.seed, isOutdated: match.isOutdated },
    { seed: '2027-01-10', isOutdated: true },
  );
});

test("a streak goes by the zone's days, in a tab left open and with a clock set back", () => {
  const site = siteAt('2027-03-26T22:30Z');
  const match = site.open(daily('Europe/Paris'));
  for (const streak of [1, 2, 3, 4]) {
    match.followDay();
    assert.equal(playOn(match).streak, streak);
    // The third day is an hour shorter.
    site.time += DAY - (streak === 2 ? 3_600_000 : 0);
  }
  site.time -= 3 * DAY;
  assert.equal(match.streak, 2);
  site.time += 3 * DAY;
  assert.equal(match.streak, 4);
});

test("the original web game's best score counts under its rules, and is only read", () => {
  const site = new Site();
  site.foreign.set('bestScore', '20480');
  assert.equal(playOn(site.open({ fours: 0.1 }), 5).best, 20480);
  for (const other of [{}, { fours: 0.1, goal: 512 }, { fours: 0.1, storage: 'off' }]) {
    assert.equal(site.open(other).best, 0);
  }
  for (const text of ['1.5', '-4', '{"a":1}', '1e9', '']) {
    const other = new Site();
    other.foreign.set('bestScore', text);
    assert.equal(other.open({ fours: 0.1 }).best, 0, text);
  }
});
