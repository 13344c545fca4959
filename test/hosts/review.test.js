// The review's screen, in a game and in a viewer, with real keys and touches.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { build } from 'esbuild';
import { describe, move, newGame, readReplay, toReplay } from 'game-2048-element/engine';
import { review } from 'game-2048-element/solver';
import { axeViolations } from '../tooling/axe.js';
import { ABOUT_TO_WIN, playOut } from '../tooling/games.js';
import { FULL_SCRIPT, part, read, visit } from '../tooling/pages.js';
import { sample } from '../tooling/sample.js';
import { visitByPhone } from '../tooling/touch.js';

/** After Left, any new tile jams this board. After Up, none does. */
const TRAP = '0 8 16 32/2 128 256 512/8 16 32 64/4 2 512 1024';
const CALM = { reducedMotion: 'reduce' };
const ARROWS = { up: 'ArrowUp', right: 'ArrowRight', down: 'ArrowDown', left: 'ArrowLeft' };
const SWIPES = { up: [0, -50], right: [50, 0], down: [0, 50], left: [-50, 0] };

/** A short lost game with three mistakes. */
const RULES = { seed: 12, rows: 3, columns: 3 };
const LOST = playOut(RULES);
const REPLAY = toReplay(LOST.game);
const { accuracy, mistakes } = review(REPLAY);
const LONG_REPLAY = toReplay(playOut({ seed: 1, rows: 6, columns: 6 }, 3000).game);

const article = (content) =>
  `<html lang="en"><title>Test</title>${FULL_SCRIPT}<main><h1>Test</h1>${content}</main>`;
const GAME = `<game-2048 id="game" review stats share seed="12" rows="3" columns="3"></game-2048>`;
/** Every slice of a review begins with a message through a new channel. */
const COUNT_SLICES = `<script>slices = 0; MessageChannel = class extends MessageChannel { constructor() { super(); slices++ } }</script>`;

const viewerOf = (page) => page.locator('game-2048-viewer');
const inViewer = (page, name) => part(viewerOf(page), name);
const textOf = async (locator) => (await locator.innerText()).replace(/\s+/g, ' ').trim();
const commentOf = (page) => textOf(viewerOf(page).getByRole('note'));
const titleOf = (page) => textOf(inViewer(page, 'title'));
const tilesOf = async (page) =>
  (await viewerOf(page).getByRole('cell').allTextContents()).map((text) => Number(text) || 0);
const boardBefore = (number) =>
  describe(LOST.directions.slice(0, number - 1).reduce(move, newGame(RULES))).board.flat();

/** Plays all but the last move by script, and from then on notes every event that the page hears. */
async function playToLastMove(page) {
  await page.evaluate(
    (directions) => {
      for (const direction of directions) window.game.move(direction);
    },
    LOST.directions.slice(0, -1),
  );
}

/** All that a review and its practice must leave as it is. */
async function watchGame(page) {
  await page.evaluate(() => {
    const { dispatchEvent } = EventTarget.prototype;
    window.heard = [];
    window.game.dispatchEvent = (event) => (
      window.heard.push(event.type),
      dispatchEvent.call(window.game, event)
    );
    for (const type of ['seek', 'move']) addEventListener(type, () => window.heard.push(type));
  });
  return () =>
    page.evaluate(() => {
      const { snapshot, statistics, best } = window.game;
      return { snapshot, statistics, best, heard: [...window.heard] };
    });
}

async function tabTo(page, locator) {
  for (let presses = 0; presses < 20; presses++) {
    if (await locator.evaluate((node) => node.matches(':focus'))) return;
    await page.keyboard.press('Tab');
  }
  assert.fail('The Tab key does not reach it.');
}

async function assertShowsMistake(page, index) {
  const { move: number, played, better, chance, betterChance } = mistakes[index];
  assert.deepEqual(
    {
      title: await titleOf(page),
      caption: await textOf(inViewer(page, 'caption')),
      tiles: await tilesOf(page),
    },
    {
      title: `Mistake ${index + 1} of 3`,
      caption: `Before move ${number}`,
      tiles: boardBefore(number),
    },
  );
  const [, ...shown] = /Your move: (\w+) (\d+)% Better: (\w+) (\d+)%/.exec(await commentOf(page));
  assert.deepEqual(
    { played: shown[0].toLowerCase(), better: shown[2].toLowerCase() },
    { played, better },
  );
  assert.ok(Math.abs(shown[1] - 100 * chance) <= 1 && Math.abs(shown[3] - 100 * betterChance) <= 1);
  assert.equal(await page.locator(`.moves .bad.${played}, .moves .good.${better}`).count(), 2);
}

test('by keyboard alone, a player loses, steps through the mistakes, practises and returns', async (t) => {
  const page = await visit(t, article(GAME), CALM);
  const { keyboard } = page;
  await playToLastMove(page);
  await tabTo(page, part(page, 'board'));
  await keyboard.press(ARROWS[LOST.directions.at(-1)]);
  await tabTo(page, part(page, 'review'));
  assert.equal(await part(page, 'watch').count(), 0);
  const state = await watchGame(page);
  const before = await state();

  await keyboard.press('Enter');
  await inViewer(page, 'next-moment').waitFor();
  await viewerOf(page).locator('.board:focus').waitFor();
  assert.match(
    await viewerOf(page).getByRole('status').textContent(),
    RegExp(`^Accuracy: ${accuracy}%`),
  );
  await tabTo(page, inViewer(page, 'next-moment'));
  for (const index of mistakes.keys()) {
    await keyboard.press('Enter');
    await assertShowsMistake(page, index);
  }
  assert.match(
    await viewerOf(page).getByRole('status').textContent(),
    /^Mistake 3 of 3.* Better: \w+, \d+%/,
  );

  await keyboard.press('Shift+Tab');
  await keyboard.press('Enter');
  assert.equal(await titleOf(page), 'Practice');
  await keyboard.press(ARROWS[mistakes[2].better]);
  assert.notDeepEqual(await tilesOf(page), boardBefore(mistakes[2].move));
  await keyboard.press('Escape');
  await assertShowsMistake(page, 2);
  await keyboard.press('Escape');
  await part(page, 'review').waitFor();
  assert.deepEqual(await state(), before);
  assert.equal(await page.evaluate('document.activeElement.id'), 'game');
});

test('by touch, a player does the same, and a swipe in practice does not scroll the page', async (t) => {
  const { page, swipe } = await visitByPhone(
    t,
    article(`${GAME}<div style="height: 2000px"></div>`),
    CALM,
  );
  async function swipeOn(board, direction) {
    const { x, y, width, height } = await board.boundingBox();
    await swipe([[x + width / 2, y + height / 2]], SWIPES[direction]);
  }
  await playToLastMove(page);
  await swipeOn(part(page, 'board'), LOST.directions.at(-1));
  await part(page, 'review').waitFor();
  const state = await watchGame(page);
  const before = await state();

  await part(page, 'review').tap();
  // A tap within half a second of the last one, at the same place, counts as a double tap.
  await page.waitForTimeout(600);
  await inViewer(page, 'next-moment').tap();
  await assertShowsMistake(page, 0);
  await page.locator('.graph').getByRole('button', { name: 'Mistake 2 of 3' }).tap();
  await assertShowsMistake(page, 1);

  await inViewer(page, 'practice').tap();
  await swipeOn(inViewer(page, 'board'), mistakes[1].better);
  assert.notDeepEqual(await tilesOf(page), boardBefore(mistakes[1].move));
  await swipeOn(inViewer(page, 'board'), 'up');
  assert.equal(await page.evaluate('scrollY'), 0);
  await inViewer(page, 'restart-practice').tap();
  assert.deepEqual(await tilesOf(page), boardBefore(mistakes[1].move));
  await inViewer(page, 'end-practice').tap();
  await assertShowsMistake(page, 1);
  await inViewer(page, 'close').tap();
  await part(page, 'review').waitFor();
  assert.deepEqual(await state(), before);
});

test('practice has fresh tiles each time', async (t) => {
  const page = await visit(
    t,
    article(`<game-2048-viewer review replay="${REPLAY}"></game-2048-viewer>`),
    CALM,
  );
  await inViewer(page, 'practice').click();
  const boards = new Set();
  for (let tries = 0; tries < 12; tries++) {
    await page.keyboard.press(ARROWS[LOST.directions[0]]);
    boards.add(`${await tilesOf(page)}`);
    await inViewer(page, 'restart-practice').click();
  }
  assert.ok(boards.size > 1);
  await viewerOf(page).evaluate((viewer) => (viewer.move = 5));
  assert.deepEqual(await tilesOf(page), boardBefore(6));
});

for (const attribute of ['', 'review']) {
  test(`a scroll that starts on the ${attribute ? 'graph' : 'slider'} keeps the move, and a tap or a drag chooses one`, async (t) => {
    const viewer = `<game-2048-viewer id="viewer" ${attribute} move="1" replay="${toReplay(playOut({ seed: 1 }, 40).game)}"></game-2048-viewer>`;
    const { page, swipe } = await visitByPhone(
      t,
      article(`${viewer}<div style="height: 2000px"></div>`),
      CALM,
    );
    async function pointAt(share) {
      const { x, y, width, height } = await part(page, 'slider').boundingBox();
      return [x + width * share, y + height - 8];
    }
    await page.touchscreen.tap(...(await pointAt(0.5)));
    assert.equal(await page.evaluate('viewer.move'), 20);
    const [from, to] = [await pointAt(0.5), await pointAt(0.25)];
    await swipe([from], [to[0] - from[0], 0]);
    // The thumb of a slider has a width, so a browser may place it one move to either side.
    const dragged = await page.evaluate('viewer.move');
    assert.ok(Math.abs(dragged - 10) <= 1, `${dragged}`);
    await swipe([await pointAt(0.7)], [3, -90]);
    await page.waitForFunction('scrollY > 20');
    assert.equal(await page.evaluate('viewer.move'), dragged);
  });
}

test('going on after a review counts as one hint, also after a reload, and the shared text has the accuracy', async (t) => {
  const markup = article(`<game-2048 id="game" review share start="${TRAP}"></game-2048>`);
  const page = await visit(t, markup, {
    ...CALM,
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  async function sharedText() {
    await part(page, 'share').press('Enter');
    await page.getByText('Copied').first().waitFor();
    return page.evaluate('navigator.clipboard.readText()');
  }
  await page.evaluate(`game.move('left')`);
  assert.doesNotMatch(await sharedText(), /Accuracy/);
  for (let times = 0; times < 2; times++) {
    await part(page, 'review').press('Enter');
    await inViewer(page, 'next-moment').waitFor();
    await page.keyboard.press('Escape');
  }
  await page.reload();
  const reviewed = await sharedText();
  assert.match(reviewed, RegExp(`Accuracy: ${review(await read(page, 'replay')).accuracy}%`));
  assert.doesNotMatch(reviewed, /hint/);

  await part(page, 'revive').press('Enter');
  await page.evaluate(`game.move('left')`);
  await page.reload();
  assert.match(await sharedText(), /\b1 hint\b/);
});

test('it calls tiles by their names, and praises a win', async (t) => {
  const labels = 'a, b, c, d, e, f, g, h, i, Cake, Feast';
  const page = await visit(
    t,
    article(`<game-2048 id="game" review labels="${labels}" start="${ABOUT_TO_WIN}"></game-2048>`),
    CALM,
  );
  await page.evaluate(`game.move('left')`);
  await part(page, 'review').press('Enter');
  await inViewer(page, 'next-moment').waitFor();
  assert.match(await commentOf(page), /^You made Feast\. Well played! You made no big mistakes\./);
  await inViewer(page, 'next-moment').press('Enter');
  assert.match(await commentOf(page), /^This move made your Feast\./);

  await page.evaluate('game.review = false');
  await part(page, 'keep-playing').press('Enter');
  assert.equal(await read(page, 'status'), 'playing');
});

test('it works only while it is open, and shows its progress', async (t) => {
  const { rules } = readReplay(LONG_REPLAY);
  const far = `<div style="height: 9000px"></div><game-2048-viewer review replay="${REPLAY}"></game-2048-viewer>`;
  const game = `<game-2048 id="game" review rows="${rules.rows}" columns="${rules.columns}"></game-2048>`;
  const page = await visit(t, article(COUNT_SLICES + game + far), CALM);
  const slicesSoon = async () => (await page.waitForTimeout(300), page.evaluate('slices'));
  await page.evaluate((replay) => window.game.load(replay), LONG_REPLAY);
  await part(page, 'review').waitFor();
  assert.equal(await slicesSoon(), 0);

  // The page closes the review by itself after a few slices, however fast this machine is.
  const showedProgress = await page.evaluate(async () => {
    const root = window.game.shadowRoot;
    root.querySelector('[part~=review]').click();
    while (window.slices < 8) await new Promise((resolve) => setTimeout(resolve));
    const screen = root.querySelector('game-2048-viewer').shadowRoot;
    const progress = screen.querySelector('[role=progressbar]');
    screen.querySelector('[part~=close]').click();
    return !!progress;
  });
  assert.ok(showedProgress);
  const atClose = await slicesSoon();
  assert.ok(atClose <= 15 && (await slicesSoon()) === atClose, `${atClose}`);

  await part(page, 'review').press('Enter');
  await page
    .locator('game-2048')
    .getByText(`${review(LONG_REPLAY).accuracy}%`, { exact: true })
    .waitFor();
});

/** In the page: the parts of a review that leave the card, cover each other or are cut off. */
function layoutFaults(viewer) {
  const find = (selector) => [...viewer.shadowRoot.querySelectorAll(selector)];
  const card = viewer.getBoundingClientRect();
  const nodes = find('.card button:not(.mark), .names, .figure, .graph, .board, .comment').filter(
    (node) => node.offsetWidth,
  );
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  return nodes
    .filter((node) => {
      const box = node.getBoundingClientRect();
      const isOutside =
        box.left < card.left ||
        box.right > card.right ||
        box.top < card.top ||
        box.bottom > card.bottom;
      const isCut =
        node.matches('button, .comment') &&
        (node.scrollWidth > node.clientWidth + 1 || node.scrollHeight > node.clientHeight + 2);
      const isTooSmall = node.matches('.board') && box.width < 80;
      return (
        isOutside ||
        isCut ||
        isTooSmall ||
        nodes.some((other) => other !== node && overlap(box, other.getBoundingClientRect()))
      );
    })
    .map((node) => node.className || node.part.value);
}

const BOXES = [
  { width: 200, height: 250, theme: 'light' },
  { width: 400, height: 500, theme: 'dark' },
  { width: 300, height: 300, theme: 'light', lang: 'zh-Hant' },
  { width: 970, height: 250, theme: 'light' },
  { width: 300, height: 600, theme: 'light' },
  { width: 320, height: 160, theme: 'dark' },
];
for (const { width, height, theme, lang = 'en' } of sample(BOXES, 2)) {
  test(`each screen fits ${width} x ${height}, and passes axe`, async (t) => {
    const style = `width: ${width}px; height: ${height}px`;
    const page = await visit(
      t,
      article(GAME.replace(' review', ` review lang="${lang}" theme="${theme}" style="${style}"`)),
      CALM,
    );
    await page.evaluate((replay) => window.game.load(replay), REPLAY);
    await part(page, 'review').press('Enter');
    await inViewer(page, 'next-moment').waitFor();
    for (const next of ['next-moment', 'practice', 'end-practice']) {
      assert.deepEqual(await viewerOf(page).evaluate(layoutFaults), [], `Before ${next}`);
      assert.deepEqual(await axeViolations(page), []);
      await inViewer(page, next).press('Enter');
    }
  });
}

test('a viewer follows its attribute, reads out its graph, and stops playing at a mistake', async (t) => {
  const start = mistakes[0].move - 3;
  const page = await visit(
    t,
    article(`<game-2048-viewer id="viewer" move="${start}" replay="${REPLAY}"></game-2048-viewer>`),
  );
  await page.evaluate('viewer.review = true');
  await inViewer(page, 'next-moment').waitFor();
  const spans = await page
    .getByRole('list', { name: 'Danger' })
    .getByRole('listitem')
    .allTextContents();
  assert.match(spans[0], /^Moves 1 to \d+: up to \d+%$/);
  assert.match(spans.at(-1), RegExp(`to ${LOST.directions.length}: up to ([5-9]|10)0%$`));

  await inViewer(page, 'play').click();
  await page.getByRole('button', { name: 'Pause' }).waitFor();
  await page.getByRole('button', { name: 'Play', exact: true }).waitFor();
  assert.equal(
    await inViewer(page, 'caption').innerText(),
    `Before move ${await page.evaluate('viewer.move + 1')}`,
  );
  await page.evaluate('viewer.review = false');
  await inViewer(page, 'last').waitFor();
});

test('the viewer alone has no solver, and says which module a review needs', async (t) => {
  const stdin = { contents: `import 'game-2048-element/viewer'`, resolveDir: '.' };
  const { metafile, outputFiles } = await build({
    stdin,
    bundle: true,
    write: false,
    metafile: true,
  });
  assert.deepEqual(
    Object.keys(metafile.inputs).filter((path) => /\/(solver|extras\/review)\//.test(path)),
    [],
  );
  const warnings = [];
  const page = await visit(
    t,
    `<script src="/viewer.js"></script><game-2048-viewer review replay="${REPLAY}"></game-2048-viewer>`,
    {
      files: { '/viewer.js': outputFiles[0].text },
      expected: /needs/,
      before: (tab) => tab.on('console', (message) => warnings.push(message.text())),
    },
  );
  await part(page, 'next').click();
  await part(page, 'next').click();
  assert.equal(warnings.filter((text) => text.includes('game-2048-element/review')).length, 1);
});
