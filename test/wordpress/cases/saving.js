// Which table a game has as its post is edited, and who can see that table.
import assert from 'node:assert/strict';
import { rankedGames, summary } from '../../tooling/leaderboard.js';
import { pressInRow } from '../owner.js';
import { newTab } from '../people.js';
import { adminPage, control, gameBlock, newTable, savePost } from '../tables.js';
import { tableAt, tableById, tablesAt } from '../tables.js';

const [best] = rankedGames(1);
const WEEKLY = { scores: 'week' };

const idsAt = async (link) => (await tablesAt(link)).map(({ id }) => id);

const idsOfPost = (site, id) =>
  JSON.parse(site.php(`echo json_encode(array_column(tables_of_post($data), 'id'));`, id));

/** Publishes a post. `edit` saves other content in it, and returns the ids of the tables on its page. */
async function publishGames(site, content) {
  const { id, link } = savePost(site, content);
  const edit = (changed) => idsAt(savePost(site, changed, { ID: id }).link);
  return { id, link, ids: await idsAt(link), edit };
}

const notesOn = (page) => page.getByRole('note').allTextContents();

export const cases = {
  async 'a table keeps its identity until its rules, seed, period or players change'(t, site) {
    const { ids, edit } = await publishGames(site, gameBlock(WEEKLY));
    assert.equal(ids.length, 1);
    for (const changes of [
      { storage: 'planets', palette: 'board: #345', heading: 'Planets' },
      { storage: 'game-1a2b3c4d', win: 'CAKE10' },
      { opens: '2026-01-01', closes: '2026-12-31', contact: true, timezone: 'Asia/Tokyo' },
    ]) {
      assert.deepEqual(await edit(gameBlock({ ...WEEKLY, ...changes })), ids);
    }
    assert.deepEqual(await edit('[game-2048 scores=weekly storage=mine]'), ids);

    const others = [{ rows: 5 }, { seed: 'a' }, { scores: 'month' }, { players: 'signed-in' }];
    const seen = new Set(ids);
    for (const changes of others) seen.add(...(await edit(gameBlock({ ...WEEKLY, ...changes }))));
    assert.equal(seen.size, 1 + others.length);
    assert.deepEqual(await edit(gameBlock({ ...WEEKLY, storage: 'water' })), ids, 'changed back');
  },

  async 'two contests in one post keep their own tables'(t, site) {
    const games = (...names) => names.map((storage) => gameBlock({ ...WEEKLY, storage })).join('');
    const { ids, edit } = await publishGames(site, games('a', 'b'));
    const [first, second] = ids;
    assert.notEqual(first, second);
    assert.deepEqual(await edit(games('b', 'a')), [second, first], 'moved');
    assert.deepEqual(await edit(games('b', 'c')), [second, first], 'one has a new skin');
    assert.deepEqual(await edit(games('d', 'e')), [second, first], 'both have');
    const [added, ...kept] = await edit(games('a', 'd', 'e'));
    assert.deepEqual(kept, [second, first]);
    assert.ok(added && !kept.includes(added), 'a third game with an earlier name is new');
  },

  async 'a game in a synced pattern, a widget or a template keeps its table with a new skin'(
    t,
    site,
  ) {
    const game = (goal, storage) => gameBlock({ ...WEEKLY, goal, storage });
    const pattern = savePost(site, game('64', 'a'), { post_type: 'wp_block' });
    const post = await publishGames(site, `<!-- wp:block {"ref":${pattern.id}} /-->`);
    savePost(site, game('64', 'b'), { ID: pattern.id, post_type: 'wp_block' });
    assert.equal(post.ids.length, 1);
    assert.deepEqual(await idsAt(post.link), post.ids);

    const shownOutsidePosts = (content) =>
      /tables\/(\w+)/.exec(site.php('echo do_blocks($data);', content))[1];
    const part = savePost(site, '', { post_type: 'wp_template_part' });
    const places = {
      128: (content) => site.php(`update_option('widget_block', [2 => $data]);`, { content }),
      256: (content) => savePost(site, content, { ID: part.id, post_type: 'wp_template_part' }),
    };
    for (const [goal, save] of Object.entries(places)) {
      save(game(goal, 'a'));
      const id = shownOutsidePosts(game(goal, 'a'));
      save(game(goal, 'b'));
      assert.equal(shownOutsidePosts(game(goal, 'b')), id);
      assert.equal((await tableById(site, id).read()).ok, true);
    }
  },

  async 'a draft that tried three skins and other rules has one table, which guests cannot read'(
    t,
    site,
  ) {
    const draft = { post_status: 'draft' };
    const { id } = savePost(site, gameBlock({ ...WEEKLY, rows: 5 }), draft);
    for (const storage of ['bakery', 'planets', 'garden']) {
      savePost(site, gameBlock({ ...WEEKLY, storage }), { ID: id, ...draft });
    }
    const ids = idsOfPost(site, id);
    assert.equal(ids.length, 1);
    const table = tableById(site, ids[0]);
    assert.equal((await table.read()).reason, 'not-found');
    const { request } = await newTab(t, site, 'editor');
    assert.equal((await request.get(table.address)).status(), 200);
  },

  async 'a table is as public as its post, and its owner can delete it'(t, site) {
    control(site);
    const table = await newTable(site, { goal: 2048 });
    await table.send('a', { ...best, name: 'Ada' });
    const elsewhere = savePost(site, `[game-2048-scores table="${table.id}"]`);
    const setPost = (fields) => site.php('wp_update_post($data);', { ID: table.postId, ...fields });
    for (const fields of [
      { post_status: 'trash' },
      { post_status: 'private' },
      { post_password: 'secret' },
    ]) {
      setPost(fields);
      assert.equal((await table.read()).reason, 'not-found', JSON.stringify(fields));
      assert.equal((await table.send('b', best)).reason, 'not-found');
      assert.deepEqual(await idsAt(elsewhere.link), []);
      setPost({ post_status: 'publish', post_password: '' });
      assert.deepEqual(summary(await table.read()), [[1, 'Ada', best.score]]);
    }
    site.php('wp_delete_post($data, true);', table.postId);
    assert.equal((await table.read()).reason, 'not-found');

    const owner = await newTab(t, site, 'editor');
    await owner.goto(adminPage(site));
    assert.match(await owner.getByRole('row', { name: table.id }).innerText(), /post was deleted/);
    assert.match(await pressInRow(owner, table.id, 'Delete'), /are deleted/);
    for (const name of ['scores', 'games', 'tallies', 'game_keys']) {
      assert.equal(site.sql(`SELECT 1 FROM wp_game2048_${name} WHERE board = '${table.id}'`), '');
    }
  },

  async 'showing a page changes no table; its editor can, for a game that saving did not find'(
    t,
    site,
  ) {
    const { id, link } = savePost(site, 'Text');
    const showOnly = (code) =>
      site.sql(`UPDATE wp_posts SET post_content = '${code}' WHERE ID = ${id}`);
    const owner = await newTab(t, site, 'editor');
    async function press(name) {
      await owner.getByRole('link', { name }).click();
      await owner.locator('body:has(game-2048-scores):not(:has([role=note]))').waitFor();
    }

    showOnly('[game-2048 scores closes="2030-01-31"]');
    await owner.goto(link);
    assert.deepEqual(await idsAt(link), []);
    assert.deepEqual(idsOfPost(site, id), []);
    await press('Create the table');
    const table = await tableAt(link);

    showOnly('[game-2048 scores closes="2030-02-28"]');
    await owner.reload();
    assert.deepEqual(await idsAt(link), [table.id]);
    assert.equal((await table.read()).closes, '2030-01-31');
    await press('Update the table');
    assert.equal((await table.read()).closes, '2030-02-28');
  },

  async 'a setting that cannot be used is told to editors only, and ends no running contest'(
    t,
    site,
  ) {
    const content = `[game-2048 scores=fortnight] [game-2048 scores=day opens="2027-02-01" closes="2027-01-31"]
      [game-2048 scores closes="2027-01-31"] [game-2048 scores closes="2027-02-28"] [[game-2048 scores=month]]`;
    const { id, link, ids, edit } = await publishGames(site, content);
    assert.equal(ids.length, 1);
    assert.deepEqual(idsOfPost(site, id), ids);
    assert.doesNotMatch(await (await fetch(link)).text(), /role="note"/);
    const author = await newTab(t, site, 'author');
    await author.goto(link);
    assert.match(
      (await notesOn(author)).join('|'),
      /fortnight.*no table.*\|.*before the first day.*\|.*a save name of its own/,
    );

    assert.deepEqual(await edit('[game-2048 scores storage=new closes="1/2/2027"]'), ids);
    assert.equal((await tableById(site, ids[0]).read()).closes, '2027-01-31');
    await author.reload();
    assert.match((await notesOn(author))[0], /1\/2\/2027.*year-month-day.*keeps its earlier/);
  },

  async "a table and its game follow the site's time zone, also if that is an offset"(t, site) {
    control(site, { time: '2026-03-14T18:45Z' });
    const table = await newTable(site, { seed: 'daily' });
    assert.equal((await table.read()).today, '2026-03-14');
    site.php(`update_option('gmt_offset', 5.5);`);
    t.after(() => site.php(`update_option('gmt_offset', 0);`));
    assert.equal((await table.read()).today, '2026-03-15');
    assert.match(await (await fetch(table.link)).text(), /<game-2048 [^>]*timezone="\+05:30"/);
  },
};
