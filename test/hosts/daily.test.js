import assert from 'node:assert/strict';
import { test } from 'node:test';
import puppeteer from 'puppeteer-core';
import { launchOptions } from '../tooling/browsers.js';
import { codeBlocks } from '../tooling/docs.js';
import { ABOUT_TO_LOSE, playOut, WASD } from '../tooling/games.js';
import { whenReady } from '../tooling/ports.js';
import { serve } from '../tooling/serve.js';
import { BUILT, part, play, read, SCRIPT, visit } from '../tooling/pages.js';
import { WATCH_TIMERS } from '../tooling/counters.js';
import { rounds } from '../tooling/sample.js';

const ONE_TRY = 'seed="daily" restarts="0" revives="0"';
// Kept in storage, so that it also holds for a page that is frozen or comes back from the cache.
const CLOCK = `<script>
  Date.now = () => new Date(localStorage.now).getTime();
  causes = []; addEventListener('statechange', ({ detail }) => causes.push(detail.cause));
</script>`;

async function visitAt(t, now, markup, options) {
  const before = (tab) => tab.addInitScript(`localStorage.now ??= '${now}'`);
  const files = { '/other.html': '<!doctype html>Elsewhere' };
  const page = await visit(t, CLOCK + markup, { timezoneId: 'UTC', before, files, ...options });
  const setClock = (time) => page.evaluate(`localStorage.now = '${time}'`);
  return { page, setClock };
}

const daily = (attributes = '') => `${SCRIPT}<game-2048 ${ONE_TRY} ${attributes}></game-2048>`;
const comeBack = (page) => page.evaluate(`document.dispatchEvent(new Event('visibilitychange'))`);

for (const [name, timezoneId, days] of [
  [
    'midnight in Auckland',
    'Pacific/Auckland',
    { '2027-01-09T10:59Z': '2027-01-09', '2027-01-09T11:00Z': '2027-01-10' },
  ],
  [
    'midnight in Los Angeles',
    'America/Los_Angeles',
    { '2027-01-01T07:59Z': '2026-12-31', '2027-01-01T08:00Z': '2027-01-01' },
  ],
  [
    'a day of 23 hours',
    'Europe/Berlin',
    {
      '2027-03-27T22:59Z': '2027-03-27',
      '2027-03-27T23:00Z': '2027-03-28',
      '2027-03-28T22:00Z': '2027-03-29',
    },
  ],
  [
    'a day of 25 hours',
    'Europe/Berlin',
    {
      '2027-10-30T21:59Z': '2027-10-30',
      '2027-10-31T22:59Z': '2027-10-31',
      '2027-10-31T23:00Z': '2027-11-01',
    },
  ],
]) {
  test(`the date and the streak are right across ${name}`, async (t) => {
    const markup = daily(`start="${ABOUT_TO_LOSE}"`);
    const { page, setClock } = await visitAt(t, Object.keys(days)[0], markup, {
      timezoneId,
      reducedMotion: 'reduce',
    });
    for (const [index, [time, date]] of Object.entries(days).entries()) {
      await setClock(time);
      await comeBack(page);
      if ((await read(page, 'status')) === 'lost')
        await part(page, 'message').locator('[part~=today]').click();
      await play(page, 'ArrowLeft');
      assert.deepEqual(
        { currentSeed: await read(page, 'currentSeed'), streak: await read(page, 'streak') },
        { currentSeed: date, streak: index + 1 },
      );
      const shown = new Date(date).toLocaleDateString('en', {
        dateStyle: 'medium',
        timeZone: 'UTC',
      });
      assert.equal(await part(page, 'caption').innerText(), shown);
      const streak = /\d days in a row/.exec(await part(page, 'message').innerText())?.[0];
      assert.equal(streak, index ? `${index + 1} days in a row` : undefined);
    }
  });
}

// With Puppeteer, because Playwright keeps every tab visible and awake.
test("a tab hidden or frozen overnight shows today's game on return, and runs no timer for it", async (t) => {
  const start = `<script>localStorage.now = '2027-01-10T12:00'</script>`;
  const { url, close } = await serve({
    '/': start + CLOCK + WATCH_TIMERS + daily('id="game"'),
    '/game-2048.js': BUILT,
  });
  const browser = await puppeteer.launch(launchOptions('chromium'));
  t.after(() => browser.close().finally(close));
  const [page, other] = [await browser.newPage(), await browser.newPage()];
  await page.goto(url);
  const devtools = await page.createCDPSession();
  const shows = (expression, value) =>
    whenReady(async () => assert.deepEqual(await page.evaluate(expression), value));
  await page.evaluate(`freezes = 0; document.onfreeze = () => freezes++`);

  for (const [yesterday, today, states] of [
    ['2027-01-10', '2027-01-11', []],
    ['2027-01-11', '2027-01-12', ['frozen', 'active']],
  ]) {
    await other.bringToFront();
    await shows('document.hidden', true);
    await page.evaluate(`localStorage.now = '${today}T12:00'`);
    for (const state of states) await devtools.send('Page.setWebLifecycleState', { state });
    await shows('({ seed: game.currentSeed, timers: waiting.size })', {
      seed: yesterday,
      timers: 0,
    });
    await page.bringToFront();
    await shows('game.currentSeed', today);
  }
  await shows('({ causes, freezes })', { causes: ['day', 'day'], freezes: 1 });
});

test("a swipe makes an untouched game today's but no move in it, and a key offers today's to a lost one", async (t) => {
  const { page, setClock } = await visitAt(
    t,
    '2027-01-10T22:00Z',
    daily(`start="${ABOUT_TO_LOSE}"`),
  );
  await play(page);
  await setClock('2027-01-11T23:55Z');
  await page.mouse.down();
  await page.mouse.move(50, 300);
  await page.mouse.up();
  assert.deepEqual(
    { currentSeed: await read(page, 'currentSeed'), moves: await read(page, 'moves') },
    { currentSeed: '2027-01-11', moves: 0 },
  );
  await page.keyboard.press('ArrowLeft');
  await setClock('2027-01-12T00:05Z');
  await page.keyboard.press('ArrowLeft');
  assert.deepEqual(
    {
      status: await read(page, 'status'),
      todayButtons: await page.locator('[part~=today]').count(),
    },
    { status: 'lost', todayButtons: 2 },
  );
});

test("on return by Back, an untouched game is today's, and one in play offers it", async (t) => {
  const markup = `${daily()}<game-2048 ${ONE_TRY} rows="5"></game-2048><script>onpageshow = ({ persisted }) => (cached = persisted)</script>`;
  const { page, setClock } = await visitAt(t, '2027-01-10T22:00Z', markup);
  await play(page, 'ArrowLeft', 'ArrowRight');
  await page.goto(`${page.url()}other.html`);
  await setClock('2027-01-11T08:00Z');
  await page.goBack({ waitUntil: 'commit' });
  const state = `({ cached, games: [...document.querySelectorAll('game-2048')].map((game) =>
    ({ seed: game.currentSeed, offersToday: !!game.shadowRoot.querySelector('[part~=today]') })) })`;
  assert.deepEqual(await page.evaluate(state), {
    cached: true,
    games: [
      { seed: '2027-01-10', offersToday: true },
      { seed: '2027-01-11', offersToday: false },
    ],
  });
});

test("after midnight a game in play stays, also through a reload, until the reader takes today's", async (t) => {
  const { page, setClock } = await visitAt(t, '2027-01-10T23:55Z', daily());
  await play(page, ...playOut({ seed: '2027-01-10' }, 12).directions.map((move) => WASD[move]));
  await setClock('2027-01-11T00:20Z');
  await page.reload();
  assert.deepEqual(
    { moves: await read(page, 'moves'), note: await part(page, 'note').innerText() },
    { moves: 12, note: 'A new daily game is ready' },
  );
  await page.getByRole('button', { name: "Today's game" }).click();
  await page.getByRole('dialog').getByRole('button', { name: "Today's game" }).click();
  await page.reload();
  assert.deepEqual(
    {
      currentSeed: await read(page, 'currentSeed'),
      gameButtons: await page.getByRole('button', { name: /game/ }).count(),
    },
    { currentSeed: '2027-01-11', gameButtons: 0 },
  );
});

test("going to today's game asks nothing after a win, and else says what is at stake", async (t) => {
  for (const [goal, question] of [
    [32, []],
    [2048, ['Leave this game unfinished?']],
  ]) {
    const { page, setClock } = await visitAt(t, '2027-01-10T12:00Z', daily(`goal="${goal}"`));
    const { directions } = playOut({ seed: '2027-01-10' }, 40);
    await page
      .locator('game-2048')
      .evaluate((game, list) => list.every((direction) => game.move(direction)), directions);
    assert.deepEqual(
      { hasTenMoves: (await read(page, 'moves')) >= 10, status: await read(page, 'status') },
      { hasTenMoves: true, status: goal === 32 ? 'won' : 'playing' },
    );
    await setClock('2027-01-11T08:00Z');
    await comeBack(page);
    await part(page, 'today').click();
    assert.deepEqual(await page.locator('#heading').allTextContents(), question);
  }
});

test('a clock set back finds that day already played', async (t) => {
  const { page, setClock } = await visitAt(
    t,
    '2027-01-10T12:00Z',
    daily(`start="${ABOUT_TO_LOSE}"`),
  );
  await play(page, 'ArrowLeft');
  const states = [];
  for (const time of ['2027-01-11T12:00Z', '2027-01-10T15:00Z']) {
    await setClock(time);
    await comeBack(page);
    states.push(
      await page.locator('game-2048').evaluate((game) => ({
        status: game.status,
        didRestart: game.newGame(),
        streak: game.streak,
      })),
    );
  }
  assert.deepEqual(states, [
    { status: 'playing', didRestart: false, streak: 1 },
    { status: 'lost', didRestart: false, streak: 1 },
  ]);
});

test("months of play keep storage small, the streak whole, and another game's save", async (t) => {
  const { page } = await visitAt(t, '2027-01-01T12:00Z', `${SCRIPT}<game-2048></game-2048>`);
  await play(page, 'ArrowLeft', 'ArrowRight');
  const replay = await read(page, 'replay');
  const days = await page.evaluate(
    async (total) => {
      const results = [];
      for (let day = 0; day < total; day++) {
        localStorage.now = new Date(Date.UTC(2027, 0, 1 + day, 12)).toISOString();
        const game = Object.assign(document.createElement('game-2048'), {
          seed: 'daily',
          rows: 3,
          columns: 3,
          restarts: 0,
        });
        await document.body.appendChild(game).updateComplete;
        while (['left', 'down', 'right', 'up'].some((direction) => game.move(direction)));
        game.remove();
        results.push({ streak: game.streak, size: JSON.stringify(localStorage).length });
      }
      return results;
    },
    rounds(400, 60),
  );
  assert.equal(days.at(-1).streak, rounds(400, 60));
  // Old saves make room for new ones, and only each day's result stays.
  const inTenYears = ((days.at(-1).size - days[30].size) / (days.length - 31)) * 3653;
  assert.ok(inTenYears < 100_000, `Ten years would take ${inTenYears} characters`);
  await page.reload();
  assert.equal(await read(page, 'replay'), replay);
});

test("the docs' recipe is one try in any tab, and shares the day's result", async (t) => {
  const [recipe] = codeBlocks('docs/daily.md', 'One try a day');
  const permissions = ['clipboard-read', 'clipboard-write'];
  const { page } = await visitAt(t, '2027-01-10T12:00Z', recipe, {
    permissions,
    reducedMotion: 'reduce',
  });
  await play(page, ...playOut({ seed: '2027-01-10' }).directions.map((move) => WASD[move]));
  const other = await page.context().newPage();
  await other.goto(page.url());
  assert.deepEqual(await other.getByRole('button', { name: /New game|Revive/ }).count(), 0);
  await other.getByRole('button', { name: 'Share' }).click();
  await part(other, 'message').getByText('Copied').waitFor();
  const lines = (await other.evaluate('navigator.clipboard.readText()')).split('\n');
  assert.deepEqual(
    { first: lines[0], third: lines[2], count: lines.length, last: lines.at(-1) },
    {
      first: '2048 · #10 · Jan 10, 2027',
      third: `Final score: ${await read(page, 'score')}`,
      count: 8,
      last: page.url(),
    },
  );
});
