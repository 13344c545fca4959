// From the site alone to a live page, with only what a visitor can download and copy.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import { axeViolations } from '../tooling/axe.js';
import { newProfile, part, play, read } from '../tooling/pages.js';
import { serve } from '../tooling/serve.js';
import { stopAfterPages } from '../tooling/teardown.js';
import {
  backgroundOf,
  chooseRoute,
  chooseSource,
  copied,
  DESKTOP,
  download,
  field,
} from './site.js';
import { openSite, PHONE, pasteInto, propertiesOf, SCRATCH, unfold } from './site.js';

const HEAD = '<meta charset="utf-8"><meta name="viewport" content="width=device-width">';
const BAKERY_BOARD = 'rgb(219, 169, 164)';

/** Left merges the first two tiles of this seed. */
const SEED = 'bread 2';

async function customise(t, screen) {
  const page = await openSite(t, 'gallery.html', screen);
  await page.locator('article', { hasText: 'Bakery' }).getByText('Start from this skin').click();
  await unfold(page);
  await page.getByLabel('Title').fill("Chez Zoé & l'ami");
  await page.getByLabel(/^\s*Goal/).selectOption('512');
  await page.getByLabel('A Share button').check();
  await field(page, 'seed').fill(SEED);
  return page;
}

/** Takes every download that the steps show, and gives the files as they lie once uploaded. */
async function upload(page) {
  const files = {};
  for (const control of await page.locator('.steps :is(a, #download-file):visible').all()) {
    const { name, content } = await download(control);
    const unpacked = name.endsWith('.zip') ? unzipSync(content) : { [name]: content };
    for (const path of Object.keys(unpacked)) files[`/games/${path}`] = unpacked[path];
  }
  return files;
}

async function swipeLeft(game) {
  const board = part(game, 'board');
  await board.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await board.boundingBox();
  const session = await board.page().context().newCDPSession(board.page());
  const touch = (type, ...shares) =>
    session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: shares.map((share) => ({ x: x + share * width, y: y + height / 2 })),
    });
  await touch('touchStart', 0.8);
  await touch('touchMove', 0.5);
  await touch('touchMove', 0.2);
  await touch('touchEnd');
}

async function assertPlaysAsChosen(game, screen) {
  await part(game, 'tile').locator('img').waitFor();
  assert.deepEqual(await propertiesOf(game, ['heading', 'goal', 'share', 'lang']), {
    heading: "Chez Zoé & l'ami",
    goal: 512,
    share: true,
    lang: 'fr',
  });
  assert.doesNotMatch(await part(game, 'new-game').textContent(), /New game/);
  assert.equal(await backgroundOf(part(game, 'board')), BAKERY_BOARD);
  await (screen.hasTouch ? swipeLeft(game) : play(game, 'ArrowLeft'));
  await part(game, 'tile-4').locator('img[src]').waitFor();
  await part(game, 'score').getByText('4', { exact: true }).waitFor();
}

for (const [name, screen] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  test(`a first visit on a ${name}`, async (visit) => {
    const page = await customise(visit, screen);

    for (const route of ['tag', 'div', 'iframe', 'file']) {
      await visit.test(
        `${route}: the game is as chosen, and its host hears the score`,
        async (t) => {
          await chooseRoute(page, route);
          const isFramed = route === 'iframe' || route === 'file';
          if (!isFramed) await chooseSource(page, 'own');
          const files = await upload(page);
          // A frame's file lies on another origin, and its whole address is pasted as the folder.
          const elsewhere = await serve(files, { folder: SCRATCH });
          stopAfterPages(visit, elsewhere.close);
          const address = new URL(Object.keys(files)[0], elsewhere.url).href;
          await field(page, 'folder').fill(isFramed ? address : 'games');

          const markup = HEAD + (await copied(page, 'score code')) + (await copied(page));
          const host = await pasteInto(t, markup, { files, ...screen });
          const game = isFramed ? host.frameLocator('iframe') : host;
          await assertPlaysAsChosen(game, screen);
          await host.locator('output', { hasText: '4' }).waitFor();
          assert.equal(
            await page.getByText('shows the usual font').isVisible(),
            route === 'iframe',
          );
          assert.equal(
            await host.evaluate('document.documentElement.scrollWidth'),
            screen.viewport.width,
          );
        },
      );
    }

    await visit.test('the one file opens from a disk, and asks for nothing', async (t) => {
      await chooseRoute(page, 'file');
      const path = join(SCRATCH, `${name}.html`);
      writeFileSync(path, (await upload(page))['/games/2048.html']);
      const tab = await (await newProfile(t, { offline: true, ...screen })).newPage();
      const asked = [];
      tab.on('request', (request) => asked.push(request.url()));
      await tab.goto(pathToFileURL(path).href);
      assert.deepEqual(await axeViolations(tab), []);
      await assertPlaysAsChosen(tab, screen);
      assert.equal(await tab.title(), "Chez Zoé & l'ami");
      assert.deepEqual(asked, [tab.url()]);
    });

    await visit.test(
      'WordPress: the zip, a shortcode with the pictures, and the CSS',
      async (t) => {
        await chooseRoute(page, 'shortcode');
        const plugin = await download(page.locator('.steps a:visible'));
        assert.equal(plugin.name, 'game-2048-wordpress.zip');
        assert.ok(plugin.content.equals(readFileSync('dist/game-2048-wordpress.zip')));

        // The plugin itself is tested on a real WordPress. It writes this same tag.
        const [, attributes] = /^\[game-2048 ([^\]]+)]$/.exec(await copied(page));
        const style = `<style>${await copied(page, 'CSS')}</style>`;
        const tag = `<script src="/game-2048-full.js"></script><game-2048 ${attributes}></game-2048>`;
        const host = await pasteInto(t, HEAD + style + tag, screen);
        await assertPlaysAsChosen(host, screen);
        assert.equal((await read(host, 'pictures')).length, 11);
      },
    );
  });
}
