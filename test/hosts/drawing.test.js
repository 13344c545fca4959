// What readers see in odd boxes, other languages and print.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { constants, inflateSync } from 'node:zlib';
import { PAIR } from '../tooling/games.js';
import { FULL_SCRIPT, part, play, visit } from '../tooling/pages.js';

const show = (t, markup, options) =>
  visit(t, `<meta charset="utf-8">${FULL_SCRIPT}${markup}`, {
    reducedMotion: 'reduce',
    ...options,
  });
const frames = (page) =>
  page.evaluate(async () => {
    for (let count = 0; count < 3; count++) await new Promise(requestAnimationFrame);
  });
const LABELS = 'Auszubildende, Greenhouse, c, d, e, f, g, h, i, j, k';

test('a game that was hidden, and then gets display inline or contents, keeps to its box', async (t) => {
  for (const display of ['inline', 'contents']) {
    const page = await show(
      t,
      '<div style="width: 400px"><game-2048 id="game" style="display: none"></game-2048></div><p id="text">Text</p>',
    );
    await page.evaluate(`game.style.display = '${display}'`);
    await frames(page);
    await page.locator('#text').click({ timeout: 2000 });
    assert.equal(Math.round((await part(page, 'board').boundingBox()).width), 370);
  }
});

test('a long Help shows a merge first, keeps Close in view, and shows that there is more', async (t) => {
  for (const size of ['width: 220px', 'width: 320px; height: 160px']) {
    const page = await show(t, `<game-2048 labels="${LABELS}" style="${size}"></game-2048>`);
    await part(page, 'help').click();
    const [message, first] = [
      await part(page, 'close').boundingBox(),
      await page.locator('.merge').boundingBox(),
    ];
    assert.ok(first.y + first.height < message.y, size);
    assert.match(await part(page, 'message').innerText(), /Two of a kind make the next/);
    const hasArrow = () =>
      part(page, 'message').evaluate((box) => getComputedStyle(box, '::after').content !== 'none');
    assert.equal(await hasArrow(), true);
    await part(page, 'message').evaluate((box) => box.scrollBy(0, 1000));
    await frames(page);
    assert.equal(await hasArrow(), false);
  }
});

test('a long label is at least 9 px, and four Han characters stand two and two', async (t) => {
  const page = await show(
    t,
    // A new machine may have no Chinese font, so the page loads one.
    `<link rel="stylesheet" href="/node_modules/@fontsource-variable/noto-sans-sc/index.css">
    <game-2048 start="${PAIR}" labels="${LABELS}" style="width: 220px"></game-2048>
    <game-2048 start="${PAIR}" labels="心想事成" style="--game-2048-font: 'Noto Sans SC Variable'"></game-2048>`,
    { folder: '.' },
  );
  await page.evaluate('document.fonts.ready.then(() => {})');
  await frames(page);
  const label = page.getByText('Auszubildende').first();
  assert.deepEqual(
    await label.evaluate((node) => ({
      fontSize: getComputedStyle(node).fontSize,
      isWide: node.offsetWidth > 30,
    })),
    { fontSize: '9px', isWide: true },
  );
  const tops = await page
    .getByText('心想事成')
    .first()
    .evaluate(({ firstChild }) =>
      [0, 1, 2, 3].map((index) => {
        const range = new Range();
        range.setStart(firstChild, index);
        range.setEnd(firstChild, index + 1);
        return range.getBoundingClientRect().top;
      }),
    );
  assert.deepEqual(
    tops.map((top) => top > tops[0]),
    [false, false, true, true],
  );
});

test("each text is drawn in its own language: the game's, or the host's", async (t) => {
  const localeOf = (locator) =>
    locator.first().evaluate((node) => getComputedStyle(node).webkitLocale);
  for (const [lang, games, hosts] of [
    ['ja', 'ja', 'ja'],
    ['zh-TW', 'zh-Hant', 'zh-hant-tw'],
    ['az', 'en', 'az'],
  ]) {
    const page = await show(
      t,
      `<div lang="${lang}"><game-2048 start="${PAIR}" labels="Label" heading="Title"><i slot="actions">Slot</i></game-2048></div>`,
    );
    await part(page, 'help').click();
    assert.equal(await localeOf(page.locator('#lines p')), `"${games}"`);
    for (const text of ['Label', 'Title', 'Slot'])
      assert.equal(await localeOf(page.getByText(text)), `"${hosts}"`, text);
  }
});

test('in print a board is never cut in two, and labels below the fold fit', async (t) => {
  const diagram = `<game-2048-viewer start="${PAIR}" labels="${LABELS}" style="--game-2048-cell: red"></game-2048-viewer>`;
  const page = await show(
    t,
    `<div style="height: 760px"></div><game-2048 start="${PAIR}"></game-2048><div style="height: 9000px"></div>${diagram}`,
  );
  await page.evaluate(
    `addEventListener('afterprint', () => (label = document.querySelector('game-2048-viewer').shadowRoot.querySelector('.label').style.fontSize))`,
  );
  const pages = [
    ...(await page.pdf()).toString('latin1').matchAll(/stream\n(.*?)\nendstream/gs),
  ].map(
    ([, packed]) =>
      `${inflateSync(Buffer.from(packed, 'latin1'), { finishFlush: constants.Z_SYNC_FLUSH })}`,
  );
  assert.equal(pages.filter((drawing) => drawing.includes('.7333 .6784 .6275 rg')).length, 2);
  assert.match(await page.evaluate('label'), /\d\d%/);
});

test('a hint is the winning move, its count shows in a narrow box, and H says when none is left', async (t) => {
  const page = await show(
    t,
    '<game-2048 hints="1" style="width: 200px" start="1024 1024 0 2/4 8 0 0/64 32 16 4/128 256 512 2"></game-2048>',
  );
  assert.equal(await part(page, 'hint').innerText(), '1');
  await play(page, 'h');
  await part(page, 'note')
    .getByText(/Hint: (Left|Right)/)
    .waitFor({ timeout: 3000 });
  await play(page, 'ArrowDown', 'h');
  assert.deepEqual(
    {
      note: await part(page, 'note').innerText(),
      spoken: await page.getByRole('status').textContent(),
    },
    { note: 'No hints are left', spoken: 'No hints are left' },
  );
});
