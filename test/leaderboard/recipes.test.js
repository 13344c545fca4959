// docs/promotion.md and docs/games-page.md, run from their own text against the Node server.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { describe, move, newGame, toReplay } from 'game-2048-element/engine';
import { bestMove } from 'game-2048-element/solver';
import { codeBlocks } from '../tooling/docs.js';
import { leaderboardFor, lostGames } from '../tooling/leaderboard.js';
import { BUILT, BUILT_FULL, newProfile, part, read } from '../tooling/pages.js';
import { serve } from '../tooling/serve.js';
import { stopAfterPages } from '../tooling/teardown.js';
import { buttonIn, finish, join, offerOf, PHONE, rows, shows, tableOf } from './players.js';

const promotion = (heading) => codeBlocks('docs/promotion.md', heading);
const gamesPage = (heading) => codeBlocks('docs/games-page.md', heading);

/** Serves these pages as the owner's site, and starts the score server as the docs' command does. */
async function setUp(t, pages, [tables, command], time) {
  assert.match(command, /^TABLES=tables\.json ORIGINS=https:\S+ \S+\/game-2048-leaderboard\n$/);
  const files = { '/game-2048.js': BUILT, '/game-2048-full.js': BUILT_FULL };
  const site = await serve(files);
  stopAfterPages(t, site.close);
  const server = await leaderboardFor(t, { tables, time, ORIGINS: new URL(site.url).origin });
  for (const [name, markup] of Object.entries(pages)) {
    files[`/${name}.html`] =
      `<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">` +
      markup.replace('https://scores.example.com/', server.url);
  }

  /** Opens a page in a reader's tab at this time, or in a new reader's browser. */
  async function open(name, now, { tab, ...options } = {}) {
    const page = tab ?? (await (await newProfile(t, options)).newPage());
    await page.clock.setSystemTime(now);
    await page.goto(`${site.url}${name}.html`);
    await part(page, 'board').waitFor();
    return page;
  }
  return { server, open };
}

/** Runs one of the docs' commands, and gives what it prints. */
function run(server, line) {
  const words = line.split(' > ')[0].match(/"[^"]*"|\S+/g);
  const { status, stdout, stderr } = server.command(
    ...words.slice(1).map((word) => word.replaceAll('"', '')),
  );
  assert.equal(status, 0, stderr);
  return stdout;
}

/** Presses Watch in a player's row, and checks that the viewer has their game. */
async function watch(page, name, { score }) {
  await buttonIn(tableOf(page), `Watch: ${name}`).click();
  const viewer = tableOf(page).locator('game-2048-viewer');
  await part(viewer, 'last').click();
  assert.equal(await viewer.evaluate((element) => element.score), score);
}

const recordsOf = (csv) => {
  const [names, ...lines] = csv.replaceAll('"', '').trim().split(/\r?\n/);
  return lines.map((line) =>
    Object.fromEntries(names.split(',').map((name, index) => [name, line.split(',')[index]])),
  );
};

/** A game that is played up to its goal of 128. The seed has the form of a random game's. */
function wonGame(seed) {
  let game = newGame({ goal: 128, seed });
  while (describe(game).status === 'playing') game = move(game, bestMove(describe(game).board));
  assert.equal(describe(game).status, 'won');
  return { score: describe(game).score, replay: toReplay(game) };
}

test("a shop's promotion, from the coupon to the winner's address", async (t) => {
  const [robots, anns] = ['cake000001', 'cake000002']
    .map(wonGame)
    .sort((a, b) => b.score - a.score);
  assert.ok(robots.score > anns.score);
  const [february, march, april] = ['02-28', '03-10', '04-01'].map((day) => `2027-${day}T12:00Z`);
  const [coupon] = promotion('1. Give a coupon for a win');
  const pages = {
    coupon,
    next: coupon.replace('"march"', '"april"'),
    contest: promotion('3. Put the table on the page')[0],
  };
  const setting = promotion('2. Set up the table for the prize');
  const { server, open } = await setUp(t, pages, setting, february);

  const customer = await open('coupon', february);
  assert.equal(await customer.getByText('CAKE10').count(), 0);
  await finish(customer, anns);
  await shows(customer, 'CAKE10');
  await customer.reload();
  await shows(customer, 'CAKE10');
  await open('next', february, { tab: customer });
  assert.equal(await read(customer, 'moves'), 0);
  await open('contest', february, { tab: customer });
  await shows(tableOf(customer), 'This table opens on');

  await server.restart({ time: march });
  const ann = await open('contest', march, PHONE);
  await join(ann, anns, 'Ann', 'ann@example.com');
  await shows(offerOf(ann), 'Your rank: 1 of 1');
  await shows(ann, 'CAKE10');
  const robot = await open('contest', march);
  await join(robot, robots, 'Robot');
  await shows(offerOf(robot), 'Your rank: 1 of 2');

  await server.restart({ time: april });
  const owner = await open('contest', april, { tab: customer });
  await shows(tableOf(owner), 'This contest ended on');
  const [exporting, removing] = promotion('4. Find the winner');
  const winners = () =>
    recordsOf(run(server, exporting))
      .filter(({ rank }) => rank === '1')
      .map(({ name, email }) => ({ name, email }));
  assert.deepEqual(winners(), [{ name: 'Robot', email: '' }]);
  await watch(owner, 'Robot', robots);
  run(server, removing);
  assert.deepEqual(winners(), [{ name: 'Ann', email: 'ann@example.com' }]);
});

test("a newspaper's Games page, through the archive and an article", async (t) => {
  const gameOf = (day) => lostGames(day, { goal: 512 }).next().value;
  const noon = (day) => `${day}T12:00Z`;
  const [first, second, today] = ['2026-03-10', '2026-03-11', '2026-03-14'];
  const [games] = gamesPage('3. Put the page together');
  const [article] = gamesPage("4. Put a day's puzzle into an article");
  const setting = gamesPage('2. Set up the table');
  const { server, open } = await setUp(t, { games, article }, setting, noon(first));
  const [gameTag] = /heading=.*/.exec(gamesPage('1. Add the daily puzzle')[0]);
  assert.ok(games.includes(gameTag), 'steps 1 and 3 have the same game');
  const namesIn = async (page) => (await rows(page)).map(([, name]) => name);
  const boxesOf = (page) =>
    Promise.all([page.locator('game-2048'), tableOf(page)].map((tag) => tag.boundingBox()));

  const ann = await open('games', noon(first));
  await join(ann, gameOf(first), 'Ann');
  await shows(offerOf(ann), 'Your rank: 1 of 1');
  await part(ann, 'review').waitFor();
  await part(ann, 'share').waitFor();
  assert.equal(await buttonIn(ann, /New game|Revive/).count(), 0);
  const [wideGame, wideTable] = await boxesOf(ann);
  assert.ok(wideTable.x >= wideGame.x + wideGame.width, 'the table is beside the game');

  await server.restart({ time: noon(today) });
  await open('games', noon(today), { tab: ann });
  await finish(ann, gameOf(today));
  await shows(offerOf(ann), 'Your rank: 1 of 1');

  // Ben reads on a phone, in a place where it is still the day before.
  const morning = `${today}T03:00Z`;
  const ben = await open('article', morning, { ...PHONE, timezoneId: 'America/New_York' });
  await finish(ben, gameOf(first));
  await open('games', morning, { tab: ben });
  assert.equal(await read(ben, 'currentSeed'), today);
  await shows(tableOf(ben), 'Ann');
  assert.equal(await buttonIn(tableOf(ben), 'Watch: Ann').count(), 0);
  const [game, table] = await boxesOf(ben);
  assert.ok(table.y >= game.y + game.height, 'the table is below the game');
  assert.equal(await ben.evaluate('document.documentElement.scrollWidth'), PHONE.viewport.width);

  const day = (date) => ben.locator(`[data-date="${date}"]`);
  await part(ben, 'archive').click();
  assert.equal(await day(first).getAttribute('data-status'), 'finished');
  await day(first).click();
  assert.equal(await read(ben, 'status'), 'lost');
  assert.equal(await buttonIn(ben, /New game|Revive/).count(), 0);
  await watch(ben, 'Ann', gameOf(first));
  await ben.keyboard.press('Escape');

  await part(ben, 'archive').click();
  await day(second).click();
  await shows(tableOf(ben), '0 players');
  await finish(ben, gameOf(second));
  await shows(ben, 'are final');
  await part(ben, 'today').click();
  await shows(tableOf(ben), 'Ann');
  await join(ben, gameOf(today), 'Ben');
  await shows(offerOf(ben), 'Your rank: 1 of 2');
  assert.deepEqual(await namesIn(ben), ['Ann', 'Ben']);
});
