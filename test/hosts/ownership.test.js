// Whose input it is, as a table of inputs against states.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { ABOUT_TO_LOSE, ABOUT_TO_WIN } from '../tooling/games.js';
import { FULL_SCRIPT, part, play, read, visit } from '../tooling/pages.js';
import { visitByPhone } from '../tooling/touch.js';

const REPLAY = '1.4.4.2048.50..aGVsbG8.plqRMhbWenitFb0dSvKvNqbA3rOL.84';
const MIDDLE = '0 0 0 0/0 2 0 0/0 0 0 0/0 0 0 0';
const STILL = { reducedMotion: 'reduce' };
const TALL = '<div style="height: 4000px"></div>';
const HEAR = `<script>heard = []; for (const type of 'keydown keyup pointerdown pointermove pointerup touchstart touchmove touchend mousedown mouseup wheel'.split(' '))
  addEventListener(type, (event) => (type !== 'pointermove' || event.buttons) && heard.push(type))</script>`;

const game = (start, more = '') =>
  `<game-2048 id="it" storage="off" start="${start}" ${more}></game-2048>`;
const viewer = (attributes) => `<game-2048-viewer id="it" ${attributes}></game-2048-viewer>`;
const ASIDE = `it.move('left'); it.updateComplete.then(() => it.shadowRoot.querySelector('[part~=show-board]').click())`;

/** Each state's markup, what leads to it, how far the page is scrolled, and the inputs that are ours. */
const STATES = {
  playing: [game(MIDDLE), '', 0, 'Down Right Space swipe drag'],
  'a quarter of the board in sight': [game(MIDDLE), '', 360, ''],
  help: [
    game(MIDDLE),
    `it.shadowRoot.querySelector('[part~=help]').click()`,
    0,
    'Down Right Space',
  ],
  won: [game(ABOUT_TO_WIN), `it.move('left')`, 0, ''],
  lost: [game(ABOUT_TO_LOSE), `it.move('left')`, 0, ''],
  'lost, with the message put aside': [game(ABOUT_TO_LOSE), ASIDE, 0, ''],
  diagram: [viewer(`start="${MIDDLE}"`), '', 0, ''],
  replay: [viewer(`replay="${REPLAY}"`), '', 0, 'Right'],
  'a replay out of sight': [viewer(`replay="${REPLAY}"`), '', 360, ''],
};

async function settledScroll(page) {
  return page.evaluate(async () => {
    for (let last, still = 0; still < 6; last = scrollY) {
      await new Promise(requestAnimationFrame);
      still = scrollY === last ? still + 1 : 0;
    }
    return scrollY;
  });
}

/** A finger that rests before it is lifted starts no fling, which would swallow the next input. */
async function thumb(devtools, [x, y], [right, down]) {
  const touch = (type, ...touchPoints) =>
    devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', { x, y });
  for (const share of [0.3, 0.6, 1])
    await touch('touchMove', { x: x + right * share, y: y + down * share });
  await new Promise((resolve) => setTimeout(resolve, 120));
  await touch('touchEnd');
}

for (const [state, [markup, setUp, scroll, expected]] of Object.entries(STATES)) {
  test(`${state}: ours are ${expected || 'no inputs'}`, async (t) => {
    const { page, devtools } = await visitByPhone(t, FULL_SCRIPT + HEAR + markup + TALL, STILL);
    await page.evaluate(setUp);
    const board = await part(page, 'board').boundingBox();
    // On the board's rim, which no message covers.
    const [x, y] = [board.x + 5, board.y + board.height - 8 - scroll];
    const inputs = {
      Down: () => page.keyboard.press('ArrowDown'),
      Right: () => page.keyboard.press('ArrowRight'),
      Space: () => page.keyboard.press('Space'),
      swipe: () => thumb(devtools, [x, y], [0, -60]),
      async drag() {
        await page.mouse.move(x, y);
        await page.mouse.down();
        await page.mouse.move(x + 60, y, { steps: 2 });
        await page.mouse.up();
      },
      wheel: () => page.mouse.wheel(0, 30),
    };
    const ours = [];
    for (const [name, send] of Object.entries(inputs)) {
      await page.evaluate(
        `it.focus({ preventScroll: true }); getSelection().empty(); scrollTo(0, ${scroll})`,
      );
      await settledScroll(page);
      const before = await page.evaluate('heard.length = 0, `${it.board}`');
      await send();
      const hasScrolled = (await settledScroll(page)) !== scroll;
      const [heard, after] = await page.evaluate('[heard, `${it.board}`]');
      if (!heard.length) ours.push(name);
      assert.equal(hasScrolled, !!heard.length && !/Right|drag/.test(name), `${name} scrolls`);
      assert.equal(
        after !== before,
        !heard.length && name !== 'Space' && state !== 'help',
        `${name} acts`,
      );
    }
    assert.equal(ours.join(' '), expected);
  });
}

test('a key that ends the game is ours until it is lifted', async (t) => {
  const start = '8 64 8 128/16 128 16 256/32 256 32 512/0 512 64 1024';
  const page = await visit(t, FULL_SCRIPT + HEAR + game(start) + TALL, STILL);
  await play(page);
  await page.evaluate('heard.length = 0');
  for (let count = 0; count < 3; count++) await page.keyboard.down('ArrowDown');
  await page.keyboard.up('ArrowDown');
  assert.deepEqual(
    {
      status: await read(page, 'status'),
      scrolled: await settledScroll(page),
      heard: await page.evaluate('heard'),
    },
    { status: 'lost', scrolled: 0, heard: [] },
  );
});

test('Down scrolls a message that is too long, and then the page', async (t) => {
  const long = game(ABOUT_TO_LOSE, 'keys="page"').replace(
    '><',
    '><p slot="lose" style="height: 400px">More</p><',
  );
  const page = await visit(t, FULL_SCRIPT + long + TALL, STILL);
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('ArrowDown');
  assert.deepEqual(
    {
      messageScroll: await part(page, 'message').evaluate((box) => box.scrollTop),
      pageScroll: await settledScroll(page),
    },
    { messageScroll: 40, pageScroll: 0 },
  );
  for (let count = 0; count < 6; count++) await page.keyboard.press('ArrowDown');
  assert.ok((await settledScroll(page)) > 0);
});

test('in a Bootstrap carousel a swipe makes a move or turns the slide, never both; nor do a slider or Space on a button', async (t) => {
  const files = {
    '/bootstrap.js': readFileSync('node_modules/bootstrap/dist/js/bootstrap.min.js'),
    '/bootstrap.css': readFileSync('node_modules/bootstrap/dist/css/bootstrap.min.css'),
  };
  const carousel = (
    content,
  ) => `${FULL_SCRIPT}${HEAR}<link rel="stylesheet" href="/bootstrap.css"><script src="/bootstrap.js"></script>
    <div id="slides" class="carousel"><div class="carousel-inner"><div class="carousel-item active">${content}</div><div class="carousel-item">Next</div></div></div>
    <script>turns = 0; slides.addEventListener('slide.bs.carousel', (event) => (turns++, event.preventDefault())); new bootstrap.Carousel(slides)</script>`;
  const { page, swipe } = await visitByPhone(t, carousel(game(ABOUT_TO_LOSE)), { ...STILL, files });
  assert.deepEqual(
    { moves: await swipe([[300, 400]], [-200, 0]), turns: await page.evaluate('turns') },
    { moves: ['left'], turns: 0 },
  );
  assert.deepEqual(
    { moves: await swipe([[340, 415]], [-200, 0]), turns: await page.evaluate('turns') },
    { moves: [], turns: 1 },
  );
  await part(page, 'sound').focus();
  await page.evaluate('heard.length = 0');
  await page.keyboard.press('Space');
  assert.deepEqual(await page.evaluate('({ sound: it.sound, heard })'), { sound: true, heard: [] });

  const other = await visitByPhone(t, carousel(viewer(`replay="${REPLAY}" move="last"`)), {
    files,
  });
  const { x, y, width } = await part(other.page, 'slider').boundingBox();
  await other.swipe([[x + width - 8, y + 12]], [-200, 0]);
  assert.deepEqual(await other.page.evaluate('({ hasMovedBack: it.move < 60, turns })'), {
    hasMovedBack: true,
    turns: 0,
  });
});
