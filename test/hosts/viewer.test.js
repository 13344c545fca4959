import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { chromium } from 'playwright-core';
import { axeViolations } from '../tooling/axe.js';
import { CHROMIUM_FLAGS, findChromium } from '../tooling/browsers.js';
import { WATCH_TIMERS } from '../tooling/counters.js';
import { codeBlocks } from '../tooling/docs.js';
import { PAIR } from '../tooling/games.js';
import { FULL_SCRIPT, part, visit } from '../tooling/pages.js';
import { whenReady } from '../tooling/ports.js';

const REPLAY = '1.4.4.2048.50..aGVsbG8.plqRMhbWenitFb0dSvKvNqbA3rOL.84';
const article = (content) =>
  `<html lang="en"><title>Test</title><main><h1>Test</h1>${content}</main>`;

test("the docs' article has three diagrams and a game to step through, and passes axe", async (t) => {
  const [recipe] = codeBlocks('docs/viewer.md', 'An article');
  const others = `<game-2048-viewer replay="bad"></game-2048-viewer><game-2048-viewer theme="dark" style="width: 200px" replay="${REPLAY}"></game-2048-viewer>`;
  const page = await visit(t, article(recipe + others), {
    expected: /Cannot read replay/,
    viewport: { width: 800, height: 1800 },
  });
  assert.equal(
    await page
      .getByRole('group', { name: 'A full row' })
      .getByRole('cell', { name: '128' })
      .count(),
    1,
  );
  assert.deepEqual(
    await page.locator('[start]').evaluateAll((all) => all.map((diagram) => diagram.offsetHeight)),
    [200, 200, 200],
  );
  assert.deepEqual(await axeViolations(page), []);
  await part(page, 'next').click();
  assert.equal(await part(page, 'caption').innerText(), 'Move 41 of 84');
});

test('autoplay runs only in view, stops for the reader, and not at all under reduced motion', async (t) => {
  const markup = `${WATCH_TIMERS}${FULL_SCRIPT}<div style="height: 2000px"></div><game-2048-viewer id="viewer" autoplay replay="${REPLAY}"></game-2048-viewer>`;
  const movesIn = async (page, milliseconds) => {
    const before = await page.evaluate('viewer.move');
    await page.waitForTimeout(milliseconds);
    return (await page.evaluate('viewer.move')) - before;
  };
  const page = await visit(t, markup);
  assert.deepEqual(
    { moves: await movesIn(page, 600), timers: await page.evaluate('waiting.size') },
    { moves: 0, timers: 0 },
  );
  await page.evaluate('viewer.scrollIntoView()');
  await page.waitForFunction('viewer.move >= 2');
  await part(page, 'first').click();
  assert.equal(await movesIn(page, 600), 0);

  const calm = await visit(t, markup, { reducedMotion: 'reduce' });
  await calm.evaluate('viewer.scrollIntoView()');
  assert.equal(await movesIn(calm, 800), 0);
});

test('a div and embed.html show it, and the frame posts seek', async (t) => {
  const page = await visit(
    t,
    `${FULL_SCRIPT}<script>onmessage = ({ data }) => (document.title = data.type + data.detail.move)</script>
    <div data-game-2048-viewer data-replay="${REPLAY}" data-move="last">Fallback</div>
    <iframe src="/embed.html?replay=${REPLAY}&amp;move=3" width="500" height="250"></iframe><iframe src="/embed.html?viewer&amp;start=${PAIR}"></iframe>`,
    { files: { '/embed.html': readFileSync('dist/embed.html') } },
  );
  const [, player, diagram] = page.frames();
  assert.equal(await part(page, 'caption').innerText(), 'Move 84 of 84');
  await part(player, 'next').click();
  await page.waitForFunction(`document.title === 'seek4'`);
  assert.deepEqual(
    {
      tiles: await diagram.locator('[part~=tile-2]').count(),
      buttons: await part(diagram, 'button').count(),
    },
    { tiles: 2, buttons: 0 },
  );
});

test('a screen reader finds a diagram that is far below the screen', async (t) => {
  const args = [...CHROMIUM_FLAGS, '--force-renderer-accessibility'];
  const browser = await chromium.launch({ executablePath: findChromium(), args });
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.setContent(
    `<div style="height: 9000px"></div><game-2048-viewer start="${PAIR}"></game-2048-viewer>`,
  );
  await page.addScriptTag({ path: 'dist/game-2048-full.js' });
  const devtools = await page.context().newCDPSession(page);
  await whenReady(async () => {
    const { nodes } = await devtools.send('Accessibility.getFullAXTree');
    assert.equal(
      nodes.filter(({ role, name }) => role.value === 'cell' && name.value === '2').length,
      2,
    );
  });
});
