import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ABOUT_TO_LOSE, PAIR } from '../tooling/games.js';
import { part, play, read, SCRIPT, visit } from '../tooling/pages.js';
import { LOG_MOVES, visitByPhone } from '../tooling/touch.js';

const TALL = '<div style="height: 4000px"></div>';
const ROOMY = '<game-2048 seed="a" rows="8" columns="8"></game-2048>';

async function scrolledBy(page) {
  await page.waitForTimeout(400);
  return page.evaluate('scrollY');
}

test('Down scrolls a tall page only while the game is unfocused', async (t) => {
  const page = await visit(t, `${SCRIPT}<game-2048 start="${ABOUT_TO_LOSE}"></game-2048>${TALL}`);
  await play(page, 'ArrowDown');
  assert.deepEqual(
    { status: await read(page, 'status'), scrolled: await scrolledBy(page) },
    { status: 'playing', scrolled: 0 },
  );

  await page.evaluate(
    `passed = []; addEventListener('keydown', (event) => event.defaultPrevented || passed.push(event.key))`,
  );
  await page.keyboard.press('Tab');
  await page.keyboard.press('Alt+ArrowRight');
  await page.keyboard.press('Meta+s');
  assert.deepEqual(await page.evaluate('passed'), ['Tab', 'Alt', 'ArrowRight', 'Meta', 's']);

  await page.mouse.click(700, 100);
  await page.keyboard.press('ArrowDown');
  assert.ok((await scrolledBy(page)) > 0);
});

test('focus moves without scrolling the page', async (t) => {
  const page = await visit(t, `${SCRIPT}<div style="height: 300px"></div>${ROOMY}${TALL}`);
  await part(page, 'board').waitFor();
  await page.mouse.click(200, 340);
  await page.keyboard.press('ArrowDown');
  assert.deepEqual(
    { moves: await read(page, 'moves'), scrolled: await scrolledBy(page) },
    { moves: 1, scrolled: 0 },
  );
});

test('WASD goes by position and Ctrl+Z by letter, on any layout', async (t) => {
  const page = await visit(t, SCRIPT + LOG_MOVES + ROOMY);
  await play(page);
  const devtools = await page.context().newCDPSession(page);
  const type = (code, key, modifiers = 0) =>
    devtools.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', code, key, modifiers });
  const [CONTROL, META] = [2, 4];

  for (const [code, key] of [
    ['KeyW', 'z'],
    ['KeyA', 'q'],
    ['KeyZ', 'w'],
    ['KeyS', 'ы'],
    ['KeyD', 'D'],
  ])
    await type(code, key);
  assert.deepEqual(await page.evaluate('moved'), ['up', 'left', 'down', 'right']);

  const chords = [
    ['KeyW', 'z', CONTROL, true],
    ['KeyZ', 'w', CONTROL, false],
    ['KeyZ', 'я', CONTROL, true],
    ['KeyZ', 'Z', META, true],
    ['KeyZ', ';', CONTROL, false],
  ];
  for (const [code, key, modifiers, undoes] of chords) {
    await page.locator('game-2048').evaluate((game) => game.move('left') || game.move('right'));
    await type(code, key, modifiers);
    assert.equal(await read(page, 'canUndo'), !undoes, key);
  }
});

test('keys="page" leaves a field in a closed shadow root its keys', async (t) => {
  const page = await visit(
    t,
    `${SCRIPT}<game-2048 keys="page" start="${PAIR}"></game-2048><their-field></their-field><script>
    field = document.querySelector('their-field').attachShadow({ mode: 'closed' }).appendChild(document.createElement('input'))</script>`,
  );
  await page.evaluate('field.focus()');
  await page.keyboard.type('wasd');
  assert.deepEqual(
    { typed: await page.evaluate('field.value'), moves: await read(page, 'moves') },
    { typed: 'wasd', moves: 0 },
  );
});

test('keys="page" does not play a game that is inert or behind a dialog', async (t) => {
  for (const extra of ['inert', '']) {
    const page = await visit(
      t,
      `${SCRIPT}<game-2048 keys="page" ${extra} start="${PAIR}"></game-2048><dialog><a href="#a">Link</a></dialog>`,
    );
    if (!extra) await page.locator('dialog').evaluate((dialog) => dialog.showModal());
    await page.keyboard.press('ArrowLeft');
    assert.equal(await read(page, 'moves'), 0);
  }
});

test('a mouse swipe may end over an iframe', async (t) => {
  const page = await visit(
    t,
    `${SCRIPT}${LOG_MOVES}<div style="display: flex"><game-2048 start="${PAIR}"></game-2048><iframe height="500"></iframe></div>`,
  );
  await page.mouse.move(300, 300);
  await page.mouse.down();
  await page.mouse.move(500, 300, { steps: 4 });
  await page.mouse.up();
  assert.deepEqual(await page.evaluate('moved'), ['right']);
});

const phone = (t, extra) => visitByPhone(t, SCRIPT + extra + ROOMY + TALL);

test('on a phone, each whole one-finger swipe on the board is one move, and nothing scrolls', async (t) => {
  const { page, swipe } = await phone(
    t,
    `<script>turned = 0; ontouchstart = ontouchmove = ontouchend = () => turned++</script>`,
  );
  const middle = [180, 270];
  assert.deepEqual(await swipe([middle], [-24, 3]), ['left']);
  assert.deepEqual(await swipe([middle], [0, -250]), ['up']);
  assert.deepEqual(await swipe([middle], [10, 0]), []);
  assert.equal(await page.evaluate('turned'), 0);
  assert.deepEqual(await swipe([middle], [100, 0], 'touchCancel'), []);
  assert.deepEqual(await swipe([middle, [220, 270]], [0, 80]), []);
  assert.deepEqual(await swipe([middle, [220, 560]], [80, 0]), []);
  assert.deepEqual(await swipe([middle], [0, 300]), ['down']);
  assert.equal(await scrolledBy(page), 0);
  assert.equal(await page.evaluate('document.documentElement.scrollWidth'), 360);

  await part(page, 'undo').tap();
  assert.equal(await read(page, 'moves'), 2);
  assert.deepEqual(await swipe([[150, 45]], [0, -44]), []);
  assert.ok((await scrolledBy(page)) > 0);
});

test('a host can give vertical swipes back to the page', async (t) => {
  const { page, swipe } = await phone(
    t,
    '<style>game-2048::part(board) { touch-action: pan-y }</style>',
  );
  assert.deepEqual(await swipe([[180, 270]], [-80, 0]), ['left']);
  assert.deepEqual(await swipe([[180, 270]], [0, -150]), []);
  assert.ok((await scrolledBy(page)) > 0);
});

test('a pen swipes', async (t) => {
  const page = await visit(t, SCRIPT + LOG_MOVES + ROOMY);
  const devtools = await page.context().newCDPSession(page);
  for (const [type, x] of [
    ['mousePressed', 200],
    ['mouseMoved', 150],
    ['mouseReleased', 150],
  ]) {
    await devtools.send('Input.dispatchMouseEvent', {
      type,
      x,
      y: 300,
      button: 'left',
      pointerType: 'pen',
      clickCount: 1,
    });
  }
  assert.deepEqual(await page.evaluate('moved'), ['left']);
});
