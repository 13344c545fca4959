// Whole contests in a real browser. Each story runs on the Node server and on WordPress.
//
// A story is given a `host`, which drives one of those servers:
// - `newPage(t, options)` opens a blank page in a new browser profile.
// - `contest(t, settings)` publishes a page with a game and its table, under the default rate
//   limits, with the server's clock at NOON. The settings are those of the Node server's TABLES.
//
// A contest has its page's `link` and its table's `address`. The owner can `change` its look and
// last day, `remove` a name, and export its `csv`. `setTime` moves the server's clock.
import assert from 'node:assert/strict';
import { clientOf, DAY, NOON, rankedGames } from '../tooling/leaderboard.js';
import { buttonIn, FAILED_REQUEST, finish, join, offerOf, PHONE, points } from './players.js';
import { rows, saveName, shows, tableOf, watch } from './players.js';

async function visit(t, host, { link }, { time = NOON, ...options } = {}) {
  const settings = { expected: FAILED_REQUEST, reducedMotion: 'reduce', timezoneId: 'UTC' };
  const page = await host.newPage(t, { ...settings, ...options });
  await page.clock.install({ time });
  await page.goto(link);
  return page;
}

async function comeBack(page, time) {
  await page.clock.setSystemTime(time);
  await page.reload();
}

const watchButtons = (page) => buttonIn(tableOf(page), 'Watch:');

export const stories = {
  async 'a class of 30 behind one address plays one seed, and the teacher sees 30 rows'(t, host) {
    const contest = await host.contest(t, { seed: DAY });
    const games = rankedGames(24);
    // Pupils 25 to 30 make the same moves as pupils 1 to 6.
    const pupils = [...games, ...games.slice(0, 6)].map((game, index) => ({
      name: `Pupil ${index + 1}`,
      game,
    }));

    // The two at one computer also make the same moves.
    const [first, second] = [pupils[0], pupils[24]];
    const shared = await visit(t, host, contest);
    await join(shared, first.game, first.name);
    await shows(offerOf(shared), 'Your rank: 1 of 1');
    await buttonIn(tableOf(shared), 'I am someone else').click();
    await finish(shared, second.game);
    await buttonIn(offerOf(shared), 'Add my score').click();
    await buttonIn(offerOf(shared), 'I am someone else').click();
    await saveName(shared, second.name);
    await shows(offerOf(shared), 'Your rank: 1 of 2');

    // A profile for each pupil would be slow. With its storage cleared, a browser is like a new one.
    const page = await visit(t, host, contest);
    await page.addInitScript(() => localStorage.clear());
    const statuses = new Set();
    page.on('response', (response) => statuses.add(response.status()));
    for (const { name, game } of pupils.filter((pupil) => pupil !== first && pupil !== second)) {
      await join(page, game, name);
      await shows(offerOf(page), 'Your rank');
      await page.reload();
    }
    assert.ok(!statuses.has(429), 'nobody has met the rate limit');

    const teacher = await visit(t, host, contest);
    await shows(tableOf(teacher), '30 players');
    await buttonIn(tableOf(teacher), 'Show more').click();
    await buttonIn(tableOf(teacher), 'Show more').waitFor({ state: 'detached' });
    const rankOf = ({ score }) => 1 + pupils.filter(({ game }) => game.score > score).length;
    assert.deepEqual(
      (await rows(teacher)).sort(),
      pupils.map(({ name, game }) => [`${rankOf(game)}`, name, points(game)]).sort(),
    );
  },

  async "a shop runs a week's contest, changes it halfway, and finds the winner's address"(
    t,
    host,
  ) {
    const [best, better, good, poor] = rankedGames(4);
    const settings = { seed: DAY, opens: DAY, closes: '2026-03-20', contact: true };
    const contest = await host.contest(t, settings);
    const ada = await visit(t, host, contest, PHONE);
    const answers = [];
    await ada.route(/\/tables\/|%2Ftables%2F/, async (route) => {
      const response = await route.fetch();
      answers.push(await response.text());
      await route.fulfill({ response });
    });
    await join(ada, good, 'Ada', 'ada@example.com');
    await shows(offerOf(ada), 'Your rank: 1 of 1');
    const rude = await visit(t, host, contest);
    await join(rude, poor, 'Rude word', 'rude@example.com');
    await shows(offerOf(rude), 'Your rank: 2 of 2');
    await shows(tableOf(rude), 'can be watched from Mar 21, 2026');
    assert.equal(await buttonIn(tableOf(rude), 'Watch: Ada').count(), 0);

    const halfway = '2026-03-17T12:00:00Z';
    await contest.setTime(halfway);
    await contest.change({ palette: 'board: #345', heading: 'Spring', closes: '2026-03-21' });
    await contest.remove('Rude word');
    await comeBack(rude, halfway);
    await finish(rude, better);
    await shows(offerOf(rude), 'has removed you from this table');
    assert.equal(await buttonIn(rude, /Add my score|Change name|Remove my score/).count(), 0);
    await comeBack(ada, halfway);
    await shows(ada.locator('game-2048'), 'Spring');
    await finish(ada, best);
    await shows(tableOf(ada).getByRole('table'), points(best));
    assert.deepEqual(await rows(ada), [['1', 'Ada', points(best)]]);

    const lastEvening = '2026-03-21T23:00:00Z';
    await contest.setTime(lastEvening);
    const visitor = await visit(t, host, contest, { time: lastEvening });
    await shows(tableOf(visitor), 'can be watched from Mar 22, 2026');
    assert.equal(await watchButtons(visitor).count(), 0);
    const table = clientOf(contest.address);
    const [winner] = (await table.read()).top;
    assert.equal(winner.replay, null);
    assert.equal((await table.get(undefined, { row: winner.id })).row.replay, null);

    const afterwards = '2026-03-22T08:00:00Z';
    await contest.setTime(afterwards);
    await comeBack(visitor, afterwards);
    await shows(tableOf(visitor), 'This contest ended on Mar 21, 2026.');
    await watch(visitor, 'Ada', best);
    const csv = await contest.csv();
    assert.match(
      csv.split('\n').find((line) => line.includes('Ada')),
      /ada@example\.com/,
    );
    assert.doesNotMatch(csv, /rude@example/);
    assert.ok(answers.length > 0);
    assert.doesNotMatch(answers.join(), /ada@example/);
  },
};
