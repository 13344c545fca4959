import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { describe, keepPlaying, move, newGame, toReplay } from 'game-2048-element/engine';
import { bestMove } from 'game-2048-element/solver';
import { clientOf, DAY } from '../tooling/leaderboard.js';
import { whenReady } from '../tooling/ports.js';
import { PASSWORD, startWordPress } from '../wordpress/site.js';
import { adminPage, control, newTable } from '../wordpress/tables.js';
import { compareExports, compareSizes, timed } from './leaderboard.js';
import { interleave, report } from './report.js';

const MOVES = 1000;
const ROUNDS = 101;

/** Writes PHP's peak memory to a file, once the plugin has sent the export. */
const RECORD_PEAK = `add_action('admin_post_game_2048_export', function () {
  file_put_contents(ABSPATH . 'peak-memory', memory_get_peak_usage());
}, 11);`;

const BARE_ROUTE = `add_action('rest_api_init', fn() => register_rest_route('bench', '/bare', [
  'methods' => 'POST', 'callback' => fn() => ['ok' => true], 'permission_callback' => '__return_true',
]));`;

/** Each size gets a site of its own, because the tables of one site share their indexes. */
async function siteWithPlugin(t) {
  const site = await startWordPress(t, 'trixie', { isDebugging: false });
  const plugins = `${site.root}/wp-content/plugins`;
  execFileSync('python3', ['-m', 'zipfile', '-e', 'dist/game-2048-wordpress.zip', plugins]);
  site.php(
    `require_once 'wp-admin/includes/plugin.php'; activate_plugin('game-2048-element/game-2048.php');`,
  );
  control(site);
  return site;
}

function fill(site, board, rows) {
  const values = rows.map(
    ({ key, score, moves, replay }, index) =>
      `('${board}','${DAY}','${key}',0,'${key}',${score},${-score},${moves},'${replay}',${index + 1},0,1)`,
  );
  const inserts = [];
  while (values.length) {
    inserts.push(
      `INSERT INTO wp_game2048_scores (board, day, player, user_id, name, score, negated, moves, replay, arrival, won, finished) VALUES ${values.splice(0, 5000)};`,
    );
  }
  site.sql(`TRUNCATE wp_game2048_scores; TRUNCATE wp_game2048_tallies;
    ${inserts.join('\n')}
    UPDATE wp_game2048_boards SET writes = ${rows.length};
    INSERT INTO wp_game2048_tallies SELECT board, day, seq * 4, score >> seq * 4, COUNT(*)
      FROM wp_game2048_scores, seq_0_to_5 GROUP BY 1, 2, 3, 4;`);
}

/** The replays of this many games of 1,000 moves on 4 x 4. */
function longGames(count) {
  const replays = [];
  for (let seed = 0; replays.length < count; seed++) {
    let game = newGame({ seed: `long ${seed}` });
    while (describe(game).status !== 'lost' && describe(game).moves < MOVES) {
      game = move(keepPlaying(game) ?? game, bestMove(describe(game).board, { effort: 2000 }));
    }
    if (describe(game).moves === MOVES) replays.push(toReplay(game));
  }
  return replays;
}

async function compareWithBareRequest(t, site) {
  site.addCode(t, BARE_ROUTE);
  const replays = longGames(ROUNDS);
  const [table, bare] = [await newTable(site, {}), clientOf(`${site.url}/?rest_route=/bench/bare`)];
  const timeOf = async (request) => ({ ms: (await timed(request))[0] });
  const rows = await interleave(ROUNDS, {
    send: () =>
      timeOf(() => table.send(`${replays.length}`, { name: 'Sam', replay: replays.pop() })),
    bare: () => timeOf(() => bare.send('a', {})),
  });
  report(
    'Sending a game of 1,000 moves to WordPress (the ratio may be 2 at most)',
    rows,
    'ms',
    'bare',
  );
}

/** Returns the function that downloads the CSV of a table once, as an Editor. */
async function exportOf(t, site, rows) {
  site.addCode(t, RECORD_PEAK);
  const { id } = await newTable(site, { seed: 'daily' });
  fill(site, id, rows);
  const signedIn = await fetch(`${site.url}/wp-login.php`, {
    method: 'POST',
    body: new URLSearchParams({ log: 'editor', pwd: PASSWORD }),
    redirect: 'manual',
  });
  const cookies = signedIn.headers.getSetCookie().map((cookie) => cookie.split(';')[0]);
  const options = { headers: { cookie: cookies.join('; ') } };
  const page = await (await fetch(adminPage(site, id), options)).text();
  const address = /href="([^"]+game_2048_export[^"]*)"/.exec(page)[1].replace(/&(#038|amp);/g, '&');
  return async () => {
    const started = performance.now();
    const csv = await (await fetch(address, options)).text();
    const ms = performance.now() - started;
    const count = csv.trimEnd().split('\n').length - 1;
    if (count !== rows.length) throw new Error(`The export has ${count} rows.`);
    // The download can end a moment before PHP has written the file.
    const file = `${site.root}/peak-memory`;
    const bytes = await whenReady(() => JSON.parse(readFileSync(file, 'utf8')));
    rmSync(file);
    return { ms, MB: bytes / 2 ** 20 };
  };
}

export async function wordpress() {
  const cleanUps = [];
  const t = { after: (cleanUp) => cleanUps.unshift(cleanUp) };
  const sites = {};
  try {
    await compareSizes('WordPress', async (rows) => {
      const site = (sites[rows.length] ??= await siteWithPlugin(t));
      const table = await newTable(site, { seed: 'daily' });
      fill(site, table.id, rows);
      return table;
    });
    await compareWithBareRequest(t, Object.values(sites)[0]);
    const unused = Object.values(sites);
    await compareExports('WordPress', (rows) => exportOf(t, unused.shift(), rows));
  } finally {
    for (const cleanUp of cleanUps) await cleanUp();
  }
}
