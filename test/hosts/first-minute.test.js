// What a player who has never seen 2048 is told, on the first board and in Help.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PAIR, withTopRow } from '../tooling/games.js';
import { LANGUAGES } from '../tooling/languages.js';
import { FULL_SCRIPT, part, play, read, SCRIPT, visit } from '../tooling/pages.js';
import { visitByPhone } from '../tooling/touch.js';

const CAKE = 'goal="16" labels="egg, dough, bun, cake" pictures="/{value}.svg"';
const SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="9"/></svg>';
const files = Object.fromEntries([2, 4, 8, 16].map((value) => [`/${value}.svg`, SVG]));
const game = (attributes = '') => `<game-2048 start="${PAIR}" ${attributes}></game-2048>`;
const textOf = async (page, name) =>
  (await part(page, name).innerText()).replace(/\s+/g, ' ').trim();

test('on a phone, the first board names the goal and the swipe until two tiles have joined', async (t) => {
  const { page, swipe } = await visitByPhone(t, SCRIPT + game(CAKE), { files });
  const lesson = 'Swipe ← ↑ ↓ → to slide equal tiles together. Keep joining to make cake and win.';
  await part(page, 'note').locator('img[src="/16.svg"]').waitFor();
  assert.equal(await textOf(page, 'note'), lesson);

  await page.touchscreen.tap(60, 150);
  assert.equal(await textOf(page, 'note'), lesson, 'after a tap');
  assert.deepEqual(await swipe([[180, 200]], [0, 80]), ['down']);
  assert.equal(await textOf(page, 'note'), lesson, 'after a move that joins nothing');
  assert.deepEqual(await swipe([[180, 200]], [-80, 0]), ['left']);
  assert.ok((await read(page, 'score')) > 0);
  assert.equal(await textOf(page, 'note'), '', 'after a merge');

  await page.locator('game-2048').evaluate((element) => element.newGame());
  await page.reload();
  assert.equal(await textOf(page, 'note'), '', 'for a player with a best score');
});

test('with a mouse, it names the arrow keys, and stays after a click', async (t) => {
  const page = await visit(t, SCRIPT + game());
  await play(page);
  assert.match(await textOf(page, 'note'), /arrow keys.* make 2048 and win/);
});

test('in every language it has 13 px on a 360 px phone, and lies clear of the board', async (t) => {
  const labels = 'goal="8" labels="a, b, Schwarzwälder Kirschtorte"';
  const markup = `<body style="margin: 16px">${FULL_SCRIPT}${game(labels)}`;
  const { page } = await visitByPhone(t, markup);
  for (const tag of LANGUAGES) {
    const seen = await page.locator('game-2048').evaluate(async (element, lang) => {
      element.lang = lang;
      for (let count = 0; count < 3; count++) await new Promise(requestAnimationFrame);
      const [text, board] = ['.lesson .fit', '.board'].map((name) =>
        element.shadowRoot.querySelector(name),
      );
      const { top, bottom } = text.getBoundingClientRect();
      return {
        isLarge: parseFloat(getComputedStyle(text).fontSize) >= 13,
        isUnderBoard: top >= board.getBoundingClientRect().bottom,
        isInside: bottom <= element.getBoundingClientRect().bottom,
      };
    }, tag);
    assert.deepEqual(seen, { isLarge: true, isUnderBoard: true, isInside: true }, tag);
  }
});

test("a host's own `hint` and `rules` are shown on a phone too", async (t) => {
  const strings = `strings='{"hint": "Push them", "rules": "Bake {goal}"}'`;
  const { page } = await visitByPhone(t, SCRIPT + game(strings));
  assert.match(await textOf(page, 'note'), /^Push them/);
  await part(page, 'help').tap();
  assert.match(await textOf(page, 'message'), /Bake 2048/);
});

test('a tap draws no focus ring, and a key does', async (t) => {
  const { page } = await visitByPhone(t, SCRIPT + game());
  const ring = () => part(page, 'board').evaluate((board) => getComputedStyle(board).outlineStyle);
  await page.touchscreen.tap(60, 150);
  assert.equal(await ring(), 'none');
  await page.keyboard.press('ArrowDown');
  assert.equal(await ring(), 'solid');
});

test('Help shows a merge, says how a game is lost, and counts limited undos', async (t) => {
  const page = await visit(t, SCRIPT + game('undos="3" revives="0"'));
  await play(page, 'ArrowDown', 'Control+z');
  await part(page, 'help').click();
  const help = await textOf(page, 'message');
  assert.match(help, /2 \+ 2 = 4 .*You lose when.*Ctrl.*You have 2 of 3 left/);
  assert.doesNotMatch(help, /Revive/);
});

test('on a touch screen, Help names no key in any language', async (t) => {
  const { page } = await visitByPhone(t, FULL_SCRIPT + game('hints'));
  await part(page, 'help').tap();
  for (const tag of LANGUAGES) {
    await page.locator('game-2048').evaluate((element, lang) => (element.lang = lang), tag);
    assert.doesNotMatch(await textOf(page, 'message'), /WASD|ZQSD|Cmd|\b[HZ][)）]/, tag);
  }
});

for (const [word, width] of Object.entries({ Croissant: 220, Auszubildende: 375 })) {
  test(`Help's ladder keeps "${word}" whole at ${width} px`, async (t) => {
    const page = await visit(t, SCRIPT + game(`labels="a, ${word}, c" style="width: ${width}px"`));
    await part(page, 'help').click();
    const lines = await page
      .locator('.ladder')
      .getByText(word)
      .evaluate((node) => {
        const range = new Range();
        range.selectNodeContents(node);
        return range.getClientRects().length;
      });
    assert.equal(lines, 1);
  });
}

test('a word still fits its tile after that tile has left its cell and come back', async (t) => {
  const attributes = `start="${withTopRow('8 0 0 0')}" seed="a" labels="Seed, Bud, Greenhousekeeper"`;
  const markup = `${SCRIPT}<game-2048 ${attributes} style="width: 240px"></game-2048>`;
  const page = await visit(t, markup, { reducedMotion: 'reduce' });
  await play(page, 'ArrowRight', 'ArrowLeft');
  const spill = await part(page, 'tile-8')
    .locator('.label')
    .evaluate((label) => label.scrollWidth - label.clientWidth);
  assert.equal(spill, 0);
});

test('at 220 px, Russian is not cut off, and nor is a link among six buttons', async (t) => {
  const link = '><a slot="actions" href="#">More games</a><';
  const markup = game('lang="ru" hints stats style="width: 220px"').replace('><', link);
  const page = await visit(t, FULL_SCRIPT + markup);
  await play(page);
  const [outer, inner] = await Promise.all(
    ['game-2048', 'a'].map((tag) => page.locator(tag).boundingBox()),
  );
  assert.ok(inner.x + inner.width <= outer.x + outer.width, 'the link is inside');
  assert.ok(
    inner.y + inner.height <= (await part(page, 'board').boundingBox()).y,
    'and above the board',
  );
  assert.equal(await part(page, 'note').locator('.unseen').count(), 0, 'the note is whole');
});

test("the header's buttons that show only an icon have equal widths", async (t) => {
  const page = await visit(t, FULL_SCRIPT + game('stats hints style="max-width: none"'));
  let compared = 0;
  for (const [width, height] of [
    [220, 275],
    [300, 375],
    [360, 450],
    [400, 500],
    [320, 160],
  ]) {
    const widths = await page.locator('game-2048').evaluate(
      async (element, size) => {
        Object.assign(element.style, size);
        for (let count = 0; count < 3; count++) await new Promise(requestAnimationFrame);
        const showsLabel = ({ offsetHeight, lastElementChild: label }) =>
          label.offsetWidth > 0 &&
          label.offsetHeight + label.offsetTop - label.parentNode.offsetTop <= offsetHeight;
        return [...element.shadowRoot.querySelectorAll('.header button')]
          .filter((button) => !showsLabel(button))
          .map((button) => button.getBoundingClientRect().width);
      },
      { width: `${width}px`, height: `${height}px` },
    );
    assert.ok(Math.max(...widths) - Math.min(...widths) < 0.5, `${widths} at ${width} px`);
    compared += widths.length;
  }
  assert.ok(compared > 15);
});

test('with undos off there is no Undo button, and a lost game can still be revived', async (t) => {
  const start = '__ 8 16 32/64 128 256 512/8 16 32 64/128 256 512 1024';
  const page = await visit(t, `${SCRIPT}<game-2048 undos="off" start="${start}"></game-2048>`);
  assert.equal(await part(page, 'undo').count(), 0);
  await play(page, 'ArrowLeft');
  await part(page, 'revive').click();
  assert.equal(await read(page, 'status'), 'playing');
});
