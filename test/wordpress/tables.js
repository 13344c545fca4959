// Score tables on a test site, and its clock.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { clientOf, NOON } from '../tooling/leaderboard.js';

/** PHP looks for a function in the caller's namespace first, so this replaces the plugin's clock. */
const CONTROLS = `<?php namespace Game2048Element;
function date_create_immutable($text, $zone = null) {
  return $text === 'now' ? \\date_create_immutable(get_option('test')['time'])->setTimezone($zone) : \\date_create_immutable($text);
}
add_filter('game_2048_requests_per_minute', fn($limit, $kind) => get_option('test')["{$kind}s"] ?? $limit, 10, 2);`;

/** Sets the plugin's time and rate limits, and forgets the requests so far. A null limit is the default. */
export function control(site, { time = NOON, sends = 1e6, reads = 1e6 } = {}) {
  writeFileSync(join(site.root, 'wp-content/mu-plugins/controls.php'), CONTROLS);
  site.php(
    `update_option('test', $data);
    if (has_database()) execute('DELETE FROM {limits}');`,
    { time, sends, reads },
  );
}

/** Makes a post or changes one, and returns its id and link. */
export const savePost = (site, post_content, fields) =>
  JSON.parse(
    site.php(
      `kses_remove_filters();
      $id = wp_insert_post(wp_slash($data + ['post_status' => 'publish', 'post_title' => 'Contest']));
      echo json_encode(['id' => $id, 'link' => get_permalink($id)]);`,
      { post_content, ...fields },
    ),
  );

export const gameBlock = (attributes) =>
  `<!-- wp:game-2048/game ${JSON.stringify(attributes)} /-->`;

export const tableById = ({ url }, id) => ({
  ...clientOf(`${url}/?rest_route=/game-2048/v1/tables/${id}`),
  id,
});

/** A client for each table that a guest gets on a page. */
export async function tablesAt(link) {
  const page = await (await fetch(link)).text();
  return [...page.matchAll(/<game-2048-scores src="([^"]+)"/g)].map(([, address]) => ({
    ...clientOf(address),
    id: address.slice(-12),
  }));
}

export const tableAt = async (link) => (await tablesAt(link))[0];

/** A table that a post's shortcode turns on, from settings as the Node server takes them. */
export async function newTable(site, settings) {
  const shortcode = ({ period = '', ...rest }) =>
    `[game-2048 ${Object.entries({ ...rest, scores: period || 'on' })
      .map(([name, value]) => `${name}="${value}"`)
      .join(' ')}]`;
  const { id, link } = savePost(site, shortcode(settings));
  function change(changes) {
    savePost(site, shortcode({ ...settings, ...changes }), { ID: id });
    return tableAt(link);
  }
  return { ...(await tableAt(link)), link, postId: id, change };
}

/** Runs `work`, which is meant to make PHP log errors. Returns those, and takes them out of the log. */
export async function loggedDuring(site, work) {
  const earlier = readFileSync(site.log, { encoding: 'utf8', flag: 'a+' });
  await work();
  const logged = readFileSync(site.log, 'utf8').slice(earlier.length);
  writeFileSync(site.log, earlier);
  return logged;
}

export const adminPage = ({ url }, id = '') =>
  `${url}/wp-admin/tools.php?page=game-2048-scores&table=${id}`;
