// Score tables, as their editors and players use them.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import {
  buttonIn,
  FAILED_REQUEST,
  finish,
  join,
  offerOf,
  PHONE,
} from '../../leaderboard/players.js';
import { points, rows, runContest, shows, tableOf } from '../../leaderboard/players.js';
import { clientOf, NOON, rankedGames, summary, tokenOf } from '../../tooling/leaderboard.js';
import { BUILT_FULL, FULL_SCRIPT } from '../../tooling/pages.js';
import { serve } from '../../tooling/serve.js';
import { stopAfterPages } from '../../tooling/teardown.js';
import { openEditor } from '../editor.js';
import { newTab, signIn } from '../people.js';
import { control, newTable, savePost, tableAt } from '../tables.js';

const games = rankedGames(5);
const [best, good, poor] = games;
const PLUGIN = 'game-2048-element/game-2048.php';

async function playerAt(t, site, link, user, options) {
  const page = await newTab(t, site, user, {
    expected: FAILED_REQUEST,
    reducedMotion: 'reduce',
    ...options,
  });
  await page.clock.install({ time: NOON });
  await page.goto(link);
  return page;
}

const adminPage = ({ url }, id = '') =>
  `${url}/wp-admin/tools.php?page=game-2048-scores&table=${id}`;

export const cases = {
  async 'an Editor turns on a weekly table in the block, and runs a contest'(t, site) {
    control(site);
    const owner = await newTab(t, site, 'editor');
    const editor = await openEditor(owner, site);
    await editor.title.fill('This week');
    await editor.insert('2048');
    await editor.unfold('Score table');
    await editor.field('Period').selectOption('week');
    const link = await editor.publish();
    await owner.goto(adminPage(site));

    async function remove(name) {
      await owner.getByRole('link', { name: 'This week: weekly table' }).click();
      owner.once('dialog', (dialog) => dialog.accept());
      const row = owner.getByRole('row', { name });
      await buttonIn(row, 'Remove').click();
      await row.waitFor({ state: 'detached' });
    }
    const desktop = await playerAt(t, site, link);
    const phone = await playerAt(t, site, link, null, PHONE);
    await runContest({ desktop, phone }, games, { ...site, remove });

    const second = await openEditor(owner, site);
    await second.insert('2048 Scores');
    await second.canvas
      .getByLabel('Table', { exact: true })
      .selectOption({ label: 'This week: weekly table, 4 × 4, 2048' });
    await phone.goto(await second.publish());
    await shows(tableOf(phone), 'Ada');
  },

  async 'names stay text on the admin page and in its CSV, which an Author cannot reach'(t, site) {
    control(site);
    const { id, send } = await newTable(site, {});
    const names = ['=1+1', '<img src=x>', '&lt;3', 'a";=1,b', '你好'];
    for (const [index, name] of names.entries()) await send(`p${index}`, { ...games[index], name });
    const owner = await newTab(t, site, 'editor');
    await owner.goto(adminPage(site, id));
    assert.deepEqual(await owner.locator('.wrap bdi').allTextContents(), names);

    const address = await owner.getByRole('link', { name: 'Export CSV' }).getAttribute('href');
    const [, ...lines] = (await (await owner.request.get(address)).text()).trimEnd().split('\r\n');
    const cells = [`"'=1+1"`, '"<img src=x>"', '"&lt;3"', '"a"";=1,b"', '"你好"'];
    assert.deepEqual(
      lines.map((line) => line.replace(/^\d+,/, '')),
      games.map(
        ({ score, moves, replay }, index) =>
          `"all",${index + 1},${cells[index]},${score},${moves},"${replay}",""`,
      ),
    );
    const { request } = await newTab(t, site, 'author');
    for (const page of [address, adminPage(site, id)])
      assert.equal((await request.get(page)).status(), 403);
  },

  async "a signed-in player's row is their account's, also on a page from a cache"(t, site) {
    control(site);
    const table = await newTable(site, { players: 'signed-in' });
    assert.equal((await table.send('a', best)).reason, 'sign-in');
    const guest = await playerAt(t, site, table.link);
    await finish(guest, poor);
    await offerOf(guest).getByRole('link', { name: 'Sign in to add your score' }).waitFor();

    const cached = await (await fetch(table.link)).text();
    const page = await newTab(t, site, 'author', { expected: FAILED_REQUEST });
    await page.route(table.link, (route) =>
      route.fulfill({ body: cached, contentType: 'text/html' }),
    );
    await page.goto(table.link);
    await join(page, poor, 'Ann');
    await shows(offerOf(page), 'Your rank: 1 of 1');
    const phone = await playerAt(t, site, table.link, 'author', PHONE);
    await finish(phone, good);
    await shows(tableOf(phone), points(good));
    assert.deepEqual(await rows(phone), [['1', 'Ann', points(good)]]);

    const fromElsewhere = { origin: 'http://127.0.0.1:1', 'player-token': tokenOf('a') };
    assert.equal(
      (await page.request.delete(table.address, { headers: fromElsewhere })).status(),
      401,
    );

    // Her session ends, and somebody else signs in at that browser.
    await page.context().clearCookies();
    await finish(page, best);
    await shows(offerOf(page), 'will be sent later');
    await signIn(page.context(), site, 'editor');
    await page.reload();
    await buttonIn(tableOf(page), 'Add my score').waitFor();
    assert.deepEqual(summary(await table.read()), [[1, 'Ann', good.score]]);
  },

  async "the privacy tools export and erase a user's rows"(t, site) {
    control(site);
    const { address, send, read } = await newTable(site, { period: 'month' });
    const { request } = await newTab(t, site, 'editor');
    const data = { replay: best.replay, name: 'Eddie' };
    await request.post(address, { data, headers: { 'player-token': tokenOf('eddie') } });
    await send('guest', good);
    const useTool = (kind) =>
      site.php(
        `echo json_encode(apply_filters("wp_privacy_personal_data_$data", [])['game-2048-element']['callback']('editor@example.com'));`,
        kind,
      );
    assert.ok(['Eddie', best.replay].every((text) => useTool('exporters').includes(text)));
    assert.match(useTool('erasers'), /"items_removed":true/);
    assert.deepEqual(JSON.parse(useTool('exporters')).data, []);
    assert.deepEqual([(await read('guest')).you.rank, (await read()).players], [1, 1]);
  },

  async 'a table serves a page of another site, and with pretty permalinks keeps its rows'(
    t,
    site,
  ) {
    control(site);
    const table = await newTable(site, {});
    const markup = `${FULL_SCRIPT}<game-2048></game-2048><game-2048-scores src="${table.address}"></game-2048-scores>`;
    const { url, close } = await serve({ '/': markup, '/game-2048-full.js': BUILT_FULL });
    stopAfterPages(t, close);
    const page = await playerAt(t, site, url);
    // Playwright answers a preflight itself while it has routes.
    await page.context().unrouteAll();
    await page.reload();
    await join(page, best, 'Ada');
    await shows(offerOf(page), 'Your rank: 1 of 1');

    const setPermalinks = (form) =>
      site.php('$wp_rewrite->set_permalink_structure($data); flush_rewrite_rules(false);', form);
    setPermalinks('/%postname%/');
    t.after(() => setPermalinks(''));
    const pretty = await tableAt(table.link);
    assert.match(pretty.address, /\/wp-json\//);
    assert.deepEqual(summary(await pretty.read()), [[1, 'Ada', best.score]]);
  },

  async 'deactivating and updating the plugin lose no row'(t, site) {
    control(site);
    const { send, read } = await newTable(site, {});
    await send('a', { ...best, name: 'Ada' });
    site.php(`require_once 'wp-admin/includes/plugin.php'; deactivate_plugins($data);`, PLUGIN);
    assert.equal((await read()).status, 404);
    const admin = await newTab(t, site, 'admin');
    await admin.goto(`${site.url}/wp-admin/plugin-install.php?tab=upload`);
    await admin.locator('#pluginzip').setInputFiles('dist/game-2048-wordpress.zip');
    await buttonIn(admin, 'Install Now').click();
    await admin.getByRole('link', { name: 'Replace current with uploaded' }).click();
    await admin.getByRole('link', { name: 'Activate Plugin' }).click();
    await admin.getByText('Plugin activated.').waitFor();
    assert.deepEqual(summary(await read()), [[1, 'Ada', best.score]]);
  },

  async 'a setting that cannot be used leaves the table out, and tells only editors why'(t, site) {
    const content =
      '[game-2048 scores=fortnight] [game-2048 scores closes="2027-01-31"] [game-2048 scores closes="2027-02-28"]';
    const { link } = savePost(site, content);
    const author = await playerAt(t, site, link, 'author');
    const notes = await author.getByRole('note').allTextContents();
    assert.match(notes.join('|'), /fortnight.*\|.*a save name of its own/);
    const reader = await playerAt(t, site, link);
    const counts = ['game-2048', 'game-2048-scores', '[role=note]'].map((name) =>
      reader.locator(name).count(),
    );
    assert.deepEqual(await Promise.all(counts), [3, 1, 0]);
  },

  async 'a database of format 1 opens whole, and lost tables end no page'(t, site) {
    control(site);
    const { id, answer, post } = JSON.parse(
      readFileSync('test/fixtures/wordpress-scores-v1.json', 'utf8'),
    );
    const { link } = savePost(site, `[game-2048-scores table="${id}"]`);
    site.php(
      `foreach (array_keys(Game2048Element\\SCHEMA) as $name) Game2048Element\\query('DROP TABLE {' . $name . '}');`,
    );
    const log = readFileSync(site.log, { encoding: 'utf8', flag: 'a+' });
    assert.equal((await fetch(link)).status, 200);
    const table = clientOf(`${site.url}/?rest_route=/game-2048/v1/tables/${id}`);
    assert.equal((await table.read()).reason, 'database');
    writeFileSync(site.log, log);

    site.sql(readFileSync('test/fixtures/wordpress-scores-v1.sql', 'utf8'));
    const { players, top, you } = await table.read('a');
    assert.deepEqual({ players, top, you }, answer);
    assert.equal((await table.send('rude', best)).reason, 'removed');
    assert.equal((await tableAt(savePost(site, post.content, { import_id: post.id }).link)).id, id);
  },
};
