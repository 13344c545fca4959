// Statistics, Watch and backups, as players use them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { axeViolations } from '../tooling/axe.js';
import { codeBlocks } from '../tooling/docs.js';
import { ABOUT_TO_LOSE, ABOUT_TO_WIN, playOut, WASD } from '../tooling/games.js';
import { FULL_SCRIPT, part, play, read, SCRIPT, visit } from '../tooling/pages.js';
import { whenReady } from '../tooling/ports.js';

const OPTIONS = { permissions: ['clipboard-read', 'clipboard-write'], reducedMotion: 'reduce' };
const DAILY = `<game-2048 seed="daily" timezone="Asia/Tokyo" since="2027-01-01" rows="3" columns="3" restarts="0" revives="0" stats share></game-2048>`;

// By key, because the game ignores a quick second click on a button that has just appeared.
const press = (page, name) =>
  page.getByRole('dialog').getByRole('button', { name, exact: true }).press('Enter');
const clipboard = (page) => page.evaluate('navigator.clipboard.readText()');

/** At 18:30 in Tokyo, for a reader in Los Angeles. */
async function openOn(page, day) {
  await page.clock.setFixedTime(`2027-01-${day}T09:30Z`);
  await page.reload();
}

const finishDay = (page, day) =>
  play(
    page,
    ...playOut({ seed: `2027-01-${day}`, rows: 3, columns: 3 }).directions.map((way) => WASD[way]),
  );

async function paste(page, text) {
  await part(page, 'stats').click();
  await press(page, 'Backup');
  await press(page, 'Paste backup');
  await page.keyboard.insertText(text);
  await press(page, 'Load');
}

const moveOn = (page, count) =>
  page.locator('game-2048').evaluate((game, moves) => {
    const until = game.moves + moves;
    for (let turn = 0; game.moves < until; turn++)
      game.move(['left', 'down', 'right', 'down', 'up'][turn % 5]);
  }, count);

const titled = (game) =>
  `<html lang="en"><title>Puzzle</title>${FULL_SCRIPT}<main><h1>Puzzle</h1>${game}</main>`;

test('three days, a backup, and a fourth day on a fresh profile make a streak of four', async (t) => {
  const device = () => visit(t, titled(DAILY), { ...OPTIONS, timezoneId: 'America/Los_Angeles' });
  const first = await device();
  for (const day of [10, 11, 12]) {
    await openOn(first, day);
    await part(first, 'caption').getByText(`#${day} · Jan ${day}, 2027`).waitFor();
    assert.equal(await part(first, 'note').getByText('in a row').count(), Number(day === 12));
    await finishDay(first, day);
  }
  await part(first, 'message').getByText('Next game in 5 hr 30 min').waitFor();
  await press(first, 'Share');
  await first.getByText('Copied. Paste').first().waitFor();
  assert.match(
    await clipboard(first),
    /^2048 · #12 · Jan 12, 2027\nDid not make 2048 · Top tile: \d+\nFinal score: \d+ · 3 days in a row\n/,
  );

  await press(first, 'Statistics');
  const best = `${await read(first, 'best')}`;
  const figures = await first
    .locator('.figures dt')
    .evaluateAll((terms) =>
      terms.map((term) => [term.textContent, term.parentNode.querySelector('dd').textContent]),
    );
  assert.deepEqual(Object.fromEntries(figures), {
    Played: '3',
    Won: '0',
    'Win rate': '0%',
    Best: best,
    Streak: '3',
    'Longest streak': '3',
  });
  const top = Math.max(...(await read(first, 'board')).flat());
  assert.match(
    await first.locator('[aria-current]').innerText(),
    new RegExp(`^${top}\\s.*This game`, 's'),
  );
  assert.deepEqual(await axeViolations(first), []);
  await press(first, 'Backup');
  await press(first, 'Copy backup');
  await part(first, 'message').getByText('Copied. Keep it').waitFor();
  const backup = await clipboard(first);

  const second = await device();
  await openOn(second, 13);
  await paste(second, backup);
  await part(second, 'message').getByText('The backup is loaded.').waitFor();
  await second.keyboard.press('Escape');
  await part(second, 'note').getByText('3 days in a row').waitFor();
  await finishDay(second, 13);
  await paste(second, backup);
  const { played, streak, longestStreak } = await read(second, 'statistics');
  assert.deepEqual({ played, streak, longestStreak }, { played: 4, streak: 4, longestStreak: 4 });
});

test('the panel names why it refuses a backup, and asks before it replaces a game in progress', async (t) => {
  const markup = `${FULL_SCRIPT}<game-2048 stats></game-2048>`;
  const [page, other] = [await visit(t, markup, OPTIONS), await visit(t, markup, OPTIONS)];
  await moveOn(page, 2);
  await moveOn(other, 30);
  await part(other, 'note').getByText('30 moves').waitFor();
  const backup = await read(other, 'backup');

  await paste(page, backup.slice(0, -9));
  await part(page, 'message').getByText('cut short or damaged').waitFor();
  await page.keyboard.press('Escape');
  for (const [answer, moves, hasBest] of [
    ['Cancel', 2, false],
    ['Keep this game', 2, true],
    ['Replace', 30, true],
  ]) {
    await paste(page, backup);
    await press(page, answer);
    const isTaken = (await read(page, 'best')) === (await read(other, 'best'));
    assert.deepEqual(
      { moves: await read(page, 'moves'), isTaken },
      { moves, isTaken: hasBest },
      answer,
    );
    await page.keyboard.press('Escape');
  }
});

test("the panel says what it took, and that a backup is another game's or cannot be saved", async (t) => {
  const free = titled('<game-2048 stats rows="3" columns="3"></game-2048>');
  const source = await visit(t, free, OPTIONS);
  await play(source, ...Array(40).fill(['a', 's', 'd', 'w']).flat());
  const backup = await read(source, 'backup');
  const block = (tab) =>
    tab.addInitScript(`Storage.prototype.setItem = () => { throw new Error('Blocked') }`);
  const taken = ['1 game was added to your statistics.', 'Its saved game was loaded.'];

  for (const [markup, before, lines] of [
    [free, undefined, ['The backup is loaded.', ...taken]],
    [free, block, [/^The backup cannot be saved/, ...taken]],
    [titled(DAILY), undefined, [/^This backup belongs to another game/]],
    [free.replace('stats', 'stats storage="b"'), undefined, [/belongs to another game/]],
  ]) {
    const page = await visit(t, markup, { ...OPTIONS, before });
    await paste(page, backup);
    const said = await page.locator('#lines p').allTextContents();
    assert.equal(said.length, lines.length, said.join());
    lines.forEach((line, index) => assert.match(said[index], new RegExp(line)));
    assert.deepEqual(await axeViolations(page), []);
  }
});

test('the paste box has text of 16 px in the smallest game, so that an iPhone does not zoom', async (t) => {
  const page = await visit(t, `${FULL_SCRIPT}<game-2048 stats style="width:200px"></game-2048>`);
  await paste(page, 'hello');
  const size = await page.locator('textarea').evaluate((box) => getComputedStyle(box).fontSize);
  assert.equal(size, '16px');
});

test('Watch plays the game back in place, and returns to it unchanged', async (t) => {
  const page = await visit(
    t,
    titled(`<game-2048 stats start="${ABOUT_TO_LOSE}"></game-2048>`),
    OPTIONS,
  );
  await play(page, 'ArrowLeft');
  const snapshot = await read(page, 'snapshot');
  await page.evaluate(
    `heard = []; for (const type of ['seek', 'statechange']) addEventListener(type, () => heard.push(type))`,
  );
  await press(page, 'Watch');
  await page.getByText('Move 0 of 1').waitFor();
  await page.keyboard.press('ArrowRight');
  await part(page.locator('game-2048-viewer'), 'caption').getByText('Move 1 of 1').waitFor();
  await page.keyboard.press('Control+z');
  assert.deepEqual(await axeViolations(page), []);
  await page.keyboard.press('Escape');
  await page.getByRole('dialog', { name: 'Game over' }).waitFor();
  assert.deepEqual(
    { snapshot: await read(page, 'snapshot'), heard: await page.evaluate('heard') },
    { snapshot, heard: [] },
  );
});

test('a host that cancels `share` gets the text, and a listener of `win` the new statistics', async (t) => {
  const page = await visit(
    t,
    `${FULL_SCRIPT}<game-2048 stats share seed="2020-02-02" start="${ABOUT_TO_WIN}"></game-2048>`,
    OPTIONS,
  );
  await page.evaluate(`navigator.clipboard.writeText('mine');
    addEventListener('win', ({ target }) => (window.won = target.statistics.won));
    addEventListener('share', (event) => (event.preventDefault(), (window.text = event.detail.text)))`);
  await play(page, 'ArrowLeft');
  await press(page, 'Share');
  assert.match(await page.evaluate('text'), /^2048 · Feb 2, 2020\nMade 2048! /);
  assert.deepEqual(
    { won: await page.evaluate('won'), clipboard: await clipboard(page) },
    { won: 1, clipboard: 'mine' },
  );
});

test('the small script has no statistics or backup, and says what it needs', async (t) => {
  const page = await visit(t, `${SCRIPT}<game-2048></game-2048>`, { expected: /"stats" needs/ });
  await Promise.all([
    page.waitForEvent('console'),
    page.locator('game-2048').evaluate((game) => (game.stats = true)),
  ]);
  assert.deepEqual(
    { statistics: await read(page, 'statistics'), backup: await read(page, 'backup') },
    { statistics: null, backup: null },
  );
});

/** Gives a way to open the docs' recipe on another device, and what the server has. */
function syncedDevices(t, attributes = '') {
  const [recipe] = codeBlocks('docs/saves.md', 'Keeping a game on your server');
  const server = { kept: {}, isDown: false, signedIn: 'reader-17' };
  const before = (tab) =>
    tab.context().route('**/saves/**', (route) => {
      const request = route.request();
      const [reader, rules] = request.url().split('/').slice(-2);
      const key = `${reader}/${rules}`;
      if (server.isDown) return route.fulfill({ status: 503 });
      if (reader !== server.signedIn) return route.fulfill({ status: 403 });
      if (request.method() === 'PUT') server.kept[key] = request.postData();
      return route.fulfill({ status: server.kept[key] ? 200 : 404, body: server.kept[key] });
    });
  const markup = recipe.replace('<game-2048 ', `<game-2048 ${attributes} `);
  const files = {
    '/other.html': `<!doctype html>${markup.replace('reader-17', 'reader-18')}`,
    '/saves/reader-17/4x4-2048': '',
    '/saves/reader-17/5x4-2048': '',
    '/saves/reader-18/4x4-2048': '',
  };
  const open = () => visit(t, markup, { files, before, expected: /503|40[34]/ });
  const isSynced = (page, rules = '4x4-2048') =>
    whenReady(async () =>
      assert.equal(server.kept[`${server.signedIn}/${rules}`], await read(page, 'backup')),
    );
  return { server, open, isSynced };
}

const hasMoves = (page, moves) =>
  page.waitForFunction(`document.querySelector('game-2048').moves === ${moves}`);

test("the docs' recipe loses no progress to a device that was left open, or was offline", async (t) => {
  const { server, open, isSynced } = syncedDevices(t, 'seed="hello"');
  const first = await open();
  await moveOn(first, 10);
  await isSynced(first);
  const second = await open();
  await hasMoves(second, 10);
  await moveOn(second, 35);
  await isSynced(second);
  await moveOn(first, 1);
  await hasMoves(first, 45);
  await isSynced(first);

  server.isDown = true;
  await Promise.all([second.waitForResponse('**/saves/**'), moveOn(second, 20)]);
  server.isDown = false;
  await moveOn(first, 1);
  await isSynced(first);
  await second.reload();
  await isSynced(second);
  await hasMoves(await open(), 65);
});

test("the docs' recipe keeps a game for each board size", async (t) => {
  const { open, isSynced } = syncedDevices(t, 'seed="hello"');
  const addRow = (page) => page.locator('game-2048').evaluate((game) => (game.rows = 5));
  const first = await open();
  await moveOn(first, 10);
  await isSynced(first);
  await addRow(first);
  await moveOn(first, 4);
  await isSynced(first, '5x4-2048');

  const second = await open();
  await hasMoves(second, 10);
  await addRow(second);
  await hasMoves(second, 4);
});

test("the docs' recipe keeps what is played after leaving a challenge", async (t) => {
  const { open, isSynced } = syncedDevices(t, 'share');
  const page = await open();
  const address = page.url();
  await moveOn(page, 3);
  await page.goto(`${address}?game-2048=1.4.4.2048.50..aGVsbG8.plC.7`);
  await moveOn(page, 2);
  await part(page, 'own-game').click();
  await moveOn(page, 5);
  await isSynced(page);
  await page.goto(address);
  await hasMoves(page, 8);
  await hasMoves(await open(), 8);
});

test("the docs' recipe keeps two readers of one browser apart, also beside the first one's open tab", async (t) => {
  const { server, open, isSynced } = syncedDevices(t, 'stats');
  const first = await open();
  await moveOn(first, 30);
  await isSynced(first);

  server.signedIn = 'reader-18';
  await Promise.all([first.waitForResponse('**/saves/**'), moveOn(first, 1)]);
  const second = await first.context().newPage();
  await second.goto(`${first.url()}other.html`);
  await moveOn(second, 4);
  await isSynced(second);
  assert.equal(await read(second, 'moves'), 4);

  server.signedIn = 'reader-17';
  await hasMoves(await open(), 30);
});
