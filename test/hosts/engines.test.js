// What needs reloads, tabs or a page zoom, in each engine.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { after, before, describe, test } from 'node:test';
import { promisify } from 'node:util';
import { chosenEngines } from '../tooling/browsers.js';
import { ABOUT_TO_LOSE, PAIR, playOut } from '../tooling/games.js';
import { whenReady } from '../tooling/ports.js';
import { serve } from '../tooling/serve.js';
import { launch } from '../tooling/tabs.js';

const SCRIPT = readFileSync('dist/game-2048.js');
const LARGE = 'seed="a" rows="8" columns="8" goal="131072"';
const { directions } = playOut({ seed: 'a', rows: 8, columns: 8 }, 1600);

const WATCH = `<script>
  problems = []; heard = []; directions = ${JSON.stringify(directions)};
  console.warn = onerror = (message) => problems.push(message);
  addEventListener('statechange', ({ detail }) => heard.push(detail.cause));
  playTo = (moves) => { while (game.moves < moves && game.move(directions[game.moves])); };
  const setTo = new URLSearchParams(location.search).get('now');
  if (setTo) { now = new Date(setTo).getTime(); Date.now = () => now; }
</script>`;

for (const engine of chosenEngines()) {
  describe(engine, () => {
    let browser;
    before(async () => (browser = await launch(engine)));
    after(() => browser.close());

    /** Serves the game on a site of its own, and returns a function that opens a tab there. */
    async function siteWith(t, attributes) {
      const { url, close } = await serve({
        '/game-2048.js': SCRIPT,
        '/': `<!doctype html>${WATCH}<script src="/game-2048.js" defer></script><game-2048 id="game" keys="page" ${attributes}></game-2048>`,
      });
      const tabs = [];
      t.after(async () => {
        for (const tab of tabs) await tab.close();
        close();
      });
      return async (query = '') => {
        const tab = await browser.newTab();
        tabs.push(tab);
        const go = (search = query) => tab.goto(url + search);
        const shows = (expression, value) =>
          whenReady(async () => assert.deepEqual(await tab.evaluate(expression), value));
        await go();
        return { ...tab, go, shows };
      };
    }

    test('a game played by keys resumes after a reload, and is reported', async (t) => {
      const tab = await (await siteWith(t, `start="${PAIR}"`))();
      await tab.evaluate('game.focus()');
      for (const key of ['ArrowLeft', 'ArrowDown']) await tab.press(key);
      await tab.shows('game.moves', 2);
      const snapshot = await tab.evaluate('game.snapshot');
      await tab.go();
      await tab.shows('({ snapshot: game.snapshot, heard, problems })', {
        snapshot,
        heard: ['restore'],
        problems: [],
      });
    });

    test('two tabs that move at once leave one whole game, which both then show', async (t) => {
      const open = await siteWith(t, LARGE);
      const first = await open();
      await first.evaluate('playTo(1600)');
      const second = await open();
      await second.shows('game.moves', 1600);
      // Driven by messages, because a tab in the background gets one timer a second.
      const race = (
        turn,
      ) => `void (window.racing = 150, window.line = new BroadcastChannel('race'), line.onmessage = () => {
        if (!racing) return;
        racing--;
        line.postMessage(0);
        [0, 1, 2, 3].some((step) => game.move(['up', 'left', 'down', 'right'][(step + ${turn} * racing) % 4]));
      })`;
      for (const [turn, tab] of [first, second].entries()) await tab.evaluate(race(turn + 1));
      for (const tab of [first, second]) await tab.evaluate('line.postMessage(0)');
      for (const tab of [first, second]) await tab.shows('racing', 0);

      await whenReady(async () =>
        assert.equal(await first.evaluate('game.replay'), await second.evaluate('game.replay')),
      );
      const [replay, best, moves] = await first.evaluate('[game.replay, game.best, game.moves]');
      assert.ok(moves > 1600, `${moves} moves`);
      assert.deepEqual(await second.evaluate('problems'), []);
      await second.go();
      await second.shows(`({ replay: game.replay, keptBest: game.best >= ${best}, problems })`, {
        replay,
        keptBest: true,
        problems: [],
      });
    });

    test('the day changes for a reader who returns, and not under a game in play', async (t) => {
      const open = await siteWith(
        t,
        `seed="daily" restarts="0" revives="0" start="${ABOUT_TO_LOSE}"`,
      );
      const tab = await open('?now=2027-05-01T23:50');
      const returnAfter = (minutes) =>
        tab.evaluate(
          `(now += ${minutes} * 60000, dispatchEvent(new Event('focus')), game.currentSeed)`,
        );
      await tab.evaluate('game.focus()');
      await tab.press('ArrowLeft');
      await tab.shows('({ status: game.status, streak: game.streak })', {
        status: 'lost',
        streak: 1,
      });
      assert.equal(await returnAfter(20), '2027-05-01');
      await tab.go('?now=2027-05-02T00:10');
      await tab.shows('({ seed: game.currentSeed, status: game.status })', {
        seed: '2027-05-01',
        status: 'lost',
      });
      assert.equal(await returnAfter(15), '2027-05-02');
      await tab.shows('({ cause: heard.at(-1), moves: game.moves, streak: game.streak })', {
        cause: 'day',
        moves: 0,
        streak: 1,
      });
    });
  });
}

test(
  'in WebKit at 150% page zoom, all is as at 100%',
  { skip: !chosenEngines().includes('webkit') && 'ENGINES does not name webkit' },
  async (t) => {
    const { url, close } = await serve({
      '/game-2048.js': SCRIPT,
      '/': `<!doctype html><script src="/game-2048.js"></script><game-2048 id="game" start="1024 2 0/0 0 0/0 0 0"></game-2048><script type="module">
      for (let count = 0; count < 5; count++) await new Promise(requestAnimationFrame);
      const widthOf = (selector) => {
        const range = new Range();
        range.selectNodeContents(game.shadowRoot.querySelector(selector));
        return range.getBoundingClientRect().width / game.getBoundingClientRect().width;
      };
      const parts = ['.row', '[part~=tile-1024]', '.title span', '[part~=new-game] span', '[part=score] span', '.note span'];
      document.title = JSON.stringify([innerWidth, ...parts.map(widthOf)]);
    </script>`,
    });
    t.after(close);
    async function measureAt(zoom) {
      const command = ['-a', 'python3', 'test/tooling/webkit-zoom.py', url, zoom];
      return JSON.parse((await promisify(execFile)('xvfb-run', command)).stdout);
    }
    const [[wide, ...plain], [narrow, ...zoomed]] = [await measureAt(1), await measureAt(1.5)];
    assert.equal(Math.round((wide / narrow) * 10), 15);
    plain.forEach((share, index) =>
      assert.ok(Math.abs(zoomed[index] / share - 1) < 0.1, `${plain}\n${zoomed}`),
    );
  },
);
