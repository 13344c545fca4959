import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ABOUT_TO_LOSE, ABOUT_TO_WIN } from '../tooling/games.js';
import { DAY, MINUTE, movesOf, playOn, Site } from './site.js';

const ONE_TRY = { seed: 'daily', restarts: 0, revives: 0 };
const QUICK = { seed: 'daily', start: ABOUT_TO_LOSE };

function siteBeforeMidnight() {
  return Object.assign(new Site(), { time: Date.UTC(2027, 0, 10, 23, 55) });
}

test("an untouched game becomes today's, and the move that found it out is not made", () => {
  const site = siteBeforeMidnight();
  const match = site.open(ONE_TRY);
  site.time += 10 * MINUTE;
  assert.deepEqual(
    { seed: match.game.seed, events: match.heard() },
    { seed: '2027-01-10', events: '' },
  );
  assert.deepEqual(
    { didMove: match.move('left'), seed: match.game.seed, events: match.heard() },
    { didMove: false, seed: '2027-01-11', events: 'statechange:day' },
  );
  assert.equal(site.items.size, 0);
});

test('a lost game stays for half an hour, and one in progress or won for good', () => {
  const site = siteBeforeMidnight();
  const [lost, won] = [ABOUT_TO_LOSE, ABOUT_TO_WIN].map((start) =>
    site.open({ ...ONE_TRY, start }),
  );
  const playing = playOn(site.open(ONE_TRY), 3);
  for (const match of [lost, won]) match.move('left');
  const days = () =>
    [lost, won, playing].map((match) => (match.followDay(), match.game.seed.at(-1)));
  site.time += 29 * MINUTE;
  assert.deepEqual(days(), ['0', '0', '0']);
  site.time += 2 * MINUTE;
  assert.deepEqual(days(), ['1', '0', '0']);
});

test("yesterday's game outlasts a reload within half an hour of its last move, until today's is chosen", () => {
  const site = siteBeforeMidnight();
  playOn(site.open(ONE_TRY), 3);
  for (const moves of [4, 5]) {
    site.time += 25 * MINUTE;
    assert.equal(movesOf(playOn(site.open(ONE_TRY), 1)), moves);
  }
  assert.equal(site.open({ ...ONE_TRY, storage: 'other' }).game.seed, '2027-01-11');
  const later = Object.assign(new Site(), {
    items: new Map(site.items),
    time: site.time + 31 * MINUTE,
  });
  assert.equal(later.open(ONE_TRY).game.seed, '2027-01-11');

  const match = site.open(ONE_TRY);
  assert.deepEqual(
    {
      firstRestart: match.newGame(),
      secondRestart: match.newGame(),
      restartsUsed: match.game.restartsUsed,
    },
    { firstRestart: true, secondRestart: false, restartsUsed: 0 },
  );
  assert.equal(site.open(ONE_TRY).game.seed, '2027-01-11');
});

test('a streak counts days in a row up to today or yesterday, and outlasts a revive', () => {
  const site = new Site();
  const streaks = [...'xxx-x--xx'].map((sign) => {
    site.time += DAY;
    const match = site.open(QUICK);
    if (sign === 'x') match.move('left');
    match.undo();
    return site.create(QUICK).streak;
  });
  assert.deepEqual(streaks, [1, 2, 3, 3, 1, 1, 0, 1, 2]);
  assert.deepEqual(
    [{ storage: 'b' }, { goal: 64 }].map((other) => site.create({ ...QUICK, ...other }).streak),
    [0, 0],
  );
});

test('a streak goes by the seed, so a game finished after midnight joins its two neighbours', () => {
  const site = new Site();
  const attributes = { seed: 'daily', rows: 3, columns: 3 };
  playOn(site.open(attributes));
  site.time += DAY;
  const late = playOn(site.open(attributes), 2);
  site.time += DAY;
  assert.equal(playOn(site.open(attributes)).streak, 1);
  assert.equal(playOn(late).streak, 3);
});

test('a win counts, a game with the date of a day long past does not, and without storage the element remembers', () => {
  const site = new Site();
  const attributes = { seed: 'daily', start: ABOUT_TO_WIN, storage: 'off' };
  const match = site.open(attributes);
  match.move('left');
  site.time += DAY;
  match.newGame();
  match.move('left');
  site.time += DAY;
  match.setAttributes({ ...attributes, seed: '2027-01-09' });
  match.move('left');
  assert.deepEqual(
    { streak: match.streak, storedItems: site.items.size },
    { streak: 2, storedItems: 0 },
  );
});

test('a clock set back gives no second try, and takes no streak', () => {
  const site = new Site();
  const attributes = { ...ONE_TRY, start: ABOUT_TO_LOSE };
  for (let day = 0; day < 3; day++) {
    site.time += DAY;
    site.open(attributes).move('left');
  }
  site.time -= DAY;
  const back = site.open(attributes);
  assert.deepEqual(
    { seed: back.game.seed, status: back.status, didRestart: back.newGame(), streak: back.streak },
    { seed: '2027-01-12', status: 'lost', didRestart: false, streak: 2 },
  );
  site.time += DAY;
  assert.equal(site.open(attributes).streak, 3);
});

test('a day that could not be stored is, once there is room', () => {
  const site = Object.assign(new Site(), { isFull: true });
  const match = site.open(QUICK);
  match.move('left');
  match.undo();
  site.isFull = false;
  match.sync();
  assert.equal(site.open(QUICK).streak, 1);
});

test("a reload keeps today's game in play, even if yesterday's was moved in later", () => {
  const site = siteBeforeMidnight();
  const yesterdays = playOn(site.open(ONE_TRY), 3);
  site.time += 40 * MINUTE;
  playOn(site.open(ONE_TRY), 9);
  site.time += MINUTE;
  playOn(yesterdays, 1);
  assert.equal(movesOf(site.open(ONE_TRY)), 9);
});
