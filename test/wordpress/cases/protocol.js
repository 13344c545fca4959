// The protocol's tests, which the Node server passes too.
import { cases as protocol } from '../../leaderboard/protocol.js';
import { control, newTable } from '../tables.js';

const REMOVE = `foreach (query('SELECT id FROM {scores} WHERE board = %s AND name = %s ORDER BY day', $id, $name) as $row) {
  remove_player($id, $row['id']);
}`;
const ALLOW = `foreach (removed_players(find_table($id)) as $ban) {
  if ($ban['name'] === $name) allow_player($id, $ban['player']);
}`;
const EXPORT = 'foreach (csv_pieces($id) as $piece) echo $piece;';

const opener = (site) => async (t, settings, limits) => {
  control(site, limits);
  const table = await newTable(site, settings);
  const asOwner = (code, name) => site.php(`[$id, $name] = $data; ${code}`, [table.id, name]);
  return {
    ...table,
    kill: site.kill,
    restart: site.restart,
    setTime: (time) => control(site, { time }),
    remove: (name) => asOwner(REMOVE, name),
    allow: (name) => asOwner(ALLOW, name),
    emails: () => asOwner(EXPORT).match(/(?<=,")[^"]+@[^"]+(?="$)/gm) ?? [],
  };
};

export const cases = Object.fromEntries(
  Object.entries(protocol).map(([name, run]) => [name, (t, site) => run(t, opener(site))]),
);
