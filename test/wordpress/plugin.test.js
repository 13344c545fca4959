import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { snippets } from '../../demo/snippets.js';
import { OPTION_NAMES } from '../../dist/esm/element/options/readers.js';
import { codeBlocks } from '../tooling/docs.js';
import { AWKWARD_SEED, PAIR } from '../tooling/games.js';
import { KEYS_THAT_SCORE, newProfile, part, play, read } from '../tooling/pages.js';
import { PASSWORD, startWordPress } from './site.js';

const attributesOfGames = (page) =>
  page
    .locator('game-2048')
    .evaluateAll((games) =>
      games.map((game) =>
        Object.fromEntries([...game.attributes].map(({ name, value }) => [name, value])),
      ),
    );

const { url, log } = await startWordPress();

test('the plugin on a real WordPress', async (t) => {
  async function newTab(user) {
    const profile = await newProfile(t, {
      viewport: { width: 1300, height: 1000 },
      // The editor itself asks for things that an Author may not see.
      expected: /status of 403/,
    });
    profile.setDefaultTimeout(60_000);
    await profile.route(
      (address) => address.origin !== url,
      (route) => route.fulfill({ status: 204 }),
    );
    if (user)
      await profile.request.post(`${url}/wp-login.php`, { form: { log: user, pwd: PASSWORD } });
    return profile.newPage();
  }
  const [admin, author, reader] = [await newTab('admin'), await newTab('author'), await newTab()];

  async function publish(content) {
    const nonce = await (
      await author.request.get(`${url}/wp-admin/admin-ajax.php?action=rest-nonce`)
    ).text();
    const response = await author.request.post(`${url}/?rest_route=/wp/v2/posts`, {
      headers: { 'x-wp-nonce': nonce },
      data: { title: 'Post', status: 'publish', content },
    });
    await reader.goto((await response.json()).link);
  }

  await t.test('the zip installs as it is', async () => {
    await admin.goto(`${url}/wp-admin/plugin-install.php?tab=upload`);
    await admin.locator('#pluginzip').setInputFiles('dist/game-2048-wordpress.zip');
    await admin.getByRole('button', { name: 'Install Now' }).click();
    await admin.getByRole('link', { name: 'Activate Plugin' }).click();
    await admin.getByText('Plugin activated.').waitFor();
    assert.match(
      await admin.locator('tr.active').first().innerText(),
      /2048 Game.*Version \d+\.\d+\.\d+/s,
    );
  });

  await t.test('a page without a game loads no script', async () => {
    await publish('<p>No game here.</p>');
    assert.doesNotMatch(await reader.content(), /game-2048/);
  });

  await t.test(
    'an Author adds the block, sees it and publishes it; a reader plays, and the page hears score',
    async () => {
      await author.goto(`${url}/wp-admin/post-new.php`);
      await author
        .getByRole('button', { name: /^Close/ })
        .last()
        .click();
      await author.getByRole('textbox', { name: 'Add title' }).fill('A game');
      await author.getByRole('button', { name: 'Toggle block inserter' }).click();
      await author.getByPlaceholder('Search').fill('2048');
      await author.getByRole('option', { name: '2048' }).click();
      await author.getByRole('button', { name: 'Toggle block inserter' }).click();

      const settings = author.getByRole('button', { name: 'Settings', exact: true });
      if ((await settings.getAttribute('aria-pressed')) !== 'true') await settings.click();
      await author.getByLabel('Seed').fill(AWKWARD_SEED);
      await author.getByRole('checkbox', { name: 'Sound' }).check();
      await author.getByRole('spinbutton', { name: 'Rows' }).fill('5');
      await author.getByLabel('Winning tile').selectOption('64');
      await author.getByLabel('Theme', { exact: true }).selectOption('dark');
      await author.getByLabel('Language').selectOption('zh');
      assert.equal(await author.locator('[part=cell]').count(), 20);
      const preview = await read(author, 'replay');

      await author.getByRole('button', { name: 'Publish', exact: true }).click();
      await author
        .getByLabel('Editor publish')
        .getByRole('button', { name: 'Publish', exact: true })
        .click();
      await reader.goto(
        await author
          .getByRole('link', { name: 'View Post', exact: true })
          .first()
          .getAttribute('href'),
      );
      assert.deepEqual(await attributesOfGames(reader), [
        { seed: AWKWARD_SEED, sound: '', rows: '5', goal: '64', theme: 'dark', lang: 'zh' },
      ]);
      assert.equal(await read(reader, 'replay'), preview);

      await reader.evaluate(
        `heard = 0; addEventListener('score', ({ detail }) => (heard += detail.delta))`,
      );
      await play(reader, ...KEYS_THAT_SCORE);
      assert.ok((await reader.evaluate('heard')) > 0);
      assert.equal(await reader.evaluate('heard'), await read(reader, 'score'));
    },
  );

  await t.test(
    "the shortcode works bare, from the docs, from the demo's builder, and with curly quotes",
    async () => {
      const shortcodes = [
        '[game-2048]',
        codeBlocks('docs/recipes.md', 'WordPress')[0],
        snippets.shortcode({ seed: AWKWARD_SEED, rows: '5' }),
        `[game-2048 start=“${PAIR}” SOUND seed=0]`,
      ];
      await publish(
        `<p>Text</p>${shortcodes.map((code) => `<!-- wp:shortcode -->${code}<!-- /wp:shortcode -->`).join('')}`,
      );
      assert.deepEqual(await attributesOfGames(reader), [
        {},
        { seed: 'hello', sound: '' },
        { seed: AWKWARD_SEED, rows: '5' },
        { start: `“${PAIR}”`, sound: '', seed: '0' },
      ]);
      assert.equal(await reader.locator('script[src*="game-2048.js"]').count(), 1);
      const [text, board] = [
        await reader.getByText('Text', { exact: true }).boundingBox(),
        await part(reader, 'board').boundingBox(),
      ];
      assert.ok(
        board.x >= text.x && board.x + board.width <= text.x + text.width,
        'it is in the text column',
      );
    },
  );

  await t.test('values stay text, and only options get through', async () => {
    const seed = '" onclick="x';
    await publish(`[game-2048 seed='${seed}' onclick="x" style="x"]
      <!-- wp:game-2048/game ${JSON.stringify({ seed, onclick: 'x', storage: ['x'] })} /-->`);
    assert.deepEqual(await attributesOfGames(reader), [{ seed }, { seed }]);
    const listed = /const ATTRIBUTES = array\((.*?)\)/s.exec(
      readFileSync('src/wordpress/game-2048.php', 'utf8'),
    )[1];
    assert.deepEqual(listed.match(/\w+/g).sort(), [...OPTION_NAMES, 'lang', 'autofocus'].sort());
  });

  await t.test("the docs' div survives an Author's post", async () => {
    await publish(`${codeBlocks('docs/recipes.md', 'A div')[0]}<p>[game-2048 storage=off]</p>`);
    assert.deepEqual((await attributesOfGames(reader))[0], { seed: 'hello', sound: 'on' });
  });

  await t.test('PHP logged nothing about the plugin', () => {
    assert.doesNotMatch(existsSync(log) ? readFileSync(log, 'utf8') : '', /game-2048/);
  });
});
