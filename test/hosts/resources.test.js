import assert from 'node:assert/strict';
import { test } from 'node:test';
import { brotliCompressSync } from 'node:zlib';
import { WATCH_TIMERS, liveCounts, metrics } from '../tooling/counters.js';
import { PAIR, playOut } from '../tooling/games.js';
import { assertPlays, BUILT, BUILT_FULL, FULL_SCRIPT, SCRIPT, visit } from '../tooling/pages.js';
import { rounds } from '../tooling/sample.js';

// See docs/performance.md.
for (const [name, script, budget] of [
  ['game-2048.js', BUILT, 45_000],
  ['game-2048-full.js', BUILT_FULL, 125_000],
]) {
  test(`${name} is ASCII, and within its budget`, () => {
    const bytes = brotliCompressSync(script).length;
    assert.match(script, /^[\n -~]+$/);
    assert.ok(bytes <= budget, `${bytes} bytes`);
  });
}

test('games and viewers that are added, played and removed leave no node, listener or timer', async (t) => {
  const page = await visit(t, WATCH_TIMERS + FULL_SCRIPT);
  const devtools = await page.context().newCDPSession(page);
  async function comeAndGo(count) {
    await page.evaluate(
      (markup) => void (document.body.innerHTML = markup),
      `<game-2048 sound hints share keys="page" style="--game-2048-duration: 60s" start="${PAIR}"></game-2048>
      <game-2048-viewer autoplay style="--game-2048-duration: 60s" replay="1.4.4.2048.50..aGVsbG8.plC.7"></game-2048-viewer>`.repeat(
        count,
      ),
    );
    await page.mouse.move(200, 300);
    await page.mouse.down();
    await page.evaluate(async () => {
      for (const game of document.querySelectorAll('game-2048'))
        game.move('left') || game.move('right');
      for (const viewer of document.querySelectorAll('game-2048-viewer')) viewer.move++;
      void document.querySelector('game-2048').hint();
      // Long enough for the viewers in view to start playing.
      for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
      document.body.replaceChildren();
    });
    await page.mouse.up();
    await page.mouse.click(5, 5);
    await page.waitForTimeout(300);
    return liveCounts(devtools);
  }
  // The first ones leave Lit's templates behind, which all games share.
  // A hint's is made only if the hint arrives before its game goes, so this one is waited for.
  await page.evaluate(async () => {
    document.body.innerHTML = '<game-2048 hints seed="a" storage="off"></game-2048>';
    const game = document.querySelector('game-2048');
    await game.hint();
    await game.updateComplete;
  });
  const baseline = await comeAndGo(2);
  assert.deepEqual(await comeAndGo(rounds(200)), baseline);
  assert.equal(await page.evaluate('waiting.size'), 0);
});

test('an idle game does no work', async (t) => {
  const page = await visit(
    t,
    `${WATCH_TIMERS}${SCRIPT}<game-2048 autofocus start="${PAIR}"></game-2048>`,
  );
  const devtools = await page.context().newCDPSession(page);
  await page.keyboard.press('ArrowLeft');
  const countAnimations = `document.querySelector('game-2048').shadowRoot.getAnimations().length`;
  while (await page.evaluate(countAnimations)) await page.waitForTimeout(100);
  await page.waitForTimeout(500);
  const before = await metrics(devtools);
  await page.waitForTimeout(1000);
  const after = await metrics(devtools);
  for (const name of ['RecalcStyleCount', 'LayoutCount'])
    assert.equal(after[name], before[name], name);
  assert.deepEqual(
    await page.evaluate(
      `({ timers: waiting.size, moves: document.querySelector('game-2048').moves })`,
    ),
    { timers: 0, moves: 1 },
  );
});

test('a move that raises the best score is drawn once, and a twin shows that score', async (t) => {
  const game = `<game-2048 start="${PAIR}"></game-2048>`;
  const page = await visit(t, SCRIPT + game + game);
  const found = await page.evaluate(async () => {
    const [played, twin] = document.querySelectorAll('game-2048');
    let renders = 0;
    played.addController({ hostUpdated: () => renders++ });
    played.move('left');
    await new Promise((resolve) => setTimeout(resolve));
    return { renders, twinsBest: twin.shadowRoot.querySelector('[part=best] b').textContent };
  });
  assert.deepEqual(found, { renders: 1, twinsBest: '4' });
});

test('a first visit makes no Intl formatter, which would take as long as all the rest', async (t) => {
  const forbid = '<script>Intl.NumberFormat = Intl.DateTimeFormat = undefined</script>';
  await assertPlays(
    await visit(t, `${forbid}${FULL_SCRIPT}<game-2048 lang="de" start="${PAIR}"></game-2048>`),
  );
});

test('elements and listeners stay flat over thousands of drawn moves', async (t) => {
  const page = await visit(
    t,
    `${SCRIPT}<game-2048 seed="a" rows="8" columns="8" goal="131072"></game-2048>`,
    { reducedMotion: 'reduce' },
  );
  const devtools = await page.context().newCDPSession(page);
  const { directions } = playOut({ seed: 'a', rows: 8, columns: 8 }, rounds(10_000, 2000));
  async function playPart(from, to) {
    await page.evaluate(
      async (moves) => {
        const game = document.querySelector('game-2048');
        for (const direction of moves) await (game.move(direction), game.updateComplete);
      },
      directions.slice(from, to),
    );
    await page.waitForTimeout(100);
    return liveCounts(devtools);
  }
  const early = await playPart(0, 1000);
  assert.deepEqual(await playPart(1000), early);
});
