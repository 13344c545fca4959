import { execFileSync } from 'node:child_process';
import { describe, keepPlaying, move, newGame, toReplay } from 'game-2048-element/engine';
import { bestMove } from 'game-2048-element/solver';
import { clientOf, DAY } from '../tooling/leaderboard.js';
import { startWordPress } from '../wordpress/site.js';
import { control, newTable } from '../wordpress/tables.js';
import { compareSizes, timed } from './leaderboard.js';
import { interleave, report } from './report.js';

const MOVES = 1000;
const ROUNDS = 101;

const BARE_ROUTE = `add_action('rest_api_init', fn() => register_rest_route('bench', '/bare', [
  'methods' => 'POST', 'callback' => fn() => ['ok' => true], 'permission_callback' => '__return_true',
]));`;

/** On a site of its own, since the tables of one site share their indexes. */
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
    ({ key, score, moves, replay }) =>
      `('${board}','${DAY}','${key}',0,'${key}',${score},${-score},${moves},'${replay}')`,
  );
  const inserts = [];
  while (values.length) {
    inserts.push(
      `INSERT INTO wp_game2048_scores (board, day, player, user_id, name, score, negated, moves, replay) VALUES ${values.splice(0, 5000)};`,
    );
  }
  site.sql(`TRUNCATE wp_game2048_scores; TRUNCATE wp_game2048_games; TRUNCATE wp_game2048_tallies;
    ${inserts.join('\n')}
    INSERT INTO wp_game2048_games SELECT board, player, day, player FROM wp_game2048_scores;
    INSERT INTO wp_game2048_tallies SELECT board, day, seq * 4, score >> seq * 4, COUNT(*)
      FROM wp_game2048_scores, seq_0_to_5 GROUP BY 1, 2, 3, 4;`);
}

/** So many games of 1,000 moves on 4 x 4. */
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
  } finally {
    for (const cleanUp of cleanUps) await cleanUp();
  }
}
