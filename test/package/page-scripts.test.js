// The recipes of docs/page-scripts.md, run from the docs' own text.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { codeBlocks } from '../tooling/docs.js';
import { ABOUT_TO_LOSE, PAIR, playOut, withTopRow } from '../tooling/games.js';
import { toReplay } from '../../dist/esm/engine/index.js';
import { KEYS_THAT_SCORE, part, play, read, visit } from '../tooling/pages.js';

const recipe = (heading) => codeBlocks('docs/page-scripts.md', heading);
const [COUNTING, BEACON] = recipe('Count games started, finished and won');
const [SIZES] = recipe('Let the player choose the board size');
const [LAZY] = recipe('Load the game when the reader scrolls near it');

const blockStorage = (page) =>
  page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Storage is blocked.', 'SecurityError');
      },
    }),
  );

/** The counting recipe, with other attributes on its game. */
const counting = (attributes) => COUNTING.replace('goal="64"', attributes);
/** Left wins this game. */
const WINNING = `goal="64" start="${withTopRow('32 32 0 0')}"`;

/** The steps that the page has reported since this was last called. */
const newSteps = (page) =>
  page.locator('#counted').evaluate((output) => {
    const steps = output.textContent.match(/\w+/g) ?? [];
    output.replaceChildren();
    return steps;
  });
const call = (page, method) =>
  page.locator('game-2048').evaluate((game, key) => game[key](), method);

async function pressLeft(page, status) {
  await page.locator('game-2048').evaluate((game) => game.focus());
  await page.keyboard.press('ArrowLeft');
  assert.equal(await read(page, 'status'), status);
}

for (const [kind, seed] of Object.entries({ random: '', daily: 'seed="daily"' })) {
  test(`counting: a ${kind} game's win counts once, despite undo, a reload and a second tab`, async (t) => {
    const before = (tab) => tab.context().clock.setFixedTime('2027-01-10T12:00Z');
    const page = await visit(t, counting(`${WINNING} ${seed}`), { before });
    assert.deepEqual(await newSteps(page), []);
    await pressLeft(page, 'won');
    assert.deepEqual(await newSteps(page), ['started', 'finished', 'won']);

    const other = await page.context().newPage();
    await other.goto(page.url());
    async function winAgain(tab) {
      await tab.waitForFunction(`document.querySelector('game-2048').status === 'won'`);
      assert.ok(await call(tab, 'undo'));
      await pressLeft(tab, 'won');
      assert.deepEqual(await newSteps(tab), []);
    }
    await winAgain(page);
    await page.reload();
    await winAgain(page);
    await other.reload();
    await winAgain(other);

    // The next game is begun in one tab, and won in the other.
    await call(other, 'newGame');
    await page.waitForFunction(`document.querySelector('game-2048').moves === 0`);
    await pressLeft(page, 'won');
    assert.deepEqual(await newSteps(page), ['started', 'finished', 'won']);
    await winAgain(other);
  });
}

for (const [storage, before] of Object.entries({ working: undefined, blocked: blockStorage })) {
  test(`counting: a revived game is finished once, with ${storage} storage`, async (t) => {
    const page = await visit(t, counting(`start="${ABOUT_TO_LOSE}"`), { before });
    await pressLeft(page, 'lost');
    await part(page, 'revive').click();
    await pressLeft(page, 'lost');
    assert.deepEqual(await newSteps(page), ['started', 'finished']);
  });
}

test('counting: a game that is given up was started but not finished', async (t) => {
  const page = await visit(t, counting(`seed="hello" start="${PAIR}"`));
  await play(page, ...KEYS_THAT_SCORE);
  await call(page, 'newGame');
  await call(page, 'newGame');
  await pressLeft(page, 'playing');
  assert.deepEqual(await newSteps(page), ['started', 'started']);
});

test('counting: the other report function sends each step to the server', async (t) => {
  const markup = counting(WINNING).replace(/function report.*?\n {2}\}/s, BEACON);
  const page = await visit(t, markup, { files: { '/count': '' } });
  const bodies = [];
  const allSent = page.waitForRequest((request) => bodies.push(request.postDataJSON()) === 3);
  await pressLeft(page, 'won');
  await allSent;
  assert.deepEqual(
    bodies,
    ['started', 'finished', 'won'].map((step) => ({ step, score: 64 })),
  );
});

const shapeOf = (page) =>
  page.locator('game-2048').evaluate(({ board, goal, moves }) => {
    return { rows: board.length, columns: board[0].length, goal, isBegun: moves > 0 };
  });
const chooseSize = (page, size) => page.getByLabel('Board size').selectOption(`${size}`);

test('board size: each size keeps its game, and the choice outlasts a visit', async (t) => {
  const page = await visit(t, SIZES);
  await play(page, ...KEYS_THAT_SCORE);
  const snapshot = await read(page, 'snapshot');
  await chooseSize(page, 3);
  assert.deepEqual(await shapeOf(page), { rows: 3, columns: 3, goal: 256, isBegun: false });
  await chooseSize(page, 5);
  await play(page, ...KEYS_THAT_SCORE);

  const later = await page.context().newPage();
  await later.goto(page.url());
  assert.equal(await later.getByLabel('Board size').inputValue(), '5');
  assert.deepEqual(await shapeOf(later), { rows: 5, columns: 5, goal: 2048, isBegun: true });
  await chooseSize(later, 4);
  assert.equal(await read(later, 'snapshot'), snapshot);
});

test("board size: a challenge link opens at its own size, and the reader's choice stays", async (t) => {
  const page = await visit(
    t,
    SIZES.replace('2048.js', '2048-full.js').replace('"sized">', '"sized" share>'),
  );
  await chooseSize(page, 3);
  const home = page.url();
  await page.goto(`${home}?game-2048=1.5.5.2048.50..aGVsbG8..0`);
  await part(page, 'own-game').waitFor();
  assert.deepEqual(await shapeOf(page), { rows: 5, columns: 5, goal: 2048, isBegun: false });
  await page.goto(home);
  assert.equal(await read(page, 'rows'), 3);
});

test('board size: the menu works when storage is blocked', async (t) => {
  const page = await visit(t, SIZES, { before: blockStorage });
  await chooseSize(page, 6);
  assert.deepEqual(await shapeOf(page), { rows: 6, columns: 6, goal: 2048, isBegun: false });
});

const ARTICLE = `<div style="height: 4000px"></div>${LAZY}<p id="end">The end</p>`;
const twoFrames = (page) =>
  page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );

test('loading: the script is fetched once, only near the game, and nothing shifts', async (t) => {
  const page = await visit(t, ARTICLE, { viewport: { width: 800, height: 600 } });
  const scripts = () => page.locator('script[src]').count();
  const endOfArticle = () => page.locator('#end').evaluate((end) => end.offsetTop);
  const end = await endOfArticle();
  await page.evaluate('scrollTo(0, 2500)');
  await twoFrames(page);
  assert.equal(await scripts(), 0);

  await page.evaluate('scrollTo(0, 3000)');
  await part(page, 'board').waitFor();
  assert.equal(await endOfArticle(), end);
  await page.evaluate('scrollTo(0, 0)');
  await twoFrames(page);
  await play(page, ...KEYS_THAT_SCORE);
  assert.ok((await read(page, 'score')) > 0);
  assert.equal(await scripts(), 1);
});

test('loading: a challenge link loads the game without scrolling', async (t) => {
  const page = await visit(t, ARTICLE);
  await page.goto(`${page.url()}?game-2048=${toReplay(playOut({ seed: 'friend' }).game)}`);
  await page.waitForFunction(`document.querySelector('game-2048').currentSeed === 'friend'`);
});
