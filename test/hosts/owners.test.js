// Saves that several games, tabs or days have a share in.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ABOUT_TO_LOSE, PAIR } from '../tooling/games.js';
import { FULL_SCRIPT, part, visit } from '../tooling/pages.js';

const TOOLS = `<script>
  Date.now = () => new Date(localStorage.now ?? '2027-01-10T12:00').getTime() + Math.floor(performance.now());
  add = async (options) => {
    const game = Object.assign(document.createElement('game-2048'), options);
    await document.body.appendChild(game).updateComplete;
    return game;
  };
  playOn = (game, count) => {
    for (let made = 0; made < count; made++) ['left', 'down', 'right', 'up'].some((way) => game.move(way));
    return game.moves;
  };
</script><body>`;
const open = (t, markup = '', options) => visit(t, FULL_SCRIPT + TOOLS + markup, options);
const run = (page, code) => page.evaluate(`(async () => { ${code} })()`);

async function anotherTab(page) {
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  return tab;
}

for (const [state, call] of [
  ['blocked', 'getItem'],
  ['full', 'setItem'],
]) {
  test(`with storage ${state}, a game outlasts other options and its element, and is saved later`, async (t) => {
    const page = await open(t, '<game-2048 id="game" seed="a"></game-2048>');
    const moves = await run(
      page,
      `
      const { getItem, setItem } = Storage.prototype;
      Storage.prototype.setItem = Storage.prototype.${call} = () => { throw new DOMException('') };
      playOn(game, 60);
      game.rows = 5;
      game.rows = 4;
      const back = game.moves;
      game.remove();
      const next = await add({ seed: 'a' });
      next.rows = 5;
      Object.assign(Storage.prototype, { getItem, setItem });
      return [back, (await add({ seed: 'a' })).moves]`,
    );
    await page.reload();
    assert.deepEqual([...moves, await page.evaluate('game.moves')], [60, 60, 60]);
  });
}

test('games with the same rules show one best score, and their host hears of it', async (t) => {
  const page = await open(
    t,
    '<game-2048 id="a" storage="a"></game-2048><game-2048 id="b" seed="daily"></game-2048>',
  );
  const { best, atOnce, heard } = await run(
    page,
    `
    const heard = [];
    b.addEventListener('statechange', ({ detail }) => heard.push({ cause: detail.cause, best: detail.best }));
    playOn(a, 30);
    const atOnce = b.best;
    await new Promise(requestAnimationFrame);
    return { best: a.score, atOnce, heard }`,
  );
  assert.deepEqual(
    { atOnce, heard, hasBest: best > 0 },
    { atOnce: best, heard: [{ cause: 'sync', best }], hasBest: true },
  );
  assert.equal(await part(page.locator('#b'), 'best').locator('b').textContent(), `${best}`);
});

test('a removed game does not save over the one that has replaced it', async (t) => {
  const page = await open(t, '<game-2048 id="game" seed="a" hints></game-2048>');
  const hint = await run(
    page,
    `
    playOn(game, 30);
    const hint = game.hint();
    game.outerHTML = game.outerHTML;
    playOn(game, 8);
    return hint`,
  );
  await page.reload();
  assert.deepEqual({ hint, moves: await page.evaluate('game.moves') }, { hint: null, moves: 38 });
});

test('nothing of what was played under storage="off" is stored when that is removed', async (t) => {
  const page = await open(
    t,
    `<game-2048 id="game" storage="off" seed="daily" rows="3" columns="3"></game-2048>`,
  );
  const found = await run(
    page,
    `
    playOn(game, 300);
    const off = { hasBest: game.best > 50, streak: game.streak };
    game.removeAttribute('storage');
    game.newGame();
    const reloaded = await add({ seed: 'daily', rows: 3, columns: 3 });
    return {
      off,
      on: { best: game.best, streak: game.streak },
      reloaded: { best: reloaded.best, streak: reloaded.streak },
    }`,
  );
  assert.deepEqual(found, {
    off: { hasBest: true, streak: 1 },
    on: { best: 0, streak: 0 },
    reloaded: { best: 0, streak: 0 },
  });
});

test('a daily game that is finished in a tag with its date counts, on that day and the next only', async (t) => {
  const page = await open(t);
  const streaks = await run(
    page,
    `
    const rules = { rows: 3, columns: 3 };
    const on = async (day, seed, moves = 300) => {
      localStorage.now = '2027-01-' + day + 'T12:00';
      const game = await add({ ...rules, seed });
      playOn(game, moves);
      game.remove();
      return game.streak;
    };
    return [
      await on(10, 'daily'), await on(11, 'daily'), await on(12, 'daily', 3), await on(12, '2027-01-12'),
      await on(13, 'daily', 0), await on(14, '2027-01-13'), await on(14, '2027-01-09'), await on(14, '2027-01-16'),
      await on(16, 'other', 0),
    ]`,
  );
  assert.deepEqual(streaks, [1, 2, 2, 3, 3, 4, 4, 4, 0]);
});

test("after midnight, a reload keeps each tab in its own day's game", async (t) => {
  const first = await open(t, '<game-2048 id="game" seed="daily"></game-2048>');
  await run(
    first,
    `localStorage.now = '2027-01-10T23:50'; playOn(game, 5); localStorage.now = '2027-01-11T00:25'`,
  );
  const second = await anotherTab(first);
  await run(second, 'playOn(game, 1)');
  await run(first, 'playOn(game, 1)');
  const shown = [];
  for (const tab of [first, second]) {
    await tab.reload();
    shown.push(await tab.evaluate('({ seed: game.currentSeed, moves: game.moves })'));
  }
  assert.deepEqual(shown, [
    { seed: '2027-01-10', moves: 6 },
    { seed: '2027-01-11', moves: 1 },
  ]);
});

test('an open game is written back when other saves push it out, from another tab or its own', async (t) => {
  const OTHERS = `for (let count = 0; count < 101; count++) {
    playOn(Object.assign(document.createElement('game-2048'), { seed: seed + count }), 1);
  }`;
  const first = await open(t);
  await run(
    first,
    `localStorage.now = '2027-01-10T10:00'; playOn(await add({ seed: 'open' }), 9); delete localStorage.now;
    window.heard = 0; onstorage = ({ key }) => (heard += key.includes('tab100'))`,
  );
  const second = await anotherTab(first);
  await run(second, `const seed = 'tab'; ${OTHERS}`);
  await first.waitForFunction('heard');
  await first.close();
  await second.waitForFunction(
    `Object.keys(localStorage).some((key) => /save2.*"open"/.test(key))`,
  );

  await run(
    second,
    `await add({ seed: 'open' }); localStorage.now = '2027-01-10T14:00'; const seed = 'page'; ${OTHERS}`,
  );
  await second.reload();
  assert.equal(await run(second, `return (await add({ seed: 'open' })).moves`), 9);
});

test('past daily games make room only for each other', async (t) => {
  const page = await open(t);
  const found = await run(
    page,
    `
    const play = (options, moves) => playOn(Object.assign(document.createElement('game-2048'), options), moves);
    play({ start: '${ABOUT_TO_LOSE}' }, 1);
    for (let day = 1; day <= 35; day++) {
      localStorage.now = new Date(2027, 1, day, 12);
      play({ seed: 'daily' }, 2);
    }
    const game = await add({ start: '${ABOUT_TO_LOSE}' });
    const saves = Object.keys(localStorage).filter((key) => key.includes('save2')).length;
    return { status: game.status, canUndo: game.canUndo, saves }`,
  );
  assert.deepEqual(found, { status: 'lost', canUndo: true, saves: 22 });
});

test('a challenge is taken and left as soon as the options allow it', async (t) => {
  const page = await open(t, '<game-2048 id="game"></game-2048>');
  await page.goto(`${page.url()}?game-2048=1.4.4.2048.50..aGVsbG8.plC.7`);
  const isChallenge = await run(
    page,
    `
    const changes = [{ share: true }, { seed: 'a' }, { seed: null }, { rows: 5 }, { rows: 4 }, { share: false }];
    const seeds = changes.map((change) => Object.assign(game, change).currentSeed);
    seeds.push(Object.assign(document.createElement('game-2048'), { share: true }).currentSeed);
    return seeds.map((seed) => seed === 'hello')`,
  );
  assert.deepEqual(isChallenge, [true, false, true, false, true, false, true]);
});

test('false stands for no attribute, and Infinity for the last move', async (t) => {
  const page = await open(
    t,
    `<game-2048 id="game" seed="a" storage="a" rows="5" start="${PAIR}" theme="dark"></game-2048>
    <game-2048-viewer id="viewer" replay="1.4.4.2048.50..aGVsbG8.plC.7"></game-2048-viewer>`,
  );
  const found = await run(
    page,
    `
    const names = ['seed', 'storage', 'start', 'rows', 'theme'];
    for (const name of names) game[name] = false;
    viewer.move = Infinity;
    return { ...Object.fromEntries(names.map((name) => [name, game[name]])), move: viewer.move }`,
  );
  assert.deepEqual(found, {
    seed: null,
    storage: null,
    start: null,
    rows: 4,
    theme: 'light',
    move: 7,
  });
});

test(
  'a huge value of any attribute is refused with one warning',
  { timeout: 60_000 },
  async (t) => {
    const page = await open(t);
    const counts = await run(
      page,
      `
    const counts = {};
    for (const tag of ['game-2048', 'game-2048-viewer']) {
      for (const name of [...customElements.get(tag).observedAttributes, 'lang']) {
        for (const piece of ['a-', '"']) {
          const key = [tag, name, piece].join(' ');
          counts[key] = 0;
          console.warn = () => counts[key]++;
          const element = document.createElement(tag);
          element.setAttribute(name, piece.repeat(1_100_000).padEnd(2_200_000, 'x'));
          await document.body.appendChild(element).updateComplete;
          element.remove();
        }
      }
    }
    return counts`,
    );
    assert.deepEqual(
      Object.entries(counts).filter(([, count]) => count !== 1),
      [],
    );
  },
);

test('start takes a board as the game gives it, in the game and the viewer', async (t) => {
  const page = await open(
    t,
    '<game-2048 id="game"></game-2048><game-2048-viewer id="viewer"></game-2048-viewer>',
  );
  const board = [
    [0, 2, 0],
    [0, 0, 4],
    [8, 0, 0],
    [0, 0, 0],
  ];
  const lines = (separator, empty) =>
    board.map((row) => row.map((cell) => cell || empty).join(separator)).join('\n');
  for (const start of [board, JSON.stringify(board), lines(' ', 0), lines('\t', '')]) {
    const shown = await page.evaluate(
      (value) =>
        [...document.body.children]
          .slice(-2)
          .map((element) => Object.assign(element, { start: value }).board),
      start,
    );
    assert.deepEqual(shown, [board, board]);
  }
});

test('once a game has been read, its properties and its renders leave storage alone', async (t) => {
  const page = await open(t);
  const calls = await run(
    page,
    `
    const game = Object.assign(document.createElement('game-2048'), { seed: 'daily', share: true });
    // A backup has to read the saves of other days.
    const names = Object.getOwnPropertyNames(Object.getPrototypeOf(game)).filter((name) => name !== 'backup');
    const readAll = () => names.map((name) => game[name]);
    let calls = 0;
    const { getItem } = Storage.prototype;
    Storage.prototype.getItem = function (key) { return calls++, getItem.call(this, key) };
    async function callsOf(action) { calls = 0; await action(); return calls }
    return {
      readsAtFirst: await callsOf(readAll) > 0,
      readingAgain: await callsOf(readAll),
      readsOnConnecting: await callsOf(() => document.body.appendChild(game).updateComplete) > 0,
      readingWhenConnected: await callsOf(readAll),
      rendering: await callsOf(() => (game.requestUpdate(), game.updateComplete)),
    }`,
  );
  assert.deepEqual(calls, {
    readsAtFirst: true,
    readingAgain: 0,
    readsOnConnecting: true,
    readingWhenConnected: 0,
    rendering: 0,
  });
});
