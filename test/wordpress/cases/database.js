// Stored formats, and a database that fails.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { assertFields } from '../../leaderboard/fields.js';
import { lostGames, rankedGames, tokenOf } from '../../tooling/leaderboard.js';
import { newTab } from '../people.js';
import { control, loggedDuring, newTable, savePost, tableAt, tableById } from '../tables.js';

const games = rankedGames(5);
const fixture = (name) => readFileSync(`test/fixtures/wordpress-scores-${name}`, 'utf8');

const dropTables = (site) =>
  site.php(
    `foreach (array_keys(SCHEMA) as $name) execute('DROP TABLE IF EXISTS {' . $name . '}');`,
  );

/** Makes the site's database one that a plugin of this format has left, with the fixture's post. */
function loadFixture(site, format, moreSql = '') {
  const stored = JSON.parse(fixture(`v${format}.json`));
  const { id, content } = stored.post;
  site.php('wp_delete_post($data, true);', id);
  const { link } = savePost(site, '', { import_id: id });
  dropTables(site);
  site.sql(`${fixture(`v${format}.sql`)} ${moreSql}
    UPDATE wp_posts SET post_content = UNHEX('${Buffer.from(content).toString('hex')}') WHERE ID = ${id};
    UPDATE wp_options SET option_value = ${format} WHERE option_name = 'game_2048_database';`);
  return { ...stored, link, table: tableById(site, stored.id) };
}

const csvOf = (site, id) => site.php('foreach (csv_pieces($data) as $piece) echo $piece;', id);

/** Ends the site's connection just before the statement whose number is in the header `x-cut`. */
const CUTTER = `add_filter('query', function ($sql) {
  static $count = 0;
  if (++$count === (int) ($_SERVER['HTTP_X_CUT'] ?? 0)) {
    $id = $GLOBALS['wpdb']->dbh->thread_id;
    $other = new mysqli('localhost', DB_USER, DB_PASSWORD, DB_NAME, 0, explode(':', DB_HOST)[1]);
    $other->query("KILL $id");
    while ($other->query("SELECT 1 FROM information_schema.processlist WHERE id = $id")->num_rows) usleep(1000);
    header('x-cut-at: ' . str_word_count($sql, 1)[0]);
  }
  return $sql;
});`;

/** Lists the buckets whose tally is not the number of rows in them. */
const wrongTallies = (site, id) =>
  site.sql(`SELECT shift, bucket FROM (
    SELECT shift, bucket, players FROM wp_game2048_tallies WHERE board = '${id}' UNION ALL
    SELECT seq * 4, score >> seq * 4, -1 FROM wp_game2048_scores, seq_0_to_5 WHERE board = '${id}'
  ) counts GROUP BY shift, bucket HAVING SUM(players)`);

export const cases = {
  async 'a database of format 1 opens whole, and its post keeps its table through a new skin'(
    t,
    site,
  ) {
    control(site);
    await newTable(site, {});
    const { id, answer, post, link, table } = loadFixture(site, 1);
    const { players, top, you } = await table.read('a');
    assert.equal(players, answer.players);
    assertFields(you, answer.you);
    for (const [index, row] of answer.top.entries()) assertFields(top[index], row);
    assert.equal((await table.send('rude', games[0])).reason, 'removed');
    assert.equal((await table.send('copier', { replay: you.replay })).reason, 'duplicate');
    assert.match(csvOf(site, id), /^2,"2026-03-09",1,"你好",1244,106,"[^"]+","","","no","yes",""/m);
    assert.equal((await tableAt(link)).id, id);

    savePost(site, post.content.replace('{', '{"storage":"planets",'), { ID: post.id });
    assert.equal((await tableAt(link)).id, id);
    const better = [...rankedGames(30)].find(({ score }) => score > 1400);
    assertFields((await table.send('a', better)).you, { id: you.id, rank: 1 });
    assert.equal(wrongTallies(site, id), '');
    control(site, { time: '2026-03-20T12:00Z' });
    assert.equal((await table.send('rude', games[0])).reason, 'removed', 'in the next week too');
  },

  async "a signed-in user's row of format 1 goes to their account"(t, site) {
    control(site);
    await newTable(site, {});
    const user = site.php(`echo username_exists('author');`);
    const { answer, table } = loadFixture(
      site,
      1,
      `UPDATE wp_game2048_scores SET user_id = ${user};`,
    );
    const { request } = await newTab(t, site, 'author');
    const { players, you } = await (await request.get(table.address)).json();
    assertFields({ players, name: you.name }, { players: 2, name: answer.top[0].name });
    assertFields((await table.read('a')).you, answer.you);
  },

  async 'scores wait while another request converts the database'(t, site) {
    control(site);
    await newTable(site, {});
    const lock = `INSERT INTO wp_options (option_name, option_value) VALUES ('game_2048_upgrade.lock', UNIX_TIMESTAMP());`;
    const { answer, table } = loadFixture(site, 1, lock);
    assertFields(await table.send('c', games.at(-1)), { status: 503, reason: 'database' });
    site.sql(`UPDATE wp_options SET option_value = 1 WHERE option_name = 'game_2048_upgrade.lock'`);
    assertFields(await table.send('c', games.at(-1)), { ok: true, players: answer.players + 1 });
  },

  async 'a database of format 2 opens whole'(t, site) {
    control(site);
    await newTable(site, {});
    const { id, answer, csv, link, table } = loadFixture(site, 2);
    assertFields(await table.read('a'), answer);
    assert.equal(csvOf(site, id), csv);
    assert.equal((await tableAt(link)).id, id);
    control(site, { time: '2026-03-20T12:00Z' });
    assert.equal((await table.send('rude', games[0])).reason, 'removed');
  },

  async 'lost database tables end no page and no save, and activation brings them back'(t, site) {
    control(site);
    const table = await newTable(site, {});
    dropTables(site);
    const logged = await loggedDuring(site, async () => {
      assert.equal((await fetch(table.link)).status, 200);
      assert.equal((await table.read()).reason, 'database');
      assert.equal(await table.change({ heading: 'New' }), undefined);
    });
    assert.match(logged, /game-2048 database error: .*doesn't exist/);
    site.php(
      `require_once 'wp-admin/includes/plugin.php'; deactivate_plugins($data); activate_plugin($data);`,
      'game-2048-element/game-2048.php',
    );
    assert.equal((await (await tableAt(table.link)).send('a', games[0])).players, 1);
  },

  async 'no acknowledged score is lost, whichever statement of a send finds the connection cut'(
    t,
    site,
  ) {
    control(site);
    const table = await newTable(site, { period: 'week', contact: true });
    site.addCode(t, CUTTER);
    const supply = lostGames();
    const details = { name: 'Zoë', email: 'private@example.com' };
    const refusedAt = new Set();

    /** Returns the first word of the statement that was cut, or null if the send had fewer. */
    async function sendWithCut(player, game, statement) {
      const earlier = (await table.read(player)).you?.score;
      const answer = await table.send(player, { ...game, ...details }, { 'x-cut': statement });
      const cutAt = answer.headers.get('x-cut-at');
      const stored = (await table.read(player)).you?.score;
      const place = `statement ${statement}, ${cutAt}`;
      assert.equal(stored, answer.ok ? game.score : earlier, place);
      assert.equal(wrongTallies(site, table.id), '', place);
      if (!answer.ok) {
        assertFields(answer, { status: 503, reason: 'database' });
        refusedAt.add(cutAt);
        assert.equal((await table.send(player, game)).you.score, game.score, place);
      }
      return cutAt;
    }

    const logged = await loggedDuring(site, async () => {
      for (let statement = 1, isCut = true; isCut; statement++) {
        const pair = [supply.next().value, supply.next().value].sort((a, b) => a.score - b.score);
        const cuts = [];
        for (const game of pair) cuts.push(await sendWithCut(`p${statement}`, game, statement));
        isCut = cuts.some(Boolean);
      }
    });
    for (const word of ['SELECT', 'INSERT', 'UPDATE', 'COMMIT'])
      assert.ok(refusedAt.has(word), word);
    assert.match(logged, /connection was lost/);
    assert.doesNotMatch(logged, /private@/);
  },

  async 'a statement that fails puts no e-mail address into the log or the answer'(t, site) {
    control(site);
    const { address } = await newTable(site, { contact: true });
    site.sql(
      `CREATE TRIGGER refuse BEFORE INSERT ON wp_game2048_scores FOR EACH ROW SIGNAL SQLSTATE '45000'`,
    );
    t.after(() => site.sql('DROP TRIGGER refuse'));
    site.addCode(t, '$GLOBALS["wpdb"]->show_errors();');
    const logged = await loggedDuring(site, async () => {
      const response = await fetch(address, {
        method: 'POST',
        headers: { 'content-type': 'application/json', 'player-token': tokenOf('a') },
        body: JSON.stringify({ ...games[0], email: 'private@example.com' }),
      });
      assert.equal(response.status, 503);
      assert.doesNotMatch(await response.text(), /private@/);
    });
    assert.match(logged, /INSERT INTO wp_game2048_scores/);
    assert.doesNotMatch(logged, /private@/);
  },
};
