import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { verify } from 'game-2048-element/engine';
import { PAIR } from '../tooling/games.js';
import { assertPlays, part, play, read, SCRIPT, visit } from '../tooling/pages.js';
import { rounds } from '../tooling/sample.js';

const LOG = `<script>heard = []; for (const type of ['score', 'statechange']) addEventListener(type, () => heard.push(type))</script>`;
const PAGE = `${LOG}${SCRIPT}<game-2048 start="${PAIR}"></game-2048>`;

async function anotherTab(page, path = '') {
  const tab = await page.context().newPage();
  await tab.goto(new URL(path, page.url()).href);
  return tab;
}

const until = (page, moves) =>
  page.waitForFunction(`document.querySelector('game-2048').moves === ${moves}`);

test('a game resumes after a reload, and a listener from before the script hears its score', async (t) => {
  const page = await visit(t, PAGE);
  await assertPlays(page);
  const replay = await read(page, 'replay');
  await page.reload();
  await page.waitForFunction('heard.length');
  assert.deepEqual(
    { replay: await read(page, 'replay'), heard: await page.evaluate('heard') },
    { replay, heard: ['score', 'statechange'] },
  );
  assert.deepEqual(await page.context().cookies(), []);
});

test("module scripts, later deferred ones and DOMContentLoaded's handlers hear what was stored", async (t) => {
  const listener = (name) => `for (const type of ['score', 'statechange'])
    document.addEventListener(type, ({ detail }) => heard.push(['${name}', type, detail.score, detail.best].join(' ')))`;
  for (const markup of [
    `<game-2048 start="${PAIR}"></game-2048>`,
    `<div data-game-2048 data-start="${PAIR}"></div>`,
  ]) {
    for (const script of [SCRIPT, SCRIPT.replace(' defer', '')]) {
      const page = await visit(
        t,
        `<script>heard = []; addEventListener('DOMContentLoaded', () => { ${listener('loaded')} })</script>${script}${markup}
        <script type="module">${listener('module')}</script><script src="/late.js" defer></script>`,
        { files: { '/late.js': listener('deferred') } },
      );
      async function afterReload(...events) {
        await page.reload();
        await page.waitForFunction('heard.length');
        const expected = events.flatMap((event) =>
          ['module', 'deferred', 'loaded'].map((name) => `${name} ${event}`),
        );
        assert.deepEqual(await page.evaluate('heard'), expected);
      }
      await assertPlays(page);
      await afterReload('score 4 4', 'statechange 4 4');
      await page.evaluate(
        `Object.keys(localStorage).forEach((key) => key.includes('best') || delete localStorage[key])`,
      );
      await afterReload('statechange 0 4');
    }
  }
});

test('a game resumes at another address after its tab is closed right after a move', async (t) => {
  const page = await visit(t, PAGE, { files: { '/other.html': PAGE } });
  await play(page, 'ArrowLeft');
  await page.close();
  assert.equal(await read(await anotherTab(page, 'other.html'), 'score'), 4);
});

test("an idle tab shows another tab's moves, and then plays on from them", async (t) => {
  const first = await visit(t, PAGE);
  const second = await anotherTab(first);
  await assertPlays(second);
  await until(first, 1);
  assert.deepEqual(await first.evaluate('heard.slice(0, 2)'), ['score', 'statechange']);
  await play(first, 'ArrowDown');
  await until(second, 2);
  assert.equal(await read(second, 'replay'), await read(first, 'replay'));
});

test('a game that was detached catches up when it is attached again', async (t) => {
  const first = await visit(t, PAGE);
  await first.evaluate(`kept = document.querySelector('game-2048'); kept.remove()`);
  await assertPlays(await anotherTab(first));
  await first.waitForFunction('localStorage.length === 2');
  assert.equal(await first.evaluate('document.body.append(kept); kept.moves'), 1);
});

test('a page that comes back from the back/forward cache shows the newer save', async (t) => {
  const page = await visit(
    t,
    `${PAGE}<script>onpageshow = (event) => (window.cached = event.persisted)</script>`,
    { files: { '/other.html': PAGE } },
  );
  await page.goto(`${page.url()}other.html`);
  await assertPlays(page);
  await page.goBack({ waitUntil: 'commit' });
  assert.deepEqual(
    await page.evaluate(
      `({ cached: window.cached, moves: document.querySelector('game-2048').moves })`,
    ),
    { cached: true, moves: 1 },
  );
});

test('storage that really fills up mid-game stops no play, and loses nothing', async (t) => {
  const page = await visit(t, `${SCRIPT}<game-2048 seed="a" rows="8"></game-2048>`);
  await play(page, 'ArrowLeft');
  const filled = await page.evaluate(() => {
    let text = '';
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.theirs = text + 'x'.repeat(size);
        text = localStorage.theirs;
      } catch {
        // Full at this size; the next is half of it.
      }
    }
    return text.length;
  });
  await play(page, ...Array(5).fill(['ArrowDown', 'ArrowUp']).flat());
  assert.equal(await read(page, 'moves'), 11);
  await page.reload();
  assert.ok([1, 2, 3].includes(await read(page, 'moves')));
  assert.equal(await page.evaluate('localStorage.theirs.length'), filled);
});

test("seed=daily is the player's local date, read when a game starts", async (t) => {
  const before = (tab) => tab.clock.setFixedTime('2027-03-01T14:50:00Z');
  const page = await visit(t, `${SCRIPT}<game-2048 seed="daily"></game-2048>`, {
    timezoneId: 'Pacific/Auckland',
    before,
  });
  const seedOf = async (tab) => verify(await read(tab, 'replay')).seed;
  assert.deepEqual(
    { seed: await read(page, 'seed'), currentSeed: await seedOf(page) },
    { seed: 'daily', currentSeed: '2027-03-02' },
  );

  await play(page, 'ArrowLeft');
  await page.clock.setFixedTime('2027-03-02T11:10:00Z');
  await play(page, 'ArrowLeft', 'ArrowRight');
  assert.equal(await seedOf(page), '2027-03-02');
  await page.clock.setFixedTime('2027-03-02T12:10:00Z');
  const today = await anotherTab(page);
  await play(today, 'ArrowLeft', 'ArrowRight');
  await page.waitForFunction(`Object.keys(localStorage).some((key) => key.includes('03-03'))`);
  await part(page, 'new-game').click();
  assert.equal(await seedOf(page), '2027-03-03');
  assert.ok((await read(page, 'moves')) > 0, "the new day's game from the other tab is kept");
});

test('games played in the browser verify in Node with the same score', async (t) => {
  const page = await visit(t, `<meta charset="utf-8">${SCRIPT}<game-2048></game-2048>`);
  for (const options of [
    {},
    { seed: 'Привет 你好', rows: 3, columns: 5, goal: 32, fours: '10%' },
  ]) {
    await page
      .locator('game-2048')
      .evaluate((game, values) => void Object.assign(game, values), options);
    await play(page, ...Array(12).fill(['a', 's', 'Control+z', 'd', 'w']).flat());
    const verdict = verify(await read(page, 'replay'), options);
    assert.ok(verdict.moves > 5);
    for (const name of ['score', 'moves', 'board', 'status'])
      assert.deepEqual(verdict[name], await read(page, name));
  }
});

test('mutations of saves cause no throw', async (t) => {
  const page = await visit(t, SCRIPT, { folder: '.' });
  const fixtures = [2, 1].flatMap((format) =>
    JSON.parse(readFileSync(`test/fixtures/saves-v${format}.json`, 'utf8')),
  );
  const { opened, fresh } = await page.evaluate(
    async ([samples, total]) => {
      const { chance } = await import('/test/tooling/games.js');
      const { mutate } = await import('/test/tooling/mutate.js');
      const random = chance(6);
      const counts = { opened: 0, fresh: 0 };
      console.warn = () => {};
      for (let count = 0; count < total; count++) {
        // The longest game is slow to open, so it comes up less often.
        const { attributes, storage } = random.pick(count % 50 ? samples.slice(0, -1) : samples);
        const key = random.pick(
          Object.keys(storage).flatMap((name) =>
            name.includes(':save') ? [name, name, name] : name,
          ),
        );
        const items = { ...storage, [key]: mutate(storage[key], random) };
        Object.assign(Storage.prototype, { getItem: (name) => items[name] ?? null, setItem() {} });
        const game = Object.assign(document.createElement('game-2048'), attributes);
        counts[game.moves ? 'opened' : 'fresh']++;
        game.undo();
        game.move('left');
        if (!(game.best >= game.score)) throw new Error(JSON.stringify(items));
      }
      return counts;
    },
    [fixtures, rounds(100_000, 5000)],
  );
  assert.ok(Math.min(opened, fresh) > rounds(10_000, 500), `${opened} opened, ${fresh} fresh`);
});
