// Score tables, as their editors and players use them.
import assert from 'node:assert/strict';
import { assertFields } from '../../leaderboard/fields.js';
import { buttonIn, FAILED_REQUEST, finish, join, offerOf } from '../../leaderboard/players.js';
import { PHONE, points, rows, runContest, shows, tableOf } from '../../leaderboard/players.js';
import { NOON, rankedGames, summary, tokenOf } from '../../tooling/leaderboard.js';
import { BUILT_FULL, FULL_SCRIPT } from '../../tooling/pages.js';
import { serve } from '../../tooling/serve.js';
import { stopAfterPages } from '../../tooling/teardown.js';
import { openEditor } from '../editor.js';
import { exportCsv, pressInRow, removePlayer } from '../owner.js';
import { newTab, signIn } from '../people.js';
import { adminPage, control, newTable, savePost, tableAt } from '../tables.js';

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

/** Sends a game as a signed-in user's browser does. */
const sendAs = async ({ request }, address, data, token = tokenOf('browser')) =>
  (await request.post(address, { data, headers: { 'player-token': token } })).json();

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
    const { id } = await tableAt(link);
    const remove = (name) => removePlayer(owner, site, id, name);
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

  async 'the editor says before saving what will become of a table'(t, site) {
    const owner = await newTab(t, site, 'editor');
    const { id } = savePost(site, '<!-- wp:game-2048/game {"scores":"week"} /-->');
    const editor = await openEditor(owner, site, id);
    const { canvas, field, sidebar } = editor;
    const notice = (text) => canvas.locator('.components-notice', { hasText: text }).waitFor();
    await editor.select(0);
    await editor.unfold('Score table');

    await field('Last day').fill('1/2/2027');
    await sidebar.getByText('could mean two different days').waitFor();
    await notice('cannot use');
    assert.equal(await sidebar.getByText('is ignored').count(), 0);
    await field('Last day').fill('2027-02-01');
    await field('First day').fill('2027-02-02');
    await sidebar.getByText('The last day is before the first day.').waitFor();
    await field('First day').fill('');
    await field('Skin').selectOption('Planets');
    await notice('Readers see a score table');

    await field('Period').selectOption('month');
    await notice('Saving will replace the score table');
    await editor.update();
    await notice('Readers see a score table');
  },

  async 'the 2048 Scores block takes no score from a game above it'(t, site) {
    control(site);
    const table = await newTable(site, {});
    await table.send('a', { ...good, name: 'Ada' });
    const { link } = savePost(site, `[game-2048 hints] [game-2048-scores table="${table.id}"]`);
    const page = await playerAt(t, site, link);
    await shows(tableOf(page), 'Ada');
    await finish(page, best);
    await page.locator('game-2048 [part~=message]').waitFor();
    assert.equal(await tableOf(page).getAttribute('readonly'), '');
    assert.equal(await buttonIn(page, 'Add my score').count(), 0);
  },

  async 'names stay text on the admin page and in its CSV, which an Author cannot reach'(t, site) {
    control(site);
    const { id, send } = await newTable(site, { contact: true });
    const names = ['=1+1', '<img src=x>', '&lt;3', 'a";=1,b', '你好'];
    const email = '=a&amp"@example.com';
    for (const [index, name] of names.entries()) {
      await send(`p${index}`, { ...games[index], name, email });
    }
    const owner = await newTab(t, site, 'editor');
    const [header, ...lines] = (await exportCsv(owner, site, id)).trim().split('\r\n');
    assert.deepEqual(await owner.locator('.wrap bdi').allTextContents(), names);
    assert.equal(await owner.getByRole('cell', { name: email, exact: true }).count(), names.length);

    assert.equal(
      header.replaceAll('"', ''),
      'id,period,rank,name,score,moves,replay,user,time,won,finished,email',
    );
    const cells = [`"'=1+1"`, '"<img src=x>"', '"&lt;3"', '"a"";=1,b"', '"你好"'];
    const ending = `"","2026-03-14T12:00:00.000Z","no","yes","'=a&amp""@example.com"`;
    assert.deepEqual(
      lines.map((line) => line.replace(/^\d+,/, '')),
      games.map(
        ({ score, moves, replay }, index) =>
          `"all",${index + 1},${cells[index]},${score},${moves},"${replay}",${ending}`,
      ),
    );
    const address = await owner.getByRole('link', { name: 'Export CSV' }).getAttribute('href');
    const { request } = await newTab(t, site, 'author');
    for (const page of [address, adminPage(site, id)]) {
      assert.equal((await request.get(page)).status(), 403);
    }
  },

  async 'the CSV of a table larger than one batch has every row once, with its rank'(t, site) {
    const { id } = await newTable(site, { period: 'day' });
    site.sql(`INSERT INTO wp_game2048_scores (board, day, player, user_id, name, score, negated, moves, replay, arrival, won, finished)
      SELECT '${id}', IF(seq < 250, '2026-03-14', '2026-03-13'), seq, 0, seq, 9999 - seq DIV 7, CAST(seq DIV 7 AS SIGNED) - 9999, 1, 'x', seq + 1, 1, 0 FROM seq_0_to_349`);
    const csv = await exportCsv(await newTab(t, site, 'editor'), site, id);
    const ranks = [...csv.matchAll(/^\d+,"[\d-]+",(\d+),"(\d+)"/gm)].map(([, rank, name]) => ({
      name: Number(name),
      rank: Number(rank),
    }));
    const expected = Array.from({ length: 350 }, (_, name) => {
      const firstOfDay = name < 250 ? 0 : 250;
      return { name, rank: Math.max(name - (name % 7), firstOfDay) - firstOfDay + 1 };
    });
    assert.deepEqual(ranks, expected);
  },

  async 'the owner watches a hidden game, removes a player who has just improved, and lets them back'(
    t,
    site,
  ) {
    control(site);
    const { id, send, read } = await newTable(site, { seed: 'daily' });
    await send('a', { ...poor, name: 'Rude' });
    const owner = await newTab(t, site, 'editor');
    await owner.goto(adminPage(site, id));
    await owner.getByRole('link', { name: 'Watch' }).click();
    await shows(owner.locator('game-2048-viewer'), `Move 0 of ${poor.moves}`);

    await send('a', { ...good, name: 'Rude' });
    assert.match(await pressInRow(owner, 'Rude', 'Remove'), /The row is removed/);
    assertFields(await read('a'), { players: 0, isRemoved: true });
    assert.match(await pressInRow(owner, 'Rude', 'Let back'), /can add scores again/);
    assert.equal((await send('a', { ...good, name: 'Polite' })).players, 1);
  },

  async "a row follows its user's account in a table for everyone, and no other site can ask"(
    t,
    site,
  ) {
    control(site);
    const { address, read } = await newTable(site, {});
    const [ann, ed] = [await newTab(t, site, 'author'), await newTab(t, site, 'editor')];
    const first = await sendAs(ann, address, { ...poor, name: 'Ann' });
    const second = await sendAs(ed, address, { ...good, name: 'Ed' });
    assert.notEqual(first.accountId, second.accountId);
    const onPhone = await sendAs(ann, address, { ...best, name: 'Ann' }, tokenOf('phone'));
    assertFields(onPhone, { players: 2, account: 'author', accountId: first.accountId });
    assert.equal(onPhone.you.id, first.you.id);
    assertFields(await read('browser'), { you: null, signIn: undefined });

    const asScript = await (await ann.request.get(`${address}&_jsonp=steal`)).text();
    assert.match(asScript, /steal\(.*"you":null/);
    assert.doesNotMatch(asScript, /account/);
  },

  async 'an answer tells page caches to keep out'(t, site) {
    const { read } = await newTable(site, {});
    site.addCode(
      t,
      `add_action('litespeed_control_set_nocache', fn() => header('x-told: ' . DONOTCACHEPAGE));`,
    );
    assert.equal((await read()).headers.get('x-told'), '1');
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
    await shows(tableOf(page), 'Ann');
    await page.waitForLoadState('networkidle');
    assert.equal(await buttonIn(page, 'Add my score').count(), 0);
    assert.deepEqual(summary(await table.read()), [[1, 'Ann', good.score]]);
  },

  async "the privacy tools find a person's rows by their account and by their address"(t, site) {
    control(site);
    const { address, send, read } = await newTable(site, { period: 'month', contact: true });
    await sendAs(await newTab(t, site, 'editor'), address, { ...best, name: 'Eddie' });
    await send('guest', { ...good, name: 'Jose', email: 'Jose@Example.com' });
    await send('other', { ...poor, name: 'José', email: 'josé@example.com' });
    const useTool = (kind, email) =>
      site.php(
        `echo json_encode(apply_filters("wp_privacy_personal_data_$data[0]", [])['game-2048-element']['callback']($data[1]));`,
        [kind, email],
      );
    for (const [email, texts] of Object.entries({
      'editor@example.com': ['Eddie', best.replay],
      'jose@example.com': ['Jose@Example.com', good.replay],
    })) {
      const exported = useTool('exporters', email);
      for (const text of texts) assert.ok(exported.includes(text), text);
      assert.match(useTool('erasers', email), /"items_removed":true/);
      assert.deepEqual(JSON.parse(useTool('exporters', email)).data, []);
    }
    assert.deepEqual(summary(await read()), [[1, 'José', poor.score]]);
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

    const regular = await playerAt(t, site, table.link);
    await join(regular, poor, 'Bo');
    await shows(offerOf(regular), 'Your rank: 2 of 2');

    const setPermalinks = (form) =>
      site.php('$wp_rewrite->set_permalink_structure($data); flush_rewrite_rules(false);', form);
    setPermalinks('/%postname%/');
    t.after(() => setPermalinks(''));
    const pretty = await tableAt(table.link);
    assert.match(pretty.address, /\/wp-json\//);
    await regular.reload();
    await finish(regular, good);
    await shows(tableOf(regular).getByRole('table'), points(good));
    assert.deepEqual(summary(await pretty.read()), [
      [1, 'Ada', best.score],
      [2, 'Bo', good.score],
    ]);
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
};
