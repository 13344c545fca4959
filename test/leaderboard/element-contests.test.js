// <game-2048-scores> over the life of a contest: who played a game and when, and reading the table.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { readReplay, toReplay } from 'game-2048-element/engine';
import { axeViolations } from '../tooling/axe.js';
import { DAY, leaderboardFor, rankedGames, summary } from '../tooling/leaderboard.js';
import { part } from '../tooling/pages.js';
import { hostFor, open, pair, requestsOf } from './element-pages.js';
import { approach, buttonIn, FAILED_REQUEST, finish, gameAfter, join, KEYS } from './players.js';
import { offerOf, PHONE, points, rows, saveName, shows, tableOf, watch } from './players.js';

const games = rankedGames(45);
const [best, good] = games;
const poor = games.at(-1);

const inGame = (page, act, value) => page.locator('game-2048').evaluate(act, value);
const names = async (table) => (await table.read()).top.map(({ name }) => name);

/** Requests go one at a time, so when a refresh is answered, all that was due before it has been sent. */
async function settle(page) {
  for (let round = 0; round < 2; round++) {
    const answered = page.waitForResponse(/\/tables\//);
    await buttonIn(page, 'Refresh the table').click();
    await answered;
  }
}

test("Sunday's worse game does not enter the next week, by opening the page or by New game", async (t) => {
  const { url, server } = await hostFor(t, pair(), { period: 'week' });
  const page = await open(t, url);
  const sendings = requestsOf(page, 'POST');
  await join(page, best, 'Sam');
  await shows(offerOf(page), 'Your rank');
  await finish(page, poor);
  await settle(page);

  const time = '2026-03-18T12:00Z';
  await server.restart({ time });
  await page.clock.setSystemTime(time);
  await page.reload();
  await shows(offerOf(page), 'This table counts games from Mar 16, 2026 on.');
  await inGame(page, (game) => game.newGame());
  await settle(page);
  assert.equal(sendings.length, 1);
  assert.equal(await buttonIn(page, 'Add my score').count(), 0);
});

test('a loaded game is never sent, even after more moves, a reload and New game', async (t) => {
  const page = await open(t, (await hostFor(t, pair(), {})).url);
  const sendings = requestsOf(page, 'POST');
  await join(page, poor, 'Sam');
  await shows(offerOf(page), 'Your rank');
  await inGame(page, (game, text) => game.load(text), toReplay(gameAfter(best.replay, -1)));
  await page.reload();
  await inGame(page, (game) => game.focus());
  await page.keyboard.press(KEYS[readReplay(best.replay).moves.at(-1)]);
  await shows(offerOf(page), 'A game loaded from a replay does not count');
  await inGame(page, (game) => game.newGame());
  await settle(page);
  assert.equal(sendings.length, 1);
  assert.equal(await buttonIn(page, 'Add my score').count(), 0);
});

test("a game that moves with its player's backup is still theirs", async (t) => {
  const { url } = await hostFor(t, pair(), {});
  const [old, page] = [await open(t, url), await open(t, url)];
  const lastKey = await approach(old, best);
  const backup = await inGame(old, (game) => game.backup);
  await inGame(page, (game, text) => (game.load(text), game.focus()), backup);
  await page.keyboard.press(lastKey);
  await buttonIn(offerOf(page), 'Add my score').click();
  await saveName(page, 'Sam');
  await shows(offerOf(page), 'Your rank: 1 of 1');
});

test('two people on one computer keep their own rows, and each can come back', async (t) => {
  const { url, table } = await hostFor(t, pair(), {});
  const page = await open(t, url);
  await join(page, good, 'Ann');
  await shows(tableOf(page), 'Playing as Ann.');
  await shows(offerOf(page), 'Your rank');

  // The next person notices only after their game, and has the same name.
  await finish(page, poor);
  await buttonIn(offerOf(page), 'Not Ann?').click();
  await saveName(page, 'Ann');
  await shows(offerOf(page), 'Your rank: 2 of 2');

  await page.reload();
  await finish(page, best);
  await buttonIn(offerOf(page), 'Add my score').click();
  assert.deepEqual(await axeViolations(page), []);
  await buttonIn(offerOf(page), 'Ann').last().click();
  await shows(part(page, 'table'), points(best));
  assert.deepEqual(summary(await table.read()), [
    [1, 'Ann', best.score],
    [2, 'Ann', poor.score],
  ]);

  await buttonIn(page, 'I am someone else').click();
  await buttonIn(page, 'I have played here before').click();
  assert.equal(await buttonIn(page, 'Add my score').count(), 0);
  await buttonIn(tableOf(page).locator('.dialog'), 'Ann').last().click();
  await shows(tableOf(page), 'Your rank: 2 of 2');
});

test("a better game that went into another's row is moved, and that row is put back", async (t) => {
  for (const { seed, said, expected } of [
    { seed: DAY, said: 'Your rank: 1 of 2', expected: { Bob: best.score, Ann: poor.score } },
    { seed: null, said: 'it cannot count again', expected: { Ann: poor.score } },
  ]) {
    const { url, table } = await hostFor(t, pair(seed ? `seed="${seed}"` : ''), { seed });
    const page = await open(t, url);
    await join(page, poor, 'Ann');
    await shows(offerOf(page), 'Your rank');
    await finish(page, best);
    await shows(part(page, 'table'), points(best));
    await buttonIn(offerOf(page), 'Not Ann?').click();
    await saveName(page, 'Bob');
    await shows(part(page, 'table'), points(poor));
    await shows(offerOf(page), said);
    const { top } = await table.read();
    assert.deepEqual(Object.fromEntries(top.map(({ name, score }) => [name, score])), expected);
  }
});

test('the players of format 2 open whole, and their waiting games are sent', async (t) => {
  const server = await leaderboardFor(t);
  const stored = JSON.parse(readFileSync('test/fixtures/scores-v2.json', 'utf8'));
  const store = (entries) => {
    for (const [key, text] of entries) localStorage.setItem(key.replace('ORIGIN', origin), text);
  };
  const before = (tab) => tab.addInitScript(store, Object.entries(stored));
  const page = await open(t, server.url, { before });
  await shows(tableOf(page), '2 players');
  await shows(tableOf(page), 'Playing as Bob.');
  assert.deepEqual(await names(server), ['Zoë', 'Bob']);
});

test("an address is asked for, never shown again, carried into the next week's row, and deleted", async (t) => {
  const { url, server } = await hostFor(t, pair(), { period: 'week', contact: true });
  const addresses = () =>
    server.command('export', 'weekly').stdout.match(/\w+@example\.com/g) ?? [];
  const page = await open(t, url, PHONE);
  await join(page, good, 'Sam', 'sam at home');
  await shows(offerOf(page), 'Give an address such as');
  await shows(offerOf(page), "Only the site's owner sees it");
  const sizes = await page
    .locator('input')
    .evaluateAll((all) => all.map((field) => parseFloat(getComputedStyle(field).fontSize) >= 16));
  assert.deepEqual(sizes, [true, true]);
  assert.deepEqual(await axeViolations(page), []);
  await saveName(page, 'Sam', 'sam@example.com');
  await shows(offerOf(page), 'Your rank');

  const time = '2026-03-16T12:00Z';
  await server.restart({ time });
  await page.clock.setSystemTime(time);
  await finish(page, poor);
  await shows(part(page, 'table'), points(poor));
  assert.deepEqual(addresses(), ['sam@example.com', 'sam@example.com']);

  await buttonIn(page, 'Change name or e-mail').click();
  assert.equal(await page.getByLabel('Your e-mail address').inputValue(), '');
  await buttonIn(page, 'Delete my e-mail address').click();
  await buttonIn(page, 'Change name or e-mail').waitFor();
  assert.deepEqual(addresses(), ['sam@example.com'], "only last week's row has it");
  assert.doesNotMatch(await page.evaluate(() => JSON.stringify(localStorage)), /sam@/);
});

test('the whole table can be read and refreshed, and is never polled', async (t) => {
  const { url, table } = await hostFor(t, pair(), {});
  for (const [index, game] of games.entries()) {
    if (index) await table.send(`${index}`, { ...game, name: `Player ${index}` });
  }
  const page = await open(t, url);
  await shows(tableOf(page), '44 players');
  const readings = requestsOf(page, 'GET');
  await page.clock.runFor('20:00');
  assert.equal(readings.length, 0);

  await buttonIn(page, 'Show more').press('Enter');
  await shows(tableOf(page), 'Player 40');
  assert.match(await tableOf(page).locator(':focus').textContent(), /Player 21/);
  await table.send('0', { ...best, name: 'Newcomer' });
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await shows(tableOf(page), 'Newcomer');
  assert.equal((await rows(page)).length, 40);
  await buttonIn(page, 'Show more').click();
  await shows(tableOf(page), 'Player 44');
  assert.deepEqual(
    (await rows(page)).map(([, , score]) => score),
    games.map(points),
  );
  assert.equal(await buttonIn(page, 'Show more').count(), 0);

  await table.withdraw('0');
  await buttonIn(page, 'Refresh the table').click();
  await shows(tableOf(page), '44 players');
});

test('a game that was too long for the answer is fetched when it is watched', async (t) => {
  const { url, table } = await hostFor(t, pair(), {});
  await table.send('a', { ...best, name: 'Ada' });
  async function leaveOutReplays(route) {
    const response = await route.fetch();
    const json = await response.json();
    for (const row of json.top ?? []) row.replay = null;
    await route.fulfill({ response, json });
  }
  const page = await open(t, url, { before: (tab) => tab.route('**/tables/**', leaveOutReplays) });
  await watch(page, 'Ada', best);
});

test('a readonly table takes no game, until the attribute is removed', async (t) => {
  const { url, table } = await hostFor(t, pair(), {});
  const page = await open(t, url);
  await join(page, poor, 'Sam');
  await shows(offerOf(page), 'Your rank');
  await tableOf(page).evaluate((scores) => scores.setAttribute('readonly', ''));
  await finish(page, best);
  await inGame(page, (game) => game.newGame());
  await settle(page);
  assert.deepEqual(await rows(page, 'own-row'), [['1', 'Sam', points(poor)]]);
  assert.equal(await buttonIn(page, /my (score|name)|someone else/).count(), 0);

  await tableOf(page).evaluate((scores) => scores.removeAttribute('readonly'));
  await finish(page, good);
  await shows(part(page, 'table'), points(good));
  assert.deepEqual(summary(await table.read()), [[1, 'Sam', good.score]]);
});

test("a table follows its game into the archive, and says that the day's scores are final", async (t) => {
  const settings = { seed: 'daily', timezone: 'UTC' };
  const markup = pair('seed="daily" timezone="UTC" since="2026-03-01" archive');
  const { url, server, table } = await hostFor(t, markup, settings);
  await table.send('a', { ...good, name: 'Ada' });
  const time = '2026-03-20T12:00Z';
  await server.restart({ time });
  const page = await open(t, url, { time });
  await shows(tableOf(page), 'No scores yet');
  await part(page, 'archive').click();
  await page.locator('[data-date="2026-03-02"]').click();
  await shows(tableOf(page), '0 players');
  await part(page, 'archive').click();
  await page.locator(`[data-date="${DAY}"]`).click();
  await watch(page, 'Ada', good);
  await finish(page, best);
  await shows(offerOf(page), 'The scores for Mar 14, 2026 are final.');
  assert.equal(await buttonIn(page, 'Add my score').count(), 0);

  await tableOf(page).evaluate((scores) => (scores.strings = { tableClosed: 'Too late!' }));
  await shows(offerOf(page), 'Too late!');
  await part(page, 'message').locator('[part~=today]').click();
  await shows(tableOf(page), 'Mar 20, 2026');
  assert.deepEqual(await rows(page), []);
});

test('a review and its practice change no row, and the offer to add the score outlasts them', async (t) => {
  const { url, table } = await hostFor(t, pair('review'), {});
  const page = await open(t, url);
  const sendings = requestsOf(page, 'POST');
  async function reviewAndPractise() {
    await part(page, 'review').click();
    await part(page, 'next-moment').click();
    await part(page, 'practice').click();
    for (let press = 0; press < 40; press++)
      await page.keyboard.press(Object.values(KEYS)[press % 4]);
    await part(page, 'end-practice').click();
    await part(page, 'close').click();
  }
  await finish(page, good);
  await reviewAndPractise();
  await buttonIn(offerOf(page), 'Add my score').click();
  await saveName(page, 'Sam');
  await shows(offerOf(page), 'Your rank');
  const before = await table.read();

  await reviewAndPractise();
  await settle(page);
  assert.deepEqual(summary(before), [[1, 'Sam', good.score]]);
  assert.deepEqual(await table.read(), before);
  assert.equal(sendings.length, 1);
});

test('a zone with an offset works in a browser whose Intl refuses it', async (t) => {
  function refuseOffsets() {
    Intl.DateTimeFormat = new Proxy(Intl.DateTimeFormat, {
      construct(Format, [locale, options]) {
        if (/^[+-]/.test(options?.timeZone)) throw new RangeError('Invalid time zone');
        return new Format(locale, options);
      },
    });
  }
  const time = '2026-03-13T18:31Z';
  for (const [attributes, seed] of [
    ['', null],
    ['seed="daily" timezone="UTC+5:30"', 'daily'],
  ]) {
    const settings = { seed, period: 'day', timezone: '+05:30' };
    const { url } = await hostFor(t, pair(attributes), settings, { time });
    const page = await open(t, url, { time, before: (tab) => tab.addInitScript(refuseOffsets) });
    await join(page, poor, 'Sam');
    await shows(offerOf(page), 'Your rank');
    await finish(page, best);
    await shows(part(page, 'table'), points(best));
    await shows(tableOf(page), 'Mar 14, 2026');
  }
});

test('a name that is too long is refused at once and in place, also while the server is down', async (t) => {
  const { url, server } = await hostFor(t, pair(), {});
  const page = await open(t, url, { ...PHONE, expected: FAILED_REQUEST });
  await shows(page, 'No scores yet');
  await server.kill();
  await finish(page, best);
  await buttonIn(tableOf(page), 'Add my score').tap();
  await saveName(page, 'x'.repeat(32));
  await shows(tableOf(page), 'Give a name of 1 to 24 characters.');
  assert.equal(await tableOf(page).locator('input:focus').inputValue(), 'x'.repeat(32));
  assert.equal(await page.getByText('Your score is kept').count(), 0);

  await server.restart();
  await saveName(page, 'Sam');
  await shows(tableOf(page), 'Your rank: 1 of 1');
  const outline = await tableOf(page)
    .locator(':focus')
    .evaluate((line) => getComputedStyle(line).outlineStyle);
  assert.equal(outline, 'none', 'the rank does not look like a field');
});

test("a name can be typed beside the page's shortcuts, in the message and under the table", async (t) => {
  const shortcut = `<script src="/hotkeys.js"></script>
    <script>hotkeys('s', (event) => { event.preventDefault(); search.focus(); })</script>`;
  const markup = `<input id="search" aria-label="Search">${shortcut}${pair()}`;
  const page = await open(t, (await hostFor(t, markup, {})).url);
  await finish(page, best);
  for (const place of [offerOf(page), tableOf(page)]) {
    await buttonIn(place, 'Add my score').click();
    await place.getByLabel('Your name').clear();
    await page.keyboard.type('Rose bush');
    assert.equal(await place.getByLabel('Your name').inputValue(), 'Rose bush');
  }
});

test("Escape closes one layer, and only then the page's dialog", async (t) => {
  const markup = `<dialog id="box">${pair()}</dialog><script>box.showModal()</script>`;
  const page = await open(t, (await hostFor(t, markup, {})).url);
  const isOpen = () => page.evaluate('box.open');
  async function escapeFrom(button, layer) {
    await button.click();
    await layer.waitFor();
    await page.keyboard.press('Escape');
    await layer.waitFor({ state: 'detached' });
    assert.ok(await isOpen());
  }
  await finish(page, best);
  await escapeFrom(buttonIn(offerOf(page), 'Add my score'), page.getByLabel('Your name'));
  await buttonIn(offerOf(page), 'Add my score').click();
  await saveName(page, 'Sam');
  await escapeFrom(buttonIn(page, 'Watch: Sam'), page.locator('game-2048-viewer'));
  await escapeFrom(buttonIn(page, 'Change my name'), page.getByLabel('Your name'));
  await escapeFrom(buttonIn(page, 'Remove my score'), page.getByText('out of the table?'));
  await page.keyboard.press('Escape');
  assert.equal(await isOpen(), false);
});

test('a server of version 1.2 gets no game, and its owner is told to upgrade it', async (t) => {
  async function answerAsReleased(route) {
    const response = await route.fetch();
    await route.fulfill({ response, json: { ...(await response.json()), today: undefined } });
  }
  const warnings = [];
  const page = await open(t, (await hostFor(t, pair(), {})).url, {
    expected: /too old/,
    before(tab) {
      tab.on('console', (message) => warnings.push(message.text()));
      return tab.route('**/tables/**', answerAsReleased);
    },
  });
  await join(page, best, 'Sam');
  await shows(offerOf(page), 'Your score is kept');
  assert.equal(warnings.filter((text) => /too old/.test(text)).length, 1);
});
