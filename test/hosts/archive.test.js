// The archive's calendar, and a daily game beside its articles, as readers use them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { weekStartOf } from '../../dist/esm/extras/archive/locale.js';
import { axeViolations } from '../tooling/axe.js';
import { codeBlocks } from '../tooling/docs.js';
import { ABOUT_TO_LOSE, playOut, WASD } from '../tooling/games.js';
import { FULL_SCRIPT, part, play, read, visit } from '../tooling/pages.js';

const OPTIONS = {
  permissions: ['clipboard-read', 'clipboard-write'],
  reducedMotion: 'reduce',
  timezoneId: 'UTC',
};
const ONE_TRY = 'seed="daily" since="2027-01-01" restarts="0" revives="0" archive';

const pageOf = (game, lang = 'en') =>
  `<html lang="${lang}"><title>Puzzle</title>${FULL_SCRIPT}<main><h1>Puzzle</h1>${game}</main>`;
const visitAt = (t, time, markup, options) =>
  visit(t, markup, { ...OPTIONS, before: (tab) => tab.clock.setFixedTime(time), ...options });

// By key, because the game ignores a quick second click on a button that has just appeared.
const press = (page, name) =>
  page.getByRole('dialog').getByRole('button', { name, exact: true }).press('Enter');
const day = (page, date) => page.locator(`[data-date="${date}"]`);
const focusedDate = (page) =>
  page.locator('game-2048').evaluate((game) => game.shadowRoot.activeElement.dataset.date);
const dateOf = (number) => new Date(Date.UTC(2027, 0, number)).toISOString().slice(0, 10);

test('forty days with three missed, played from the archive, look the same on a new phone', async (t) => {
  const rules = { rows: 3, columns: 3, goal: 32 };
  const markup = pageOf(`<game-2048 ${ONE_TRY} stats rows="3" columns="3" goal="32"></game-2048>`);
  const missed = [5, 23, 24];
  const expected = {};
  const topTiles = {};
  async function finish(page, number) {
    const options = { ...rules, seed: dateOf(number) };
    const { game, directions } = playOut(options, playOut(options).game.position.wonAt || Infinity);
    const { wonAt, cells } = game.position;
    // Only the last move is made by a key, because a thousand real keys would take minutes.
    await page.locator('game-2048').evaluate(
      (element, moves) => {
        for (const direction of moves) element.move(direction);
        element.focus();
      },
      directions.slice(0, -1),
    );
    await page.keyboard.press(WASD[directions.at(-1)]);
    expected[dateOf(number)] = wonAt ? 'won' : 'finished';
    topTiles[Math.max(...cells)] = (topTiles[Math.max(...cells)] ?? 0) + 1;
  }

  const phone = await visitAt(t, '2027-01-01T12:00Z', markup);
  for (let number = 1; number <= 40; number++) {
    if (missed.includes(number)) continue;
    await phone.clock.setFixedTime(`${dateOf(number)}T12:00Z`);
    await phone.reload();
    await finish(phone, number);
  }
  for (const number of missed) {
    await part(phone, 'archive').click();
    if (number === missed[0]) await part(phone, 'previous-month').click();
    await day(phone, dateOf(number)).click();
    await finish(phone, number);
  }
  await part(phone, 'today').click();
  assert.equal(await read(phone, 'currentSeed'), dateOf(40));
  await part(phone, 'archive').click();
  await press(phone, 'Backup');
  await press(phone, 'Copy backup');
  await part(phone, 'message').getByText('Copied.').waitFor();
  const backup = await phone.evaluate('navigator.clipboard.readText()');

  const newPhone = await visitAt(t, `${dateOf(40)}T18:00Z`, markup);
  await part(newPhone, 'archive').click();
  await press(newPhone, 'Backup');
  await press(newPhone, 'Paste backup');
  await newPhone.keyboard.insertText(backup);
  await press(newPhone, 'Load');
  await part(newPhone, 'message').getByText('40 games were added').waitFor();

  const won = Object.values(expected).filter((status) => status === 'won').length;
  for (const page of [phone, newPhone]) {
    await page.reload();
    const { best, ...statistics } = await read(page, 'statistics');
    assert.deepEqual(statistics, { played: 40, won, streak: 16, longestStreak: 17, topTiles });
    assert.ok(best > 0 && won > 0 && won < 40, `${won} won`);
    await part(page, 'archive').click();
    const shown = () =>
      page
        .locator('[data-date][data-status]')
        .evaluateAll((days) => days.map(({ dataset }) => [dataset.date, dataset.status]));
    const february = await shown();
    await part(page, 'previous-month').click();
    assert.deepEqual(Object.fromEntries([...february, ...(await shown())]), expected);

    // The first day's save is long gone, but its result stays and its only try is used.
    await day(page, dateOf(1)).click();
    await part(page, 'message')
      .getByText(/Top tile/)
      .waitFor();
    await page.keyboard.press('ArrowLeft');
    assert.equal(await read(page, 'moves'), 0);
  }
});

test('the calendar works by keys, which make no move and do not leave its range', async (t) => {
  const page = await visitAt(t, '2028-03-15T12:00Z', pageOf(`<game-2048 ${ONE_TRY}></game-2048>`));
  await page.evaluate(`causes = [];
    addEventListener('statechange', ({ detail }) => causes.push(detail.cause + ' ' + detail.seed))`);
  await part(page, 'archive').press('Enter');
  assert.equal(await focusedDate(page), '2028-03-15');
  for (const [key, date] of [
    ['ArrowRight', '2028-03-15'],
    ['ArrowLeft', '2028-03-14'],
    ['ArrowUp', '2028-03-07'],
    ['ArrowUp', '2028-02-29'],
    ['Shift+PageUp', '2027-02-28'],
    ['End', '2027-03-06'],
    ['Home', '2027-02-28'],
    ['PageUp', '2027-01-28'],
    ['PageUp', '2027-01-01'],
    ['ArrowDown', '2027-01-08'],
  ]) {
    await page.keyboard.press(key);
    assert.equal(await focusedDate(page), date, key);
  }
  await page.keyboard.press('Enter');
  await part(page, 'caption').getByText('#8 · Jan 8, 2027').waitFor();
  assert.deepEqual(await page.evaluate('causes'), ['day 2027-01-08']);
  for (const key of ['ArrowLeft', 'ArrowRight']) await page.keyboard.press(key);

  await part(page, 'archive').press('Space');
  const name = /^Friday, January 8, 2027\. Begun\. Score: \d+\. Top tile: \d+$/;
  const grid = page.getByRole('grid', { name: 'January 2027' });
  await grid.getByRole('gridcell', { selected: true }).getByRole('button', { name }).waitFor();
  await page.keyboard.press('Escape');
  await page.keyboard.press('Enter');
  await grid.waitFor();
});

test("the week starts as the reader's language does, and runs from the right in Arabic", async (t) => {
  const starts = {
    en: 0,
    'en-GB': 1,
    de: 1,
    pt: 0,
    'pt-PT': 0,
    ar: 6,
    'ar-MA': 1,
    ja: 0,
    'x y': 0,
  };
  for (const [tag, start] of Object.entries(starts))
    assert.equal(weekStartOf(tag, 'sv'), start, tag);
  assert.equal(weekStartOf('en', 'en-GB'), 1);

  const markup = pageOf(`<game-2048 ${ONE_TRY}></game-2048>`, 'ar');
  const page = await visitAt(t, '2027-01-20T12:00Z', markup);
  await part(page, 'archive').click();
  const [saturday, friday] = await Promise.all(
    ['2027-01-09', '2027-01-15'].map((date) => day(page, date).boundingBox()),
  );
  assert.ok(saturday.y === friday.y && saturday.x > friday.x);
  await page.keyboard.press('ArrowRight');
  assert.equal(await focusedDate(page), '2027-01-19');
});

for (const [width, height, lang, theme] of [
  [200, 250, 'de', 'light'],
  [320, 160, 'ru', 'dark'],
  [400, 500, 'ar', 'dark'],
  [970, 250, 'en', 'light'],
]) {
  test(`six weeks fit in ${width} x ${height} without scrolling, work by touch, and pass axe`, async (t) => {
    const game = `<game-2048 ${ONE_TRY.replace('2027', '2025')} start="${ABOUT_TO_LOSE}"
      theme="${theme}" style="width:${width}px;height:${height}px"></game-2048>`;
    // May 2027 has six rows if the week starts on Sunday or Monday, and January if on Saturday.
    const month = lang === 'ar' ? '01' : '05';
    const page = await visitAt(t, `2027-${month}-30T12:00Z`, pageOf(game, lang), {
      hasTouch: true,
    });
    await play(page, 'ArrowLeft');
    await page.locator('.header [part~=archive]').evaluate((button) => button.click());
    assert.equal(await page.getByRole('row').count(), 7);
    const overflow = await part(page, 'message').evaluate((box) => ({
      down: box.scrollHeight - box.clientHeight,
      across: box.scrollWidth - box.clientWidth,
    }));
    assert.deepEqual(overflow, { down: 0, across: 0 });
    assert.deepEqual(await axeViolations(page), []);
    await day(page, `2027-${month}-02`).tap();
    assert.equal(await read(page, 'currentSeed'), `2027-${month}-02`);
  });
}

test('without a daily seed and `since`, the attribute warns once and adds no button', async (t) => {
  const page = await visit(t, `${FULL_SCRIPT}<game-2048 archive seed="daily"></game-2048>`, {
    expected: /"archive" needs seed="daily" and "since"/,
    before: (tab) =>
      tab.addInitScript(`warnings = []; console.warn = (text) => warnings.push(text)`),
  });
  await play(page, 'ArrowLeft', 'ArrowRight');
  assert.deepEqual(
    {
      warnings: await page.evaluate('warnings.length'),
      buttons: await part(page, 'archive').count(),
    },
    { warnings: 1, buttons: 0 },
  );
  await page.locator('game-2048').evaluate((game) => (game.since = '2020-01-01'));
  await part(page, 'archive').waitFor();
});

test("the docs' article counts London's new day for a reader in New York, and leaves it one try", async (t) => {
  const [daily] = codeBlocks('docs/daily.md', 'One try a day');
  const [article] = codeBlocks('docs/daily.md', "Keeping a day's puzzle in an article");
  const files = { '/article.html': `<!doctype html>${article}` };
  const page = await visitAt(t, '2027-01-09T15:00Z', daily, {
    files,
    timezoneId: 'America/New_York',
  });
  const home = page.url();
  const finish = (seed, from = 0, to = undefined) =>
    page
      .locator('game-2048')
      .evaluate(
        (game, moves) => moves.forEach((direction) => game.move(direction)),
        playOut({ seed }).directions.slice(from, to),
      );
  await finish('2027-01-09');
  await page.clock.setFixedTime('2027-01-10T02:00Z');
  await page.reload();
  await finish('2027-01-10', 0, 5);
  await page.goto(`${home}article.html`);
  await finish('2027-01-10', 5);
  await part(page, 'message').getByText('2 days in a row').waitFor();
  assert.equal(await page.getByRole('button', { name: /New game|Revive/ }).count(), 0);
  await page.goto(home);
  const { played, streak } = await read(page, 'statistics');
  assert.deepEqual(
    { played, streak, status: await read(page, 'status') },
    { played: 2, streak: 2, status: 'lost' },
  );
});

test('a game plays on if its host turns off the calendar or the statistics while they are open', async (t) => {
  const markup = pageOf(`<game-2048 id="game" ${ONE_TRY} stats></game-2048>`);
  const { directions } = playOut({ seed: '2027-01-10' });
  for (const [name, change, expected] of [
    ['archive', 'game.archive = false'],
    ['archive', 'game.since = null', /"archive" needs seed/],
    ['stats', 'game.stats = false'],
  ]) {
    await t.test(change, async (t) => {
      const page = await visitAt(t, '2027-01-10T12:00Z', markup, { expected });
      await part(page, name).click();
      await part(page, 'message').waitFor();
      await page.evaluate(change);
      await part(page, 'message').waitFor({ state: 'detached' });
      await page.evaluate('game.focus()');
      await page.keyboard.press(WASD[directions[0]]);
      assert.equal(await read(page, 'moves'), 1);
    });
  }
});
